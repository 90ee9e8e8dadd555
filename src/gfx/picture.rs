use std::hint::select_unpredictable;
use std::ops::Range;

use super::color::{COLOR_COUNT, PIXELS, Pixel};
use super::{Color, ColorMap, Frame, Rect, Sprite, Tint};

const TRANSPARENT: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
enum Ink {
    Own,
    Solid(Color),
    Rim(Color),
}

/// One frame of a sprite, and how to draw it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    indices: &'static [u8],
    pub(crate) width: i32,
    pub(crate) height: i32,
    anchor: (i32, i32),
    tint: Tint,
    ink: Ink,
    see_through: bool,
    mirrored: bool,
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
    ) -> Self {
        let (tint, ink) = (Tint::GOLD, Ink::Own);
        Self { indices, width, height, anchor, tint, ink, see_through: false, mirrored: false }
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

    /// A bit for each pixel of the row that has ink, from the second lowest on.
    fn ink_bits(&self, row: i32) -> u128 {
        let indices = usize::try_from(row)
            .ok()
            .and_then(|row| self.indices.chunks(self.width as usize).nth(row));
        let push = |bits: u128, &index: &u8| (bits | u128::from(index != TRANSPARENT)) << 1;
        let indices = indices.unwrap_or_default().iter();
        if self.mirrored { indices.fold(0, push) } else { indices.rev().fold(0, push) }
    }

    /// What each index stands for, its tint included.
    fn pixels(&self) -> [Pixel; 256] {
        let mut pixels = PIXELS;
        pixels[COLOR_COUNT..][..4].copy_from_slice(&self.tint.0.map(Color::pixel));
        pixels
    }
}

impl Frame {
    /// With its top left corner at `(x, y)`.
    pub(crate) fn draw(&mut self, picture: impl Into<Picture>, x: i32, y: i32) {
        let picture = picture.into();
        match picture.ink {
            Ink::Own => {
                let pixels = picture.pixels();
                self.blit(&picture, x, y, |_, index| pixels[usize::from(index)]);
            }
            Ink::Solid(color) => self.blit(&picture, x, y, |_, _| color.pixel()),
            Ink::Rim(color) => self.trace(&picture, x, y, color),
        }
    }

    /// With its anchor at `point`.
    pub(crate) fn stand(&mut self, picture: impl Into<Picture>, point: (i32, i32)) {
        let picture = picture.into();
        let area = picture.area_at(point);
        self.draw(picture, area.x, area.y);
    }

    /// Recolours what the picture would cover, with its top left corner at `(x, y)`.
    pub(crate) fn stencil(&mut self, picture: Picture, x: i32, y: i32, map: ColorMap) {
        self.blit(&picture, x, y, |below, _| map.of(below));
    }

    pub(crate) fn draw_centred(&mut self, picture: impl Into<Picture>, area: Rect) {
        let picture = picture.into();
        let place = area.centred(picture.width, picture.height);
        self.draw(picture, place.x, place.y);
    }

    fn trace(&mut self, picture: &Picture, x: i32, y: i32, color: Color) {
        let area = Rect::new(x, y, picture.width, picture.height).inset(-1, -1);
        let mut rows = None;
        for (left, top, target) in self.rows_mut(area) {
            let (above, own) =
                rows.unwrap_or_else(|| (picture.ink_bits(top - y - 1), picture.ink_bits(top - y)));
            let below = picture.ink_bits(top - y + 1);
            let mut rim = ((above | below | own << 1 | own >> 1) & !own) >> (left - area.x);
            while let Some(pixel) = target.get_mut(rim.trailing_zeros() as usize) {
                *pixel = color.pixel();
                rim &= rim - 1;
            }
            rows = Some((own, below));
        }
    }

    fn blit(&mut self, picture: &Picture, x: i32, y: i32, paint: impl Fn(Pixel, u8) -> Pixel) {
        let area = Rect::new(x, y, picture.width, picture.height);
        let plot = |(pixel, &index): (&mut Pixel, &u8)| {
            // A branch would be guessed wrongly at every edge of the picture.
            *pixel = select_unpredictable(index == TRANSPARENT, *pixel, paint(*pixel, index));
        };
        for (left, top, target) in self.rows_mut(area) {
            let row =
                &picture.indices[((top - y) * picture.width) as usize..][..picture.width as usize];
            let (hidden, odd) = ((left - x) as usize, ((left - x + top - y) % 2) as usize);
            let (forwards, backwards) = (&row[hidden..], row[..row.len() - hidden].iter().rev());
            let target = target.iter_mut();
            match (picture.mirrored, picture.see_through) {
                (false, false) => target.zip(forwards).for_each(plot),
                (true, false) => target.zip(backwards).for_each(plot),
                (false, true) => target.zip(forwards).skip(odd).step_by(2).for_each(plot),
                (true, true) => target.zip(backwards).skip(odd).step_by(2).for_each(plot),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::sprites::{DUCK_STAND_DOWN, DUCK_STAND_LEFT};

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
    fn a_see_through_picture_is_half_of_the_same_picture_mirrored_or_not() {
        for (mirrored, x) in [(false, 0), (true, 0), (true, -6)] {
            let picture = DUCK_STAND_LEFT.frame(0).mirrored(mirrored);
            let (mut faint, mut expected) = (Frame::new(24, 32), Frame::new(24, 32));
            faint.draw(picture.see_through(true), x, 0);
            expected.draw(picture, x, 0);
            for y in 0..32 {
                (0..12).for_each(|pair| {
                    expected.fill(Rect::new(2 * pair + (y + 1) % 2, y, 1, 1), Color::INK)
                });
            }
            assert_eq!(faint.pixels(), expected.pixels(), "mirrored: {mirrored}, at {x}");
        }
    }

    #[test]
    fn a_rim_is_what_four_shifted_silhouettes_add_to_a_picture() {
        for (mirrored, x, y) in [(false, 3, 3), (true, 3, 3), (false, -9, -12), (true, 14, 20)] {
            let picture = DUCK_STAND_LEFT.frame(0).mirrored(mirrored);
            let (mut rimmed, mut expected) = (Frame::new(30, 40), Frame::new(30, 40));
            rimmed.draw(picture, x, y);
            rimmed.draw(picture.rim(Color::MINT), x, y);
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                expected.draw(picture.solid(Color::MINT), x + dx, y + dy);
            }
            expected.draw(picture, x, y);
            assert_eq!(rimmed.pixels(), expected.pixels(), "mirrored: {mirrored}, at {x}, {y}");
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
