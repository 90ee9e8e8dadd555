//! Light and shadow, as a change of each colour for another.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::color::{LIGHTS, NIGHT_TONES, SHADOWS};
use super::{Frame, Mask, Rect, SCREEN};

/// A whole palette fits in a vector of this many bytes, so one shuffle looks as many pixels up.
const VECTOR: usize = 64;

/// What every colour becomes under some light. The result is in the palette too.
#[derive(Clone, Copy)]
pub(crate) struct ColorMap(&'static [u8; VECTOR]);

const fn padded(colors: &[u8]) -> [u8; VECTOR] {
    let mut table = [0; VECTOR];
    table.split_at_mut(colors.len()).0.copy_from_slice(colors);
    table
}

impl ColorMap {
    pub(crate) const SHADOW: Self = Self(&padded(&SHADOWS));
    pub(crate) const FIRELIGHT: Self = Self(&padded(&LIGHTS));
    /// Four tones of night, in which shapes can still be made out.
    pub(crate) const DUSK: Self = Self(&padded(&NIGHT_TONES));

    #[inline(always)]
    pub(super) fn of(self, pixel: u8) -> u8 {
        self.0[usize::from(pixel) % VECTOR]
    }

    pub(super) fn of_lanes(self, word: u64) -> u64 {
        u64::from_le_bytes(word.to_le_bytes().map(|pixel| self.of(pixel)))
    }

    #[inline(always)]
    fn of_vector<S: Simd>(self, pixels: u8x64<S>) -> u8x64<S> {
        u8x64::from_slice(pixels.simd, self.0).swizzle_dyn(pixels)
    }

    /// For a row of at least one vector.
    #[inline(always)]
    fn apply<S: Simd>(self, simd: S, row: &mut [u8]) {
        // The last vector may overlap the one before it, so it is worked out before that changes.
        let end = row.len() - VECTOR;
        let ending = self.of_vector(u8x64::from_slice(simd, &row[end..]));
        for pixels in row.as_chunks_mut::<VECTOR>().0 {
            self.of_vector(u8x64::from_slice(simd, pixels)).store_slice(pixels);
        }
        ending.store_slice(&mut row[end..]);
    }

    #[inline(always)]
    fn apply_where<S: Simd>(self, simd: S, row: &mut [u8], words: &[u64]) {
        for (pixels, &word) in row.as_chunks_mut::<VECTOR>().0.iter_mut().zip(words) {
            if word != 0 {
                let below = u8x64::from_slice(simd, pixels);
                let chosen = mask8x64::from_bitmask(simd, word);
                chosen.select(self.of_vector(below), below).store_slice(pixels);
            }
        }
    }
}

impl Frame {
    pub(crate) fn recolor(&mut self, area: Rect, map: ColorMap) {
        let Some(seen) = self.visible(area) else { return };
        if seen.width < VECTOR as i32 {
            return self.change_rows(seen, |_, _, row| {
                row.iter_mut().for_each(|pixel| *pixel = map.of(*pixel));
            });
        }
        dispatch!(Level::new(), simd => {
            for y in seen.y..seen.bottom() {
                map.apply(simd, self.row_mut(seen, y));
            }
        });
    }

    /// For a frame of the screen's size.
    pub(crate) fn recolor_masked(&mut self, mask: &Mask, map: ColorMap) {
        let Some(seen) = self.visible(SCREEN) else { return };
        dispatch!(Level::new(), simd => {
            for y in seen.y..seen.bottom() {
                map.apply_where(simd, self.row_mut(seen, y), mask.row(y));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_change_each_pixel_once_with_and_without_newer_instructions() {
        let map = ColorMap::SHADOW;
        let row: Vec<_> = (0..200).map(|place| (place * 7 % SHADOWS.len()) as u8).collect();
        let words = [0x8000_0001_00f0_5a01, 0, u64::MAX];
        for level in [Level::baseline(), Level::new()] {
            for length in VECTOR..=row.len() {
                let mut changed = row[..length].to_vec();
                dispatch!(level, simd => map.apply(simd, &mut changed));
                assert!(changed.into_iter().eq(row[..length].iter().map(|&pixel| map.of(pixel))));
            }
            let mut changed = row.clone();
            dispatch!(level, simd => map.apply_where(simd, &mut changed, &words));
            for (place, (&old, new)) in row.iter().zip(changed).enumerate() {
                let is_chosen =
                    words.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1);
                assert_eq!(new, if is_chosen { map.of(old) } else { old }, "at {place}");
            }
        }
    }
}
