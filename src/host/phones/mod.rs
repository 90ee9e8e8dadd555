//! The web server for phones. It has a thread of its own, and talks to the game through channels.

mod call;
mod gate;
mod page;
mod server;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use self::call::News;
use self::gate::Secret;
use super::Network;
use crate::net::{Call, NetworkError, PhoneLine, Switchboard};

const USUAL_PORT: u16 = 38258;
/// Messages that wait for the game. Beyond that, the phones wait.
const BACKLOG: usize = 256;
/// For what the game has said just before it closes the line.
const LAST_WORDS: Duration = Duration::from_millis(30);

/// Where phones are listened for. Holding one opens no socket.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PhoneServer {
    address: SocketAddr,
    /// Any port will do if that one is taken.
    is_flexible: bool,
}

impl PhoneServer {
    pub(crate) fn at(address: SocketAddr) -> Self {
        Self { address, is_flexible: false }
    }

    pub(crate) fn on(Network(games): Network) -> Self {
        let port = if games.port() == 0 { 0 } else { USUAL_PORT };
        Self { address: SocketAddr::new(games.ip(), port), is_flexible: true }
    }

    fn start(self) -> io::Result<Line> {
        let listener = match TcpListener::bind(self.address) {
            Err(_) if self.is_flexible => TcpListener::bind((self.address.ip(), 0)),
            bound => bound,
        }?;
        listener.set_nonblocking(true)?;
        let (own, secret) = (listener.local_addr()?, Secret::new()?);
        let url = |ip| format!("http://{}/{secret}/", SocketAddr::new(ip, own.port()));
        let addresses = reachable_at(own.ip())?.into_iter().map(url).collect();

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let ((teller, news), (stop, stopped)) = (mpsc::channel(BACKLOG), oneshot::channel());
        let serve = move || {
            runtime.spawn(server::serve(listener, secret, teller));
            runtime.block_on(async {
                let _ = stopped.await;
                tokio::time::sleep(LAST_WORDS).await;
            });
        };
        let thread = thread::Builder::new().name("phones".into()).spawn(serve)?;
        Ok(Line { addresses, news, calls: BTreeMap::new(), server: Some((stop, thread)) })
    }
}

impl Switchboard for PhoneServer {
    fn open(&self) -> Result<Box<dyn PhoneLine>, NetworkError> {
        match self.start() {
            Ok(line) => Ok(Box::new(line)),
            Err(cause) => Err(NetworkError::Unusable(self.address, cause.to_string())),
        }
    }
}

/// A home's router nearly always hands out 192.168; containers and VPNs like the other ranges.
fn reachable_at(bound: IpAddr) -> io::Result<Vec<IpAddr>> {
    if !bound.is_unspecified() {
        return Ok(vec![bound]);
    }
    let interfaces = if_addrs::get_if_addrs()?.into_iter();
    let usable = interfaces.filter(|one| !one.is_loopback() && !one.is_link_local());
    let mut found: Vec<_> = usable.filter(|one| one.ip().is_ipv4()).collect();
    found.sort_by_key(|one| {
        let is_homely = matches!(one.ip(), IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]));
        (!one.is_oper_up(), one.is_p2p(), !is_homely, one.ip())
    });
    let alone = found.is_empty().then_some(Ipv4Addr::LOCALHOST.into());
    Ok(found.iter().map(|one| one.ip()).chain(alone).collect())
}

struct Line {
    addresses: Vec<String>,
    news: mpsc::Receiver<(Call, News)>,
    /// Dropping a sender hangs up.
    calls: BTreeMap<Call, mpsc::Sender<String>>,
    server: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl PhoneLine for Line {
    fn addresses(&self) -> &[String] {
        &self.addresses
    }

    fn receive(&mut self) -> Option<(Call, Option<String>)> {
        loop {
            match self.news.try_recv().ok()? {
                (call, News::Began(sender)) => _ = self.calls.insert(call, sender),
                (call, News::Said(text)) if self.calls.contains_key(&call) => {
                    return Some((call, Some(text)));
                }
                (_, News::Said(_)) => {}
                (call, News::Ended) => {
                    self.hang_up(call);
                    return Some((call, None));
                }
            }
        }
    }

    fn send(&mut self, call: Call, message: String) {
        if self.calls.get(&call).is_some_and(|sender| sender.try_send(message).is_err()) {
            self.hang_up(call);
        }
    }

    fn hang_up(&mut self, call: Call) {
        self.calls.remove(&call);
    }
}

/// It waits for the thread, so that the port is free for the next line.
impl Drop for Line {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.server.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
