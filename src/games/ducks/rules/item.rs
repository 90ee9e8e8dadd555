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
    Punch = 14,
    Glove = 15,
    Keg = 16,
    Mine = 17,
    Frog = 18,
    Ostrich = 19,
    Turtle = 20,
}

impl Item {
    pub(crate) const CURSES: [Self; 4] =
        [Self::Slow, Self::ShortReach, Self::NoBombs, Self::AutoBombs];
    /// On the floor they all look alike.
    pub(crate) const EGGS: [Self; 3] = [Self::Frog, Self::Ostrich, Self::Turtle];
    /// Those that a duck keeps until it dies.
    pub(super) const LASTING: [Self; 12] = [
        Self::ExtraBomb,
        Self::ExtraReach,
        Self::Detonator,
        Self::Skates,
        Self::Barrier,
        Self::Kick,
        Self::Pierce,
        Self::LineBomb,
        Self::Punch,
        Self::Glove,
        Self::Keg,
        Self::Mine,
    ];

    pub(crate) fn is_curse(self) -> bool {
        Self::CURSES.contains(&self)
    }
}

/// What a duck is under for a limited time. Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    Invincible = 0,
    Ghost = 1,
    Slow = 2,
    ShortReach = 3,
    NoBombs = 4,
    AutoBombs = 5,
    /// The turtle's trick.
    Shell = 6,
    /// The ostrich's trick.
    Charge = 7,
    /// It has been robbed of the golden egg.
    Dazed = 8,
}

impl Effect {
    /// One more than the highest number.
    pub(super) const COUNT: usize = Self::Dazed as usize + 1;
    pub(super) const CURSES: [Self; 4] =
        [Self::Slow, Self::ShortReach, Self::NoBombs, Self::AutoBombs];
}
