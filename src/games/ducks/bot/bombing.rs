//! When to press the bomb key: to lay one, to lay a line, or to set them off.

use super::appraisal::{ELBOW_ROOM, harvest, is_held_up};
use super::charges::Charge;
use super::dangers::Caution;
use super::errand::Errand;
use super::intent::Intent;
use super::mission::Role;
use super::prudence::{is_prudent, spares_own_side};
use super::situation::Situation;
use super::{quarry, sending, traps};
use crate::base::{Random, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Duck, Effect, Hazard, Monster, Mood};

/// How long it lets a fuseless bomb wait for a victim.
const AMBUSH: Tick = 100;
/// Whoever is on a tile that burns within this time of the detonator's click is caught.
const CAUGHT_WITHIN: Tick = 40;
/// A bomb that is laid on the way somewhere must bring in so many points: two boxes' worth.
const WORTH_A_STOP: i32 = 18;
/// A beginner lays nothing this close to somebody else's bomb.
const FLUSTERED_WITHIN: u32 = 5;
/// How often, in percent, a lesser bot settles for a retreat that passes close to a monster.
const RASHNESS: u32 = 20;
const CLEAR_OF_THE_PRIZE: u32 = 4;
/// With the egg, it drops bombs in the way of a thief that is this close.
const ON_ITS_HEELS: u32 = 4;

pub(super) fn should_bomb(
    situation: &Situation,
    errand: &Errand,
    intent: &mut Intent,
    random: &mut Random,
) -> bool {
    let Situation { world, me, traits, .. } = *situation;
    let (here, now) = (me.tile(), world.tick());
    if world.bombs_in_hand(me.player) == 0
        || !world.is_bare_floor(here)
        || !situation.stays_dry(here)
        || situation.has_won()
        // A belt might take it over the border, to the wrong side of the bomb.
        || me.place.side().is_some_and(|side| world.hazard_under(me) == Some(Hazard::Belt(side)))
    {
        return false;
    }
    let bomb = situation.bomb_by(me, here);
    if intent.pitch.as_ref().is_some_and(|pitch| pitch.would_waste_a_ball(world, &bomb))
        && !is_held_up(situation, intent.steps(), here)
    {
        return false;
    }
    if traits.is_cunning && traps::would_trap(situation, here, 0) {
        return is_prudent(situation, &[bomb], Caution::Bold);
    }
    let flusters = |other: &Bomb| match other.owner == me.player {
        true => now < other.laid_at + traits.reaction,
        false => other.tile().distance(here) <= FLUSTERED_WITHIN,
    };
    let is_flustered = !traits.keeps_its_head
        && world.bombs().iter().any(|other| !other.is_ball() && flusters(other));
    if intent.is_resting(now) || is_flustered {
        return false;
    }
    let is_closing_in =
        |monster: &Monster| approaches(monster, here) && bomb.covers(world, monster.place.tile);
    let is_chased = traits.minds_monsters && world.monsters().iter().any(is_closing_in);
    // A bomb that was meant for a boss's minion would hurt the boss too.
    let must_defend_itself = is_chased && world.quest().boss.is_none();
    if situation.role == Role::Waiting && !must_defend_itself && !world.has_flood() {
        return false;
    }
    let is_at_goal = intent.is_at_goal(situation);
    // Near the egg or a ball, a bomb would keep the bot itself from it.
    let is_free = !errand.is_a_race
        || errand.targets.iter().all(|(tile, _)| tile.distance(here) > CLEAR_OF_THE_PRIZE);
    let crop = harvest(situation, bomb);
    let has_quarry = world.is_quest() && quarry::worth(situation, &bomb) > 0;
    let is_at_work = has_quarry
        || is_at_goal
            && (crop > 0 && is_free && errand.sidelines_percent > 0
                || errand.attracts() && is_held_up(situation, intent.steps(), here));
    let is_on_the_way = traits.is_cunning
        && errand.sidelines_percent > 50
        && crop >= WORTH_A_STOP
        && world.bombs_in_hand(me.player) > 1;
    // A detonator works only once every bomb is out.
    let is_emptying_hand = fuseless(situation).next().is_some();
    let wants_to = is_at_work
        || is_on_the_way
        || is_chased
        || is_emptying_hand
        || is_free && would_attack(situation, &bomb, random);
    if is_at_work && is_at_goal {
        intent.give_up_bombing(here, now);
    }
    let risk_percent = if traits.is_cunning { RASHNESS / 10 } else { RASHNESS };
    let takes_risks = is_chased || world.monsters().is_empty() || random.chance(risk_percent);
    let caution = if takes_risks { Caution::Bold } else { Caution::Careful };
    wants_to && is_prudent(situation, &[bomb], caution)
}

/// On the off chance, and to take room away from an enemy.
fn would_attack(situation: &Situation, bomb: &Charge, random: &mut Random) -> bool {
    let Situation { world, me, traits, daring, .. } = *situation;
    let distance = |duck: &Duck| duck.tile().distance(me.tile());
    if me.has_egg {
        let is_hounded = situation.nearby_enemies().any(|enemy| distance(enemy) <= ON_ITS_HEELS);
        return is_hounded && random.chance(traits.attack_percent.1);
    }
    let is_target = |tile: Tile| tile.distance(bomb.tile) <= 2 || bomb.covers(world, tile);
    let roaming =
        world.monsters().iter().filter(|one| one.mood == Mood::Roaming && !one.is_out_of_reach());
    let monsters = roaming.map(|monster| monster.place.tile);
    let has_target =
        situation.enemies.iter().map(|enemy| enemy.tile()).chain(monsters).any(is_target)
            || sending::has_throw_in_view(situation);
    let is_in_the_way =
        |ally: &Duck| distance(ally) <= ELBOW_ROOM || bomb.covers(world, ally.tile());
    let (calm, keen) = traits.attack_percent;
    let percent = calm + (keen - calm) * daring / 100;
    has_target && !situation.wards().any(is_in_the_way) && random.chance(percent)
}

pub(super) fn approaches(monster: &Monster, target: Tile) -> bool {
    let tile = monster.place.tile;
    tile.step(monster.heading).distance(target) < tile.distance(target)
}

fn fuseless<'a>(situation: &Situation<'a>) -> impl Iterator<Item = &'a Bomb> + use<'a> {
    let player = situation.me.player;
    situation.world.bombs_of(player).filter(|bomb| bomb.goes_off_at.is_none())
}

pub(super) fn should_detonate(situation: &Situation) -> bool {
    let Situation { world, me, traits, .. } = *situation;
    let newest = fuseless(situation).map(|bomb| world.tick() - bomb.laid_at).min();
    if world.bombs_in_hand(me.player) > 0 || newest.is_none_or(|age| age < traits.detonates_after) {
        return false;
    }
    let mut charges = situation.with_every_bomb();
    charges
        .extend(fuseless(situation).map(|bomb| Charge { fuse: 0, ..Charge::of(world, me, bomb) }));
    let forecast = situation.forecast_of(charges);
    let is_caught = |duck: &Duck| forecast.burns_within(duck.tile(), CAUGHT_WITHIN);
    let is_at_risk = |duck: &Duck| {
        let is_stepping_in = |way| forecast.burns_within(duck.tile().step(way), CAUGHT_WITHIN);
        is_caught(duck) || duck.place.side().into_iter().chain(duck.momentum).any(is_stepping_in)
    };
    let is_shielded =
        me.effect_end(Effect::Invincible).is_some_and(|end| end > world.tick() + 2 * CAUGHT_WITHIN);
    let is_ambush = traits.is_cunning
        && situation.nearby_enemies().next().is_some()
        && newest.is_some_and(|age| age <= AMBUSH);
    (!is_ambush || situation.enemies.iter().copied().any(is_caught))
        && (is_shielded || !is_at_risk(me))
        && !situation.wards().any(is_at_risk)
        && spares_own_side(situation, &forecast, Caution::Desperate)
}

pub(super) fn should_lay_line(situation: &Situation) -> bool {
    let line = situation.world.line_of_bombs(situation.me.player);
    let bombs: Vec<_> = line.iter().map(|&tile| situation.bomb_by(situation.me, tile)).collect();
    let Some(&last) = bombs.last() else { return false };
    let is_worth_it = situation.enemies.iter().any(|enemy| enemy.tile().distance(last.tile) <= 3)
        || harvest(situation, last) > 0;
    is_worth_it && is_prudent(situation, &bombs, Caution::Careful)
}
