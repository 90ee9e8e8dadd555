//! What a bot does on the spot, before it thinks of going anywhere.

use super::bombing::{self, approaches};
use super::dangers::Caution;
use super::errand::Errand;
use super::intent::Intent;
use super::prudence::{is_trapped, spares_own_side};
use super::situation::Situation;
use super::{sending, traps, tricks};
use crate::base::{Direction, Random, Tick, Tile};
use crate::games::ducks::rules::{Buttons, Duck, Effect, Hazard, Monster, World};

/// A bomb on so many tiles at the end of a track would catch the rider as it gets out.
const LAST_STRETCH: usize = 4;
/// The most that it takes beyond its reaction time.
const RECOVERY_FROM_A_KICK: Tick = 24;
/// A bot that dawdles for longer than this may take several thoughts to line up a kick.
const LINING_UP: Tick = 16;
/// It walls a monster off only if that leaves it more places to stand than this.
const ROOM_TO_LIVE: usize = 4;

pub(super) fn choose(
    situation: &Situation,
    errand: &Errand,
    intent: &mut Intent,
    random: &mut Random,
) -> Option<Buttons> {
    if let Some(way) = way_to_play_ball(situation, intent, random) {
        return Some(Buttons::toward(way));
    }
    if bombing::should_detonate(situation)
        || bombing::should_lay_line(situation)
        || bombing::should_bomb(situation, errand, intent, random)
    {
        return Some(Buttons::BOMB);
    }
    if situation.world.skid(situation.me).is_some() {
        // It cannot turn to face anything.
        return None;
    }
    sending::choose(situation)
        .or_else(|| tricks::choose(situation, errand, intent))
        .or_else(|| should_build(situation).then_some(Buttons::BARRIER))
        .or_else(|| way_to_board(situation).map(Buttons::toward))
}

/// `key` if the duck faces this way, and else what turns it. The next thought then comes to `key`.
pub(super) fn facing(duck: &Duck, way: Direction, key: Buttons) -> Buttons {
    if duck.facing == way { key } else { Buttons::toward(way) }
}

/// Between two lanes, a press of this direction would slide the duck onto one of them instead.
pub(super) fn can_face(duck: &Duck, way: Direction) -> bool {
    duck.place.side().is_none_or(|side| !side.is_across(way))
}

/// Whether one tick of this direction leaves the duck facing it, and where it is.
pub(super) fn can_turn(world: &World, duck: &Duck, way: Direction) -> bool {
    let slips =
        world.hazard_under(duck) == Some(Hazard::Ice) && world.is_open(duck.tile().step(way));
    !slips && duck.place.side().is_none_or(|side| side == way.opposite())
}

fn way_to_play_ball(
    situation: &Situation,
    intent: &mut Intent,
    random: &mut Random,
) -> Option<Direction> {
    let Situation { world, me, traits, .. } = *situation;
    let now = world.tick();
    let has_time =
        !situation.forecast.burns_within(me.tile(), 4 * me.ticks_per_tile(world.rules()));
    let is_ready =
        has_time && !intent.is_resting(now) && now >= intent.next_kick && !me.has(Effect::Ghost);
    let pitch = intent.pitch.as_ref().filter(|_| is_ready)?;
    let way = pitch.way_to_kick(situation, intent.is_at_goal(situation))?;
    if random.below(traits.dawdle + 1) > LINING_UP {
        return None;
    }
    if me.place.side() != Some(way.opposite()) {
        // Two bots that returned each other's ball at once would do so for ever.
        intent.next_kick = now + traits.reaction + random.below(RECOVERY_FROM_A_KICK);
    }
    Some(way)
}

/// To shut an enemy in with a bomb, to stop a flame, or to keep a monster off.
fn should_build(situation: &Situation) -> bool {
    let Situation { world, me, .. } = *situation;
    let here = me.tile();
    let key_is_taken = world.ready_mount(me).is_some()
        || me.punch && world.bomb_at(here.step(me.facing)).is_some();
    if me.barriers == 0 || key_is_taken || !world.is_bare_floor(here) {
        return false;
    }
    let is_closing_in =
        |monster: &Monster| monster.place.tile.distance(here) <= 2 && approaches(monster, here);
    let is_chased = world.monsters().iter().any(is_closing_in);
    let is_trapped = is_trapped(situation);
    let has_company = situation.traits.is_cunning
        && !situation.forecast.will_burn(here)
        && situation.nearby_enemies().next().is_some();
    if !(is_chased || is_trapped || has_company) || world.spare_barriers(me.player) == 0 {
        return false;
    }
    let forecast =
        situation.blank.clone().with_barrier(here).with(world, situation.charges.clone());
    let has_room = || {
        let chart = situation.chart(me, &forecast, Caution::Bold);
        chart.stops(0).filter(|stop| stop.is_haven).nth(ROOM_TO_LIVE).is_some()
    };
    let is_useful = is_trapped
        || (is_chased || has_company && traps::dooms_enemy(situation, &forecast)) && has_room();
    is_useful && spares_own_side(situation, &forecast, Caution::Desperate)
}

/// Into a cart beside it, when that would run over an enemy and no ally.
fn way_to_board(situation: &Situation) -> Option<Direction> {
    let Situation { world, me, .. } = *situation;
    let is_able = situation.traits.keeps_its_head && !me.has(Effect::Ghost);
    Direction::ALL.into_iter().filter(|_| is_able).find(|&way| {
        let station = me.tile().step(way);
        let Some(cart) = world.waiting_cart(station) else { return false };
        let track: Vec<_> = world.track_ahead(cart).collect();
        let is_safe =
            |tile: Tile| world.bomb_at(tile).is_none() && !situation.forecast.will_burn(tile);
        situation.enemies.iter().any(|enemy| track.contains(&enemy.tile()))
            && !situation.shunned.contains(&station)
            && world.is_open(station)
            && is_safe(station)
            && track.iter().rev().take(LAST_STRETCH).all(|&tile| is_safe(tile))
    })
}
