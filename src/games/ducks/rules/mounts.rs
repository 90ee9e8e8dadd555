//! What hatches from eggs. Each mount has a trick on the second key, and takes one hit.

use serde::Serialize;

use super::{Duck, Effect, Event, Place, Player, World};
use crate::base::{Direction, Tile};

/// In tiles: the first that ends on open floor is taken.
const HOPS: [usize; 2] = [2, 3];

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mount {
    /// Hops over whatever is next.
    Frog = 1,
    /// Charges straight on, and smashes the box that stops it.
    Ostrich = 2,
    /// Hides in its shell, where nothing hurts.
    Turtle = 3,
}

impl World {
    /// The duck's mount, if that has rested since its last trick.
    pub(crate) fn ready_mount(&self, duck: &Duck) -> Option<Mount> {
        duck.mount.filter(|_| self.tick >= duck.trick_ready_at)
    }

    pub(crate) fn hop_target(&self, from: Tile, way: Direction) -> Option<Tile> {
        let mut ends = HOPS.into_iter().filter_map(|length| from.ray(way).nth(length - 1));
        ends.find(|&tile| self.cells.get(tile).is_some() && self.is_open(tile))
    }

    /// Returns whether it could.
    pub(super) fn do_trick(&mut self, player: Player) -> bool {
        let (duck, toys) = (self.duck(player), self.rules.toys.clone());
        let (Some(mount), here, way) = (self.ready_mount(duck), duck.tile(), duck.facing) else {
            return false;
        };
        let rest = match mount {
            Mount::Frog => {
                let Some(target) = self.hop_target(here, way) else { return false };
                self.take_off(player, way, target);
                toys.hop_rest_ticks
            }
            Mount::Ostrich => {
                if duck.place.side().is_some_and(|side| side.is_across(way)) {
                    self.duck_mut(player).place = Place::centre_of(here);
                }
                self.start_effect(player, Effect::Charge, toys.charge_ticks);
                toys.charge_rest_ticks
            }
            Mount::Turtle => {
                self.start_effect(player, Effect::Shell, toys.shell_ticks);
                toys.shell_rest_ticks
            }
        };
        self.duck_mut(player).trick_ready_at = self.tick + rest;
        self.events.push(Event::Trick { player, mount });
        true
    }

    /// For a duck that has had its move.
    pub(super) fn end_blocked_charge(&mut self, player: Player) {
        let duck = self.duck(player);
        if duck.has(Effect::Charge) && duck.carried.is_none() && self.skid(duck).is_none() {
            let ahead = duck.tile().step(duck.facing);
            self.lift_effect(player, Effect::Charge);
            if self.cells[ahead].terrain.is_breakable() {
                self.smash(ahead, player);
            }
        }
    }

    /// Returns whether a mount or a heart took the hit.
    pub(super) fn absorb_hit(&mut self, player: Player) -> bool {
        let duck = self.duck_mut(player);
        let mount = duck.mount.take();
        if mount.is_none() {
            let Some(left) = duck.hearts.checked_sub(1) else { return false };
            duck.hearts = left;
        }
        self.lift_effect(player, Effect::Charge);
        self.start_effect(player, Effect::Invincible, self.rules.toys.recovery_ticks);
        self.events.push(Event::Spared { player, mount });
        true
    }
}
