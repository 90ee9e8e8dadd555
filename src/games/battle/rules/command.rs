//! What can be asked of a battle, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Outcome, Rules, Side};
use crate::base::Tile;

/// For the stack whose turn it is, or for its hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Command {
    Move(Tile),
    Attack(Tile),
    Wait,
    Strike(Tile),
    Cast(Casting),
    /// The side whose turn it is loses.
    Surrender,
}

impl Command {
    /// Whether its spell and its unit are in the rules' lists.
    pub(crate) fn fits(self, rules: &Rules) -> bool {
        let Self::Cast(Casting { spell, unit, .. }) = self else { return true };
        spell < rules.spells.len() && unit < Some(rules.units.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Casting {
    pub(crate) spell: usize,
    pub(crate) at: Option<Tile>,
    /// Where a teleport ends.
    pub(crate) to: Option<Tile>,
    /// Which kind is meant, where several dead stacks lie on the tile; otherwise the largest is.
    pub(crate) unit: Option<usize>,
}

impl Casting {
    pub(crate) fn new(spell: usize, at: Option<Tile>) -> Self {
        Self { spell, at, to: None, unit: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the battle is over")]
    Over,
    #[error("that needs a tile on the field")]
    NoTile,
    #[error("that tile is taken")]
    Taken,
    #[error("that tile is blocked")]
    Blocked,
    #[error("the stack cannot get there in one move")]
    TooFar,
    #[error("there is no enemy stack on that tile")]
    NoEnemy,
    #[error("that enemy is not next to the stack")]
    NotAdjacent,
    #[error("the stack cannot shoot while an enemy is next to it")]
    Pinned,
    #[error("the hero has already acted in this round")]
    HeroHasActed,
    #[error("the hero does not have that spell")]
    NotOwned,
    #[error("the hero has too little mana")]
    NoMana,
    #[error("there is no own stack on that tile")]
    NoOwnStack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BlowKind {
    Melee,
    Shot,
    Retaliation,
    Breath,
}

/// One stack hitting another, with every factor of the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Blow {
    pub(crate) kind: BlowKind,
    pub(crate) count: u64,
    pub(crate) roll: u32,
    pub(crate) attack_percent: u32,
    pub(crate) defence_percent: u32,
    /// Of those four, rounded.
    pub(crate) product: u64,
    pub(crate) critical: bool,
    /// What the target's cover takes off a shot.
    #[serde(skip_serializing_if = "is_zero")]
    pub(crate) cover_percent: u32,
}

fn is_zero(percent: &u32) -> bool {
    *percent == 0
}

/// Damage or healing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) stack: usize,
    /// Damage counts in full, even beyond the stack's health.
    pub(crate) amount: u64,
    /// Killed, or brought back.
    pub(crate) units: u64,
    pub(crate) shield_percent: u32,
}

/// Stacks go by their places in the battle's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Moved {
        stack: usize,
        to: Tile,
        /// Through mud.
        wades: bool,
    },
    Waited {
        stack: usize,
    },
    Hit {
        by: usize,
        blow: Blow,
        change: Change,
    },
    /// What it did to each stack follows. `spell` is `None` for a strike.
    HeroActed {
        side: Side,
        spell: Option<usize>,
        at: Option<Tile>,
    },
    Hurt(Change),
    Healed(Change),
    Teleported {
        stack: usize,
        to: Tile,
    },
    Shielded {
        stack: usize,
        percent: u32,
        last_round: u32,
    },
    Frozen {
        stack: usize,
        turns: u32,
    },
    LostTurn {
        stack: usize,
    },
    Regenerated(Change),
    Arrived {
        stack: usize,
        at: Tile,
    },
    Surrendered(Side),
    Round(u32),
    Over(Outcome),
}

impl Event {
    /// Whether it is one of the results that follow [`Self::HeroActed`].
    pub(crate) fn is_a_heros_doing(self) -> bool {
        matches!(
            self,
            Self::Hurt(_)
                | Self::Healed(_)
                | Self::Teleported { .. }
                | Self::Shielded { .. }
                | Self::Frozen { .. }
        )
    }
}

/// For trying a command when only the result matters.
pub(crate) struct Unheard;

impl Extend<Event> for Unheard {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, _: I) {}
}
