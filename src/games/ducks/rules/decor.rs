//! What a level has only for its looks.

use super::Terrain;
use crate::base::{Grid, Tile};
use crate::lang::{Msg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decor {
    /// The theme's second kind of floor.
    Path,
    /// One of the theme's four, from 0. The first two are small and the others large.
    Landmark(u8),
}

impl Decor {
    pub(crate) fn of_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ',' => Some(Self::Path),
            '1'..='4' => Some(Self::Landmark(symbol as u8 - b'1')),
            _ => None,
        }
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Path => ',',
            Self::Landmark(index) => char::from(b'1' + index),
        }
    }

    /// The tiles that it stands on. A large landmark's `foot` is at the bottom middle of 3×2.
    pub(crate) fn footprint(self, foot: Tile) -> impl Iterator<Item = Tile> {
        foot.surroundings().filter(move |tile| match self {
            Self::Path => false,
            Self::Landmark(0 | 1) => *tile == foot,
            Self::Landmark(_) => tile.y <= foot.y,
        })
    }

    /// What the symbol at `tile` stands for, if it can be there.
    pub(super) fn read(
        symbols: &Grid<char>,
        terrain: &Grid<Terrain>,
        tile: Tile,
    ) -> Result<Self, Text> {
        let is_ground = |tile| matches!(terrain.get(tile), Some(Terrain::Floor | Terrain::Box));
        match (symbols[tile], Self::of_symbol(symbols[tile])) {
            (symbol, None) => {
                Err(Msg::FILE_UNKNOWN_SCENERY.quoting("symbol", format!("{symbol:?}")))
            }
            _ if terrain.get(tile).is_none() => Err(Msg::FILE_SCENERY_OUTSIDE.into()),
            (_, Some(decor)) if decor.footprint(tile).any(is_ground) => {
                Err(Msg::FILE_LANDMARK_PLACE.into())
            }
            (_, Some(decor)) => Ok(decor),
        }
    }
}
