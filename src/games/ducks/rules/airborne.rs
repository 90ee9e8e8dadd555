//! Bombs off the floor: punched, lifted with a glove, or on their way over the walls. A fuse stands
//! still meanwhile.

use super::{Bomb, Buttons, Event, Place, Player, World};
use crate::base::{Direction, Tick, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flight {
    /// Over its sender's head.
    Held,
    /// The bomb's own place is where it comes down.
    Thrown { from: Tile },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Airborne {
    pub(crate) bomb: Bomb,
    pub(crate) flight: Flight,
    /// When it lands, or can be held no longer.
    pub(crate) until: Tick,
}

impl World {
    pub(crate) fn airborne(&self) -> &[Airborne] {
        &self.airborne
    }

    /// Where a bomb that is punched or thrown comes down: beyond what is in the way, or else short.
    pub(crate) fn throw_target(&self, from: Tile, way: Direction) -> Option<Tile> {
        let range = self.rules.toys.throw_tiles;
        let lane = from.ray(way).take_while(|&tile| self.cells.get(tile).is_some());
        let by_preference =
            |tile: &Tile| (tile.distance(from) < range, tile.distance(from).abs_diff(range));
        lane.filter(|&tile| self.is_open(tile)).min_by_key(by_preference)
    }

    /// Returns whether there was a bomb to punch, and somewhere for it to go.
    pub(super) fn punch(&mut self, player: Player) -> bool {
        let duck = self.duck(player);
        let at = duck.tile().step(duck.facing);
        let id =
            self.bomb_at(at).filter(|bomb| duck.punch && !bomb.is_barrel()).map(|bomb| bomb.id);
        let Some((id, target)) = id.zip(self.throw_target(at, duck.facing)) else { return false };
        if let Some(bomb) = self.take_bomb(id) {
            self.events.push(Event::Punch { player, at });
            self.launch(self.sent_by(player, bomb), at, target);
        }
        true
    }

    /// Returns whether the duck has a glove, and a bomb under it.
    pub(super) fn lift(&mut self, player: Player) -> bool {
        let (at, has_glove) = (self.duck(player).tile(), self.duck(player).glove);
        let id =
            self.bomb_at(at).filter(|bomb| has_glove && !bomb.is_ownerless()).map(|bomb| bomb.id);
        let Some(bomb) = id.and_then(|id| self.take_bomb(id)) else { return false };
        let (bomb, until) = (self.sent_by(player, bomb), self.tick + self.rules.toys.hold_ticks);
        self.airborne.push(Airborne { bomb, flight: Flight::Held, until });
        self.events.push(Event::Lift { player, at });
        true
    }

    pub(super) fn launch(&mut self, bomb: Bomb, from: Tile, to: Tile) {
        let bomb = Bomb { place: Place::centre_of(to), kicked: None, rolls: 0, ..bomb };
        let until = self.tick + self.rules.toys.flight_ticks;
        self.airborne.push(Airborne { bomb, flight: Flight::Thrown { from }, until });
    }

    pub(super) fn move_airborne(&mut self) {
        for mut airborne in std::mem::take(&mut self.airborne) {
            airborne.bomb.goes_off_at = airborne.bomb.goes_off_at.map(|due| due + 1);
            let (is_due, holder) = (self.tick >= airborne.until, self.duck(airborne.bomb.sender));
            let lets_go = !holder.held.has(Buttons::BOMB) || !holder.is_alive();
            match airborne.flight {
                Flight::Held if is_due || lets_go => self.throw(airborne.bomb),
                Flight::Thrown { .. } if is_due => self.come_down(airborne.bomb),
                _ => self.airborne.push(airborne),
            }
        }
    }

    fn throw(&mut self, bomb: Bomb) {
        let duck = self.duck(bomb.sender);
        let (player, from) = (duck.player, duck.tile());
        let at = self.throw_target(from, duck.facing).filter(|_| duck.is_alive()).unwrap_or(from);
        self.events.push(Event::Throw { player, from, at });
        self.launch(bomb, from, at);
    }

    /// It bounces off whatever has come in the way since it set off.
    fn come_down(&mut self, bomb: Bomb) {
        let at = bomb.tile();
        self.events.push(Event::BombLand { at });
        match self.nearest_open(at) {
            Some(open) if open == at => self.put_down(bomb),
            Some(open) => self.launch(bomb, at, open),
            None => {}
        }
        let owner = self.duck(bomb.owner);
        if !owner.is_alive() || !owner.detonator {
            self.light_fuses_of(bomb.owner);
        }
    }
}
