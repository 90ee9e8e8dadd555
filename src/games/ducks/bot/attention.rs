//! How long a bot takes to see a bomb. These human limits are what let a trap catch it.

use super::charges::Charge;
use super::skill::Traits;
use crate::base::{Random, Tick};
use crate::games::ducks::rules::{Bomb, Duck, World};

/// Bombs further away than this do not catch its eye.
pub(super) const ATTENTION_RANGE: u32 = 9;
const MOST_DISTRACTIONS: usize = 3;
/// Even a bomb that it has overlooked catches its eye this long before the end of a fuse.
const LAST_MOMENT: Tick = 20;

/// Its own side's bombs come as no surprise, and with no enemy left it has eyes only for bombs.
pub(super) fn has_noticed(world: &World, me: &Duck, traits: &Traits, bomb: &Bomb) -> bool {
    if !is_hostile(world, me, bomb) || world.living_ducks().all(|duck| duck.team == me.team) {
        return true;
    }
    let age = world.tick() - bomb.laid_at;
    let whim = u64::from(bomb.laid_at) << 8 | u64::from(me.player.number());
    let is_overlooked = || {
        age + LAST_MOMENT < world.rules().fuse_ticks
            && Random::new(whim).chance(traits.lapse_percent)
    };
    let is_distracted = || {
        age < traits.reaction + traits.distraction * distractions(world, me, bomb)
            && !(traits.sees_chains && joins_own_chain(world, me, bomb))
    };
    age >= traits.reaction && !is_distracted() && !is_overlooked()
}

fn is_hostile(world: &World, me: &Duck, bomb: &Bomb) -> bool {
    !bomb.is_ball() && world.duck(bomb.sender).team != me.team
}

/// How many of the enemy's bombs it was watching already when this one came.
fn distractions(world: &World, me: &Duck, bomb: &Bomb) -> u32 {
    let distracts = |other: &&Bomb| {
        (other.laid_at + 1..other.laid_at + world.rules().fuse_ticks).contains(&bomb.laid_at)
            && other.tile().distance(me.tile()) <= ATTENTION_RANGE
            && is_hostile(world, me, other)
    };
    world.bombs().iter().filter(distracts).take(MOST_DISTRACTIONS).count() as u32
}

/// It keeps an eye on the lines of its own side's bombs, whatever else goes on.
fn joins_own_chain(world: &World, me: &Duck, bomb: &Bomb) -> bool {
    let mut own = world.bombs().iter().filter(|own| !is_hostile(world, me, own));
    own.any(|own| Charge::of(world, me, own).covers(world, bomb.tile()))
}
