//! The battlefield's tiles, and sets of them.

use std::ops::{BitAnd, BitOr, Not};

use crate::base::Tile;

pub(crate) const COLUMNS: i32 = 12;
pub(crate) const ROWS: i32 = 10;

/// In the eight directions, with nothing in the way.
pub(crate) fn steps_between(from: Tile, to: Tile) -> u32 {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
}

/// A bit for each tile, row by row. The computer player asks for many thousands a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles(u128);

impl Tiles {
    pub(crate) const ALL: Self = Self((1 << (COLUMNS * ROWS)) - 1);
    const LEFT_EDGE: u128 = Self::ALL.0 / ((1 << COLUMNS) - 1);
    const RIGHT_EDGE: u128 = Self::LEFT_EDGE << (COLUMNS - 1);

    /// Empty for a tile that is off the field.
    pub(crate) fn of(tile: Tile) -> Self {
        let is_on_field = (0..COLUMNS).contains(&tile.x) && (0..ROWS).contains(&tile.y);
        Self(if is_on_field { 1 << (tile.y * COLUMNS + tile.x) } else { 0 })
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, tile: Tile) -> bool {
        !(self & Self::of(tile)).is_empty()
    }

    /// With every tile that touches one of these.
    pub(crate) fn grown(self) -> Self {
        let wide = self.0 | (self.0 & !Self::RIGHT_EDGE) << 1 | (self.0 & !Self::LEFT_EDGE) >> 1;
        Self(wide | wide << COLUMNS | wide >> COLUMNS) & Self::ALL
    }

    /// What can be reached from these tiles over `free` ones: in no steps, in one, in two…
    pub(crate) fn spreading(self, free: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&reached| Some(reached | reached.grown() & free))
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Tile> + Clone {
        std::iter::from_fn(move || {
            let index = (self.0 != 0).then(|| self.0.trailing_zeros() as i32)?;
            self.0 &= self.0 - 1;
            Some(Tile::new(index % COLUMNS, index / COLUMNS))
        })
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().map(Self::of).fold(Self::default(), Self::bitor)
    }
}

impl BitOr for Tiles {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Tiles {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Tiles {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0) & Self::ALL
    }
}
