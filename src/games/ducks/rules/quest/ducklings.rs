//! Ducklings follow the duck that frees them, in a line. A fright sends one back to its cage.

use crate::base::{Tick, Tile};
use crate::games::ducks::rules::{Event, Player, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Waiting,
    Following(Player),
    /// It has been led to the exit.
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Duckling {
    pub(crate) whereabouts: Whereabouts,
    pub(crate) tile: Tile,
    pub(super) cage: Tile,
    /// Its last step, for show.
    pub(crate) from: Tile,
    pub(crate) moved_at: Tick,
}

impl Duckling {
    pub(super) fn new(cage: Tile) -> Self {
        Self { whereabouts: Whereabouts::Waiting, tile: cage, cage, from: cage, moved_at: 0 }
    }

    pub(crate) fn is_safe(&self) -> bool {
        self.whereabouts == Whereabouts::Safe
    }

    fn go(&mut self, to: Tile, now: Tick) {
        (self.from, self.tile, self.moved_at) = (self.tile, to, now);
    }
}

impl World {
    pub(super) fn lead_ducklings(&mut self) {
        let mut ducklings = std::mem::take(&mut self.quest.ducklings);
        for duck in self.living_ducks().filter(|duck| duck.came_from != duck.tile()) {
            let follows =
                |one: &&mut Duckling| one.whereabouts == Whereabouts::Following(duck.player);
            let mut next = duck.came_from;
            for duckling in ducklings.iter_mut().filter(follows) {
                duckling.go(next, self.tick);
                next = duckling.from;
            }
        }
        ducklings.iter_mut().for_each(|duckling| self.mind(duckling));
        // One that has just been freed joins the end of its line.
        ducklings.sort_by_key(|duckling| duckling.whereabouts == Whereabouts::Waiting);
        self.quest.ducklings = ducklings;
    }

    fn mind(&mut self, duckling: &mut Duckling) {
        let at = duckling.tile;
        match duckling.whereabouts {
            Whereabouts::Waiting if !self.is_perilous(at) => {
                let Some(finder) = self.living_ducks().find(|duck| duck.tile() == at) else {
                    return;
                };
                duckling.whereabouts = Whereabouts::Following(finder.player);
                self.events.push(Event::DucklingFreed { at });
            }
            Whereabouts::Following(leader) => {
                let leader = self.duck(leader);
                if !leader.is_alive() || self.is_perilous(at) {
                    duckling.whereabouts = Whereabouts::Waiting;
                    duckling.go(duckling.cage, self.tick);
                    self.events.push(Event::DucklingFled { at });
                } else if Some(leader.tile()) == self.quest.exit {
                    let at = leader.tile();
                    duckling.whereabouts = Whereabouts::Safe;
                    duckling.go(at, self.tick);
                    self.events.push(Event::DucklingSafe { at });
                }
            }
            Whereabouts::Waiting | Whereabouts::Safe => {}
        }
    }

    fn is_perilous(&self, tile: Tile) -> bool {
        self.cells[tile].fire.is_some() || self.has_monster_on(tile)
    }

    pub(super) fn has_monster_on(&self, tile: Tile) -> bool {
        self.monsters.iter().any(|monster| monster.place.tile == tile && !monster.is_out_of_reach())
    }
}
