//! When the round's clock runs out, walls close in along a spiral, so that every round ends.

use super::world::Timer;
use super::{Cell, Event, Terrain, World};
use crate::base::{Direction, Grid, Tick, Tile};

/// Every tile inside the outer wall, clockwise from the top left and then inwards.
pub(super) fn spiral(terrain: &Grid<Terrain>) -> Vec<Tile> {
    let mut unvisited = terrain.filled_with(true);
    let (mut tile, mut order) = (Tile::new(-1, 0), Vec::new());
    for way in
        [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().cycle()
    {
        let leg_start = tile;
        while unvisited.get(tile.step(way)) == Some(&true) {
            tile = tile.step(way);
            unvisited[tile] = false;
            if !matches!(terrain[tile], Terrain::Void | Terrain::OuterWall) {
                order.push(tile);
            }
        }
        if tile == leg_start {
            break;
        }
    }
    order
}

impl World {
    /// Until the clock runs out, if there is one.
    pub(crate) fn ticks_left(&self) -> Option<Tick> {
        let now = self.grace_end.map_or(self.tick, |end| end - self.rules.grace_ticks);
        (self.rules.round_ticks > 0).then(|| self.rules.round_ticks.saturating_sub(now))
    }

    /// The walls still to fall, in order, each with its tick. There are none once a team has won
    /// through to the grace period.
    pub(crate) fn coming_walls(&self) -> impl Iterator<Item = (Tile, Tick)> {
        let is_closing =
            self.rules.closes_in() && self.grace_end.is_none() && self.outcome.is_none();
        let remaining = self.walls_fallen..if is_closing { self.spiral.len() } else { 0 };
        remaining
            .map(|index| (self.spiral[index], self.shadow_tick(index) + self.rules.shadow_ticks))
    }

    /// The last walls come slowly. That leaves time for bombs to settle what would be a draw.
    fn shadow_tick(&self, index: usize) -> Tick {
        let rules = &self.rules;
        let quick = index.min(self.spiral.len().saturating_sub(rules.showdown_tiles as usize));
        let slow = index - quick;
        rules.round_ticks
            + quick as Tick * rules.closing_step_ticks
            + slow as Tick * rules.showdown_step_ticks
    }

    pub(super) fn cast_shadow(&mut self, index: usize) {
        let Some(&at) = self.spiral.get(index).filter(|_| self.grace_end.is_none()) else { return };
        if index == 0 {
            self.events.push(Event::TimeUp);
        }
        self.events.push(Event::Shadow { at });
        self.timers.schedule(self.tick + self.rules.shadow_ticks, Timer::Wall(at));
        self.timers.schedule(self.shadow_tick(index + 1), Timer::Shadow(index + 1));
    }

    /// It crushes whatever is there. Ducks and monsters die in this tick's deaths.
    pub(super) fn drop_wall(&mut self, at: Tile) {
        if self.grace_end.is_none() {
            self.cells[at] = Cell::of(Terrain::Sealed);
            self.bombs.retain(|bomb| bomb.tile() != at);
            self.mines.retain(|mine| mine.tile() != at);
            self.walls_fallen += 1;
            self.events.push(Event::Wall { at });
        }
    }
}
