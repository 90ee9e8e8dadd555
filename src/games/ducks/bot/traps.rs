//! Bombs that leave an enemy no way out.

use super::chart::Chart;
use super::dangers::Caution;
use super::forecast::Forecast;
use super::moments::TICKS_A_MOMENT;
use super::prudence::{OWN_MARGIN, dooms};
use super::search::Stop;
use super::situation::Situation;
use crate::base::{Tick, Tile};
use crate::games::ducks::rules::Duck;

/// What a trap allows its victim.
const ENEMY_REACTION: Tick = 16;
/// What it hopes for when it races a victim to the only way out.
const SLOW_ON_THE_UPTAKE: Tick = 40;
/// How many tiles it walks to spring a trap.
const TRAP_RANGE: u32 = 4;

pub(super) fn dooms_enemy(situation: &Situation, forecast: &Forecast) -> bool {
    let is_exposed =
        |enemy: &&Duck| forecast.will_burn(enemy.tile()) || !situation.deadlines.is_empty();
    let mut exposed = situation.nearby_enemies().filter(is_exposed);
    exposed.any(|enemy| dooms(situation, enemy, forecast, ENEMY_REACTION))
}

/// Whether a bomb on this tile, `delay` ticks from now, would leave an enemy no way out. One that
/// is in danger is expected to be on the move by then, and one that is not to stay where it is.
pub(super) fn would_trap(situation: &Situation, tile: Tile, delay: Tick) -> bool {
    let world = situation.world;
    let is_cramped = |enemy: &Duck| {
        if situation.forecast.will_burn(enemy.tile()) {
            let to_tile = enemy.tile().distance(tile) * enemy.ticks_per_tile(world.rules());
            return delay <= to_tile + SLOW_ON_THE_UPTAKE;
        }
        delay == 0
            || enemy.tile().neighbours().into_iter().filter(|&next| world.is_open(next)).count()
                <= 2
    };
    world.is_bare_floor(tile)
        && situation.nearby_enemies().any(is_cramped)
        && dooms_enemy(
            situation,
            &situation.forecast_with(&[situation.bomb_by(situation.me, tile)]),
        )
}

/// A place close by from which one more bomb would finish an enemy. It need not be a haven.
pub(super) fn spot(situation: &Situation, chart: &Chart) -> Option<Stop> {
    let Situation { world, me, traits, .. } = *situation;
    if !traits.is_cunning
        || me.has_egg
        || world.bombs_in_hand(me.player) == 0
        || situation.nearby_enemies().next().is_none()
    {
        return None;
    }
    let is_near_enemy =
        |tile: Tile| situation.nearby_enemies().any(|enemy| enemy.tile().distance(tile) <= 2);
    let a_tile = chart.pace / TICKS_A_MOMENT;
    let close_by = chart.stops(0).take_while(|stop| stop.arrival <= TRAP_RANGE * a_tile);
    let mut spots = close_by
        .filter(|stop| stop.tile != me.tile() && stop.last_moment() > stop.arrival + 3 * a_tile);
    let can_leave = |stop: &Stop| {
        let bomb = situation.bomb_by(me, stop.tile).flown(stop.tile, stop.arrival * TICKS_A_MOMENT);
        let after = situation.chart(me, &situation.forecast_with(&[bomb]), Caution::Bold);
        after.has_escape_from(stop.tile, None, stop.arrival * TICKS_A_MOMENT + OWN_MARGIN)
    };
    spots.find(|stop| {
        is_near_enemy(stop.tile)
            && would_trap(situation, stop.tile, stop.arrival * TICKS_A_MOMENT)
            && can_leave(stop)
    })
}
