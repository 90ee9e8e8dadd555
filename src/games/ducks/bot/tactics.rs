//! When to press the bomb key or the barrier key, and when to kick or ride.

use super::appraisal::harvest;
use super::dangers::{Caution, ENEMY_RANGE};
use super::forecast::{Charge, Forecast, covered};
use super::goals::Goals;
use super::situation::{Situation, blast_of, charge_of};
use crate::base::{Direction, Random, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Buttons, Duck, Effect, Hazard, Monster};

/// An ally may be a person, who needs time to see a bomb.
const ALLY_REACTION: Tick = 24;
/// What a trap allows its victim.
const ENEMY_REACTION: Tick = 10;
/// What it hopes for when it races a victim to the only way out.
const SLOW_ON_THE_UPTAKE: Tick = 40;
/// Its own escape must work even after a stumble.
const OWN_MARGIN: Tick = 8;
/// How long it lets a fuseless bomb wait for a victim.
const AMBUSH: Tick = 100;
/// A bomb on so many tiles at the end of a track would catch the rider as it gets out.
const LAST_STRETCH: usize = 4;

pub(super) fn choose(
    situation: &Situation,
    goals: &mut Goals,
    random: &mut Random,
) -> Option<Buttons> {
    let Situation { world, me, .. } = *situation;
    if world.skid(me).is_some() || matches!(world.hazard_under(me), Some(Hazard::Belt(_))) {
        // It cannot be sure where it, or a bomb, would be a moment later.
        None
    } else if should_detonate(situation)
        || should_lay_line(situation)
        || should_bomb(situation, goals, random)
    {
        Some(Buttons::BOMB)
    } else if should_build(situation) {
        Some(Buttons::BARRIER)
    } else {
        way_to_kick(situation, random).or_else(|| way_to_board(situation)).map(Buttons::toward)
    }
}

fn escapes(situation: &Situation, duck: &Duck, forecast: &Forecast, delay: Tick) -> bool {
    situation.chart(duck, forecast, Caution::Desperate).has_escape(delay)
}

/// Whether a duck that can get away as things stand could not under `forecast`.
fn dooms(situation: &Situation, duck: &Duck, forecast: &Forecast, delay: Tick) -> bool {
    !escapes(situation, duck, forecast, delay) && escapes(situation, duck, &situation.forecast, 0)
}

fn dooms_enemy(situation: &Situation, forecast: &Forecast) -> bool {
    let mut exposed = situation
        .nearby_enemies()
        .filter(|enemy| forecast.will_burn(enemy.tile()) || !situation.deadlines.is_empty());
    exposed.any(|enemy| dooms(situation, enemy, forecast, ENEMY_REACTION))
}

fn spares_own_side(situation: &Situation, forecast: &Forecast, caution: Caution) -> bool {
    let is_exposed =
        caution != Caution::Desperate && forecast.at_enemys_mercy.contains(&situation.me.tile());
    !is_exposed
        && situation.chart(situation.me, forecast, caution).has_escape(OWN_MARGIN)
        && !situation.allies().any(|ally| dooms(situation, ally, forecast, ALLY_REACTION))
}

fn is_prudent(situation: &Situation, bombs: &[Charge], caution: Caution) -> bool {
    // A crowd that outlasts the walls ends on one tile, in a draw.
    let is_now_or_never = situation.world.ticks_left() == Some(0) && situation.rivals().count() > 1;
    spares_own_side(situation, &situation.forecast_with(bombs.iter().copied()), caution)
        && (is_now_or_never
            || situation.wary_chart(bombs, ENEMY_RANGE).is_none_or(|wary| wary.has_escape(0)))
}

/// Whether a bomb on this tile, `delay` ticks from now, would leave an enemy no way out. One that
/// is in danger is expected to be on the move by then, and one that is not to stay where it is.
pub(super) fn would_trap(situation: &Situation, tile: Tile, delay: Tick) -> bool {
    let world = situation.world;
    let is_cramped = |enemy: &Duck| {
        if situation.forecast.will_burn(enemy.tile()) {
            return delay
                <= enemy.tile().distance(tile) * enemy.ticks_per_tile(world.rules())
                    + SLOW_ON_THE_UPTAKE;
        }
        enemy.tile().neighbours().into_iter().filter(|&next| world.is_open(next)).count() <= 2
    };
    world.is_bare_floor(tile)
        && situation.nearby_enemies().any(is_cramped)
        && dooms_enemy(situation, &situation.forecast_with([situation.bomb_by(situation.me, tile)]))
}

fn should_bomb(situation: &Situation, goals: &mut Goals, random: &mut Random) -> bool {
    let Situation { world, me, traits, .. } = *situation;
    let here = me.tile();
    let has_won = situation.rivals().next().is_none();
    if world.bombs_in_hand(me.player) == 0
        || !world.is_bare_floor(here)
        || !situation.stays_dry(here)
        || has_won
    {
        return false;
    }
    let bomb = situation.bomb_by(me, here);
    if traits.is_cunning && would_trap(situation, here, 0) {
        return is_prudent(situation, &[bomb], Caution::Bold);
    }
    let in_flame = |tile: Tile| covered(world, here, blast_of(me)).any(|burnt| burnt == tile);
    let is_target = |tile: Tile| tile.distance(here) <= 2 || in_flame(tile);
    let is_closing_in =
        |monster: &Monster| in_flame(monster.place.tile) && approaches(monster, here);
    let is_chased = traits.minds_monsters && world.monsters().iter().any(is_closing_in);
    let monsters = world.monsters().iter().map(|monster| monster.place.tile);
    let has_target =
        is_chased || situation.nearby_enemies().map(Duck::tile).chain(monsters).any(is_target);
    let is_at_work = goals.is_at_goal(situation) && harvest(situation, here) > 0;
    // A detonator works only once every bomb is out.
    let is_emptying_hand = fuseless(situation).any(|bomb| world.tick() - bomb.laid_at > AMBUSH / 2);
    let wants_to = is_at_work
        || is_chased
        || is_emptying_hand
        || has_target && random.chance(traits.attack_percent);
    if !wants_to || goals.is_resting(world.tick()) {
        return false;
    }
    let caution = if has_target || random.chance(20) { Caution::Bold } else { Caution::Careful };
    let is_safe = is_prudent(situation, &[bomb], caution);
    if is_at_work {
        goals.give_up_bombing(here, world.tick());
    }
    is_safe
}

fn approaches(monster: &Monster, target: Tile) -> bool {
    let tile = monster.place.tile;
    tile.step(monster.heading).distance(target) < tile.distance(target)
}

fn fuseless<'a>(situation: &Situation<'a>) -> impl Iterator<Item = &'a Bomb> + use<'a> {
    let player = situation.me.player;
    situation.world.bombs_of(player).filter(|bomb| bomb.goes_off_at.is_none())
}

fn should_detonate(situation: &Situation) -> bool {
    let Situation { world, me, traits, .. } = *situation;
    let newest = fuseless(situation).map(|bomb| world.tick() - bomb.laid_at).min();
    if world.bombs_in_hand(me.player) > 0 || newest.is_none_or(|age| age < traits.detonates_after) {
        return false;
    }
    let at_once = |charge: &Charge| match fuseless(situation).any(|bomb| bomb.tile() == charge.tile)
    {
        true => Charge { fuse: 0, ..*charge },
        false => *charge,
    };
    let forecast = Forecast::new(world, situation.charges.iter().map(at_once).collect(), None);
    let burns_soon = |duck: &Duck| {
        let soon =
            |tile: Tile| forecast.tiles[tile].burns.first().is_some_and(|moment| moment < 20);
        soon(duck.tile())
            || duck.team == me.team
                && duck.place.side().is_some_and(|side| soon(duck.tile().step(side)))
    };
    let has_waited = fuseless(situation).any(|bomb| world.tick() - bomb.laid_at > AMBUSH);
    let is_ambush = traits.is_cunning && situation.nearby_enemies().next().is_some() && !has_waited;
    (!is_ambush || situation.enemies().any(burns_soon))
        && !burns_soon(me)
        && !situation.allies().any(burns_soon)
        && spares_own_side(situation, &forecast, Caution::Desperate)
}

fn should_lay_line(situation: &Situation) -> bool {
    let line = situation.world.line_of_bombs(situation.me.player);
    let Some(&last) = line.last() else { return false };
    let is_worth_it = situation.enemies().any(|enemy| enemy.tile().distance(last) <= 3)
        || harvest(situation, last) > 0;
    let bombs: Vec<_> = line.iter().map(|&tile| situation.bomb_by(situation.me, tile)).collect();
    is_worth_it && is_prudent(situation, &bombs, Caution::Careful)
}

/// To shut an enemy in with a bomb, to stop a flame, or to keep a monster off.
fn should_build(situation: &Situation) -> bool {
    let Situation { world, me, .. } = *situation;
    let here = me.tile();
    if me.barriers == 0 || !world.is_bare_floor(here) || world.spare_barriers(me.player) == 0 {
        return false;
    }
    let forecast = Forecast::new(world, situation.charges.clone(), Some(here));
    let is_chased = world
        .monsters()
        .iter()
        .any(|monster| monster.place.tile.distance(here) <= 2 && approaches(monster, here));
    let has_room = || {
        situation
            .chart(me, &forecast, Caution::Bold)
            .stops(0)
            .filter(|stop| stop.is_haven())
            .count()
            > 4
    };
    let is_useful = !escapes(situation, me, &situation.forecast, 0)
        || dooms_enemy(situation, &forecast)
        || is_chased && has_room();
    is_useful && spares_own_side(situation, &forecast, Caution::Desperate)
}

/// To get out when a bomb shuts it in, or to send one at an enemy.
fn way_to_kick(situation: &Situation, random: &mut Random) -> Option<Direction> {
    let Situation { world, me, .. } = *situation;
    Direction::ALL.into_iter().filter(|_| me.kick).find(|&way| {
        let at = me.tile().step(way);
        let is_loose = |bomb: &&Bomb| bomb.kicked.is_none() && world.can_slide(at, way);
        let Some(bomb) = world.bomb_at(at).filter(is_loose) else { return false };
        let sent = charge_of(world, me, bomb, Some(way));
        let others = situation.charges.iter().copied().filter(|charge| charge.tile != at);
        let forecast = Forecast::new(world, others.chain([sent]).collect(), None);
        let is_aimed = situation.enemies().any(|enemy| enemy.tile().distance(sent.tile) <= 2)
            && (situation.traits.is_cunning || random.chance(situation.traits.attack_percent));
        !escapes(situation, me, &situation.forecast, 0)
            || is_aimed && spares_own_side(situation, &forecast, Caution::Bold)
    })
}

/// Into a cart beside it, when that would run over an enemy and no ally.
fn way_to_board(situation: &Situation) -> Option<Direction> {
    let Situation { world, me, .. } = *situation;
    Direction::ALL.into_iter().filter(|_| !me.has(Effect::Ghost)).find(|&way| {
        let station = me.tile().step(way);
        let Some(cart) = world.waiting_cart(station) else { return false };
        let track: Vec<_> = world.track_ahead(cart).collect();
        let is_safe =
            |tile: Tile| world.bomb_at(tile).is_none() && !situation.forecast.will_burn(tile);
        let is_in_the_way = |duck: &Duck| track.contains(&duck.tile());
        situation.enemies().any(is_in_the_way)
            && !situation.allies().any(is_in_the_way)
            && world.is_open(station)
            && is_safe(station)
            && track.iter().rev().take(LAST_STRETCH).all(|&tile| is_safe(tile))
    })
}
