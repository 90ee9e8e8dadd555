use serde::{Deserialize, Serialize};

use super::{COLUMNS, Rules, Tiles, Troop};
use crate::base::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The tile that is `depth` columns in from this side's edge.
    pub(crate) fn tile(self, depth: i32, row: i32) -> Tile {
        Tile::new(if self == Self::Left { depth } else { COLUMNS - 1 - depth }, row)
    }

    /// Where its stacks may stand at the start.
    pub(crate) fn camp(self) -> Tiles {
        Tiles::ALL.iter().filter(|tile| self.tile(tile.x, 0).x < 2).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shield {
    pub(crate) percent: u32,
    pub(crate) last_round: u32,
}

/// All of one side's units of a kind. A dead one keeps its tile, for resurrection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    pub(crate) side: Side,
    /// Its place in the rules' list.
    pub(crate) unit: usize,
    pub(crate) at: Tile,
    /// Of all its units together. The count follows from it, so only one is ever wounded.
    pub(crate) health: u64,
    pub(crate) full_health: u64,
    pub(super) unit_health: u64,
    pub(crate) has_retaliated: bool,
    pub(crate) shield: Option<Shield>,
    /// How many more of its turns it loses.
    pub(crate) frozen_turns: u32,
    /// A structure does not.
    pub(crate) fights: bool,
    /// Its side loses with it.
    pub(crate) is_vital: bool,
    /// The round in which it is due. Until it is here, it has no health.
    pub(crate) arrives: Option<u32>,
}

impl Stack {
    pub(super) fn new(side: Side, troop: &Troop, rules: &Rules) -> Self {
        let Troop { unit, count, at, is_vital, arrives } = *troop;
        let unit_health = u64::from(rules.units[unit].health);
        let full_health = count * unit_health;
        Self {
            side,
            unit,
            at,
            health: if arrives.is_some() { 0 } else { full_health },
            full_health,
            unit_health,
            has_retaliated: false,
            shield: None,
            frozen_turns: 0,
            fights: rules.units[unit].fights(),
            is_vital,
            arrives,
        }
    }

    pub(crate) fn arrive(&mut self, at: Tile) {
        (self.at, self.health, self.arrives) = (at, self.full_health, None);
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub(crate) fn has_fallen(&self) -> bool {
        !self.is_alive() && self.arrives.is_none()
    }

    pub(crate) fn is_frozen(&self) -> bool {
        self.frozen_turns > 0
    }

    pub(crate) fn count(&self) -> u64 {
        self.health.div_ceil(self.unit_health)
    }

    pub(crate) fn starting_count(&self) -> u64 {
        self.full_health / self.unit_health
    }

    pub(crate) fn lost(&self) -> u64 {
        if self.arrives.is_some() { 0 } else { self.starting_count() - self.count() }
    }

    /// Of the one unit that may be wounded.
    pub(crate) fn top_health(&self) -> u64 {
        self.health - self.count().saturating_sub(1) * self.unit_health
    }

    pub(crate) fn shield_percent(&self) -> u32 {
        self.shield.map_or(0, |shield| shield.percent)
    }
}
