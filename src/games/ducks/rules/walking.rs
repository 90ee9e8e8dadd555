//! How ducks move: along the lanes, and round corners without ever catching on one.

use super::{Buttons, Duck, Effect, Place, Player, Terrain, World};
use crate::base::{Direction, Fixed, Tile};

impl World {
    pub(super) fn move_ducks(&mut self) {
        self.living_players().for_each(|player| self.move_duck(player));
    }

    fn move_duck(&mut self, player: Player) {
        let mut distance = Fixed::per_tick(self.duck(player).ticks_per_tile(&self.rules));
        let duck = self.duck_mut(player);
        duck.came_from = duck.tile();
        duck.facing = wishes(duck).next().unwrap_or(duck.facing);

        for _ in 0..Place::MAX_LEGS {
            let Some(heading) = self.heading(self.duck(player)) else { return };
            let duck = self.duck_mut(player);
            duck.facing = heading;
            distance = duck.place.advance(heading, distance);
            if distance == Fixed::ZERO {
                return;
            }
        }
    }

    /// An opening from the duck's own tile beats making the best of a blocked direction.
    fn heading(&self, duck: &Duck) -> Option<Direction> {
        let through_opening = wishes(duck).find_map(|wish| self.through_opening(duck, wish));
        through_opening.or_else(|| wishes(duck).find_map(|wish| self.despite_block(duck, wish)))
    }

    fn through_opening(&self, duck: &Duck, wish: Direction) -> Option<Direction> {
        self.can_enter(duck, duck.tile().step(wish)).then(|| match duck.place.side() {
            Some(side) if side.is_across(wish) => side.opposite(),
            _ => wish,
        })
    }

    /// Walks up to the obstacle, or slips round it if the duck overlaps a lane that is open.
    fn despite_block(&self, duck: &Duck, wish: Direction) -> Option<Direction> {
        let side = duck.place.side()?;
        if !side.is_across(wish) {
            return (side != wish).then_some(wish);
        }
        let beside = duck.tile().step(side);
        (self.can_enter(duck, beside) && self.can_enter(duck, beside.step(wish))).then_some(side)
    }

    fn can_enter(&self, duck: &Duck, tile: Tile) -> bool {
        if duck.has(Effect::Ghost) {
            !matches!(self.cells[tile].terrain, Terrain::OuterWall | Terrain::Void)
        } else {
            self.is_open(tile)
        }
    }
}

/// The held directions, newest first.
///
/// Of two opposites only the newer counts: falling back on the older would take the duck just far
/// enough for the newer to be open again, and it would shiver on the spot.
fn wishes(duck: &Duck) -> impl Iterator<Item = Direction> + use<> {
    let (held, order) = (duck.held, duck.press_order);
    let mut held_directions = order.into_iter().filter(move |&way| held.has(Buttons::toward(way)));
    let newest = held_directions.next();
    let across = held_directions.find(|way| newest.is_some_and(|newest| newest.is_across(*way)));
    newest.into_iter().chain(across)
}
