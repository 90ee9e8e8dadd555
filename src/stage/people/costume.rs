//! The colours and hats to choose from.

use serde::{Deserialize, Serialize};

use crate::gfx::sprites::*;
use crate::gfx::{Color, Sprite, Tint};
use crate::ui::{Msg, cycle};

/// Of a duck's feathers. The first eight are the seats' own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Colour {
    #[default]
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

    pub(in crate::stage) fn name(self) -> Msg {
        match self {
            Self::Yellow => Msg::COLOUR_YELLOW,
            Self::Blue => Msg::COLOUR_BLUE,
            Self::Red => Msg::COLOUR_RED,
            Self::Green => Msg::COLOUR_GREEN,
            Self::White => Msg::COLOUR_WHITE,
            Self::Pink => Msg::COLOUR_PINK,
            Self::Purple => Msg::COLOUR_PURPLE,
            Self::Teal => Msg::COLOUR_TEAL,
            Self::Orange => Msg::COLOUR_ORANGE,
            Self::Brown => Msg::COLOUR_BROWN,
        }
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

/// Each in the arena's size and in a portrait's, with its name.
static HATS: [(Sprite, Sprite, Msg); Hat::COUNT] = [
    (HAT_1, BIG_HAT_1, Msg::HAT_CAP),
    (HAT_2, BIG_HAT_2, Msg::HAT_PIRATE),
    (HAT_3, BIG_HAT_3, Msg::HAT_CHEF),
    (HAT_4, BIG_HAT_4, Msg::HAT_TOP),
    (HAT_5, BIG_HAT_5, Msg::HAT_VIKING),
    (HAT_6, BIG_HAT_6, Msg::HAT_BOW),
    (HAT_7, BIG_HAT_7, Msg::HAT_PARTY),
    (HAT_8, BIG_HAT_8, Msg::HAT_SOMBRERO),
    (HAT_9, BIG_HAT_9, Msg::HAT_PROPELLER),
    (HAT_10, BIG_HAT_10, Msg::HAT_BUNNY),
    (HAT_11, BIG_HAT_11, Msg::HAT_TOADSTOOL),
    (HAT_12, BIG_HAT_12, Msg::HAT_POT),
    (HAT_13, BIG_HAT_13, Msg::HAT_SANTA),
    (HAT_14, BIG_HAT_14, Msg::HAT_KNIGHT),
    (HAT_15, BIG_HAT_15, Msg::HAT_HEADPHONES),
    (HAT_16, BIG_HAT_16, Msg::HAT_SHARK),
    (HAT_17, BIG_HAT_17, Msg::HAT_EXPLORER),
    (HAT_18, BIG_HAT_18, Msg::HAT_LILY),
    (HAT_19, BIG_HAT_19, Msg::HAT_CRAB),
    (HAT_20, BIG_HAT_20, Msg::HAT_PHARAOH),
    (HAT_21, BIG_HAT_21, Msg::HAT_YETI),
    (HAT_22, BIG_HAT_22, Msg::HAT_CROWN),
];

/// Files count them from 1. The first eight are the seats' own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Hat(u8);

impl Hat {
    /// Anyone may wear the first so many. The rest are won, in their order.
    const FREE: usize = 16;
    pub(crate) const PRIZES: usize = 6;
    const COUNT: usize = Self::FREE + Self::PRIZES;

    /// From 0.
    pub(crate) fn prize(index: usize) -> Self {
        Self((Self::FREE + index + 1) as u8)
    }

    pub(crate) fn of_seat(seat: usize) -> Self {
        Self(seat as u8 + 1)
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(super) fn stepped(self, step: i32, prizes_won: usize) -> Self {
        Self(cycle(self.index(), step, Self::FREE + prizes_won.min(Self::PRIZES)) as u8 + 1)
    }

    pub(crate) fn name(self) -> Msg {
        HATS[self.index()].2
    }

    /// With a frame for each way of facing.
    pub(crate) fn small(self) -> Sprite {
        HATS[self.index()].0
    }

    pub(crate) fn big(self) -> Sprite {
        HATS[self.index()].1
    }
}

impl Default for Hat {
    fn default() -> Self {
        Self(1)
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
