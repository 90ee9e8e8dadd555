//! All that the arcade can do with a network. The host supplies it.

use super::room::{Code, Listing, Order, Request, Trouble, Update};

/// To a node that runs by itself. Nothing here ever waits. Dropping it leaves the room.
pub(crate) trait Line {
    fn send(&mut self, order: Order);

    fn receive(&mut self) -> Option<Update>;
}

/// Keeps asking the local network who is hosting.
pub(crate) trait Lookout {
    /// Once a tick. Each room comes with the address to join it by.
    fn poll(&mut self) -> Vec<(String, Listing)>;
}

/// Nothing is opened or looked up until `open` or `look_around` is called. `relay` is the one in the
/// settings, if any.
pub(crate) trait Connector {
    fn open(&self, request: Request, relay: Option<&str>) -> Box<dyn Line>;

    /// `None` where there is no local network to be had, as in a browser.
    fn look_around(&self) -> Option<Result<Box<dyn Lookout>, Trouble>>;

    /// The one that this run was started with. It outranks the settings.
    fn given_relay(&self) -> Option<String>;

    /// A link that leads into the room, where the program has an address of its own.
    fn link_to(&self, _code: Code, _relay: Option<&str>) -> Option<String> {
        None
    }
}

/// Whether it looks like a relay's URL. One that only looks so is found to be out of reach.
pub(crate) fn is_a_relay(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
}
