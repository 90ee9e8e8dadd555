//! Messages to and from phones. The host supplies the line, and bounds their size, rate and number.

#[derive(Debug, thiserror::Error)]
pub(crate) enum NetworkError {
    #[error("cannot use the network for {0}: {1}")]
    Unusable(core::net::SocketAddr, String),
}

/// One connection. A phone that reloads or wakes makes a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Call(pub(crate) u64);

/// Dropping it stops the listening, and ends every call.
pub(crate) trait PhoneLine {
    /// What a phone opens, on each network that this machine is on, the likeliest first. There is
    /// at least one, and each holds the secret.
    fn addresses(&self) -> &[String];

    /// Never waits. The message is `None` once the call has ended.
    fn receive(&mut self) -> Option<(Call, Option<String>)>;

    /// A call that cannot keep up is ended.
    fn send(&mut self, call: Call, message: String);

    /// After what has been sent.
    fn hang_up(&mut self, call: Call);
}

/// Nothing listens until it is asked to.
pub(crate) trait Switchboard {
    /// With a new secret each time.
    fn open(&self) -> Result<Box<dyn PhoneLine>, NetworkError>;
}
