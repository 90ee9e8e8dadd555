//! The match as the host's log has it. Nothing here is ever taken back.

use super::protocol::{Packed, unpack};
use crate::base::Tick;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::replay::RecordedRound;
use crate::games::ducks::rules::{Event, World};
use crate::games::ducks::{Arena, Plan};
use crate::store::Saves;

pub(crate) struct Record {
    /// Its tally counts a round from the moment that it is decided.
    pub(crate) contest: Contest,
    pub(crate) world: World,
    pub(crate) arena: Arena,
    /// From 1.
    pub(crate) round: u32,
    /// Of all rounds, with the checksum after each tick.
    pub(super) log: Vec<(Packed, u64)>,
    /// Until its round is decided.
    recording: Option<RecordedRound>,
}

impl Record {
    pub(super) fn new(plan: Plan, seed: u64) -> Self {
        let mut contest = Contest::new(plan, seed);
        let (recording, world, _) = contest.next_round();
        Self {
            contest,
            world,
            arena: recording.arena.clone(),
            round: 1,
            log: Vec::new(),
            recording: Some(recording),
        }
    }

    pub(crate) fn ticks(&self) -> Tick {
        self.log.len() as Tick
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.contest.tally.champion().is_some()
    }

    /// Does nothing unless a round is over and the match is not.
    pub(super) fn next_round(&mut self) {
        if self.recording.is_none() && !self.is_decided() {
            let (recording, world, _) = self.contest.next_round();
            (self.world, self.arena, self.round) = (world, recording.arena.clone(), self.round + 1);
            self.recording = Some(recording);
        }
    }

    pub(super) fn add(&mut self, packed: Packed) -> Vec<Event> {
        self.next_round();
        let Some(recording) = &mut self.recording else { return Vec::new() };
        let events = self.world.step(&unpack(packed));
        recording.record(unpack(packed), &self.world);
        self.contest.tally.count_deeds(&self.world, &events);
        self.log.push((packed, self.world.checksum().into()));
        if let Some(outcome) = self.world.outcome() {
            self.contest.tally.record(outcome);
            self.close_round();
        }
        events
    }

    fn close_round(&mut self) {
        if let Some(recording) = self.recording.take() {
            self.contest.add(recording.ended_at(&self.world));
        }
    }

    /// The rounds so far. With `is_the_end`, one that is under way is kept as it stands.
    pub(crate) fn save(&mut self, is_the_end: bool, saves: &mut Saves) {
        if is_the_end {
            self.close_round();
        }
        self.contest.save(saves);
    }
}
