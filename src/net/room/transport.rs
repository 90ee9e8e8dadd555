//! What a node and its transport say to each other. A transport encrypts, checks the password and
//! the protocol's number, and tells the node only of those who have passed.

use serde::{Deserialize, Serialize};

use super::{Code, Trouble};

/// One connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Peer {
    /// Numbered by the node.
    Called(u64),
    /// Numbered by the transport.
    Caller(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Address {
    Code(Code),
    /// `HOST:PORT`, as a player has given it.
    Place(String),
    /// What [`Signal::Listening`] said on that machine.
    Member(Vec<u8>),
}

/// What those who search the local network are told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Listing {
    /// The same on every interface.
    pub(crate) room: u64,
    pub(crate) game: u8,
    /// Of the host's first player.
    pub(crate) card: Vec<u8>,
    pub(crate) taken: u8,
    pub(crate) seats: u8,
    pub(crate) has_password: bool,
}

#[derive(Debug)]
pub(crate) enum Action {
    /// Be reachable, for those who know the room's secret, in case this machine must take over.
    Listen {
        secret: u128,
        uses_relay: bool,
    },
    /// At the port, and with a code at the relay too.
    OpenDoors(Option<Code>),
    CloseDoors,
    List(Option<Listing>),
    /// Each ends in [`Signal::Connected`] or [`Signal::Closed`] within five seconds or so. With
    /// `expects_relay`, a relay that does not answer means that this machine's own link is down.
    Dial {
        calls: Vec<(Peer, Address)>,
        expects_relay: bool,
    },
    /// It arrives, and in order.
    Send(Peer, Vec<u8>),
    /// It may be lost or late.
    Datagram(Peer, Vec<u8>),
    /// After what has been sent.
    HangUp(Peer),
}

#[derive(Debug)]
pub(crate) enum Signal {
    Listening(Vec<u8>),
    Relay { is_open: bool },
    Port(Result<u16, Trouble>),
    Connected(Peer),
    Message(Peer, Vec<u8>),
    Closed(Peer, Trouble),
}
