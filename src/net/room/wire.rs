//! What nodes say to each other.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::log::{Bookmark, Stretch};
use super::{
    Advice, Entrant, Fixture, Inputs, MachineId, MatchId, Millis, Progress, Roster, Tick, Ticket,
    Trouble, Wish,
};

/// It rises with any change to these messages, or to what the games' rules and bots make of a log.
pub(crate) const PROTOCOL: u16 = 1;
pub(crate) const MOST_MESSAGE_BYTES: usize = 128 * 1024;

/// Of two hosts of one room, the lesser gives way: by machines, then by term, then by id.
pub(super) type Standing = (usize, i64, MachineId);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hello {
    pub(super) ticket: Ticket,
    /// A machine calls at several doors at once, and is let in by one.
    pub(super) attempt: u64,
    pub(super) crew: Vec<Entrant>,
    pub(super) address: Vec<u8>,
    pub(super) bookmark: Option<Bookmark>,
    /// The end of its log, which a new host may lack.
    pub(super) tail: Option<Stretch>,
    /// Of a caller that hosts this room too.
    pub(super) standing: Option<Standing>,
}

/// From this tick on, a machine's people hold this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Change {
    pub(super) serial: u32,
    pub(super) tick: Tick,
    pub(super) hands: Inputs,
}

/// A datagram. Each tells how things stand, so a lost one needs no repair.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Report {
    pub(super) serial: u64,
    /// The clock of the latest pulse, plus the time since it came.
    pub(super) echo: Option<Millis>,
    /// How much of which log it has.
    pub(super) has: Option<(MatchId, usize)>,
    pub(super) progress: Option<Progress>,
    /// All that the host has not confirmed.
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum ToHost {
    Hello(Hello),
    Report(Report),
    Wish(Wish),
    Address(Vec<u8>),
    Command { of: MatchId, id: u64, bytes: Vec<u8> },
    Goodbye,
}

/// The host's datagram.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pulse {
    pub(super) clock: Millis,
    pub(super) advice: Advice,
    /// The serial of the last change that it has.
    pub(super) heard: u32,
    pub(super) ticks: Option<Stretch>,
}

/// What becomes of a caller's log. It comes with the welcome, so that no datagram meets the wrong one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Sequel {
    GoesOn,
    Replaced(Fixture),
    /// Its match is past, and no other is running.
    Over,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum ToGuest {
    Welcome {
        you: MachineId,
        roster: Box<Roster>,
        log: Sequel,
    },
    Refused(Trouble),
    /// From a member that has lost the host too. The caller waits, in case this one takes over.
    Searching,
    /// From a member that has a host, or from a host that the caller should not give way to.
    Elsewhere,
    Roster(Box<Roster>),
    Fixture(Fixture),
    Stretch(Stretch),
    Pulse(Pulse),
    Emote(MachineId, u8),
    Farewell,
}

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("every message is plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
