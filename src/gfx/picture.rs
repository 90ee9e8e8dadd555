use std::ops::Range;

use super::color::{COLOR_COUNT, PIXELS, Pixel};
use super::{Color, Frame, Rect, Tint};

/// Palette indices, then four for the tint. `build.rs` packs it.
static TILESET: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/tileset.bin"));
const TRANSPARENT: u8 = u8::MAX;

/// Frames of one size, stored one after another in the tileset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    offset: u32,
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) frames: u32,
}

impl Sprite {
    pub(super) const fn packed(offset: u32, width: i32, height: i32, frames: u32) -> Self {
        Self { offset, width, height, frames }
    }

    /// Counts round and round, so that a clock can be passed in.
    pub(crate) fn frame(self, index: u32) -> Picture {
        let Self { width, height, .. } = self;
        let size = (width * height) as usize;
        let start = self.offset as usize + size * (index % self.frames) as usize;
        let indices = &TILESET[start..start + size];
        Picture {
            indices,
            width,
            height,
            tint: Tint::GOLD,
            solid: None,
            see_through: false,
            mirrored: false,
        }
    }
}

/// One frame of a sprite, and how to draw it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    indices: &'static [u8],
    pub(crate) width: i32,
    pub(crate) height: i32,
    tint: Tint,
    solid: Option<Color>,
    see_through: bool,
    mirrored: bool,
}

impl From<Sprite> for Picture {
    fn from(sprite: Sprite) -> Self {
        sprite.frame(0)
    }
}

impl Picture {
    pub(crate) fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Its silhouette.
    pub(crate) fn solid(self, color: Color) -> Self {
        Self { solid: Some(color), ..self }
    }

    /// Leaves out every other pixel, like a chequerboard.
    pub(crate) fn see_through(self, see_through: bool) -> Self {
        Self { see_through, ..self }
    }

    /// Left for right.
    pub(crate) fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    /// `height` rows of it, from row `top` down.
    pub(crate) fn strip(self, top: i32, height: i32) -> Self {
        let span = (top * self.width) as usize..((top + height) * self.width) as usize;
        Self { indices: &self.indices[span], height, ..self }
    }

    /// The rows that have anything in them.
    pub(crate) fn inked_rows(self) -> Range<i32> {
        let rows = || self.indices.chunks(self.width as usize);
        let is_inked = |row: &[u8]| row.iter().any(|&index| index != TRANSPARENT);
        let top = rows().position(is_inked).unwrap_or(0);
        top as i32..rows().rposition(is_inked).map_or(0, |last| last as i32 + 1)
    }

    /// The first row with something in the middle column.
    pub(crate) fn top_of_middle(self) -> i32 {
        let mut column =
            self.indices[self.width as usize / 2..].iter().step_by(self.width as usize);
        column.position(|&index| index != TRANSPARENT).unwrap_or(0) as i32
    }

    fn pixel(&self, index: u8) -> Pixel {
        match usize::from(index).checked_sub(COLOR_COUNT) {
            Some(shade) => self.tint.0[shade].pixel(),
            None => PIXELS[usize::from(index)],
        }
    }
}

impl Frame {
    /// With its top left corner at `(x, y)`.
    pub(crate) fn draw(&mut self, picture: impl Into<Picture>, x: i32, y: i32) {
        let picture = picture.into();
        match picture.solid.map(Color::pixel) {
            Some(pixel) => self.blit(&picture, x, y, |_| pixel),
            None => self.blit(&picture, x, y, |index| picture.pixel(index)),
        }
    }

    pub(crate) fn draw_centred(&mut self, picture: impl Into<Picture>, area: Rect) {
        let picture = picture.into();
        let place = area.centred(picture.width, picture.height);
        self.draw(picture, place.x, place.y);
    }

    /// A one-pixel rim, for the picture itself to be drawn over.
    pub(crate) fn draw_rim(&mut self, picture: Picture, x: i32, y: i32, color: Color) {
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            self.draw(picture.solid(color), x + dx, y + dy);
        }
    }

    fn blit(&mut self, picture: &Picture, x: i32, y: i32, paint: impl Fn(u8) -> Pixel) {
        let area = Rect::new(x, y, picture.width, picture.height);
        for (left, top, target) in self.rows_mut(area) {
            let row =
                &picture.indices[((top - y) * picture.width) as usize..][..picture.width as usize];
            let hidden = (left - x) as usize;
            let plot = |(pixel, &index): (&mut Pixel, &u8)| {
                if index != TRANSPARENT {
                    *pixel = paint(index);
                }
            };
            let pairs = target.iter_mut().zip(&row[hidden..]);
            if picture.see_through {
                pairs.skip(((left - x + top - y) % 2) as usize).step_by(2).for_each(plot);
            } else if picture.mirrored {
                target.iter_mut().zip(row.iter().rev().skip(hidden)).for_each(plot);
            } else {
                pairs.for_each(plot);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::sprites::DUCK_STAND_DOWN;

    #[test]
    fn a_picture_over_any_edge_shows_the_same_pixels() {
        let mut whole = Frame::new(100, 100);
        whole.draw(DUCK_STAND_DOWN, 40, 40);
        for (x, y) in [(-9, -12), (12, 9), (-9, 9), (50, 0), (-40, -40)] {
            let (mut clipped, mut expected) = (Frame::new(20, 20), Frame::new(20, 20));
            clipped.draw(DUCK_STAND_DOWN, x, y);
            expected.paste(&whole, x - 40, y - 40);
            assert_eq!(clipped.pixels(), expected.pixels(), "at {x}, {y}");
        }
    }

    #[test]
    fn a_tint_replaces_the_placeholder_colours() {
        let mut frame = Frame::new(24, 32);
        frame.draw(DUCK_STAND_DOWN.frame(0).tinted(Tint([Color::MINT; 4])), 0, 0);
        assert!(frame.pixels().contains(&Color::MINT.pixel()));
        assert!(frame.pixels().contains(&Color::ORANGE.pixel()), "the bill keeps its colour");
    }
}
