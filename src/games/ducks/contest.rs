//! A match: who plays where, and how it stands.

use std::sync::Arc;

use super::Arena;
use super::rules::{Entrant, Player, Rules, Tally, Team, World};
use crate::base::Random;

pub(super) const DEFAULT_WINS: u32 = 3;

/// What the players agreed on. The arena has room for the whole line-up.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) arena: Arena,
    pub(super) rules: Arc<Rules>,
    pub(super) wins: u32,
    pub(super) lineup: Vec<(Player, Team)>,
}

#[derive(Clone, Debug)]
pub(super) struct Contest {
    pub(super) plan: Plan,
    pub(super) tally: Tally,
    seeds: Random,
}

impl Contest {
    pub(super) fn new(plan: Plan, seed: u64) -> Self {
        Self { tally: Tally::first_to(plan.wins), plan, seeds: Random::new(seed) }
    }

    /// The ducks take the starting tiles in order, whichever seats they have.
    pub(super) fn next_world(&mut self) -> World {
        let Plan { arena, rules, lineup, .. } = &self.plan;
        let seated = lineup.iter().zip(&arena.level.starts);
        let entrants: Vec<_> =
            seated.map(|(&(player, team), &(_, start))| Entrant { player, team, start }).collect();
        World::new(&arena.level, Arc::clone(rules), &entrants, self.seeds.seed())
    }
}
