//! Who is in the room, and what it is set to. Every machine has a copy.

use serde::{Deserialize, Serialize};

use super::{Code, SEATS};

pub(super) const MOST_MACHINES: usize = 16;

/// None is given out twice.
pub(crate) type MachineId = u32;
/// The hash of a machine's ticket. All can check a ticket by it, and none can forge one.
pub(super) type Stub = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    /// Its seat in every match, for as long as it stays.
    pub(crate) number: u8,
    /// What its own machine knows it by.
    pub(crate) key: u8,
    /// Its name and looks, which are the arcade's business.
    pub(crate) card: Vec<u8>,
    pub(crate) team: Option<u8>,
    pub(crate) points: u32,
    /// The number of the last match that it played in.
    pub(crate) last_match: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Machine {
    pub(crate) id: MachineId,
    /// None for a spectator.
    pub(crate) players: Vec<Player>,
    pub(crate) is_ready: bool,
    /// One that has dropped keeps its place for a while.
    pub(crate) is_connected: bool,
    /// The round trip to the host.
    pub(crate) ping_ms: u16,
    pub(super) stub: Stub,
    pub(super) lasting_stub: Stub,
    /// Where the others find it once it hosts.
    pub(super) address: Vec<u8>,
}

/// What the host has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// Its place in the arcade.
    pub(crate) game: u8,
    /// How many play at once.
    pub(crate) seats: u8,
    pub(crate) choices: Vec<u8>,
}

/// A way in for newcomers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Door<T> {
    #[default]
    Opening,
    Open(T),
    Stuck,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(crate) host: MachineId,
    /// In the order in which they would take over.
    pub(crate) machines: Vec<Machine>,
    pub(crate) terms: Terms,
    pub(crate) is_locked: bool,
    pub(crate) most_players: u8,
    pub(crate) code: Option<Code>,
    pub(crate) at_relay: Door<()>,
    pub(crate) at_port: Door<u16>,
    pub(crate) matches: u32,
    /// How often the host has changed.
    pub(super) term: u32,
    pub(super) last_id: MachineId,
    /// The first of the room's relays, if it has a code.
    pub(super) relay: Option<String>,
    /// What members prove to each other.
    pub(super) secret: u128,
    pub(super) removed: Vec<Stub>,
}

impl Roster {
    pub(crate) fn machine(&self, id: MachineId) -> Option<&Machine> {
        self.machines.iter().find(|machine| machine.id == id)
    }

    pub(super) fn machine_mut(&mut self, id: MachineId) -> Option<&mut Machine> {
        self.machines.iter_mut().find(|machine| machine.id == id)
    }

    pub(crate) fn connected(&self) -> impl Iterator<Item = &Machine> {
        self.machines.iter().filter(|machine| machine.is_connected)
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = &Player> {
        self.machines.iter().flat_map(|machine| &machine.players)
    }

    /// Those whom a match waits for. The host is ready by starting it.
    pub(crate) fn unready(&self) -> impl Iterator<Item = &Machine> {
        self.connected()
            .filter(|one| !(one.is_ready || one.id == self.host || one.players.is_empty()))
    }

    pub(super) fn unready_all(&mut self) {
        self.machines.iter_mut().for_each(|machine| machine.is_ready = false);
    }

    /// Whether one that has come from a host can be relied on.
    pub(super) fn is_sound(&self) -> bool {
        let mut ids: Vec<_> = self.machines.iter().map(|machine| machine.id).collect();
        let mut numbers: Vec<_> = self.players().map(|player| usize::from(player.number)).collect();
        ids.sort_unstable();
        numbers.sort_unstable();
        ids.len() <= MOST_MACHINES
            && ids.is_sorted_by(|a, b| a < b)
            && ids.contains(&self.host)
            && ids.last() <= Some(&self.last_id)
            && numbers.is_sorted_by(|a, b| a < b)
            && numbers.last() < Some(&SEATS)
            && [self.term, self.last_id, self.matches].iter().all(|&count| count < u32::MAX / 2)
    }
}
