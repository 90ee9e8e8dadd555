//! A room's node on real connections. The desktop runs it on a thread, and a browser in a worker, for
//! which `packaging/web/network` compiles this folder and `net/room` by themselves.

mod call;
mod dialling;
mod doors;
mod handshake;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod nearby;
mod surroundings;
#[cfg(test)]
mod tests;

pub(crate) use self::surroundings::Surroundings;

use std::collections::BTreeMap;
use std::sync::Arc;

use n0_future::task::{self, AbortOnDropHandle};
use n0_future::time::{self, Duration, Instant};
use tokio::sync::{mpsc, watch};

use self::call::Call;
use self::dialling::{Dialler, Passes};
use self::doors::Porter;
use crate::net::room::{
    Action, Address, Listing, Millis, Node, Order, Peer, Purpose, Request, Signal,
    TICKS_PER_SECOND, Update,
};

/// A peer that sends faster than the node takes is made to wait.
const MOST_WAITING_EVENTS: usize = 64;
const LAST_WORDS: Duration = Duration::from_millis(1200);

enum Event {
    Connected(Peer, Call),
    Signal(Signal),
}

/// Each task has one, and so they are all done once the last is dropped.
#[derive(Clone)]
struct Events(mpsc::Sender<Event>);

impl Events {
    async fn signal(&self, signal: Signal) {
        let _ = self.0.send(Event::Signal(signal)).await;
    }
}

struct Transport {
    surroundings: Arc<Surroundings>,
    events: Events,
    porter: Porter,
    passes: Passes,
    uses_relay: bool,
    calls: BTreeMap<Peer, Call>,
    listing: watch::Sender<Option<Listing>>,
    /// Dropping one of these closes what it belongs to.
    doors: Option<watch::Sender<()>>,
    ear: Option<watch::Sender<()>>,
    crier: Option<AbortOnDropHandle<()>>,
}

/// Until the node ends, or the sender of its orders is dropped.
pub(crate) async fn run(
    request: Request,
    surroundings: Surroundings,
    mut orders: mpsc::UnboundedReceiver<Order>,
    mut tell: impl FnMut(Update),
) {
    let (sender, mut events) = mpsc::channel(MOST_WAITING_EVENTS);
    let mut transport = Transport::new(&request, surroundings, Events(sender));
    let mut node = Node::new(request, transport.surroundings.first_relay());
    let start = Instant::now();
    let now = || start.elapsed().as_millis() as Millis;
    loop {
        node.advance(now());
        node.take_updates().into_iter().for_each(&mut tell);
        for action in node.take_actions() {
            transport.perform(action).into_iter().for_each(|signal| node.hear(signal, now()));
        }
        if node.has_ended() {
            break;
        }
        let next_tick = ((now() * TICKS_PER_SECOND / 1000 + 1) * 1000).div_ceil(TICKS_PER_SECOND);
        tokio::select! {
            order = orders.recv() => node.obey(order.unwrap_or(Order::Leave), now()),
            Some(event) = events.recv() => node.hear(transport.note(event), now()),
            () = time::sleep_until(start + Duration::from_millis(next_tick)) => {}
        }
    }
    let has_been_in = transport.passes.secret != 0;
    drop(transport);
    if has_been_in {
        let _ = time::timeout(LAST_WORDS, async { while events.recv().await.is_some() {} }).await;
    }
}

impl Transport {
    fn new(request: &Request, surroundings: Surroundings, events: Events) -> Self {
        let surroundings = Arc::new(surroundings);
        Self {
            porter: Porter::new(Arc::clone(&surroundings), events.clone()),
            surroundings,
            events,
            passes: Passes::new(request.password.clone()),
            uses_relay: matches!(request.purpose, Purpose::Join(Address::Code(_))),
            calls: BTreeMap::new(),
            listing: watch::Sender::new(None),
            doors: None,
            ear: None,
            crier: None,
        }
    }

    fn note(&mut self, event: Event) -> Signal {
        match event {
            Event::Connected(peer, call) => {
                self.calls.insert(peer, call);
                Signal::Connected(peer)
            }
            Event::Signal(signal) => {
                match &signal {
                    Signal::Closed(peer, _) => _ = self.calls.remove(peer),
                    Signal::Port(Ok(port)) => self.crier = self.cry_out(*port),
                    _ => {}
                }
                signal
            }
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn cry_out(&self, port: u16) -> Option<AbortOnDropHandle<()>> {
        let answering =
            nearby::answer(self.surroundings.place.ip(), port, self.listing.subscribe());
        Some(AbortOnDropHandle::new(task::spawn(answering)))
    }

    #[cfg(target_family = "wasm")]
    fn cry_out(&self, _: u16) -> Option<AbortOnDropHandle<()>> {
        None
    }

    /// Returns what has come of it at once, if anything has.
    fn perform(&mut self, action: Action) -> Option<Signal> {
        match action {
            Action::Listen { secret, uses_relay } => {
                (self.passes.secret, self.uses_relay) = (secret, uses_relay);
                let ear = self.ear.insert(watch::Sender::new(())).subscribe();
                task::spawn(self.porter.clone().listen_for_members(
                    self.passes.of_members(),
                    uses_relay,
                    ear,
                ));
            }
            Action::OpenDoors(code) => {
                let doors = self.doors.insert(watch::Sender::new(()));
                let (porter, passes) = (self.porter.clone(), self.passes.clone());
                let code_at_relay = code.filter(|_| self.uses_relay);
                task::spawn(porter.clone().keep_relay_door(
                    code_at_relay,
                    passes.clone(),
                    doors.subscribe(),
                ));
                task::spawn(porter.keep_port_door(code.is_some(), passes, doors.subscribe()));
            }
            Action::CloseDoors => (self.doors, self.crier) = (None, None),
            Action::List(listing) => _ = self.listing.send_replace(listing),
            Action::Dial { calls, expects_relay } => {
                let dialler = Dialler {
                    surroundings: Arc::clone(&self.surroundings),
                    uses_relay: self.uses_relay,
                    expects_relay: expects_relay && self.uses_relay,
                    passes: self.passes.clone(),
                };
                task::spawn(dialler.dial(calls, self.events.clone()));
            }
            Action::Send(peer, bytes) => {
                let trouble = self.calls.get(&peer)?.send(bytes).err()?;
                self.calls.remove(&peer);
                return Some(Signal::Closed(peer, trouble));
            }
            Action::Datagram(peer, bytes) => self.calls.get(&peer)?.send_datagram(bytes),
            Action::HangUp(peer) => _ = self.calls.remove(&peer),
        }
        None
    }
}
