use std::ops::Range;

use super::sprite::Makeup;
use super::{Color, Rect, Sprite, Tint, lanes};

/// The bit that marks a pixel as none.
pub(super) const TRANSPARENT: u8 = 0x80;
/// The bit that marks a pixel as a placeholder for one of a tint's colours.
pub(super) const TINTED: u8 = 0x40;

#[derive(Clone, Copy, Debug)]
pub(super) enum Ink {
    Own,
    Solid(Color),
    Rim(Color),
}

/// One frame of a sprite, and how to draw it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub(super) indices: &'static [u8],
    pub(crate) width: i32,
    pub(crate) height: i32,
    anchor: (i32, i32),
    pub(super) makeup: Makeup,
    pub(super) tint: Tint,
    pub(super) ink: Ink,
    pub(super) see_through: bool,
    pub(super) mirrored: bool,
}

impl From<Sprite> for Picture {
    fn from(sprite: Sprite) -> Self {
        sprite.frame(0)
    }
}

impl Picture {
    pub(super) fn new(
        indices: &'static [u8],
        (width, height): (i32, i32),
        anchor: (i32, i32),
        makeup: Makeup,
    ) -> Self {
        let (tint, ink, see_through, mirrored) = (Tint::GOLD, Ink::Own, false, false);
        Self { indices, width, height, anchor, makeup, tint, ink, see_through, mirrored }
    }

    /// What it covers when its anchor is at `(x, y)`.
    pub(crate) fn area_at(self, (x, y): (i32, i32)) -> Rect {
        let left = if self.mirrored { self.width - self.anchor.0 } else { self.anchor.0 };
        Rect::new(x - left, y - self.anchor.1, self.width, self.height)
    }

    pub(crate) fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Its silhouette.
    pub(crate) fn solid(self, color: Color) -> Self {
        Self { ink: Ink::Solid(color), ..self }
    }

    /// Only a line of one pixel around it. For pictures of up to 126 pixels across.
    pub(crate) fn rim(self, color: Color) -> Self {
        Self { ink: Ink::Rim(color), ..self }
    }

    /// Leaves out every other pixel, like a chequerboard.
    pub(crate) fn see_through(self, see_through: bool) -> Self {
        Self { see_through, ..self }
    }

    /// Left for right.
    pub(crate) fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    /// `height` rows of it, from row `top` down. They stand where they did in the whole.
    pub(crate) fn strip(self, top: i32, height: i32) -> Self {
        let span = (top * self.width) as usize..((top + height) * self.width) as usize;
        let anchor = (self.anchor.0, self.anchor.1 - top);
        Self { indices: &self.indices[span], height, anchor, ..self }
    }

    /// The rows that have anything in them.
    pub(crate) fn inked_rows(self) -> Range<i32> {
        let rows = || self.indices.chunks(self.width as usize);
        let is_inked = |row: &[u8]| row.iter().any(|index| index & TRANSPARENT == 0);
        let top = rows().position(is_inked).unwrap_or(0);
        top as i32..rows().rposition(is_inked).map_or(0, |last| last as i32 + 1)
    }

    /// The first row with something in the middle column.
    pub(crate) fn top_of_middle(self) -> i32 {
        let mut column =
            self.indices[self.width as usize / 2..].iter().step_by(self.width as usize);
        column.position(|index| index & TRANSPARENT == 0).unwrap_or(0) as i32
    }

    /// A bit for each pixel of the row that has ink, from the second lowest on.
    pub(super) fn ink_bits(&self, row: i32) -> u128 {
        if !(0..self.height).contains(&row) {
            return 0;
        }
        let indices = &self.indices[(row * self.width) as usize..][..self.width as usize];
        let (words, rest) = indices.as_chunks();
        let mut bits = 0;
        for index in rest.iter().rev() {
            bits = bits << 1 | u128::from(index & TRANSPARENT == 0);
        }
        for &word in words.iter().rev() {
            let ink = !lanes::having(u64::from_le_bytes(word), TRANSPARENT);
            bits = bits << lanes::COUNT | u128::from(lanes::bits_of(ink));
        }
        if self.mirrored { bits.reverse_bits() >> (127 - self.width) } else { bits << 1 }
    }
}
