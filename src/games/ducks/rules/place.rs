use crate::base::{Direction, Fixed, Tile};

/// A point on the lanes that join tile centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// The tile that counts for the rules.
    pub(crate) tile: Tile,
    /// Which way from the tile's centre; meaningless while `offset` is zero.
    pub(super) side: Direction,
    /// How far from the centre: half a tile at most.
    pub(super) offset: Fixed,
}

impl Place {
    /// One tick's travel never takes more calls of [`Place::advance`] than this.
    pub(super) const MAX_LEGS: usize = 4;

    pub(crate) fn centre_of(tile: Tile) -> Self {
        Self { tile, side: Direction::Down, offset: Fixed::ZERO }
    }

    /// Which way this is from its tile's centre, unless it is on it.
    pub(crate) fn side(self) -> Option<Direction> {
        (self.offset > Fixed::ZERO).then_some(self.side)
    }

    /// How far this is from its tile's centre.
    pub(crate) fn offset(self) -> Fixed {
        self.offset
    }

    /// The way to move in order to leave this tile by `exit`: onto that lane first, if off it.
    pub(super) fn heading_for(self, exit: Direction) -> Direction {
        self.side().filter(|side| side.is_across(exit)).map_or(exit, Direction::opposite)
    }

    /// The distance from the centre of tile `[0, 0]`, across and down.
    pub(crate) fn coordinates(self) -> (Fixed, Fixed) {
        let (dx, dy) = self.side.delta();
        (Fixed::TILE * self.tile.x + self.offset * dx, Fixed::TILE * self.tile.y + self.offset * dy)
    }

    /// Moves along the lane, stopping at the next centre or border, where there may be something
    /// to decide. Returns what is left of `distance`.
    ///
    /// Reaching a border counts as crossing it in every direction, so mirrored arenas play alike.
    pub(super) fn advance(&mut self, direction: Direction, distance: Fixed) -> Fixed {
        debug_assert!(self.side().is_none_or(|side| !side.is_across(direction)));
        if self.side() == Some(direction.opposite()) {
            let leg = distance.min(self.offset);
            self.offset = self.offset - leg;
            if self.offset == Fixed::ZERO {
                *self = Self::centre_of(self.tile);
            }
            return distance - leg;
        }
        let leg = distance.min(Fixed::HALF_TILE - self.offset);
        self.offset = self.offset + leg;
        self.side = direction;
        if self.offset == Fixed::HALF_TILE {
            self.tile = self.tile.step(direction);
            self.side = direction.opposite();
        }
        distance - leg
    }
}
