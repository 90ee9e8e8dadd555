use serde::{Deserialize, Serialize};

/// A power-up or a curse. Checksums hold its number, which also orders the draw for the boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Item {
    ExtraBomb = 0,
    ExtraReach = 1,
    Detonator = 2,
    Skates = 3,
    Invincible = 4,
    Ghost = 5,
    Barrier = 6,
    Slow = 7,
    ShortReach = 8,
    NoBombs = 9,
    AutoBombs = 10,
    Kick = 11,
    Pierce = 12,
    LineBomb = 13,
}

impl Item {
    pub(crate) const CURSES: [Self; 4] =
        [Self::Slow, Self::ShortReach, Self::NoBombs, Self::AutoBombs];

    pub(crate) fn is_curse(self) -> bool {
        Self::CURSES.contains(&self)
    }
}

/// What an item does to a duck for a limited time. Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    Invincible = 0,
    Ghost = 1,
    Slow = 2,
    ShortReach = 3,
    NoBombs = 4,
    AutoBombs = 5,
}

impl Effect {
    /// One more than the highest number.
    pub(super) const COUNT: usize = Self::AutoBombs as usize + 1;
    pub(super) const CURSES: [Self; 4] =
        [Self::Slow, Self::ShortReach, Self::NoBombs, Self::AutoBombs];
}
