//! Recorded matches: the rules, levels and seeds, and what everyone held on every tick.

mod camera;
mod format;
mod timeline;

#[cfg(test)]
mod corpus_tests;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(super) use self::camera::Camera;
pub(crate) use self::timeline::Timeline;

use super::driver::Driver;
use super::rules::{Inputs, Outcome, Tally, World};
use super::{Arena, Plan};
use crate::base::{Checksum, TICKS_PER_SECOND, Tick};
use crate::stage::replays::{CHECKSUM_EVERY, Recording};
use crate::store::{File, FileError};
use crate::ui::Text;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub(super) plan: Plan,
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
    pub(crate) fn ticks(&self) -> Tick {
        self.rounds.iter().map(|round| round.ticks()).sum()
    }

    /// As it was before its first tick.
    pub(super) fn start_round(&self, index: usize) -> Driver {
        let RecordedRound { arena, seed, .. } = &*self.rounds[index];
        Driver::start(&self.plan, arena, *seed)
            .caught_up(&self.tally_after(index))
            .without_recording()
    }

    pub(super) fn tally_after(&self, rounds: usize) -> Tally {
        let mut tally = Tally::first_to(self.plan.wins);
        self.rounds[..rounds]
            .iter()
            .filter_map(|round| round.outcome)
            .for_each(|end| tally.record(end));
        tally
    }
}

impl Recording for Replay {
    const FOLDER: &str = "replays";

    fn read(file: &File) -> Result<Self, FileError> {
        Self::parse(&file.recorded_document()?.root())
    }

    /// That of its first arena.
    fn title(&self) -> Text {
        self.rounds[0].arena.title()
    }

    fn seconds(&self) -> u32 {
        self.ticks() / TICKS_PER_SECOND
    }
}

impl RecordedRound {
    /// `world` is as `seed` has made it.
    pub(super) fn new(arena: Arena, seed: u64, world: &World) -> Self {
        let (inputs, checksums) = (Vec::new(), Vec::new());
        Self { arena, seed, inputs, checksums, end: world.checksum(), outcome: None }
    }

    /// Notes the inputs that have just led to `world`.
    pub(super) fn record(&mut self, inputs: Inputs, world: &World) {
        self.inputs.push(inputs);
        if self.inputs.len().is_multiple_of(CHECKSUM_EVERY) {
            self.checksums.push(world.checksum());
        }
        if world.outcome().is_some() {
            self.end_at(world);
        }
    }

    pub(super) fn end_at(&mut self, world: &World) {
        (self.end, self.outcome) = (world.checksum(), world.outcome());
    }

    pub(super) fn ticks(&self) -> Tick {
        self.inputs.len() as Tick
    }
}
