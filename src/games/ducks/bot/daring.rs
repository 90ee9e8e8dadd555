//! How a bot's temper changes as a round goes on. Careful ones would circle each other for ever.

use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::rules::World;

const CALM_FOR: Tick = 30 * TICKS_PER_SECOND;
const WARMING_UP_FOR: Tick = 35 * TICKS_PER_SECOND;
const PATIENCE: Tick = 75 * TICKS_PER_SECOND;

/// From 0 to 100. Where the dead come back, there is nothing to wait for.
pub(super) fn daring(world: &World) -> u32 {
    let warmed = world.tick().saturating_sub(CALM_FOR).min(WARMING_UP_FOR);
    if world.rules().mode().is_some() { 100 } else { 100 * warmed / WARMING_UP_FOR }
}

/// It still avoids every flame that it sees coming, but stops asking what an enemy might do next.
pub(super) fn has_lost_patience(world: &World) -> bool {
    world.rules().mode().is_none() && world.tick() >= PATIENCE
}
