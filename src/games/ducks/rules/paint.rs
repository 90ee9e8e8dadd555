//! `paint`: flames colour the floor, and the team with the most of it wins.

use super::{Event, Goal, Player, World};
use crate::base::Tile;

impl World {
    pub(super) fn paint(&mut self, at: Tile, player: Player) {
        let team = self.duck(player).team;
        if self.rules.goal != Goal::Paint || self.cells[at].claim == Some(team) {
            return;
        }
        if let Some(former) = self.cells[at].claim.replace(team) {
            *self.score_mut(former) -= 1;
        }
        *self.score_mut(team) += 1;
        self.events.push(Event::Paint { player, at });
    }

    /// A victim bursts in its killer's colour.
    pub(super) fn splash(&mut self, at: Tile, killer: Player) {
        for tile in at.square(self.rules.modes.splash_radius) {
            if self.cells.get(tile).is_some() && self.is_ground(tile) {
                self.paint(tile, killer);
            }
        }
    }
}
