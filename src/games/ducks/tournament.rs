//! `tournament ducks`: bots against each other, with no window.

use std::sync::Arc;

use serde::Serialize;

use super::bot::{Bot, Skill};
use super::rules::{Cause, Event, Inputs, Level, Rules, World};
use crate::base::{Random, TICKS_PER_SECOND, Tick};

/// Under rules with no clock, a round that lasts this long is a draw.
const TIME_LIMIT: Tick = 10 * 60 * TICKS_PER_SECOND;

/// The lists are in the order of the skills.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Standings {
    pub(super) rounds: u32,
    pub(super) wins: Vec<u32>,
    pub(super) draws: u32,
    pub(super) ticks: u64,
    pub(super) self_kills: Vec<u32>,
}

/// The level has a starting tile for each skill. Everyone moves on by one tile each round.
pub(crate) fn play_tournament(
    level: &Level,
    rules: &Arc<Rules>,
    skills: &[Skill],
    rounds: u32,
    seed: u64,
) -> Standings {
    let zeros = vec![0; skills.len()];
    let mut standings =
        Standings { rounds, wins: zeros.clone(), draws: 0, ticks: 0, self_kills: zeros };
    let mut seeds = Random::new(seed);
    let mut entrants = level.free_for_all()[..skills.len()].to_vec();
    for _ in 0..rounds {
        let mut in_order = entrants.clone();
        in_order.sort_by_key(|entrant| entrant.player);
        let mut world = World::new(level, Arc::clone(rules), &in_order, seeds.seed());
        let seats = entrants.iter().zip(skills);
        let mut bots: Vec<_> =
            seats.map(|(seat, &skill)| Bot::new(seat.player, skill, seeds.seed())).collect();
        let rank_of = |player| entrants.iter().position(|entrant| entrant.player == player);
        while world.outcome().is_none() && (rules.round_ticks > 0 || world.tick() < TIME_LIMIT) {
            let mut inputs = Inputs::default();
            bots.iter_mut().for_each(|bot| bot.press(&world, &mut inputs));
            standings.ticks += 1;
            for event in world.step(&inputs) {
                if let Event::Death { player, cause: Cause::Flame { by } } = event
                    && let Some(rank) = rank_of(player).filter(|_| player == by)
                {
                    standings.self_kills[rank] += 1;
                }
            }
        }
        match world.outcome().and_then(|outcome| rank_of(outcome.winner()?.0)) {
            Some(rank) => standings.wins[rank] += 1,
            None => standings.draws += 1,
        }
        entrants.rotate_left(1);
    }
    standings
}
