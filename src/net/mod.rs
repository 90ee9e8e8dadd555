//! Playing with other machines, blind to the games and to sockets.

mod connector;
mod envelope;
mod feed;
mod phone_line;
mod rollback;
pub(crate) mod room;

#[cfg(test)]
pub(crate) mod simulated;
#[cfg(test)]
pub(crate) mod simulated_phones;

pub(crate) use connector::{Connector, Line, Lookout, is_a_relay};
pub(crate) use envelope::{Envelope, Seal, secret_number};
pub(crate) use feed::{Appetite, Feed};
pub(crate) use phone_line::{Call, NetworkError, PhoneLine, Switchboard};
pub(crate) use rollback::{Rollback, Simulation};
