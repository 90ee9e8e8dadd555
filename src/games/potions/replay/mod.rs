//! Recorded games: the plan and the seed, and what everyone held on every tick.

mod format;
mod timeline;

#[cfg(test)]
mod tests;

pub(crate) use self::timeline::Timeline;

use super::plan::Plan;
use super::rules::{Input, MOST_PLAYERS, World};
use crate::base::{Checksum, TICKS_PER_SECOND, Tick};
use crate::stage::replays::{CHECKSUM_EVERY, Recording, library};
use crate::store::{File, FileError, FileKey, Saves};
use crate::ui::Text;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub(super) plan: Plan,
    pub(super) seed: u64,
    inputs: Vec<[u16; MOST_PLAYERS]>,
    /// After every [`CHECKSUM_EVERY`] ticks.
    checksums: Vec<Checksum>,
    pub(super) end: End,
}

/// How things stood after the last tick, so that a list need not play each game through.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct End {
    checksum: Checksum,
    /// It was not abandoned.
    pub(super) is_over: bool,
    /// Of each laboratory.
    pub(super) scores: Vec<u32>,
    pub(super) stars: Option<usize>,
}

impl End {
    fn of(world: &World) -> Self {
        let scores = world.labs.iter().map(|lab| lab.score).collect();
        Self { checksum: world.checksum(), is_over: world.is_over(), scores, stars: world.stars() }
    }
}

impl Replay {
    /// With the world that it starts from.
    pub(super) fn begin(plan: Plan, seed: u64) -> (Self, World) {
        let world = plan.world(seed);
        (
            Self { plan, seed, inputs: Vec::new(), checksums: Vec::new(), end: End::of(&world) },
            world,
        )
    }

    /// Notes the inputs that have just led to `world`.
    pub(super) fn record(&mut self, inputs: &[Input], world: &World) {
        let bits = |player: usize| inputs.get(player).map_or(0, |input| input.to_bits());
        self.inputs.push(std::array::from_fn(bits));
        if self.inputs.len().is_multiple_of(CHECKSUM_EVERY) {
            self.checksums.push(world.checksum());
        }
    }

    pub(super) fn end_at(&mut self, world: &World) {
        self.end = End::of(world);
    }

    /// In the library if it is worth keeping, and where else the player wants it.
    pub(super) fn save(&mut self, world: &World, export: Option<&FileKey>, saves: &mut Saves) {
        self.end_at(world);
        let Some(bytes) = self.to_bytes() else { return };
        library::export(saves, export, &bytes);
        if library::is_worth_keeping(self.ticks(), world.is_over()) {
            library::store::<Self>(saves, &mut None, &bytes);
        }
    }

    /// The countdown's too.
    pub(crate) fn ticks(&self) -> Tick {
        self.inputs.len() as Tick
    }

    /// `None` past the end.
    pub(super) fn inputs_at(&self, tick: Tick) -> Option<Vec<Input>> {
        let bits = &self.inputs.get(tick as usize)?[..self.plan.crew.len()];
        Some(bits.iter().copied().map(Input::from_bits).collect())
    }
}

impl Recording for Replay {
    const FOLDER: &str = "potion-replays";

    fn read(file: &File) -> Result<Self, FileError> {
        Self::parse(&file.recorded_document()?.root())
    }

    fn title(&self) -> Text {
        self.plan.title()
    }

    fn seconds(&self) -> u32 {
        self.ticks() / TICKS_PER_SECOND
    }
}
