//! The colours, shapes and rooms that a rules file can ask for.

use serde::de::IntoDeserializer;
use serde::de::value::Error;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub(crate) enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Purple,
    Orange,
    Teal,
    Pink,
    White,
    Brown,
    #[serde(alias = "gray")]
    Grey,
}

impl Colour {
    const TONES: [(Self, u32); 11] = [
        (Self::Red, 0xd0_2828),
        (Self::Blue, 0x30_60e0),
        (Self::Yellow, 0xf8_e040),
        (Self::Green, 0x40_b030),
        (Self::Purple, 0x88_38c0),
        (Self::Orange, 0xf0_8820),
        (Self::Teal, 0x20_b8b0),
        (Self::Pink, 0xf0_78b8),
        (Self::White, 0xf0_f0f0),
        (Self::Brown, 0x88_5830),
        (Self::Grey, 0x58_5868),
    ];

    /// For the entry at `index` of a list, if it names none.
    pub(crate) fn nth(index: usize) -> Self {
        Self::TONES[index % Self::TONES.len()].0
    }

    /// The picture never leaves the palette, so `#rrggbb` gets the nearest of our colours.
    fn nearest(code: &str) -> Option<Self> {
        let digits = code.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let wanted = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        let distance = |tone: u32| -> u32 {
            let channels = tone.to_be_bytes().into_iter().zip(wanted);
            channels.map(|(ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2)).sum()
        };
        Self::TONES.into_iter().min_by_key(|(_, tone)| distance(*tone)).map(|(colour, _)| colour)
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?.to_lowercase();
        let named: Result<Self, Error> = Self::deserialize(text.as_str().into_deserializer());
        named.or_else(|error| {
            let cause = || serde::de::Error::custom(format!("{error}, or a code like `#ff8800`"));
            Self::nearest(&text).ok_or_else(cause)
        })
    }
}

impl Serialize for Colour {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// Of an ingredient.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shape {
    Eye,
    Leaf,
    Mushroom,
    Drop,
    Berry,
    Feather,
    Crystal,
    Moon,
    Flower,
    Root,
    Shell,
    Bone,
}

impl Shape {
    /// For the entry at `index` of a list, if it names none.
    pub(crate) fn nth(index: usize) -> Self {
        use Shape::*;
        [Eye, Leaf, Mushroom, Drop, Berry, Feather, Crystal, Moon, Flower, Root, Shell, Bone]
            [index % 12]
    }
}

/// Of a vessel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Glassware {
    #[default]
    Flask,
    Beaker,
    Cauldron,
    Bottle,
    Vial,
    Jar,
}

/// Of a power-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Emblem {
    Hourglass,
    Star,
    Heart,
    Shield,
    Arrows,
    #[default]
    Bolt,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Room {
    #[default]
    Kitchen,
    Greenhouse,
    Grotto,
    Tower,
}

impl Room {
    pub(crate) const ALL: [Self; 4] = [Self::Kitchen, Self::Greenhouse, Self::Grotto, Self::Tower];
}
