//! Datagrams between one host and its guests: finding a game, getting in, and packets that only
//! those who are in can make. What they say to each other is the game's business.
//!
//! Time here is the tick, so that a simulated link needs no clock.

mod door;
mod link;
mod packet;
mod search;
mod visit;

#[cfg(test)]
pub(crate) mod simulated;

pub(crate) use door::{Arrival, Door, Notice};
pub(crate) use link::{DEFAULT_PORT, Link, Network};
pub(crate) use packet::Refusal;
pub(crate) use search::Search;
pub(crate) use visit::Visit;
