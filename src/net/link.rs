//! All that the arcade can do with a network. The host supplies it.

/// Tells one machine's datagrams from another's.
pub(crate) type PeerId = core::net::SocketAddr;

/// Datagrams may be lost, repeated or reordered, and sending never fails.
pub(crate) trait Link {
    fn send(&mut self, bytes: &[u8], to: PeerId);

    /// Never waits. A datagram longer than `buffer` is cut short.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, PeerId)>;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NetworkError {
    #[error("cannot host: port {0} is already in use; choose another with --port")]
    Busy(u16),
    #[error("cannot use the network for {0}: {1}")]
    Unusable(PeerId, String),
    #[error("cannot join: no machine has the address `{0}`; give it as HOST:PORT")]
    Unknown(String),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser says it"))]
    #[error("online play needs the desktop program")]
    NotInABrowser,
}

/// Nothing is opened or looked up until one of its methods is called.
pub(crate) trait Connector {
    /// A link on which guests arrive, and its port.
    fn listen(&self) -> Result<(Box<dyn Link>, u16), NetworkError>;

    /// A link to the host at the address that the player has given.
    fn dial(&self, address: &str) -> Result<(Box<dyn Link>, PeerId), NetworkError>;

    /// A link, and the peer that stands for every host on the local network.
    fn broadcast(&self) -> Result<(Box<dyn Link>, PeerId), NetworkError>;
}
