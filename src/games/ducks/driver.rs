//! The one way in which a round is played: the bots think, the world steps, and the step is
//! recorded.

use std::sync::Arc;

use super::bot::Bots;
use super::replay::RecordedRound;
use super::rules::{Event, Inputs, Item, Player, Tally, World};
use super::{Arena, Plan};
use crate::base::Random;

pub(super) struct Driver {
    world: World,
    arena: Arena,
    bots: Bots,
    recording: Option<RecordedRound>,
}

impl Driver {
    /// With the plan's bots. `arena` is one of the plan's.
    pub(super) fn new(plan: &Plan, arena: &Arena, seeds: &mut Random) -> Self {
        Self::start(plan, arena, seeds.seed()).with_bots(Bots::of(&plan.lineup.0, seeds))
    }

    /// With no bots.
    pub(super) fn start(plan: &Plan, arena: &Arena, seed: u64) -> Self {
        let entrants = plan.lineup.entrants(&arena.level);
        let world = World::new(&arena.level, Arc::clone(&plan.rules), &entrants, seed);
        let recording = Some(RecordedRound::new(arena.clone(), seed, &world));
        Self { recording, ..Self::resume(world, arena) }
    }

    /// From the middle of a round, with no bots and no recording.
    pub(super) fn resume(world: World, arena: &Arena) -> Self {
        Self { world, arena: arena.clone(), bots: Bots::default(), recording: None }
    }

    /// For a round of a match that stands so, before its first tick.
    pub(super) fn caught_up(mut self, tally: &Tally) -> Self {
        self.world.catch_up(tally);
        self
    }

    pub(super) fn with_bots(self, bots: Bots) -> Self {
        Self { bots, ..self }
    }

    pub(super) fn without_recording(self) -> Self {
        Self { recording: None, ..self }
    }

    pub(super) fn world(&self) -> &World {
        &self.world
    }

    pub(super) fn arena(&self) -> &Arena {
        &self.arena
    }

    /// No recording would know of it.
    pub(super) fn give(&mut self, player: Player, item: Item) {
        self.recording = None;
        self.world.give(player, item);
    }

    /// One tick, in which the people hold `hands`.
    pub(super) fn step(&mut self, hands: Inputs) -> Vec<Event> {
        let inputs = self.think(hands);
        self.apply(inputs)
    }

    /// What everyone holds in the coming tick.
    pub(super) fn think(&mut self, hands: Inputs) -> Inputs {
        self.bots.press(&self.world, hands)
    }

    /// One tick whose inputs are settled. After the round's end they no longer count, and the
    /// flames die down.
    pub(super) fn apply(&mut self, inputs: Inputs) -> Vec<Event> {
        if self.world.outcome().is_some() {
            return self.world.smoulder();
        }
        let events = self.world.step(&inputs);
        if let Some(recording) = &mut self.recording {
            recording.record(inputs, &self.world);
        }
        events
    }

    pub(super) fn recording(&self) -> Option<&RecordedRound> {
        self.recording.as_ref()
    }

    /// Once, when the round is over or abandoned.
    pub(super) fn take_recording(&mut self) -> Option<RecordedRound> {
        let mut recording = self.recording.take()?;
        if recording.outcome.is_none() {
            recording.end_at(&self.world);
        }
        Some(recording)
    }
}
