//! Readying any arena for a goal that is played for points.

use super::cell::Cell;
use super::{Goal, Hazard, Terrain, World};
use crate::base::{Grid, Tile};

/// A step's difference in how far the ducks have to go weighs as much as so many off the middle.
const FAIRNESS: u32 = 2;

impl World {
    pub(crate) fn centre_spot(&self) -> Tile {
        self.centre_spot
    }

    pub(super) fn prepare_pitch(&mut self) {
        let Some(box_percent) = self.rules.mode().map(|mode| mode.box_percent) else { return };
        for tile in self.cells.tiles() {
            if self.cells[tile].terrain == Terrain::Box && !self.random.chance(box_percent) {
                self.sweep(tile);
            }
        }
        self.centre_spot = self.fairest_spot();
        self.sweep(self.centre_spot);
        match self.rules.goal {
            Goal::Egg => self.loose_egg = Some(self.centre_spot),
            Goal::Football => self.mark_goals(),
            Goal::LastTeamStanding | Goal::Frenzy | Goal::Paint | Goal::Survival => {}
        }
    }

    /// Makes bare floor of it.
    pub(super) fn sweep(&mut self, tile: Tile) {
        self.cells[tile] = Cell { terrain: Terrain::Floor, item: None, ..self.cells[tile] };
    }

    /// Floor, or what a bomb turns into floor.
    pub(crate) fn is_ground(&self, tile: Tile) -> bool {
        let terrain = self.cells[tile].terrain;
        terrain == Terrain::Floor || terrain.is_breakable()
    }

    /// Through boxes, if need be.
    pub(super) fn steps_from(&self, tile: Tile) -> Grid<u32> {
        let far = (self.cells.width() * self.cells.height()).cast_unsigned();
        self.cells.steps_from(vec![tile], far, |tile| self.is_ground(tile))
    }

    /// A duck cannot always stop on such a tile, or get there at all.
    fn moves_ducks(&self, tile: Tile) -> bool {
        matches!(
            self.cells[tile].hazard,
            Some(
                Hazard::Ice
                    | Hazard::Belt(_)
                    | Hazard::Tunnel { .. }
                    | Hazard::Trampoline
                    | Hazard::Station
            )
        )
    }

    /// Near the middle, and about as far for every duck.
    fn fairest_spot(&mut self) -> Tile {
        let walks: Vec<_> = self.ducks.iter().map(|duck| self.steps_from(duck.start)).collect();
        let middle = Tile::new(self.cells.width() / 2, self.cells.height() / 2);
        let flaws = |tile: Tile| {
            let steps = walks.iter().map(|walk| walk[tile]);
            let (least, most) = (steps.clone().min().unwrap_or(0), steps.max().unwrap_or(0));
            let is_shut_off = most >= (self.cells.width() * self.cells.height()).cast_unsigned();
            let awkward = tile.neighbours().into_iter().filter(|&near| self.moves_ducks(near));
            let cost = FAIRNESS * (most - least) + tile.distance(middle) + awkward.count() as u32;
            (is_shut_off, self.moves_ducks(tile), least <= 1, cost)
        };
        let ground = || self.cells.tiles().filter(|&tile| self.is_ground(tile));
        let least = ground().map(flaws).min();
        let best: Vec<_> = ground().filter(|&tile| Some(flaws(tile)) == least).collect();
        self.random.pick(best.into_iter()).unwrap_or(self.centre_spot)
    }
}
