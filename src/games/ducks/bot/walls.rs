//! What a bot that knows the spiral makes of the closing walls.

use std::collections::BinaryHeap;

use super::situation::Situation;
use crate::base::{Grid, Tick, Tile};
use crate::games::ducks::rules::{Terrain, World};

/// Bots start to move inwards this long before the clock runs out.
const EVE_OF_CLOSING: Tick = 360;

pub(super) fn are_imminent(world: &World) -> bool {
    world.rules().closes_in() && world.ticks_left().is_some_and(|left| left < EVE_OF_CLOSING)
}

/// The cunning fight on for as long as they have time to get away.
pub(super) fn are_pressing(situation: &Situation) -> bool {
    let has_time =
        |&(tile, ticks): &(Tile, Tick)| tile == situation.me.tile() && ticks > EVE_OF_CLOSING;
    are_imminent(situation.world) && !situation.deadlines.iter().any(has_time)
}

/// Most bots head for the middle. The cunning know which tile goes last.
pub(super) fn shelter(situation: &Situation) -> Tile {
    let (world, cells) = (situation.world, situation.world.cells());
    let middle = Tile::new(cells.width() / 2, cells.height() / 2);
    let known = situation.traits.is_cunning.then(|| refuge(world)).flatten();
    known.or_else(|| world.nearest_open(middle)).unwrap_or(middle)
}

/// The floor tile that goes last.
fn refuge(world: &World) -> Option<Tile> {
    let tiles = world.coming_walls().map(|(tile, _)| tile);
    tiles.filter(|&tile| world.cells()[tile].terrain == Terrain::Floor).last()
}

/// For each tile with a way to the refuge, in how many ticks that way is cut off.
pub(super) fn deadlines(world: &World, pace: Tick) -> Vec<(Tile, Tick)> {
    let mut falls_in = world.cells().filled_with(0);
    world.coming_walls().for_each(|(tile, due)| falls_in[tile] = due - world.tick());
    let mut deadline: Grid<Tick> = falls_in.filled_with(0);
    let mut frontier = BinaryHeap::from_iter(refuge(world).map(|tile| (falls_in[tile], tile)));
    let mut found = Vec::new();
    while let Some((ticks, tile)) = frontier.pop() {
        if ticks > deadline[tile] && world.cells()[tile].terrain == Terrain::Floor {
            deadline[tile] = ticks;
            found.push((tile, ticks));
            frontier.extend(
                tile.neighbours()
                    .map(|next| (falls_in[next].min(ticks.saturating_sub(pace)), next)),
            );
        }
    }
    found
}
