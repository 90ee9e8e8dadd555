use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::bot::perfect_input;
use super::rules::{Event, Rules, Variant, World};
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::store::Id;

const LONGEST_GAME: Tick = 180 * TICKS_PER_SECOND;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Standings {
    rounds: u32,
    /// By recipe. One that was never brewed is left out.
    pub(super) potions: BTreeMap<Id, u64>,
    pub(super) lives_lost: u64,
    score: u64,
    ticks: u64,
}

pub(crate) fn play_tournament(
    rules: &Arc<Rules>,
    variant: Variant,
    rounds: u32,
    seed: u64,
) -> Standings {
    let (mut standings, mut seeds) =
        (Standings { rounds, ..Standings::default() }, Random::new(seed));
    for _ in 0..rounds {
        let mut world = World::new(Arc::clone(rules), variant, seeds.seed());
        while !world.is_over() && world.tick < LONGEST_GAME {
            for event in world.step(perfect_input(&world)) {
                match event {
                    Event::Brewed { recipe, .. } => {
                        *standings.potions.entry(rules.recipes[recipe].id.clone()).or_default() +=
                            1;
                    }
                    Event::LifeLost => standings.lives_lost += 1,
                    _ => {}
                }
            }
        }
        standings.score += u64::from(world.score);
        standings.ticks += u64::from(world.tick);
    }
    standings
}
