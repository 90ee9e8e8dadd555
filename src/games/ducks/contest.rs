//! A match: who plays where, how it stands, and its recording.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::Arena;
use super::bot::Bot;
use super::lineup::Lineup;
use super::replay::{RecordedRound, Replay, library};
use super::rules::{Rules, Tally, World};
use crate::base::Random;
use crate::store::Saves;

pub(crate) const DEFAULT_WINS: u32 = 3;

/// What the players agreed on.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// With more than one, each round is drawn from them. All have room for the whole line-up.
    pub(crate) arenas: Vec<Arena>,
    pub(crate) rules: Arc<Rules>,
    pub(crate) wins: u32,
    pub(crate) lineup: Lineup,
}

#[derive(Clone, Debug)]
pub(super) struct Contest {
    pub(super) plan: Plan,
    pub(super) tally: Tally,
    pub(super) replay: Replay,
    seeds: Random,
    /// Its number in the library, once it has been saved there.
    shelf: Option<u64>,
    /// Where else the player wants it.
    pub(super) export: Option<PathBuf>,
}

impl Contest {
    pub(super) fn new(plan: Plan, seed: u64) -> Self {
        let (tally, replay) = (Tally::first_to(plan.wins), Replay::of(&plan));
        Self { plan, tally, replay, seeds: Random::new(seed), shelf: None, export: None }
    }

    pub(super) fn next_round(&mut self) -> (RecordedRound, World, Vec<Bot>) {
        let last = self.replay.rounds.last().map(|round| round.arena.id);
        let others = self.plan.arenas.iter().filter(|arena| Some(arena.id) != last);
        let arena = self.seeds.pick(others).unwrap_or(&self.plan.arenas[0]).clone();
        let (round, world) = self.replay.begin_round(arena, self.seeds.seed());
        (round, world, self.plan.lineup.bots(&mut self.seeds))
    }

    /// For a round that is over or abandoned. Saving each at once means that a crash loses little.
    pub(super) fn keep(&mut self, round: RecordedRound, saves: &mut Saves) {
        self.add(round);
        self.save(saves);
    }

    pub(super) fn add(&mut self, round: RecordedRound) {
        self.replay.rounds.push(Rc::new(round));
    }

    pub(super) fn save(&mut self, saves: &mut Saves) {
        if !self.replay.fits_in_a_file() {
            return;
        }
        let bytes = self.replay.to_bytes();
        if let Some(path) = &self.export {
            saves.export(path, &bytes);
        }
        if self.replay.ticks() > 0 {
            library::shelve(saves, &mut self.shelf, &bytes);
        }
    }
}
