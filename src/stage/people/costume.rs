//! The colours and hats to choose from.

use serde::{Deserialize, Serialize};

use crate::gfx::sprites::*;
use crate::gfx::{Color, Sprite, Tint};

/// Of a duck's feathers. The first eight are the seats' own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Colour {
    Yellow,
    Blue,
    Red,
    Green,
    White,
    Pink,
    Purple,
    Teal,
    Orange,
    Brown,
}

impl Colour {
    pub(crate) const ALL: [Self; 10] = [
        Self::Yellow,
        Self::Blue,
        Self::Red,
        Self::Green,
        Self::White,
        Self::Pink,
        Self::Purple,
        Self::Teal,
        Self::Orange,
        Self::Brown,
    ];

    pub(crate) fn of_seat(seat: usize) -> Self {
        Self::ALL[seat]
    }

    /// This one, or if it is taken the first that is not.
    pub(crate) fn or_free(self, taken: &[Self]) -> Self {
        [self].into_iter().chain(Self::ALL).find(|one| !taken.contains(one)).unwrap_or(self)
    }

    pub(crate) fn tint(self) -> Tint {
        match self {
            Self::Yellow => Tint::GOLD,
            Self::Blue => Tint::BLUE,
            Self::Red => Tint([Color::CRIMSON, Color::RED, Color::CORAL, Color::BLUSH]),
            Self::Green => Tint([Color::FOREST, Color::GRASS, Color::LEAF, Color::LIME]),
            Self::White => Tint::WHITE,
            Self::Pink => Tint::PINK,
            Self::Purple => Tint::PURPLE,
            Self::Teal => Tint([Color::DEEP, Color::TEAL, Color::MINT, Color::ICE]),
            Self::Orange => Tint([Color::CRIMSON, Color::RUST, Color::ORANGE, Color::GOLD]),
            Self::Brown => Tint::BROWN,
        }
    }
}

/// Each in the arena's size, and in a portrait's.
static HATS: [(Sprite, Sprite); Hat::COUNT] = [
    (HAT_1, BIG_HAT_1),
    (HAT_2, BIG_HAT_2),
    (HAT_3, BIG_HAT_3),
    (HAT_4, BIG_HAT_4),
    (HAT_5, BIG_HAT_5),
    (HAT_6, BIG_HAT_6),
    (HAT_7, BIG_HAT_7),
    (HAT_8, BIG_HAT_8),
];

/// Files and screens count them from 1. The first eight are the seats' own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Hat(u8);

impl Hat {
    pub(crate) const COUNT: usize = 8;

    pub(crate) fn of_seat(seat: usize) -> Self {
        Self(seat as u8 + 1)
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// With a frame for each way of facing.
    pub(crate) fn small(self) -> Sprite {
        HATS[self.index()].0
    }

    pub(super) fn big(self) -> Sprite {
        HATS[self.index()].1
    }
}

impl TryFrom<u8> for Hat {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        match (1..=Self::COUNT).contains(&number.into()) {
            true => Ok(Self(number)),
            false => Err(format!("there is no hat {number}: they are 1 to {}", Self::COUNT)),
        }
    }
}
