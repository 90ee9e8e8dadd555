use serde::{Deserialize, Serialize};

/// A power-up or a curse. New kinds go last: the order decides what a seed hides in the boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Item {
    ExtraBomb,
    ExtraReach,
    Detonator,
    Skates,
    Invincible,
    Ghost,
    Barrier,
    Slow,
    ShortReach,
    NoBombs,
    AutoBombs,
    Kick,
    Pierce,
    LineBomb,
}

impl Item {
    pub(crate) const CURSES: [Self; 4] =
        [Self::Slow, Self::ShortReach, Self::NoBombs, Self::AutoBombs];

    pub(crate) fn is_curse(self) -> bool {
        Self::CURSES.contains(&self)
    }
}

/// What an item does to a duck for a limited time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    Invincible,
    Ghost,
    Slow,
    ShortReach,
    NoBombs,
    AutoBombs,
}

impl Effect {
    pub(super) const COUNT: usize = 6;
    pub(super) const CURSES: [Self; 4] =
        [Self::Slow, Self::ShortReach, Self::NoBombs, Self::AutoBombs];
}
