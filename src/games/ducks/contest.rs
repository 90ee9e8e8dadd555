//! A match: how it stands, and its recording.

use std::rc::Rc;

use super::Plan;
use super::driver::Driver;
use super::replay::{Replay, library};
use super::rules::Tally;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::store::{FileKey, Saves};
use crate::ui::Msg;

/// A match that is abandoned sooner would only push a real one out of the library.
const WORTH_KEEPING: Tick = 10 * TICKS_PER_SECOND;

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

    /// Saving after each round means that a crash loses little.
    pub(super) fn save(&mut self, saves: &mut Saves) {
        let Some(bytes) = self.replay.to_bytes() else { return };
        if let Some(key) = &self.export
            && let Err(error) = saves.storage().write(key, &bytes)
        {
            saves.report(Msg::NOTICE_NOT_WRITTEN, error);
        }
        if self.replay.ticks() >= WORTH_KEEPING
            || self.replay.rounds.iter().any(|round| round.outcome.is_some())
        {
            library::store(saves, &mut self.library_key, &bytes);
        }
    }
}
