//! What a duck starts with: the rules' items and its mode's, its handicap, and the catch-up.

use std::sync::Arc;

use super::{Player, Tally, World};

/// In steps, either way.
pub(crate) const MAX_HANDICAP: i32 = 3;

impl World {
    /// For a round that has not begun: a heart for each win that a team is behind.
    pub(crate) fn catch_up(&mut self, tally: &Tally) {
        let most = if self.rules.catch_up { self.rules.catch_up_hearts } else { 0 };
        let best = self.ducks.iter().map(|duck| tally.wins(duck.team)).max().unwrap_or(0);
        for duck in &mut self.ducks {
            duck.edge += (best - tally.wins(duck.team)).min(most).cast_signed();
            duck.hearts = duck.edge.max(0).cast_unsigned();
        }
    }

    /// None of it scatters when the duck dies.
    pub(super) fn equip(&mut self, player: Player) {
        let rules = Arc::clone(&self.rules);
        let duck = self.duck_mut(player);
        duck.hearts = duck.edge.max(0).cast_unsigned();
        rules.start_items.iter().for_each(|&item| self.apply_item(player, item));
        if let Some(mode) = rules.mode() {
            let steps_behind = self.points_behind(self.duck(player).team) / mode.step;
            let help = rules.modes.underdog_items.iter().take(steps_behind as usize);
            mode.kit.iter().chain(help).for_each(|&item| self.apply_item(player, item));
        }
    }
}
