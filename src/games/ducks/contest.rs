//! A match: how it stands, and its recording.

use std::rc::Rc;

use super::Plan;
use super::driver::Driver;
use super::replay::Replay;
use super::rules::Tally;
use crate::base::Random;
use crate::stage::replays::library;
use crate::store::{FileKey, Saves};

#[derive(Clone, Debug)]
pub(super) struct Contest {
    pub(super) tally: Tally,
    pub(super) replay: Replay,
    seeds: Random,
    /// In the library, once it has been saved there.
    library_key: Option<FileKey>,
    /// Where else the player wants it.
    pub(super) export: Option<FileKey>,
}

impl Contest {
    pub(super) fn new(plan: Plan, seed: u64) -> Self {
        let (tally, replay) = (Tally::first_to(plan.wins), Replay { plan, rounds: Vec::new() });
        Self { tally, replay, seeds: Random::new(seed), library_key: None, export: None }
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.replay.plan
    }

    pub(super) fn next_round(&mut self) -> Driver {
        let Replay { plan, rounds } = &self.replay;
        let last = rounds.last().map(|round| round.arena.id);
        let others = plan.arenas.iter().filter(|arena| Some(arena.id) != last);
        let arena = self.seeds.pick(others).unwrap_or(&plan.arenas[0]);
        Driver::new(plan, arena, &mut self.seeds).caught_up(&self.tally)
    }

    /// With the round that is under way.
    pub(super) fn replay_so_far(&self, round: &Driver) -> Replay {
        let mut replay = self.replay.clone();
        replay.rounds.extend(round.recording().cloned().map(Rc::new));
        replay
    }

    /// For a round that is over or abandoned. Returns whether it was new to the replay.
    pub(super) fn close_round(&mut self, round: &mut Driver) -> bool {
        let Some(recording) = round.take_recording() else { return false };
        self.replay.rounds.push(Rc::new(recording));
        true
    }

    /// Only to where the player wants it.
    pub(super) fn export(&self, saves: &mut Saves) {
        let bytes = self.export.as_ref().and_then(|_| self.replay.to_bytes());
        bytes.into_iter().for_each(|bytes| library::export(saves, self.export.as_ref(), &bytes));
    }

    /// Saving after each round means that a crash loses little.
    pub(super) fn save(&mut self, saves: &mut Saves) {
        let Some(bytes) = self.replay.to_bytes() else { return };
        library::export(saves, self.export.as_ref(), &bytes);
        let has_a_result = self.replay.rounds.iter().any(|round| round.outcome.is_some());
        if library::is_worth_keeping(self.replay.ticks(), has_a_result) {
            library::store::<Replay>(saves, &mut self.library_key, &bytes);
        }
    }
}
