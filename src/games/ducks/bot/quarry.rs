//! What a bomb would do to the monsters and the boss of a quest.

use super::charges::Charge;
use super::moments::Moments;
use super::situation::Situation;
use crate::base::{Tick, Tile};
use crate::games::ducks::rules::{Act, Boss, Monster, MonsterKind, Mood, World};

const A_SURE_HIT: i32 = 90;
const A_LIKELY_HIT: i32 = 30;

/// The points for all that it would catch.
pub(super) fn worth(situation: &Situation, bomb: &Charge) -> i32 {
    let world = situation.world;
    let is_near =
        |monster: &&Monster| monster.place.tile.distance(bomb.tile) <= bomb.blast.reach + 6;
    let monsters =
        world.monsters().iter().filter(is_near).map(|one| monster_worth(situation, bomb, one));
    let boss = world.quest().boss.as_ref().filter(|boss| would_hurt(situation, bomb, boss));
    monsters.sum::<i32>() + boss.map_or(0, |_| A_SURE_HIT)
}

fn monster_worth(situation: &Situation, bomb: &Charge, monster: &Monster) -> i32 {
    let (world, here) = (situation.world, monster.place.tile);
    let catches = |tile| bomb.covers(world, tile) && !situation.forecast.will_burn(tile);
    let is_still = match (monster.kind, monster.mood) {
        (MonsterKind::Spitter, _) | (MonsterKind::Mole, Mood::Telling) => true,
        (MonsterKind::Hopper, Mood::Rushing) => true,
        (MonsterKind::Knight, Mood::Telling) => {
            world.lane_of(here, monster.heading).all(|tile| tile != bomb.tile)
        }
        (_, Mood::Resting) => monster.mood_ends > world.tick() + bomb.fuse,
        _ => false,
    };
    match monster.kind {
        _ if is_still => A_SURE_HIT * i32::from(catches(here)),
        MonsterKind::Charger | MonsterKind::Mole | MonsterKind::Hopper => 0,
        _ if monster.mood != Mood::Roaming => 0,
        _ => A_LIKELY_HIT * i32::from(catches(likely_tile(world, monster, bomb))),
    }
}

/// Where it is when the bomb goes off, if it keeps to its lane and turns back at each end.
fn likely_tile(world: &World, monster: &Monster, bomb: &Charge) -> Tile {
    let (mut tile, mut way) = (monster.place.tile, monster.heading);
    let is_free = |tile| tile != bomb.tile && world.is_open(tile);
    for _ in 0..bomb.fuse / monster.kind.ticks_per_tile(world.rules()) {
        way = if is_free(tile.step(way)) { way } else { way.opposite() };
        tile = Some(tile.step(way)).filter(|&next| is_free(next)).unwrap_or(tile);
    }
    tile
}

fn would_hurt(situation: &Situation, bomb: &Charge, boss: &Boss) -> bool {
    let world = situation.world;
    let shielded =
        Moments::from_tick(bomb.fuse.saturating_sub(world.rules().quests.boss_shield_ticks));
    let is_due_anyway =
        boss.body().any(|tile| !(situation.forecast.burns[tile] & shielded).is_empty());
    is_open_in(boss, world.tick(), bomb.fuse)
        && !is_due_anyway
        && boss.body().any(|tile| bomb.covers(world, tile) && world.is_open(tile))
}

/// Whether it will still be there, and can be hurt, in so many ticks.
fn is_open_in(boss: &Boss, now: Tick, ticks: Tick) -> bool {
    match boss.act {
        _ if boss.terms().armoured => boss.act == Act::Resting && boss.until > now + ticks,
        Act::Pausing | Act::Warning => !boss.attack().is_journey(),
        Act::Striking | Act::Resting | Act::Roaring => true,
        Act::Moving | Act::Beaten => false,
    }
}
