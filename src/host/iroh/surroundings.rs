//! All that a node may reach out to. No address is published or looked up, and no router is asked to
//! open a port.

use std::net::SocketAddr;

use iroh::endpoint::{BindError, Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, RelayConfig, RelayMap, RelayMode, RelayUrl, SecretKey};
use n0_future::time::Duration;

use super::handshake::ALPN;
use crate::net::room::{MOST_MESSAGE_BYTES, Trouble};

const IDLE: Duration = Duration::from_secs(6);
const DATAGRAM_BUFFER: usize = 16 << 10;

#[derive(Debug)]
pub(crate) struct Surroundings {
    pub(super) relays: Vec<RelayUrl>,
    /// Where rooms are hosted. On loopback, nothing but a relay that is named is called elsewhere.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page has no sockets"))]
    pub(super) place: SocketAddr,
}

impl Surroundings {
    /// With no relay named, it has iroh's public ones.
    pub(crate) fn new(place: SocketAddr, relay: Option<&str>) -> Self {
        let relays = match relay {
            Some(named) => named.parse().into_iter().collect(),
            None if place.ip().is_loopback() => Vec::new(),
            None => RelayMode::Default.relay_map().urls(),
        };
        Self { relays, place }
    }

    pub(super) fn first_relay(&self) -> Option<String> {
        self.relays.first().map(ToString::to_string)
    }

    /// `port` is for a door. Any other endpoint is on a free one.
    pub(super) async fn bind(
        &self,
        key: SecretKey,
        uses_relay: bool,
        port: Option<u16>,
    ) -> Result<Endpoint, Trouble> {
        let relays = self.relays.iter().filter(|_| uses_relay).map(config_of).collect::<RelayMap>();
        let limits = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(1_u8.into())
            .max_concurrent_uni_streams(0_u8.into())
            .receive_window((2 * MOST_MESSAGE_BYTES as u32).into())
            .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER))
            .datagram_send_buffer_size(DATAGRAM_BUFFER)
            .max_idle_timeout(IDLE.try_into().ok())
            .keep_alive_interval(IDLE / 6);
        let builder = Endpoint::builder(presets::Minimal)
            .relay_mode(if relays.is_empty() {
                RelayMode::Disabled
            } else {
                RelayMode::Custom(relays)
            })
            .transport_config(limits.build())
            .secret_key(key)
            .alpns(vec![ALPN.to_vec()]);
        self.with_sockets(builder, port).bind().await.map_err(|error| match (error, port) {
            (BindError::Sockets { source, .. }, Some(port))
                if source.kind() == std::io::ErrorKind::AddrInUse =>
            {
                Trouble::Busy(port)
            }
            (BindError::Sockets { source, .. }, _) => Trouble::NoNetwork(source.to_string()),
            (other, _) => Trouble::NoNetwork(other.to_string()),
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn with_sockets(&self, builder: Builder, port: Option<u16>) -> Builder {
        let builder = builder.dns_resolver(resolver());
        if port.is_none() && self.place.ip().is_unspecified() {
            return builder;
        }
        let address = SocketAddr::new(self.place.ip(), port.unwrap_or(0));
        builder.clear_ip_transports().bind_addr(address).expect("it is the only address")
    }

    #[cfg(target_family = "wasm")]
    fn with_sockets(&self, builder: Builder, _: Option<u16>) -> Builder {
        builder
    }
}

/// Left to itself, iroh falls back on public name servers.
#[cfg(not(target_family = "wasm"))]
pub(super) fn resolver() -> iroh::dns::DnsResolver {
    iroh::dns::DnsResolver::builder().with_system_defaults().disable_fallback().build()
}

/// One on plain HTTP cannot tell a machine its public address, and asking would take seconds.
fn config_of(relay: &RelayUrl) -> RelayConfig {
    if relay.scheme() == "http" {
        RelayConfig::new(relay.clone(), None)
    } else {
        relay.clone().into()
    }
}
