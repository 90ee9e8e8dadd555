use std::ops::{Add, Mul, Neg, Sub};

use super::Tick;

/// A distance in tiles, in fixed point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fixed(i32);

impl Fixed {
    pub(crate) const ZERO: Self = Self(0);
    /// Divisible by 1 to 16, 18, 24 and 32, so that the usual speeds cross a tile exactly.
    pub(crate) const TILE: Self = Self(1_441_440);
    pub(crate) const HALF_TILE: Self = Self(Self::TILE.0 / 2);

    /// The distance covered in one tick by something that crosses a tile in `ticks`.
    pub(crate) fn per_tick(ticks: Tick) -> Self {
        Self(Self::TILE.0.unsigned_abs().div_ceil(ticks).cast_signed())
    }

    /// How many whole ticks of travel fit into this distance, at `pace` ticks a tile.
    pub(crate) fn whole_ticks(self, pace: Tick) -> Tick {
        (self.0 / Self::per_tick(pace).0).unsigned_abs()
    }

    /// The nearest whole number of pixels, where a tile is `tile_size` of them.
    pub(crate) fn to_pixels(self, tile_size: i32) -> i32 {
        (self.0 * tile_size + Self::HALF_TILE.0).div_euclid(Self::TILE.0)
    }
}

impl From<Fixed> for i64 {
    fn from(distance: Fixed) -> Self {
        distance.0.into()
    }
}

impl Add for Fixed {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Fixed {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_speed_crosses_a_tile_in_exactly_its_ticks() {
        for ticks in 2..=600 {
            let step = Fixed::per_tick(ticks);
            assert!(step * ticks as i32 >= Fixed::TILE, "{ticks}");
            assert!(step * (ticks as i32 - 1) < Fixed::TILE, "{ticks}");
        }
    }

    #[test]
    fn rounds_to_the_nearest_pixel() {
        assert_eq!(Fixed::HALF_TILE.to_pixels(24), 12);
        assert_eq!((-Fixed::HALF_TILE).to_pixels(24), -12);
        assert_eq!(Fixed::per_tick(32).to_pixels(24), 1);
    }
}
