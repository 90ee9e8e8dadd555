//! At high tide the shallows are a refuge: ducks swim, and bombs and flames go out.

use super::world::Timer;
use super::{Event, Hazard, Terrain, World};
use crate::base::{Tick, Tile};

impl World {
    /// Whether the tide is in at that tick, and in how many ticks it then turns.
    pub(crate) fn tide_at(&self, tick: Tick) -> (bool, Tick) {
        let (low, high) = (self.rules.hazards.low_tide_ticks, self.rules.hazards.high_tide_ticks);
        match tick % (low + high) {
            phase if phase < low => (false, low - phase),
            phase => (true, low + high - phase),
        }
    }

    pub(crate) fn is_flooded_at(&self, tile: Tile, tick: Tick) -> bool {
        let cell = &self.cells[tile];
        cell.hazard == Some(Hazard::Tide) && cell.terrain == Terrain::Floor && self.tide_at(tick).0
            || self.drowns_at(tile).is_some_and(|due| due <= tick)
    }

    pub(crate) fn is_flooded(&self, tile: Tile) -> bool {
        self.is_flooded_at(tile, self.tick)
    }

    pub(super) fn await_tide(&mut self) {
        if self.cells.iter().any(|(_, cell)| cell.hazard == Some(Hazard::Tide)) {
            self.timers.schedule(self.tick + self.tide_at(self.tick).1, Timer::Tide);
        }
    }

    pub(super) fn turn_tide(&mut self) {
        self.events.push(if self.tide_at(self.tick).0 { Event::TideIn } else { Event::TideOut });
        for at in self.cells.tiles() {
            if self.is_flooded(at) && self.cells[at].fire.take().is_some() {
                self.events.push(Event::FlameOut { at });
            }
        }
        self.await_tide();
    }

    /// Their owners get them back.
    pub(super) fn douse_bombs(&mut self) {
        while let Some(id) = self.find_bomb(|bomb| self.is_flooded(bomb.tile()))
            && let Some(bomb) = self.take_bomb(id)
        {
            self.events.push(Event::Doused { player: bomb.owner, at: bomb.tile() });
        }
    }
}
