//! What bushes and darkness hide. It changes no result: the view and the bots both go by it.

use super::{Duck, Hazard, Terrain, World};
use crate::base::Tile;

/// How many steps from a flame, a bomb or a walking duck the darkness begins.
const LIGHT_REACH: u32 = 2;

impl World {
    pub(crate) fn is_overgrown(&self, tile: Tile) -> bool {
        let cell = &self.cells[tile];
        cell.hazard == Some(Hazard::Bush)
            && cell.terrain == Terrain::Floor
            && self.tick >= cell.bare_until
    }

    pub(crate) fn is_dark(&self, tile: Tile) -> bool {
        self.cells[tile].hazard == Some(Hazard::Dark)
            && self.lights().all(|light| light.distance(tile) > LIGHT_REACH)
    }

    fn lights(&self) -> impl Iterator<Item = Tile> {
        let lanterns = self.living_ducks().filter(|duck| duck.carries_light()).map(Duck::tile);
        let flames = self.cells.iter().filter_map(|(tile, cell)| cell.fire.and(Some(tile)));
        lanterns.chain(self.bombs.iter().map(|bomb| bomb.tile())).chain(flames)
    }

    pub(crate) fn conceals(&self, tile: Tile) -> bool {
        self.is_overgrown(tile) || self.is_dark(tile)
    }

    pub(crate) fn hides(&self, duck: &Duck) -> bool {
        duck.is_alive() && duck.carried.is_none() && !duck.has_egg && self.conceals(duck.tile())
    }
}
