//! Recorded matches: the rules, levels and seeds, and what everyone held on every tick.

mod format;
pub(super) mod library;
mod timeline;

#[cfg(test)]
mod corpus_tests;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::Arc;

pub(crate) use self::timeline::Timeline;

use super::lineup::Lineup;
use super::rules::{Inputs, Outcome, Rules, Tally, World};
use super::{Arena, Plan};
use crate::base::{Checksum, TICKS_PER_SECOND, Tick};

const CHECKSUM_EVERY: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    rules: Arc<Rules>,
    wins: u32,
    pub(super) lineup: Lineup,
    pub(super) rounds: Vec<Rc<RecordedRound>>,
}

#[derive(Clone, Debug)]
pub(super) struct RecordedRound {
    pub(super) arena: Arena,
    seed: u64,
    pub(super) inputs: Vec<Inputs>,
    /// After every [`CHECKSUM_EVERY`] ticks.
    checksums: Vec<Checksum>,
    /// After the last tick.
    end: Checksum,
    /// `None` if it was abandoned.
    pub(super) outcome: Option<Outcome>,
}

impl Replay {
    /// With nothing played yet.
    pub(super) fn of(plan: &Plan) -> Self {
        Self {
            rules: Arc::clone(&plan.rules),
            wins: plan.wins,
            lineup: plan.lineup.clone(),
            rounds: Vec::new(),
        }
    }

    pub(super) fn begin_round(&self, arena: Arena, seed: u64) -> (RecordedRound, World) {
        let world = self.first_world(&arena, seed);
        let (inputs, checksums) = (Vec::new(), Vec::new());
        (
            RecordedRound { arena, seed, inputs, checksums, end: world.checksum(), outcome: None },
            world,
        )
    }

    fn first_world(&self, arena: &Arena, seed: u64) -> World {
        World::new(&arena.level, Arc::clone(&self.rules), &self.lineup.entrants(&arena.level), seed)
    }

    pub(crate) fn ticks(&self) -> Tick {
        self.rounds.iter().map(|round| round.ticks()).sum()
    }

    pub(super) fn is_party(&self) -> bool {
        self.rules.party
    }

    pub(super) fn seconds(&self) -> u32 {
        self.ticks() / TICKS_PER_SECOND
    }

    pub(super) fn tally_after(&self, rounds: usize) -> Tally {
        let mut tally = Tally::first_to(self.wins);
        self.rounds[..rounds]
            .iter()
            .filter_map(|round| round.outcome)
            .for_each(|end| tally.record(end));
        tally
    }
}

impl RecordedRound {
    /// Notes the inputs that have just led to `world`.
    pub(super) fn record(&mut self, inputs: Inputs, world: &World) {
        self.inputs.push(inputs);
        if self.inputs.len().is_multiple_of(CHECKSUM_EVERY) {
            self.checksums.push(world.checksum());
        }
    }

    pub(super) fn ended_at(self, world: &World) -> Self {
        Self { end: world.checksum(), outcome: world.outcome(), ..self }
    }

    pub(super) fn ticks(&self) -> Tick {
        self.inputs.len() as Tick
    }
}
