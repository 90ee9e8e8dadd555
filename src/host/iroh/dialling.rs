//! Calling a door or a member, and telling a silent peer from a dead link of our own.

use std::sync::Arc;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, RelayUrl, SecretKey, TransportAddr};
use iroh_relay::client::ClientBuilder;
use n0_future::time::{self, Duration};
use n0_future::{FuturesUnordered, StreamExt};

use super::handshake::{self, ALPN};
use super::{Events, Surroundings, call};
use crate::net::room::{Address, Code, Peer, Signal, Trouble, decode};

/// Together these keep the word on a wrong code under five seconds.
const RELAY_WITHIN: Duration = Duration::from_millis(2500);
const ANSWER_WITHIN: Duration = Duration::from_millis(1500);
/// A newcomer can wait longer than a match that has lost its host.
const FIRST_ANSWER_WITHIN: Duration = Duration::from_millis(3500);
const MOST_ROUTES: usize = 8;

/// What is proved at each kind of address.
#[derive(Clone)]
pub(super) struct Passes {
    pub(super) password: String,
    /// The room's, once this machine is in it.
    pub(super) secret: u128,
}

impl Passes {
    pub(super) fn new(password: String) -> Self {
        Self { password, secret: 0 }
    }

    /// The relay knows the door's public key, so reaching the door proves nothing.
    pub(super) fn of_relay_door(&self, code: Code) -> Vec<u8> {
        format!("{code}{}", self.password).into()
    }

    pub(super) fn of_members(&self) -> Vec<u8> {
        self.secret.to_le_bytes().into()
    }
}

/// Slow, since the relay sees the public half and could otherwise try every code.
pub(super) fn key_of(code: Code) -> SecretKey {
    let mut key = [0; 32];
    let derived =
        argon2::Argon2::default().hash_password_into(code.to_string().as_bytes(), ALPN, &mut key);
    derived.expect("the lengths are fixed");
    SecretKey::from_bytes(&key)
}

/// It is no secret. An address names no key, so the password alone vouches for such a door.
pub(super) fn key_of_ports() -> SecretKey {
    SecretKey::from_bytes(b"explo-ducks: any room at a port.")
}

pub(super) struct Dialler {
    pub(super) surroundings: Arc<Surroundings>,
    pub(super) uses_relay: bool,
    pub(super) expects_relay: bool,
    pub(super) passes: Passes,
}

impl Dialler {
    /// Each round of calls has an endpoint of its own, which remembers no earlier failure.
    pub(super) async fn dial(self, calls: Vec<(Peer, Address)>, events: Events) {
        let endpoint = self.surroundings.bind(SecretKey::generate(), self.uses_relay, None).await;
        let (dialler, endpoint, events) = (&self, &endpoint, &events);
        let one = |(peer, address)| async move {
            let answered =
                async { dialler.call(endpoint.as_ref().map_err(Clone::clone)?, &address).await };
            match answered.await {
                Ok((connection, streams)) => call::carry(peer, connection, streams, events).await,
                Err(trouble) => events.signal(Signal::Closed(peer, trouble)).await,
            }
        };
        n0_future::join_all(calls.into_iter().map(one)).await;
        if let Ok(endpoint) = endpoint {
            endpoint.close().await;
        }
    }

    async fn call(
        &self,
        endpoint: &Endpoint,
        address: &Address,
    ) -> Result<(Connection, handshake::Streams), Trouble> {
        let relays = self
            .surroundings
            .relays
            .iter()
            .filter(|_| self.uses_relay)
            .cloned()
            .map(TransportAddr::Relay);
        let (target, pass, silence) = match address {
            // The code does not say which relay has the room, so all are tried at once.
            Address::Code(code) => (
                EndpointAddr::from_parts(key_of(*code).public(), relays),
                self.passes.of_relay_door(*code),
                Trouble::WrongCode,
            ),
            Address::Place(place) => {
                let found = self
                    .surroundings
                    .resolve(place)
                    .await
                    .ok_or_else(|| Trouble::Unknown(place.clone()))?;
                let target = EndpointAddr::new(key_of_ports().public()).with_ip_addr(found);
                (target, self.passes.password.clone().into(), Trouble::NoAnswer)
            }
            // Whatever relay a peer names, only ours are called.
            Address::Member(bytes) => {
                let told: EndpointAddr = decode(bytes).ok_or(Trouble::NoAnswer)?;
                let direct = told.ip_addrs().copied().take(MOST_ROUTES).map(TransportAddr::Ip);
                (
                    EndpointAddr::from_parts(told.id, direct.chain(relays)),
                    self.passes.of_members(),
                    Trouble::NoAnswer,
                )
            }
        };
        let connected = async {
            match endpoint.connect(target, ALPN).await {
                Ok(connection) => connection,
                Err(_) => std::future::pending().await,
            }
        };
        let connection = tokio::select! {
            connection = connected => connection,
            link = self.give_up(endpoint) => return Err(link.err().unwrap_or(silence)),
        };
        let streams = handshake::knock(&connection, &pass).await?;
        Ok((connection, streams))
    }

    /// Ends when a call has had its time, and says whether this machine's link worked throughout.
    async fn give_up(&self, endpoint: &Endpoint) -> Result<(), Trouble> {
        let least =
            time::sleep(if self.passes.secret == 0 { FIRST_ANSWER_WITHIN } else { Duration::ZERO });
        let link = match self.expects_relay {
            true if self.surroundings.relays.is_empty() => return Err(Trouble::NoRelay),
            true => self.reach_a_relay(endpoint).await,
            false => self.surroundings.check_link(),
        };
        tokio::join!(least, time::sleep(ANSWER_WITHIN));
        link
    }

    /// An endpoint's own word comes only after its probes, which wait for seconds where UDP is blocked.
    async fn reach_a_relay(&self, endpoint: &Endpoint) -> Result<(), Trouble> {
        let greet = |relay: &RelayUrl| {
            let client = ClientBuilder::new(
                relay.clone(),
                SecretKey::generate(),
                #[cfg(not(target_family = "wasm"))]
                super::surroundings::resolver(),
            );
            let client = client.tls_client_config(endpoint.tls_config().clone());
            async move { client.connect().await.is_ok() }
        };
        let mut greetings: FuturesUnordered<_> =
            self.surroundings.relays.iter().map(greet).collect();
        let is_reached =
            time::timeout(RELAY_WITHIN, greetings.any(|is_answered| is_answered)).await;
        is_reached.unwrap_or(false).then_some(()).ok_or(Trouble::NoRelay)
    }
}

#[cfg(target_family = "wasm")]
impl Surroundings {
    async fn resolve(&self, _: &str) -> Option<std::net::SocketAddr> {
        None
    }

    fn check_link(&self) -> Result<(), Trouble> {
        Err(Trouble::NoRelay)
    }
}
