//! The connector of a desktop. Each room's node has a thread of its own.

use std::cell::RefCell;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::iroh::nearby::{DEFAULT_PORT, Search};
use super::iroh::{self, Surroundings};
use crate::net::room::{Order, Request, Trouble, Update};
use crate::net::{Connector, Line, Lookout};

/// Where games are hosted and looked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Network(pub(crate) SocketAddr);

impl Network {
    pub(crate) const EVERYWHERE: Self =
        Self(SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT));

    /// On any free port.
    pub(crate) const LOOPBACK: Self = Self(SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0));
}

/// Holding one opens no socket and starts no thread.
pub(crate) struct Switch {
    network: Network,
    relay: Option<String>,
    threads: RefCell<Vec<JoinHandle<()>>>,
}

impl Switch {
    pub(crate) fn new(network: Network, relay: Option<String>) -> Self {
        Self { network, relay, threads: RefCell::default() }
    }
}

impl Connector for Switch {
    fn open(&self, request: Request, relay: Option<&str>) -> Box<dyn Line> {
        let surroundings = Surroundings::new(self.network.0, self.relay.as_deref().or(relay));
        let ((orders, inbox), (outbox, updates)) = (unbounded_channel(), mpsc::channel());
        let tell = move |update| _ = outbox.send(update);
        let work = move || match tokio::runtime::Builder::new_current_thread().enable_all().build()
        {
            Ok(runtime) => {
                runtime.block_on(iroh::run(request, surroundings, inbox, tell));
                // A name may still be being looked up.
                runtime.shutdown_background();
            }
            Err(error) => tell(Update::Ended(Trouble::NoNetwork(error.to_string()))),
        };
        self.threads.borrow_mut().push(thread::spawn(work));
        Box::new(Channels { orders, updates })
    }

    fn look_around(&self) -> Option<Result<Box<dyn Lookout>, Trouble>> {
        Some(match Search::start(self.network.0) {
            Ok(search) => Ok(Box::new(search)),
            Err(error) => Err(Trouble::NoNetwork(error.to_string())),
        })
    }

    fn given_relay(&self) -> Option<String> {
        self.relay.clone()
    }
}

/// The program waits a moment for its last words to get out.
impl Drop for Switch {
    fn drop(&mut self) {
        self.threads.take().into_iter().for_each(|thread| _ = thread.join());
    }
}

struct Channels {
    orders: UnboundedSender<Order>,
    updates: mpsc::Receiver<Update>,
}

impl Line for Channels {
    fn send(&mut self, order: Order) {
        let _ = self.orders.send(order);
    }

    fn receive(&mut self) -> Option<Update> {
        self.updates.try_recv().ok()
    }
}
