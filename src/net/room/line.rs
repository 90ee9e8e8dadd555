//! What the arcade and its node say to each other.

use serde::{Deserialize, Serialize};

use super::{
    Address, Checkpoint, Code, Entry, Fixture, Inputs, MachineId, MatchId, Roster, SEATS, Terms,
    Tick,
};

/// A person or a bot that a machine brings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) key: u8,
    pub(crate) card: Vec<u8>,
    pub(crate) team: Option<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Host {
        code: Option<Code>,
        /// Without the relay it would rather not host at all.
        needs_relay: bool,
        most_players: u8,
        terms: Terms,
    },
    Join(Address),
}

/// The secrets by which a machine is known when it comes back.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub(crate) of_run: u128,
    /// It outlasts the run, but two copies of the program may share it.
    pub(crate) of_saves: u128,
}

/// What a node starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) purpose: Purpose,
    pub(crate) password: String,
    pub(crate) crew: Vec<Entrant>,
    pub(crate) ticket: Ticket,
    /// A secret for this request alone.
    pub(crate) nonce: u128,
}

/// What a machine asks of the host. The host's own arcade asks in the same way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Wish {
    Crew(Vec<Entrant>),
    Ready(bool),
    Emote(u8),
    // The rest are the host's alone.
    Terms(Terms),
    Lock(bool),
    Remove(MachineId),
    Start { owners: [Option<MachineId>; SEATS], playing: [bool; SEATS], invitation: Vec<u8> },
    CallOff,
}

/// Of an arcade that has caught up with its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) of: MatchId,
    /// Otherwise bots are to play its seats.
    pub(crate) is_steering: bool,
    pub(crate) checkpoint: Option<Checkpoint>,
    /// For each seat, once the match is decided.
    pub(crate) points: Option<[u8; SEATS]>,
}

/// Sent on each of the arcade's ticks. One that stalls sends none, and is not waited for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Beat {
    /// How many fixtures it has been told of. Until it has the latest, the rest is about another log.
    pub(crate) fixtures: u32,
    pub(crate) progress: Option<Progress>,
    /// What its people hold from this tick of the log on.
    pub(crate) hands: Option<(Tick, Inputs)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Order {
    Beat(Beat),
    Wish(Wish),
    Command(MatchId, Vec<u8>),
    Leave,
}

/// What the host tells a machine about the match that is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// How far ahead of the log its presses must be meant, to get there in time.
    pub(crate) lead: u8,
    pub(crate) is_steward: bool,
    /// The steward's.
    pub(crate) checkpoint: Option<Checkpoint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Contact {
    #[default]
    Good,
    /// The host has fallen silent, and it is not yet known whose fault that is.
    Lost,
    OwnLinkDown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Update {
    /// With this machine's id.
    Roster(MachineId, Box<Roster>),
    /// A match starts, or starts again because its log has turned out otherwise.
    Fixture(Fixture),
    Entries(Vec<Entry>),
    Advice(Advice),
    Contact(Contact),
    /// The room went on without this machine, which is back in it.
    WasCutOff,
    Emote(MachineId, u8),
    Ended(Trouble),
}

/// Why online play did not begin, or has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("cannot host: port {0} is already in use; choose another with --port")]
    Busy(u16),
    #[error("cannot use the network: {0}")]
    NoNetwork(String),
    #[error(
        "cannot reach the relay; check this machine's connection, or name another with --relay"
    )]
    NoRelay,
    #[error("cannot join: no machine has the address `{0}`; give a room's code, or HOST:PORT")]
    Unknown(String),
    #[error("cannot join: no answer; check the address, and that the host's UDP port is open")]
    NoAnswer,
    #[error("cannot join: no room has that code")]
    WrongCode,
    #[error("cannot join: wrong password")]
    WrongPassword,
    #[error("cannot join: the host speaks protocol {0}, and this program {ours}; update the older one", ours = super::PROTOCOL)]
    OtherProtocol(u16),
    #[error("cannot join: the room is full")]
    Full,
    #[error("cannot join: the room is locked")]
    Locked,
    #[error("the host has removed this machine from the room")]
    Removed,
    #[error("this machine's own connection has failed, and has not come back")]
    LinkLost,
}
