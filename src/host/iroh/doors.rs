//! The endpoints at which a node is called: its own, and as the host the room's two doors.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use iroh::endpoint::{Incoming, IncomingAddr};
use iroh::{Endpoint, SecretKey, Watcher};
use n0_future::time::{self, Duration};
use n0_future::{StreamExt, task};
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore, watch};

use super::dialling::{Passes, key_of};
use super::{Events, LAST_WORDS, Surroundings, call, handshake};
use crate::net::room::{Code, Peer, Signal, Trouble, encode};

const MOST_HANDSHAKES: usize = 16;
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(5);
/// iroh first probes the network, for up to five seconds.
const RELAY_WITHIN: Duration = Duration::from_secs(7);
/// The last host may have been on this machine, and not yet have let go of the port.
const PORT_TRIED_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct Porter {
    surroundings: Arc<Surroundings>,
    events: Events,
    callers: Arc<AtomicU64>,
}

struct Door {
    pass: Vec<u8>,
    turnstile: Mutex<()>,
}

impl Porter {
    pub(super) fn new(surroundings: Arc<Surroundings>, events: Events) -> Self {
        Self { surroundings, events, callers: Arc::default() }
    }

    pub(super) async fn listen_for_members(
        self,
        pass: Vec<u8>,
        uses_relay: bool,
        stop: watch::Receiver<()>,
    ) {
        let Ok(endpoint) = self.surroundings.bind(SecretKey::generate(), uses_relay, None).await
        else {
            return;
        };
        let tell_address = async {
            let mut addresses = endpoint.watch_addr().stream();
            while let Some(address) = addresses.next().await {
                self.events.signal(Signal::Listening(encode(&address))).await;
            }
        };
        self.serve(&endpoint, pass, |_| true, stop, tell_address).await;
    }

    pub(super) async fn keep_relay_door(
        self,
        code: Option<Code>,
        passes: Passes,
        stop: watch::Receiver<()>,
    ) {
        let bound = match code.filter(|_| !self.surroundings.relays.is_empty()) {
            Some(code) => self.surroundings.bind(key_of(code), true, None).await.ok(),
            None => None,
        };
        let Some((code, endpoint)) = code.zip(bound) else {
            return self.events.signal(Signal::Relay { is_open: false }).await;
        };
        let tell_status = async {
            let _ = time::timeout(RELAY_WITHIN, endpoint.online()).await;
            let mut statuses = endpoint.home_relay_status().stream();
            while let Some(relays) = statuses.next().await {
                self.events
                    .signal(Signal::Relay {
                        is_open: relays.iter().any(|relay| relay.is_connected()),
                    })
                    .await;
            }
        };
        self.serve(&endpoint, passes.of_relay_door(code), |_| true, stop, tell_status).await;
    }

    /// A room that is kept by its code alone is open at the port only to the local network.
    pub(super) async fn keep_port_door(
        self,
        has_code: bool,
        passes: Passes,
        mut stop: watch::Receiver<()>,
    ) {
        let (endpoint, port) = loop {
            match self.bind_port().await {
                Ok(bound) => break bound,
                Err(trouble) => self.events.signal(Signal::Port(Err(trouble))).await,
            }
            if time::timeout(PORT_TRIED_EVERY, stop.changed()).await.is_ok() {
                return;
            }
        };
        let is_for_all = !(has_code && passes.password.is_empty());
        let admits = |incoming: &Incoming| {
            is_for_all
                || matches!(incoming.remote_addr(), IncomingAddr::Ip(from) if is_nearby(from.ip()))
        };
        self.serve(
            &endpoint,
            passes.password.clone().into(),
            admits,
            stop,
            self.events.signal(Signal::Port(Ok(port))),
        )
        .await;
    }

    #[cfg(not(target_family = "wasm"))]
    async fn bind_port(&self) -> Result<(Endpoint, u16), Trouble> {
        let endpoint = self
            .surroundings
            .bind(super::dialling::key_of_ports(), false, Some(self.surroundings.place.port()))
            .await?;
        let port = endpoint.bound_sockets().first().map_or(0, std::net::SocketAddr::port);
        Ok((endpoint, port))
    }

    #[cfg(target_family = "wasm")]
    async fn bind_port(&self) -> Result<(Endpoint, u16), Trouble> {
        Err(Trouble::NoRelay)
    }

    /// Takes calls, and runs `meanwhile`, until the sender of `stop` is dropped.
    async fn serve(
        &self,
        endpoint: &Endpoint,
        pass: Vec<u8>,
        admits: impl Fn(&Incoming) -> bool,
        mut stop: watch::Receiver<()>,
        meanwhile: impl Future<Output = ()>,
    ) {
        let (door, handshakes) = (
            Arc::new(Door { pass, turnstile: Mutex::new(()) }),
            Arc::new(Semaphore::new(MOST_HANDSHAKES)),
        );
        let (running, _) = watch::channel(());
        let take_calls = async {
            while let Some(incoming) = endpoint.accept().await {
                let is_forgeable = matches!(incoming.remote_addr(), IncomingAddr::Ip(_))
                    && !incoming.remote_addr_validated();
                match Arc::clone(&handshakes).try_acquire_owned() {
                    _ if !admits(&incoming) => incoming.ignore(),
                    // A packet with a false sender must not take up a place.
                    Ok(_)
                        if is_forgeable && handshakes.available_permits() < MOST_HANDSHAKES / 2 =>
                    {
                        _ = incoming.retry()
                    }
                    Ok(place) => {
                        _ = task::spawn(self.clone().take_call(
                            incoming,
                            Arc::clone(&door),
                            place,
                            running.subscribe(),
                        ))
                    }
                    Err(_) => incoming.ignore(),
                }
            }
        };
        tokio::select! {
            _ = async { tokio::join!(take_calls, meanwhile) } => {}
            _ = stop.changed() => {}
        }
        let _ = time::timeout(LAST_WORDS, running.closed()).await;
        endpoint.close().await;
    }

    async fn take_call(
        self,
        incoming: Incoming,
        door: Arc<Door>,
        place: OwnedSemaphorePermit,
        _running: watch::Receiver<()>,
    ) {
        let Ok(Ok(connection)) = time::timeout(HANDSHAKE_WITHIN, incoming.into_future()).await
        else {
            return;
        };
        let Some(streams) = handshake::answer(&connection, &door.pass, &door.turnstile).await
        else {
            return;
        };
        drop(place);
        let peer = Peer::Caller(self.callers.fetch_add(1, Ordering::Relaxed));
        call::carry(peer, connection, streams, &self.events).await;
    }
}

pub(super) fn is_nearby(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => ip.is_private() || ip.is_loopback() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_loopback() || ip.is_unicast_link_local(),
    }
}
