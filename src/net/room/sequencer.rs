//! Writes a match's log, sixty ticks a second. It waits for nobody: a press that comes late counts
//! late, and the seats of a machine that falls silent go to bots.

use std::collections::{BTreeMap, VecDeque};

use super::log::Log;
use super::wire::{Change, Report};
use super::{Checkpoint, Entry, Inputs, MachineId, Millis, SEATS, TICKS_PER_SECOND, Tick};

const AWAY_AFTER: Millis = 750;
const MOST_WAITING_CHANGES: usize = 32;
/// No press is meant for later than this.
const MOST_AHEAD: Tick = 40;
/// After a longer stall of the host's own, the match goes on from where it was.
const MOST_CAUGHT_UP: u64 = 8;

#[derive(Default)]
struct Hands {
    held: Inputs,
    waiting: VecDeque<Change>,
    heard: u32,
    steers_until: Millis,
    /// Until then its arcade counts as being up with the match.
    follows_until: Millis,
}

pub(super) struct Sequencer {
    hands: BTreeMap<MachineId, Hands>,
    /// Since the node began.
    frame: u64,
    pub(super) steward: Option<MachineId>,
    pub(super) checkpoint: Option<Checkpoint>,
}

impl Sequencer {
    /// These machines get `grace` more than the usual moment to be heard from.
    pub(super) fn new(
        expected: impl Iterator<Item = MachineId>,
        grace: Millis,
        now: Millis,
    ) -> Self {
        let hands = |id| (id, Hands { steers_until: now + grace + AWAY_AFTER, ..Hands::default() });
        Self {
            hands: expected.map(hands).collect(),
            frame: frame_at(now),
            steward: None,
            checkpoint: None,
        }
    }

    /// Its bots take over at once.
    pub(super) fn forget(&mut self, machine: MachineId) {
        self.hands.remove(&machine);
    }

    /// For a machine whose serials may have started again.
    pub(super) fn hear_anew(&mut self, machine: MachineId) {
        self.hands.entry(machine).and_modify(|hands| hands.heard = 0);
    }

    pub(super) fn heard_from(&self, machine: MachineId) -> u32 {
        self.hands.get(&machine).map_or(0, |hands| hands.heard)
    }

    /// Returns each seat's points, if this is the steward saying that the match is decided.
    pub(super) fn hear(
        &mut self,
        from: MachineId,
        report: &Report,
        log: &Log,
        now: Millis,
    ) -> Option<[u8; SEATS]> {
        let progress = report.progress.filter(|progress| progress.of == log.id())?;
        let hands = self.hands.entry(from).or_default();
        hands.follows_until = now + AWAY_AFTER;
        hands.steers_until = if progress.is_steering { now + AWAY_AFTER } else { 0 };
        for change in &report.changes {
            if change.serial > hands.heard && hands.waiting.len() < MOST_WAITING_CHANGES {
                hands.heard = change.serial;
                hands.waiting.push_back(Change {
                    tick: change.tick.min(log.ticks() + MOST_AHEAD),
                    ..*change
                });
            }
        }
        self.steward.filter(|&steward| steward == from)?;
        self.checkpoint = progress.checkpoint;
        progress.points
    }

    /// Lets time pass unlogged.
    pub(super) fn idle(&mut self, now: Millis) {
        self.frame = frame_at(now);
    }

    /// With no arcade following it, the match stands still.
    pub(super) fn advance(&mut self, log: &mut Log, host: MachineId, now: Millis) {
        let due = frame_at(now) - std::mem::replace(&mut self.frame, frame_at(now));
        let following = self.hands.iter().filter(|(_, hands)| hands.follows_until > now);
        self.steward = following.map(|(&id, _)| id).min_by_key(|&id| id != host);
        for _ in (0..due.min(MOST_CAUGHT_UP)).filter(|_| self.steward.is_some()) {
            // One change a tick, so that a late tap is not lost.
            for hands in self.hands.values_mut() {
                let due = hands.waiting.pop_front_if(|change| change.tick <= log.ticks());
                hands.held = due.map_or(hands.held, |change| change.hands);
            }
            let held = |seat: usize| {
                let hands = self.hands.get(&log.fixture.owners[seat]?)?;
                (hands.steers_until > now).then(|| hands.held[seat].unwrap_or(0))
            };
            if !log.push(Entry::Tick(std::array::from_fn(held))) {
                log.push(Entry::End);
            }
        }
    }
}

fn frame_at(now: Millis) -> u64 {
    now * TICKS_PER_SECOND / 1000
}
