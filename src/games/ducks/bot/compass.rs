//! How far everything is from where a bot wants to be, beyond the reach of its search.

use super::chart::carriage;
use crate::base::{Direction, Grid, Tick, Tile};
use crate::games::ducks::rules::{Hazard, Terrain, World};

/// Blasting a box out of the way is taken to cost as much as so many steps.
pub(super) const A_BOX: u32 = 4;
/// More than any way that exists.
pub(super) const FAR: u32 = 400;
/// How long it goes by one look at where the boxes are.
const STALE_AFTER: Tick = 60;

/// A place to be, with a handicap in steps.
pub(super) type Target = (Tile, u32);

/// One move of a duck or a ball.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) from: Tile,
    pub(super) to: Tile,
    pub(super) cost: u32,
}

/// It is worked out again only when the targets change, or have not for a while.
#[derive(Clone, Debug)]
pub(super) struct Compass {
    links: Vec<Link>,
    drawn_at: Tick,
    targets: Vec<Target>,
    pub(super) steps: Grid<u32>,
}

impl Compass {
    /// `old` is the last one that the bot had.
    pub(super) fn towards(world: &World, targets: Vec<Target>, old: Option<Self>) -> Self {
        let (links, drawn_at) = match old.filter(|old| world.tick() < old.drawn_at + STALE_AFTER) {
            Some(old) if old.targets == targets => return old,
            Some(old) => (old.links, old.drawn_at),
            None => (walks(world), world.tick()),
        };
        Self { steps: costs_to(world, &targets, &links), links, drawn_at, targets }
    }
}

fn walks(world: &World) -> Vec<Link> {
    let mut links = Vec::new();
    for from in world.cells().tiles().filter(|&tile| world.is_ground(tile)) {
        for way in Direction::ALL.into_iter().filter(|&way| world.is_ground(from.step(way))) {
            let (next, cell) = (from.step(way), &world.cells()[from.step(way)]);
            let is_slow = matches!(cell.hazard, Some(Hazard::Quicksand))
                || cell.hazard == Some(Hazard::Belt(way.opposite()));
            let cost = if cell.terrain == Terrain::Floor { 1 + u32::from(is_slow) } else { A_BOX };
            let ride = carriage(world, next, way).or_else(|| slide(world, next, way));
            let (to, ticks) = ride.unwrap_or((next, 0));
            links.push(Link { from, to, cost: cost + ticks.div_ceil(world.rules().skate_ticks) });
            // What it is after may be on the very ice, trampoline or tunnel.
            links.extend(ride.map(|_| Link { from, to: next, cost: cost + 2 * A_BOX }));
        }
    }
    links
}

/// Where ice takes a duck that comes onto `tile`, and in how many ticks.
fn slide(world: &World, tile: Tile, way: Direction) -> Option<(Tile, Tick)> {
    let is_floor = |tile: Tile| world.cells()[tile].terrain == Terrain::Floor;
    let slides_on = |tile: Tile| {
        world.cells()[tile].hazard == Some(Hazard::Ice)
            && is_floor(tile)
            && is_floor(tile.step(way))
    };
    let end = std::iter::once(tile).chain(tile.ray(way)).find(|&tile| !slides_on(tile))?;
    (end != tile).then(|| (end, end.distance(tile) * world.rules().skate_ticks))
}

/// For each tile, the cheapest way along `links` to any of the targets.
pub(super) fn costs_to(world: &World, targets: &[Target], links: &[Link]) -> Grid<u32> {
    let mut costs = world.cells().filled_with(FAR);
    for &(tile, handicap) in targets {
        costs[tile] = costs[tile].min(handicap);
    }
    // The links are in the order of the tiles, so a sweep each way settles most of them.
    loop {
        let mut is_settled = true;
        let mut follow = |link: &Link| {
            let through = costs[link.to] + link.cost;
            if through < costs[link.from] {
                (costs[link.from], is_settled) = (through, false);
            }
        };
        links.iter().for_each(&mut follow);
        links.iter().rev().for_each(&mut follow);
        if is_settled {
            return costs;
        }
    }
}
