//! When to use a mount's trick.

use super::appraisal::has_cover;
use super::chart::carriage;
use super::dangers::Caution;
use super::errand::Errand;
use super::intent::Intent;
use super::prudence::is_trapped;
use super::situation::Situation;
use super::tactics::{can_face, can_turn, facing};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Buttons, Effect, Mount};

/// A turtle pulls its head in when the flame is no further off than the bot's next two thoughts.
const THOUGHTS_AHEAD: Tick = 2;
/// With no danger about, a hop or a charge has to gain as much as so many steps of walking.
const SHORT_CUT: i32 = 4;

pub(super) fn choose(situation: &Situation, errand: &Errand, intent: &Intent) -> Option<Buttons> {
    let Situation { world, me, traits, .. } = *situation;
    let (mount, here) = (world.ready_mount(me)?, me.tile());
    // The second key would punch.
    let is_free = |way| !me.punch || world.bomb_at(here.step(way)).is_none();
    let is_trapped = is_trapped(situation);
    if mount == Mount::Turtle {
        let is_time = situation.forecast.burns_within(here, THOUGHTS_AHEAD * traits.thinks_every);
        return (is_trapped && is_time).then_some(Buttons::BARRIER);
    }
    let worth = |tile: Tile| errand.worth(intent.steps()[tile]);
    let is_short_cut = |end: Tile| {
        let a_step = (errand.worth(2) - errand.worth(1)).abs();
        worth(end) - worth(here) >= SHORT_CUT * a_step
            && !situation.forecast.will_burn(end)
            && !situation.shunned.contains(&end)
            && has_cover(world, end)
    };
    let caution = if is_trapped { Caution::Desperate } else { Caution::Careful };
    let is_good = |&way: &Direction| {
        let trip = if mount == Mount::Frog { hop(situation, way) } else { charge(situation, way) };
        let Some((end, ticks)) = trip else { return false };
        let smashes = mount == Mount::Ostrich
            && world.cells()[end.step(way)].terrain.is_breakable()
            && intent.goal == Some(end);
        (is_trapped || smashes || is_short_cut(end))
            && situation.chart(me, &situation.forecast, caution).has_escape_from(
                end,
                Some(way),
                ticks,
            )
    };
    let way = Direction::ALL
        .into_iter()
        .filter(|&way| {
            is_free(way) && (me.facing == way && can_face(me, way) || can_turn(world, me, way))
        })
        .find(is_good)?;
    Some(facing(me, way, Buttons::BARRIER))
}

/// Where a frog would land, and in how many ticks.
fn hop(situation: &Situation, way: Direction) -> Option<(Tile, Tick)> {
    let world = situation.world;
    let end = world.hop_target(situation.me.tile(), way)?;
    carriage(world, end, way).is_none().then_some((end, world.rules().hazards.leap_ticks))
}

/// Where an ostrich would stop, and in how many ticks, unless something on the way would hurt.
fn charge(situation: &Situation, way: Direction) -> Option<(Tile, Tick)> {
    let Situation { world, me, .. } = *situation;
    let toys = &world.rules().toys;
    let most = (toys.charge_ticks / toys.charge_pace_ticks) as usize;
    let lane: Vec<_> =
        me.tile().ray(way).take_while(|&tile| world.is_open(tile)).take(most).collect();
    let ticks = (lane.len() as Tick + 1) * toys.charge_pace_ticks;
    let is_clear = |&tile: &Tile| {
        !situation.forecast.burns_within(tile, ticks)
            && !situation.forecast.at_enemys_mercy.contains(&tile)
            && !situation.shunned.contains(&tile)
            && carriage(world, tile, way).is_none()
            && world.monsters().iter().all(|monster| monster.place.tile.distance(tile) > 2)
    };
    let end = lane.last().copied().unwrap_or(me.tile());
    (!me.has(Effect::Ghost) && lane.iter().all(is_clear)).then_some((end, ticks))
}
