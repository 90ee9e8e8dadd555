//! Driving a cart round the outer wall, and lobbing bombs at the living.

use super::charges::Charge;
use super::skill::Traits;
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Avenger, Blast, BombKind, Buttons, Duck, World};

/// Driving past so many posts is worth landing one tile nearer to the victim.
const POSTS_A_TILE: u32 = 12;
/// It drives off again only for a post that is better by more than this, in posts.
const GOOD_ENOUGH: u32 = 12;
/// It lobs nothing this close to an ally, beyond the flame's own reach.
const ALLY_MARGIN: u32 = 3;

/// A dead bot's pilot.
#[derive(Clone, Debug, Default)]
pub(super) struct Driver {
    /// The post that it is making for.
    post: Option<i32>,
    next_thought: Tick,
    steering: Buttons,
}

impl Driver {
    pub(super) fn press(&mut self, world: &World, cart: &Avenger, traits: &Traits) -> Buttons {
        let (me, now) = (world.duck(cart.player), world.tick());
        let is_prey = |duck: &&Duck| duck.team != me.team && !world.hides(duck);
        let prey = || world.living_ducks().filter(is_prey).map(Duck::tile).collect::<Vec<_>>();
        if now >= self.next_thought {
            self.next_thought = now + 4 * traits.thinks_every;
            self.post = best_post(world, world.post_of(cart), &prey());
        }
        self.steer(world, cart);
        // The aim creeps out and starts again for as long as the key is held.
        let has_aimed =
            cart.aiming_since.is_some_and(|since| now >= since + traits.reaction + traits.dawdle);
        let lets_go = has_aimed
            && aim(world, world.post_of(cart), world.range_of(cart))
                .is_some_and(|at| is_good_shot(world, me, at, &prey()));
        self.steering | if lets_go { Buttons::NONE } else { Buttons::BOMB }
    }

    /// Keys that are held on keep the cart going round corners.
    fn steer(&mut self, world: &World, cart: &Avenger) {
        let here = world.post_of(cart);
        let spin = self.post.map_or(0, |post| posts_between(world, here, post).signum());
        if spin != cart.spin {
            let mut ways = Direction::ALL.into_iter().filter(|_| spin != 0);
            let way = ways.find(|way| world.spin_for(here, way.delta()) == spin);
            let keys = way.map_or(Buttons::NONE, Buttons::toward);
            self.steering = if keys == self.steering { Buttons::NONE } else { keys };
        }
    }
}

/// The shorter way round; clockwise is positive.
fn posts_between(world: &World, from: i32, to: i32) -> i32 {
    let posts = world.rim().posts();
    (to - from + posts / 2).rem_euclid(posts) - posts / 2
}

/// Where a bomb would land, if there is room for it there.
fn aim(world: &World, post: i32, range: u32) -> Option<Tile> {
    let (from, (dx, dy)) = (world.rim().tile(post), world.rim().inward(post));
    let tile = Tile::new(from.x + dx * range as i32, from.y + dy * range as i32);
    (world.cells().get(tile).is_some() && world.is_open(tile)).then_some(tile)
}

fn best_post(world: &World, here: i32, prey: &[Tile]) -> Option<i32> {
    let rules = &world.rules().revenge;
    let cost = |post: i32| {
        let ranges = rules.nearest_tiles..=rules.furthest_tiles;
        let landings = ranges.filter_map(|range| aim(world, post, range));
        let misses = landings.filter_map(|at| prey.iter().map(|tile| tile.distance(at)).min());
        let drive = posts_between(world, here, post).unsigned_abs();
        Some((POSTS_A_TILE * misses.min()? + drive + GOOD_ENOUGH * u32::from(drive > 0), post))
    };
    (0..world.rim().posts()).filter_map(cost).min().map(|(_, post)| post)
}

fn is_good_shot(world: &World, me: &Duck, at: Tile, prey: &[Tile]) -> bool {
    let rules = &world.rules().revenge;
    let blast = Blast { reach: rules.reach, pierces: false };
    let bomb = Charge {
        tile: at,
        kind: BombKind::Lobbed,
        blast,
        fuse: rules.fuse_ticks,
        is_hostile_remote: false,
    };
    let sets_off_others = || world.bombs().iter().any(|other| bomb.covers(world, other.tile()));
    let is_at_risk = |ally: &Duck| {
        ally.team == me.team
            && world.can_hurt(me.player, ally)
            && (ally.tile().distance(at) <= rules.reach + ALLY_MARGIN || sets_off_others())
    };
    prey.iter().any(|&tile| tile.distance(at) <= 1 || bomb.covers(world, tile))
        && !world.living_ducks().any(is_at_risk)
}
