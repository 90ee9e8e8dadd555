//! The best runs of survival, for each arena and difficulty.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::games::ducks::Arena;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::World;
use crate::stage::Nickname;
use crate::store::SaveFile;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    arena: String,
    difficulty: Difficulty,
    pub(crate) wave: u32,
    pub(crate) kills: u32,
    pub(crate) crew: Lineup,
}

fn key_of(arena: &Arena) -> String {
    arena.id.map_or_else(|| format!("levels/{}", arena.level.name), str::to_owned)
}

impl Run {
    pub(crate) fn of(world: &World, arena: &Arena, difficulty: Difficulty, crew: Lineup) -> Self {
        let (wave, kills) =
            (world.quest().waves.map_or(0, |waves| waves.number), world.quest().kills);
        Self { arena: key_of(arena), difficulty, wave, kills, crew }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// The best first.
    runs: Vec<Run>,
}

impl SaveFile for Records {
    const FILE_NAME: &str = "ducks-survival.json";
    const VERSION: u32 = 1;
}

impl Records {
    pub(crate) const KEPT: usize = 5;

    pub(crate) fn table(&self, arena: &Arena, difficulty: Difficulty) -> Vec<&Run> {
        let key = key_of(arena);
        self.runs
            .iter()
            .filter(|run| run.arena == key && run.difficulty == difficulty)
            .take(Self::KEPT)
            .collect()
    }

    /// It comes after those that are as good.
    pub(crate) fn add(&mut self, run: &Run) {
        self.runs.push(run.clone());
        self.runs.sort_by_key(|run| Reverse((run.wave, run.kills)));
        let mut rivals = 0;
        self.runs.retain(|other| {
            let is_rival = (&other.arena, other.difficulty) == (&run.arena, run.difficulty);
            rivals += usize::from(is_rival);
            !is_rival || rivals <= Self::KEPT
        });
    }

    /// After a profile has been renamed, or deleted.
    pub(crate) fn follow(&mut self, old: Nickname, new: Option<Nickname>) {
        let members = self.runs.iter_mut().flat_map(|run| &mut run.crew.0);
        members.filter(|member| member.name == Some(old)).for_each(|member| member.name = new);
    }
}
