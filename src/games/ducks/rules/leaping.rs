//! Trampolines. A duck counts as being where it will land from the moment it takes off.

use super::{Carried, Event, Hazard, Place, Player, Terrain, World};
use crate::base::{Direction, Tile};

/// In tiles: the first that ends on open floor, and not in a trap, is taken.
const LENGTHS: [usize; 3] = [3, 2, 4];

impl World {
    /// Where a duck comes down that steps on `from`, if that throws it.
    pub(crate) fn landing(&self, from: Tile, way: Direction) -> Option<Tile> {
        let is_free = |&tile: &Tile| {
            self.cells.get(tile).is_some() && self.is_open(tile) && self.has_corner(tile)
        };
        let mut ends = LENGTHS.into_iter().filter_map(|length| from.ray(way).nth(length - 1));
        (self.cells[from].hazard == Some(Hazard::Trampoline)).then(|| ends.find(is_free))?
    }

    /// Whether a duck there could hide from its own bomb, and so blast its way out.
    fn has_corner(&self, tile: Tile) -> bool {
        let is_floor = |tile: &Tile| self.cells[*tile].terrain == Terrain::Floor;
        Direction::ALL.into_iter().filter(|&way| is_floor(&tile.step(way))).any(|way| {
            let mut lane = [tile].into_iter().chain(tile.ray(way).take_while(is_floor));
            let sides = Direction::ALL.into_iter().filter(|side| side.is_across(way));
            lane.any(|on| sides.clone().any(|side| is_floor(&on.step(side))))
        })
    }

    pub(super) fn leap(&mut self, player: Player, way: Direction) {
        let from = self.duck(player).tile();
        let Some(at) = self.landing(from, way) else { return };
        self.take_off(player, way, at);
        self.events.push(Event::Leap { player, from, at });
    }

    pub(super) fn take_off(&mut self, player: Player, way: Direction, at: Tile) {
        let lands_at = self.tick + self.rules.hazards.leap_ticks;
        let duck = self.duck_mut(player);
        let from = duck.tile();
        (duck.place, duck.facing, duck.momentum) = (Place::centre_of(at), way, None);
        duck.carried = Some(Carried::Leap { from, lands_at });
    }

    /// It comes down as if it had stepped there, so it may skid or bounce on.
    pub(super) fn land(&mut self, player: Player) {
        let duck = self.duck_mut(player);
        let (way, at) = (duck.facing, duck.tile());
        (duck.carried, duck.momentum) = (None, Some(way));
        self.events.push(Event::Land { player, at });
        self.enter_hazard(player, way);
    }
}
