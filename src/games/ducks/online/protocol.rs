//! What host and guests say. Each message tells how things stand, so a lost one needs no repair.

use serde::{Deserialize, Serialize};

use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Buttons, Inputs, MAX_PLAYERS};

pub(crate) type MachineId = u8;

pub(crate) const HOST: MachineId = 1;
pub(super) const MOST_MACHINES: usize = 16;
/// A machine that is not heard from for this long has dropped.
pub(super) const SILENCE: Tick = 3 * TICKS_PER_SECOND;
pub(super) const CHUNK_BYTES: usize = 1000;
pub(super) const MOST_CHUNKS: usize = 32;
pub(super) const MOST_TICKS_A_MESSAGE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Machine {
    pub(crate) id: MachineId,
    /// Its people and bots; none for a spectator.
    pub(crate) crew: Lineup,
    /// The round trip to the host.
    pub(crate) ping_ms: u32,
}

/// Everyone's buttons in one tick, a byte a duck.
pub(super) type Packed = u64;

pub(super) fn pack(inputs: Inputs) -> Packed {
    Packed::from_le_bytes(inputs.map(|buttons| buttons.0))
}

pub(super) fn unpack(packed: Packed) -> Inputs {
    packed.to_le_bytes().map(Buttons)
}

/// A stretch of one round with the same machines, which is one `ggrs` session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Segment {
    /// It rises over all the matches of one evening.
    pub(super) number: u32,
    pub(super) round: u32,
    /// How long the log is when it starts.
    pub(super) start: Tick,
    /// Who steers each duck.
    pub(super) owners: [MachineId; MAX_PLAYERS],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) game: u32,
    pub(super) segment: Option<Segment>,
    /// The log from this tick on.
    pub(super) from: Tick,
    pub(super) inputs: Vec<Packed>,
    /// The host's, after the last of them.
    pub(super) checksum: u64,
    pub(super) is_desynced: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToGuest {
    Status {
        clock: Tick,
        you: MachineId,
        machines: Vec<Machine>,
        progress: Option<Progress>,
    },
    /// A piece of the match's invitation.
    Chunk {
        game: u32,
        index: u8,
        count: u8,
        bytes: Vec<u8>,
    },
    Relay {
        from: MachineId,
        segment: u32,
        message: ggrs::Message,
    },
    Goodbye,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Report {
    /// The latest of the host's that it has heard.
    pub(super) clock: Tick,
    pub(super) game: u32,
    pub(super) chunks: u8,
    /// Of the log, once it has the invitation.
    pub(super) ticks: Option<Tick>,
    pub(super) is_desynced: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToHost {
    Report(Report),
    Relay { to: MachineId, segment: u32, message: ggrs::Message },
    Goodbye,
}
