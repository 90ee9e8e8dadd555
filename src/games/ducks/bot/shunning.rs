//! The open tiles that a bot does not tread on unless it must.

use super::situation::NEARBY;
use super::skill::Traits;
use crate::base::Tile;
use crate::games::ducks::rules::{Bomb, Duck, Hazard, Item, Terrain, World};

/// Skulls, enemies' mines, tunnels into a trap, and carts that would run an ally over.
pub(super) fn shunned(world: &World, me: &Duck, traits: &Traits, enemies: &[&Duck]) -> Vec<Tile> {
    let is_a_trap = |exit: Tile| {
        let is_floor = |tile: &Tile| world.cells()[*tile].terrain == Terrain::Floor;
        let is_near = |enemy: &&Duck| enemy.tile().distance(exit) <= NEARBY;
        match exit.neighbours().into_iter().filter(is_floor).count() {
            0 => true,
            1 => traits.is_cunning && enemies.iter().any(is_near),
            _ => false,
        }
    };
    let mut tiles = Vec::new();
    world.cells().iter().for_each(|(tile, cell)| {
        let is_skull = cell.visible_item().is_some_and(Item::is_curse) && !world.conceals(tile);
        if is_skull || matches!(cell.hazard, Some(Hazard::Tunnel { exit, .. }) if is_a_trap(exit)) {
            tiles.push(tile);
        }
    });

    let is_hostile = |mine: &&Bomb| world.duck(mine.owner).team != me.team;
    let mines = world.mines().iter().filter(|_| traits.spots_mines).filter(is_hostile);
    tiles.extend(mines.map(Bomb::tile));

    let is_ally = |duck: &&Duck| duck.team == me.team && duck.player != me.player;
    for ally in world.living_ducks().filter(is_ally) {
        let waiting = world.carts().iter().filter(|cart| cart.rider.is_none());
        let is_near = |tile: Tile| tile.distance(ally.tile()) <= 1;
        let deadly = waiting.filter(|cart| world.track_ahead(cart).any(is_near));
        tiles.extend(deadly.map(|cart| cart.place.tile));
    }
    tiles
}
