//! The flames that travel out of bombs and cannons.

use super::bombs::BombId;
use super::world::Timer;
use super::{Event, Fire, Hazard, Player, Terrain, World};
use crate::base::{Direction, Tick, Tile};

/// How far a flame goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blast {
    pub(crate) reach: u32,
    /// It burns on through boxes and barriers.
    pub(crate) pierces: bool,
}

/// The tip of one arm of an explosion, with what is left of its reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FlameFront {
    /// A cannon's flame has none.
    pub(crate) owner: Option<Player>,
    pub(crate) culprit: Option<Player>,
    /// The bomb that went off first.
    pub(super) chain: BombId,
    pub(crate) tile: Tile,
    pub(crate) direction: Direction,
    pub(crate) blast: Blast,
}

impl FlameFront {
    /// A cannon's or a monster's.
    pub(super) fn ownerless(tile: Tile, direction: Direction, blast: Blast) -> Self {
        Self { owner: None, culprit: None, chain: 0, tile, direction, blast }
    }
}

impl World {
    /// The flames on their way, each with the tick on which it reaches its tile.
    pub(crate) fn flame_fronts(&self) -> impl Iterator<Item = (Tick, FlameFront)> {
        self.timers.iter().filter_map(|&(due, timer)| match timer {
            Timer::Spread(front) => Some((due, front)),
            _ => None,
        })
    }

    pub(super) fn send_on(&mut self, front: FlameFront) {
        let Some(reach) = front.blast.reach.checked_sub(1) else { return };
        let blast = Blast { reach, ..front.blast };
        let next = FlameFront { tile: front.tile.step(front.direction), blast, ..front };
        self.timers.schedule(self.tick + self.rules.flame_step_ticks, Timer::Spread(next));
    }

    pub(super) fn spread(&mut self, front: FlameFront) {
        let FlameFront { owner, culprit, tile, .. } = front;
        let cell = self.cells[tile];
        if self.is_parried(front) {
            self.events.push(Event::Clang { at: tile });
        } else if cell.terrain == Terrain::Floor && !self.is_flooded(tile) {
            self.ignite(front);
            self.send_on(front);
            while let Some(bomb) = self.find_bomb(|bomb| bomb.tile() == tile) {
                self.explode_in_chain(bomb, culprit, front.chain);
            }
        } else if cell.terrain.is_breakable() {
            if cell.fire.is_none() {
                self.ignite(front);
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
    pub(super) fn ignite(
        &mut self,
        FlameFront { tile: at, owner, culprit, chain, .. }: FlameFront,
    ) {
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
        cell.fire = Some(Fire { since, until, owner, culprit });
        if cell.hazard == Some(Hazard::Bush) {
            cell.bare_until = until + self.rules.hazards.regrow_ticks;
        }
        self.timers.schedule(until, Timer::BurnOut(at));
        self.light_beacon(at, chain);
        if let Some(painter) = culprit {
            self.paint(at, painter);
        }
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
