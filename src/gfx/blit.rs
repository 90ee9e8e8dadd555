//! Putting pictures on a frame.

use super::lanes::{self, select};
use super::picture::{Ink, TINTED, TRANSPARENT};
use super::sprite::Makeup;
use super::{Color, ColorMap, Frame, Picture, Rect, Tint, wide_blit};

impl Frame {
    /// With its top left corner at `(x, y)`.
    pub(crate) fn draw(&mut self, picture: impl Into<Picture>, x: i32, y: i32) {
        self.draw_picture(&picture.into(), x, y);
    }

    /// With its anchor at `point`.
    pub(crate) fn stand(&mut self, picture: impl Into<Picture>, point: (i32, i32)) {
        let picture = picture.into();
        let area = picture.area_at(point);
        self.draw_picture(&picture, area.x, area.y);
    }

    pub(crate) fn draw_centred(&mut self, picture: impl Into<Picture>, area: Rect) {
        let picture = picture.into();
        let place = area.centred(picture.width, picture.height);
        self.draw_picture(&picture, place.x, place.y);
    }

    /// Recolours what the picture would cover, with its top left corner at `(x, y)`.
    pub(crate) fn stencil(&mut self, picture: Picture, x: i32, y: i32, map: ColorMap) {
        self.blit(&picture, x, y, |below, _| map.of_lanes(below));
    }

    /// Fills a pixel for each bit of each row. The lowest bit is at the left of `area`.
    pub(super) fn stamp(&mut self, rows: &[u64], area: Rect, color: Color) {
        let Some(seen) = self.visible(area) else { return };
        let ink = lanes::all(color.index());
        for y in seen.y..seen.bottom() {
            let mut bits = rows[(y - area.y) as usize] >> (seen.x - area.x);
            let (words, rest) = self.row_mut(seen, y).as_chunks_mut();
            for word in words {
                lanes::change(word, |below| select(lanes::mask_of(bits as u8), ink, below));
                bits >>= lanes::COUNT;
            }
            for pixel in rest {
                *pixel = select(lanes::mask_of(bits as u8), ink, u64::from(*pixel)) as u8;
                bits >>= 1;
            }
        }
    }

    fn draw_picture(&mut self, picture: &Picture, x: i32, y: i32) {
        let area = Rect::new(x, y, picture.width, picture.height);
        let is_plain = !picture.mirrored && !picture.see_through;
        match (picture.ink, picture.makeup) {
            (Ink::Own, Makeup::Opaque) if is_plain => self.copy_rows(picture.indices, area),
            (Ink::Own, _)
                if let Some(seen) = self.visible(area)
                    && is_plain
                    && seen.width >= wide_blit::NARROWEST as i32 =>
            {
                self.blit_wide(picture, (x, y), seen);
            }
            (Ink::Own, Makeup::Opaque | Makeup::Cutout) => self.blit(picture, x, y, |_, own| own),
            (Ink::Own, Makeup::Tinted) => {
                let shades = Shades::of(picture.tint);
                self.blit(picture, x, y, |_, own| shades.fill_in(own));
            }
            (Ink::Solid(color), _) => {
                let ink = lanes::all(color.index());
                self.blit(picture, x, y, |_, _| ink);
            }
            (Ink::Rim(color), _) => self.trace(picture, x, y, color),
        }
    }

    fn trace(&mut self, picture: &Picture, x: i32, y: i32, color: Color) {
        let area = Rect::new(x, y, picture.width, picture.height).inset(-1, -1);
        let Some(seen) = self.visible(area) else { return };
        let (mut above, mut own) = (picture.ink_bits(seen.y - y - 1), picture.ink_bits(seen.y - y));
        for top in seen.y..seen.bottom() {
            let (below, target) = (picture.ink_bits(top - y + 1), self.row_mut(seen, top));
            let mut rim = ((above | below | own << 1 | own >> 1) & !own) >> (seen.x - area.x);
            while let Some(pixel) = target.get_mut(rim.trailing_zeros() as usize) {
                *pixel = color.index();
                rim &= rim - 1;
            }
            (above, own) = (own, below);
        }
    }

    /// `paint` gets lanes of what is below and of the picture's own pixels. Nothing here branches
    /// on a pixel, since that would be guessed wrongly at every edge of the picture.
    fn blit(&mut self, picture: &Picture, x: i32, y: i32, paint: impl Fn(u64, u64) -> u64) {
        let area = Rect::new(x, y, picture.width, picture.height);
        let Some(seen) = self.visible(area) else { return };
        let hidden = if picture.mirrored { area.right() - seen.right() } else { seen.x - x };
        for top in seen.y..seen.bottom() {
            let start = ((top - y) * picture.width + hidden) as usize;
            let source = &picture.indices[start..][..seen.width as usize];
            let gaps = match picture.see_through {
                true => lanes::EVEN.rotate_left(8 * ((seen.x - x + top - y + 1) % 2) as u32),
                false => 0,
            };
            blit_row(self.row_mut(seen, top), source, picture.mirrored, gaps, &paint);
        }
    }
}

/// `gaps` are the lanes that are left out, counted from the left of `target`.
#[inline(always)]
fn blit_row(
    target: &mut [u8],
    source: &[u8],
    mirrored: bool,
    gaps: u64,
    paint: impl Fn(u64, u64) -> u64,
) {
    let cover =
        |below, own, gaps| select(lanes::having(own, TRANSPARENT) | gaps, below, paint(below, own));
    let gaps_from = |place: usize| gaps.rotate_right(8 * place as u32);
    let (Some(&below), Some(&first), Some(&last)) =
        (target.last_chunk(), source.first_chunk(), source.last_chunk())
    else {
        for (place, pixel) in target.iter_mut().enumerate() {
            let own = source[if mirrored { source.len() - 1 - place } else { place }];
            *pixel = cover(u64::from(*pixel), u64::from(own), gaps_from(place)) as u8;
        }
        return;
    };
    // The row's last word may overlap the one before it, so it is worked out before that changes.
    let own = if mirrored { u64::from_be_bytes(first) } else { u64::from_le_bytes(last) };
    let end = target.len() - lanes::COUNT;
    let ending = cover(u64::from_le_bytes(below), own, gaps_from(end));
    let words = target[..end + lanes::COUNT - 1].as_chunks_mut().0;
    if mirrored {
        for (word, &own) in words.iter_mut().zip(source.as_rchunks().1.iter().rev()) {
            lanes::change(word, |below| cover(below, u64::from_be_bytes(own), gaps));
        }
    } else {
        for (word, &own) in words.iter_mut().zip(source.as_chunks().0) {
            lanes::change(word, |below| cover(below, u64::from_le_bytes(own), gaps));
        }
    }
    target[end..].copy_from_slice(&ending.to_le_bytes());
}

/// A tint's four colours, each in all lanes.
struct Shades([u64; 4]);

impl Shades {
    fn of(tint: Tint) -> Self {
        Self(tint.0.map(|color| lanes::all(color.index())))
    }

    /// A placeholder's lowest two bits say which of them it stands for.
    #[inline(always)]
    fn fill_in(&self, own: u64) -> u64 {
        let ([darkest, dark, main, lightest], odd) = (self.0, lanes::having(own, 1));
        let shade =
            select(lanes::having(own, 2), select(odd, lightest, main), select(odd, dark, darkest));
        select(lanes::having(own, TINTED), shade, own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::sprites::{
        DUCK_STAND_DOWN, DUCK_STAND_LEFT, LOGO, MENU_PATTERN, SPARKLE, big_guest,
    };

    const SIDE: i32 = 141;

    fn striped() -> Frame {
        let mut frame = Frame::new(SIDE, SIDE);
        (0..SIDE).step_by(3).for_each(|x| frame.fill(Rect::new(x, 0, 2, SIDE), Color::SKY));
        frame
    }

    fn one_by_one(picture: Picture, x: i32, y: i32, paint: impl Fn(u8, u8) -> u8) -> Vec<u8> {
        let mut pixels = striped().pixels().to_vec();
        for (place, &own) in (0..).zip(picture.indices) {
            let (column, row) = (place % picture.width, place / picture.width);
            let column = if picture.mirrored { picture.width - 1 - column } else { column };
            let is_gap = own & TRANSPARENT != 0 || picture.see_through && (column + row) % 2 == 1;
            if !is_gap && Rect::new(0, 0, SIDE, SIDE).contains((x + column, y + row)) {
                let pixel = &mut pixels[((y + row) * SIDE + x + column) as usize];
                *pixel = paint(*pixel, own);
            }
        }
        pixels
    }

    #[test]
    fn every_kind_of_picture_over_any_edge_is_as_if_drawn_pixel_by_pixel() {
        let sprites = [DUCK_STAND_LEFT, LOGO, MENU_PATTERN, SPARKLE, big_guest::IDLE];
        for makeup in [Makeup::Opaque, Makeup::Cutout, Makeup::Tinted] {
            assert!(sprites.iter().any(|sprite| sprite.frame(0).makeup == makeup), "{makeup:?}");
        }
        for (sprite, makeup) in [(LOGO, Makeup::Cutout), (big_guest::IDLE, Makeup::Tinted)] {
            assert!(sprite.width > wide_blit::NARROWEST as i32 && sprite.frame(0).makeup == makeup);
        }
        let tinted = |_, own: u8| match own.checked_sub(TINTED) {
            Some(shade) => Tint::PINK.0[usize::from(shade)].index(),
            None => own,
        };
        let shaded = |below, _| ColorMap::SHADOW.of(below);
        for (sprite, way) in sprites.into_iter().flat_map(|one| (0..4).map(move |way| (one, way))) {
            let picture = sprite.frame(0).tinted(Tint::PINK);
            let picture = picture.mirrored(way & 1 != 0).see_through(way & 2 != 0);
            for x in -picture.width - 1..=SIDE {
                let (y, mut drawn, mut stencilled) = (x % 23 + 11, striped(), striped());
                drawn.draw(picture, x, y);
                stencilled.stencil(picture, x, y, ColorMap::SHADOW);
                assert!(drawn.pixels() == one_by_one(picture, x, y, tinted), "{way} at {x}");
                assert!(stencilled.pixels() == one_by_one(picture, x, y, shaded), "{way} at {x}");
            }
        }
    }

    #[test]
    fn a_rim_is_what_four_shifted_silhouettes_add_to_a_picture() {
        for (mirrored, x, y) in [(false, 3, 3), (true, 3, 3), (false, -9, -12), (true, 14, 20)] {
            for sprite in [DUCK_STAND_LEFT, SPARKLE] {
                let picture = sprite.frame(0).mirrored(mirrored);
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
    }

    #[test]
    fn a_tint_replaces_the_placeholder_colours() {
        let mut frame = Frame::new(24, 32);
        frame.draw(DUCK_STAND_DOWN.frame(0).tinted(Tint([Color::MINT; 4])), 0, 0);
        assert!(frame.pixels().contains(&Color::MINT.index()));
        assert!(frame.pixels().contains(&Color::ORANGE.index()), "the bill keeps its colour");
    }
}
