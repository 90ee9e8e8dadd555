//! Cannons all shoot at once, after a warning. The shot is a flame that nobody owns.

use super::flames::FlameFront;
use super::world::Timer;
use super::{Blast, Event, Hazard, World};
use crate::base::{Direction, Tick, Tile};

impl World {
    pub(crate) fn cannons(&self) -> impl Iterator<Item = (Tile, Direction)> {
        self.cells.iter().filter_map(|(tile, cell)| match cell.hazard {
            Some(Hazard::Cannon(way)) => Some((tile, way)),
            _ => None,
        })
    }

    /// In how many ticks they shoot next. They hold their fire once one team is left.
    pub(crate) fn next_salvo(&self) -> Option<Tick> {
        let (due, _) = self.timers.iter().find(|(_, timer)| *timer == Timer::Salvo)?;
        self.grace_end.is_none().then(|| due - self.tick)
    }

    pub(crate) fn cannon_blast(&self) -> Blast {
        Blast { reach: self.rules.hazards.cannon_reach, pierces: false }
    }

    pub(super) fn load_cannons(&mut self) {
        if self.cannons().next().is_some() {
            let (reload, aim) = (self.rules.hazards.reload_ticks, self.rules.hazards.aim_ticks);
            self.timers.schedule(self.tick + reload, Timer::Aim);
            self.timers.schedule(self.tick + reload + aim, Timer::Salvo);
        }
    }

    pub(super) fn aim_cannons(&mut self) {
        if self.grace_end.is_none() && self.cannons().next().is_some() {
            self.events.push(Event::CannonsAim);
        }
    }

    pub(super) fn fire_cannons(&mut self) {
        if self.grace_end.is_some() {
            return;
        }
        for (tile, direction) in self.cannons().collect::<Vec<_>>() {
            self.events.push(Event::Cannon { at: tile });
            let blast = self.cannon_blast();
            self.send_on(FlameFront::ownerless(tile, direction, blast));
        }
        self.load_cannons();
    }
}
