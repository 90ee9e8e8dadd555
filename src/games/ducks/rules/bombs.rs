//! Bombs, and the flames that travel out of them.

use super::world::Timer;
use super::{Event, Fire, Hazard, Place, Player, Terrain, World};
use crate::base::{Direction, Tick, Tile};

pub(super) type BombId = u32;

/// How far a flame goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blast {
    pub(crate) reach: u32,
    /// It burns on through boxes and barriers.
    pub(crate) pierces: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bomb {
    pub(super) id: BombId,
    pub(crate) owner: Player,
    pub(crate) place: Place,
    pub(crate) blast: Blast,
    pub(crate) laid_at: Tick,
    /// `None` while it waits for its owner's detonator.
    pub(crate) goes_off_at: Option<Tick>,
    pub(crate) kicked: Option<Direction>,
}

impl Bomb {
    pub(crate) fn tile(&self) -> Tile {
        self.place.tile
    }
}

/// The tip of one arm of an explosion, with what is left of its reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FlameFront {
    /// A cannon's flame has none.
    pub(crate) owner: Option<Player>,
    pub(crate) tile: Tile,
    pub(crate) direction: Direction,
    pub(crate) blast: Blast,
}

impl World {
    pub(crate) fn bomb_at(&self, tile: Tile) -> Option<&Bomb> {
        self.bombs.iter().find(|bomb| bomb.tile() == tile)
    }

    /// The flames on their way, each with the tick on which it reaches its tile.
    pub(crate) fn flame_fronts(&self) -> impl Iterator<Item = (Tick, FlameFront)> {
        self.timers.iter().filter_map(|&(due, timer)| match timer {
            Timer::Spread(front) => Some((due, front)),
            _ => None,
        })
    }

    pub(crate) fn bombs_of(&self, player: Player) -> impl Iterator<Item = &Bomb> {
        self.bombs.iter().filter(move |bomb| bomb.owner == player)
    }

    pub(super) fn place_bomb(&mut self, owner: Player, tile: Tile) {
        let duck = self.duck(owner);
        let has_fuse = !duck.detonator;
        self.bombs.push(Bomb {
            id: self.next_bomb,
            owner,
            place: Place::centre_of(tile),
            blast: Blast { reach: duck.bomb_reach(&self.rules), pierces: duck.pierce },
            laid_at: self.tick,
            goes_off_at: None,
            kicked: None,
        });
        self.next_bomb += 1;
        self.events.push(Event::Bomb { player: owner, at: tile });
        if has_fuse {
            self.light_fuses_of(owner);
        }
    }

    pub(super) fn light_fuses_of(&mut self, owner: Player) {
        let due = self.tick + self.rules.fuse_ticks;
        for bomb in &mut self.bombs {
            if bomb.owner == owner && bomb.goes_off_at.is_none() {
                bomb.goes_off_at = Some(due);
                self.timers.schedule(due, Timer::Fuse(bomb.id));
            }
        }
    }

    pub(super) fn explode(&mut self, id: BombId) {
        let Some(index) = self.bombs.iter().position(|bomb| bomb.id == id) else { return };
        let Bomb { owner, place: Place { tile, .. }, blast, .. } = self.bombs.remove(index);
        self.timers.cancel(&Timer::Fuse(id));
        self.events.push(Event::Explosion { player: owner, at: tile });
        let owner = Some(owner);
        self.ignite(tile, owner);
        for direction in Direction::ALL {
            self.send_on(FlameFront { owner, tile, direction, blast });
        }
    }

    pub(super) fn send_on(&mut self, front: FlameFront) {
        let Some(reach) = front.blast.reach.checked_sub(1) else { return };
        let blast = Blast { reach, ..front.blast };
        let next = FlameFront { tile: front.tile.step(front.direction), blast, ..front };
        self.timers.schedule(self.tick + self.rules.flame_step_ticks, Timer::Spread(next));
    }

    pub(super) fn spread(&mut self, front: FlameFront) {
        let FlameFront { owner, tile, .. } = front;
        let cell = self.cells[tile];
        if cell.terrain == Terrain::Floor && !self.is_flooded(tile) {
            self.ignite(tile, owner);
            self.send_on(front);
            if let Some(bomb) = self.bomb_at(tile) {
                self.explode(bomb.id);
            }
        } else if cell.terrain.is_breakable() {
            if cell.fire.is_none() {
                self.ignite(tile, owner);
                let is_box = cell.terrain == Terrain::Box;
                if is_box {
                    self.events.push(Event::BoxHit { player: owner, at: tile });
                }
            }
            if front.blast.pierces {
                self.send_on(front);
            }
        }
    }

    /// A tile that is alight already burns for the full time again.
    fn ignite(&mut self, at: Tile, owner: Option<Player>) {
        let cell = &mut self.cells[at];
        if cell.fire.is_none() {
            self.events.push(Event::Flame { at });
        }
        if let Some(item) = cell.visible_item() {
            cell.item = None;
            self.events.push(Event::ItemLost { item, at });
        }
        let since = cell.fire.map_or(self.tick, |fire| fire.since);
        let until = self.tick + self.rules.flame_ticks;
        cell.fire = Some(Fire { since, until, owner });
        if cell.hazard == Some(Hazard::Bush) {
            cell.bare_until = until + self.rules.hazards.regrow_ticks;
        }
        self.timers.schedule(until, Timer::BurnOut(at));
    }

    pub(super) fn burn_out(&mut self, at: Tile) {
        let cell = &mut self.cells[at];
        if cell.fire.take_if(|fire| fire.until <= self.tick).is_none() {
            return;
        }
        self.events.push(Event::FlameOut { at });
        self.clear_away(at);
    }

    /// A box or a barrier, if one is there.
    pub(super) fn clear_away(&mut self, at: Tile) {
        let cell = &mut self.cells[at];
        if cell.terrain.is_breakable() {
            cell.terrain = Terrain::Floor;
            if let Some(item) = cell.item {
                self.events.push(Event::Item { item, at });
            }
        }
    }
}
