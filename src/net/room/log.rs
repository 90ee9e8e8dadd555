//! All that happens in a match, in the one order that counts.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{MachineId, SEATS, TICKS_PER_SECOND, Tick, encode};

pub(super) const MOST_TICKS: Tick = 3 * 3600 * TICKS_PER_SECOND as Tick;
const MOST_COMMAND_BYTES: usize = 4096;
/// For each machine in one match. A command counts as 64 bytes more than it has.
const COMMAND_BUDGET: usize = 512 * 1024;
const LONGEST_STRETCH: usize = 4096;
const BUDGET_OF_ALL: usize = 16 * COMMAND_BUDGET;

/// What each seat holds. A bot plays one that has `None`.
pub(crate) type Inputs = [Option<u16>; SEATS];
/// The host that started it, and its number.
pub(crate) type MatchId = (MachineId, u32);
/// A game's checksum after so many ticks.
pub(crate) type Checkpoint = (Tick, u64);

/// What a match starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub(crate) id: MatchId,
    /// Who steers each seat.
    pub(crate) owners: [Option<MachineId>; SEATS],
    pub(crate) invitation: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Command {
    pub(crate) machine: MachineId,
    /// By it, one that is sent again to a new host counts once.
    pub(crate) id: u64,
    /// The steward is the machine that acts for bots: the host, unless it is away.
    pub(crate) is_stewards: bool,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Entry {
    Tick(Inputs),
    Command(Command),
    End,
}

/// A part of a log, with how often each entry is repeated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stretch {
    pub(super) of: MatchId,
    pub(super) from: usize,
    pub(super) runs: Vec<(u8, Entry)>,
}

/// Enough of a log to tell whether another begins with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub(super) of: MatchId,
    pub(super) length: usize,
    hash: u64,
}

pub(super) struct Log {
    pub(super) fixture: Fixture,
    entries: Vec<Entry>,
    /// Of the first so many entries.
    hashes: Vec<u64>,
    ticks: Tick,
    commands: BTreeSet<(MachineId, u64)>,
    spent: BTreeMap<MachineId, usize>,
    spent_by_all: usize,
}

impl Log {
    pub(super) fn new(fixture: Fixture) -> Self {
        let (entries, ticks, commands, spent, spent_by_all) = Default::default();
        Self { fixture, entries, hashes: vec![0], ticks, commands, spent, spent_by_all }
    }

    pub(super) fn id(&self) -> MatchId {
        self.fixture.id
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn ticks(&self) -> Tick {
        self.ticks
    }

    pub(super) fn is_open(&self) -> bool {
        self.entries.last() != Some(&Entry::End)
    }

    pub(super) fn has_command(&self, machine: MachineId, id: u64) -> bool {
        self.commands.contains(&(machine, id))
    }

    /// Returns whether it was within the limits.
    pub(super) fn push(&mut self, entry: Entry) -> bool {
        match &entry {
            _ if !self.is_open() => return false,
            Entry::Tick(_) if self.ticks == MOST_TICKS => return false,
            Entry::Tick(_) => self.ticks += 1,
            Entry::Command(command) if !self.pay_for(command) => return false,
            Entry::Command(_) | Entry::End => {}
        }
        let hash = Sha256::digest(encode(&(self.hashes[self.entries.len()], &entry)));
        self.hashes.push(u64::from_le_bytes(std::array::from_fn(|byte| hash[byte])));
        self.entries.push(entry);
        true
    }

    fn pay_for(&mut self, Command { machine, id, bytes, .. }: &Command) -> bool {
        let (cost, spent) = (bytes.len() + 64, self.spent.get(machine).copied().unwrap_or(0));
        let is_paid = bytes.len() <= MOST_COMMAND_BYTES
            && spent + cost <= COMMAND_BUDGET
            && self.spent_by_all + cost <= BUDGET_OF_ALL
            && self.commands.insert((*machine, *id));
        if is_paid {
            self.spent.insert(*machine, spent + cost);
            self.spent_by_all += cost;
        }
        is_paid
    }

    /// From this entry on, until it takes about so many bytes.
    pub(super) fn stretch(&self, from: usize, bytes: usize) -> Stretch {
        let rest = self.entries.get(from..).unwrap_or_default();
        let runs = rest[..rest.len().min(LONGEST_STRETCH)]
            .chunk_by(Entry::eq)
            .flat_map(|run| run.chunks(255));
        let mut used = 0;
        let runs = runs.take_while(|run| {
            let has_room = used < bytes;
            used += encode(&run[0]).len() + 1;
            has_room
        });
        Stretch {
            of: self.id(),
            from,
            runs: runs.map(|run| (run.len() as u8, run[0].clone())).collect(),
        }
    }

    /// Takes what is new in it, unless that would leave a gap.
    pub(super) fn extend(&mut self, Stretch { of, from, runs }: Stretch) {
        let Some(known) = self.entries.len().checked_sub(from).filter(|_| of == self.id()) else {
            return;
        };
        let entries =
            runs.into_iter().flat_map(|(count, entry)| std::iter::repeat_n(entry, count.into()));
        for entry in entries.take(LONGEST_STRETCH).skip(known) {
            if !self.push(entry) {
                return;
            }
        }
    }

    pub(super) fn bookmark_at(&self, length: usize) -> Option<Bookmark> {
        Some(Bookmark { of: self.id(), length, hash: *self.hashes.get(length)? })
    }

    pub(super) fn begins_with(&self, bookmark: Bookmark) -> bool {
        self.bookmark_at(bookmark.length) == Some(bookmark)
    }
}

impl Stretch {
    pub(super) fn end(&self) -> usize {
        self.from.saturating_add(self.runs.iter().map(|(count, _)| usize::from(*count)).sum())
    }
}
