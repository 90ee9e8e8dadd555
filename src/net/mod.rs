//! Datagrams between one host and its guests: finding a game, getting in, and packets that only
//! those who are in can make. What they say to each other is the game's business.
//!
//! Time here is the tick, so that a simulated link needs no clock.

mod connection;
mod link;
mod listener;
mod packet;
mod phone_line;
mod search;

#[cfg(test)]
pub(crate) mod simulated;
#[cfg(test)]
pub(crate) mod simulated_phones;

pub(crate) use connection::Connection;
pub(crate) use link::{Connector, Link, NetworkError, PeerId};
pub(crate) use listener::{Arrival, Listener, Notice};
pub(crate) use packet::Refusal;
pub(crate) use phone_line::{Call, PhoneLine, Switchboard};
pub(crate) use search::Search;
