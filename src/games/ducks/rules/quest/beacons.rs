//! Beacons, which one chain of explosions must light, and the barrels that carry a chain on.

use crate::base::{Tick, Tile};
use crate::games::ducks::rules::bombs::BombId;
use crate::games::ducks::rules::{Blast, BombKind, Event, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Beacon {
    pub(crate) tile: Tile,
    /// The bomb that began the chain that lit it, and when it goes out.
    pub(super) lit: Option<(BombId, Tick)>,
}

impl Beacon {
    pub(super) fn new(tile: Tile) -> Self {
        Self { tile, lit: None }
    }

    pub(crate) fn is_lit(&self) -> bool {
        self.lit.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Barrel {
    pub(super) tile: Tile,
    /// `None` while it stands there.
    pub(super) back_at: Option<Tick>,
}

impl Barrel {
    pub(super) fn new(tile: Tile) -> Self {
        Self { tile, back_at: Some(0) }
    }
}

impl World {
    /// For any tile that catches fire. A new chain puts out what an earlier one has lit.
    pub(in crate::games::ducks::rules) fn light_beacon(&mut self, at: Tile, chain: BombId) {
        let beacons = &mut self.quest.beacons;
        if self.quest.is_met || beacons.iter().all(|beacon| beacon.tile != at) {
            return;
        }
        let until = self.tick + self.rules.quests.beacon_ticks;
        for beacon in beacons {
            let is_in_chain = beacon.lit.is_some_and(|(lit_by, _)| lit_by == chain);
            if beacon.tile == at && !is_in_chain {
                self.events.push(Event::BeaconLit { at });
            }
            beacon.lit = (beacon.tile == at || is_in_chain).then_some((chain, until));
        }
    }

    pub(super) fn cool_beacons(&mut self) {
        for beacon in self.quest.beacons.iter_mut().filter(|_| !self.quest.is_met) {
            if beacon.lit.take_if(|&mut (_, until)| until <= self.tick).is_some() {
                self.events.push(Event::BeaconOut { at: beacon.tile });
            }
        }
    }

    pub(super) fn are_beacons_chained(&self) -> bool {
        self.quest.beacons.iter().all(Beacon::is_lit)
    }

    /// So that no mistake leaves a stage that cannot be won.
    pub(super) fn restock_barrels(&mut self) {
        for index in 0..self.quest.barrels.len() {
            let Barrel { tile, back_at } = self.quest.barrels[index];
            let is_there = self.bomb_at(tile).is_some_and(|bomb| bomb.kind == BombKind::Barrel);
            let is_wanted = |due| due <= self.tick && !self.quest.is_met;
            self.quest.barrels[index].back_at = match back_at {
                None if !is_there => Some(self.tick + self.rules.quests.barrel_ticks),
                Some(due)
                    if is_wanted(due) && self.takes_bomb(tile) && self.is_bare_floor(tile) =>
                {
                    let blast = Blast { reach: self.rules.quests.barrel_reach, pierces: false };
                    let barrel = self.new_bomb(BombKind::Barrel, self.ducks[0].player, tile, blast);
                    self.put_down(barrel);
                    self.events.extend((self.tick > 0).then_some(Event::BombLand { at: tile }));
                    None
                }
                unchanged => unchanged,
            };
        }
    }

    /// Whether every barrel stands in its place.
    pub(crate) fn are_barrels_ready(&self) -> bool {
        self.quest.barrels.iter().all(|barrel| barrel.back_at.is_none())
    }
}
