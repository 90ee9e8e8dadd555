//! What a duck starts with: the rules' items and its mode's, its handicap, the catch-up,
//! and what it brings from the stage before.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tuning::values::items;
use super::{Duck, Item, Level, Player, Tally, World};

/// In steps, either way.
pub(crate) const MAX_HANDICAP: i32 = 3;

/// The power-ups and the mount that a duck carries from stage to stage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Kit(#[serde(deserialize_with = "items")] Vec<Item>);

impl Kit {
    /// Within limits, so that playing one stage again and again does not make the rest trivial.
    pub(crate) fn of(duck: &Duck) -> Self {
        let most = |item| match item {
            Item::ExtraBomb => 5,
            Item::ExtraReach => 4,
            Item::Skates => 2,
            _ => 1,
        };
        let counted = Item::LASTING.into_iter().zip(duck.gathered);
        let items = counted
            .flat_map(|(item, count)| std::iter::repeat_n(item, count.min(most(item)).into()));
        Self(items.chain(duck.mount.map(|mount| Item::EGGS[mount as usize - 1])).collect())
    }

    /// With whatever of `least` it lacks. Its own mount stays.
    pub(crate) fn topped_up(&self, least: &[Item]) -> Vec<Item> {
        let mut lacking = least.to_vec();
        for item in &self.0 {
            lacking.iter().position(|other| other == item).map(|place| lacking.remove(place));
        }
        [lacking, self.0.clone()].concat()
    }
}

impl World {
    pub(super) fn unpack_kit(&mut self, player: Player, level: &Level) {
        let kit = self.rules.kits.get(player.index()).cloned().unwrap_or_default();
        let least = level.stage.as_ref().map_or(&[][..], |stage| &stage.kit);
        kit.topped_up(least).into_iter().for_each(|item| self.gather(player, item));
    }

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
