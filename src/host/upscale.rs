//! Enlarging the frame with the processor, touching only what has changed since the last one.

use crate::gfx::{Frame, Rect, SCREEN, palette_index};

const WIDTH: usize = SCREEN.width as usize;
/// Changes are looked for in runs of this many pixels, and reported in bands of this many rows.
const RUN: usize = 32;
const BAND: usize = 24;
/// In case the window has an alpha channel.
const OPAQUE: u32 = 0xff00_0000;

/// The largest whole multiple of the frame that fits, in the middle of the window.
pub(super) fn picture_area(width: i32, height: i32) -> Rect {
    let scale = (width / SCREEN.width).min(height / SCREEN.height).max(1);
    Rect::new(0, 0, width, height).centred(SCREEN.width * scale, SCREEN.height * scale)
}

/// A window's pixels.
pub(super) struct Target<'a> {
    pub(super) pixels: &'a mut [u32],
    pub(super) stride: usize,
    pub(super) size: (i32, i32),
}

#[derive(Default)]
pub(super) struct Upscaler {
    /// As places in the palette, which take a quarter of the memory.
    shown: Vec<u8>,
    /// The window's size and whether it has scanlines, as of `shown`.
    setting: Option<((i32, i32), bool)>,
}

impl Upscaler {
    /// For when the window has lost its picture.
    pub(super) fn forget(&mut self) {
        self.setting = None;
    }

    /// Returns the parts of the window that it changed.
    pub(super) fn update(&mut self, frame: &Frame, target: Target, scanlines: bool) -> Vec<Rect> {
        let Target { pixels, stride, size } = target;
        let (picture, window) = (picture_area(size.0, size.1), Rect::new(0, 0, size.0, size.1));
        if picture.overlap(window) != Some(picture) {
            return Vec::new();
        }
        let is_fresh = self.setting.replace((size, scanlines)) != Some((size, scanlines));
        if is_fresh {
            self.shown.resize(frame.pixels().len(), 0);
            pixels.fill(OPAQUE);
        }
        let scale = (picture.width / SCREEN.width) as usize;
        let mut changed = Vec::new();
        for (band, (new, old)) in
            frame.pixels().chunks(WIDTH * BAND).zip(self.shown.chunks_mut(WIDTH * BAND)).enumerate()
        {
            let (mut left, mut right) = (WIDTH, 0);
            for (index, (new, old)) in
                new.as_chunks::<RUN>().0.iter().zip(old.as_chunks_mut::<RUN>().0).enumerate()
            {
                let indices = new.map(palette_index);
                if is_fresh || indices != *old {
                    let (x, y) = (index * RUN % WIDTH, band * BAND + index * RUN / WIDTH);
                    let start =
                        (picture.y as usize + y * scale) * stride + picture.x as usize + x * scale;
                    enlarge(new, &mut pixels[start..], stride, scale, scanlines);
                    (*old, left, right) = (indices, left.min(x), right.max(x + RUN));
                }
            }
            let [x, y, width, height] =
                [left, band * BAND, right.saturating_sub(left), BAND].map(|n| (n * scale) as i32);
            if width > 0 {
                changed.push(Rect::new(picture.x + x, picture.y + y, width, height));
            }
        }
        if is_fresh { vec![window] } else { changed }
    }
}

fn enlarge(run: &[u32; RUN], out: &mut [u32], stride: usize, scale: usize, scanlines: bool) {
    let width = RUN * scale;
    match scale {
        2 => widen::<2>(run, out),
        3 => widen::<3>(run, out),
        4 => widen::<4>(run, out),
        _ => {
            out.chunks_exact_mut(scale).zip(run).for_each(|(wide, pixel)| wide.fill(pixel | OPAQUE))
        }
    }
    for row in 1..scale {
        out.copy_within(..width, row * stride);
    }
    for row in scale - dark_rows(scale, scanlines)..scale {
        for pixel in &mut out[row * stride..][..width] {
            *pixel = (*pixel >> 1 & 0x7f_7f7f) + (*pixel >> 3 & 0x1f_1f1f) + OPAQUE;
        }
    }
}

/// The usual scales are several times faster when the compiler knows them.
fn widen<const SCALE: usize>(run: &[u32; RUN], out: &mut [u32]) {
    out.as_chunks_mut::<SCALE>()
        .0
        .iter_mut()
        .zip(run)
        .for_each(|(wide, pixel)| *wide = [pixel | OPAQUE; SCALE]);
}

/// How many rows at the bottom of each enlarged pixel are darkened to five eighths.
pub(super) fn dark_rows(scale: usize, scanlines: bool) -> usize {
    if scanlines { (scale + 1) / 3 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;

    #[test]
    fn the_picture_is_the_largest_whole_multiple_in_the_middle() {
        assert_eq!(picture_area(1920, 1080), Rect::new(0, 0, 1920, 1080));
        assert_eq!(picture_area(1400, 1050), Rect::new(60, 165, 1280, 720));
    }

    #[test]
    fn only_what_changed_is_redone_and_the_result_is_that_of_doing_it_all() {
        for (size, scanlines) in
            [((640, 360), true), ((1300, 800), false), ((1920, 1080), true), ((3200, 1800), false)]
        {
            let stride = size.0 as usize + 3;
            let blank = || vec![7; stride * size.1 as usize];
            let show = |upscaler: &mut Upscaler, frame: &Frame, pixels: &mut [u32]| {
                upscaler.update(frame, Target { pixels, stride, size }, scanlines)
            };
            let (mut upscaler, mut frame, mut pixels) =
                (Upscaler::default(), Frame::screen(), blank());
            assert_eq!(show(&mut upscaler, &frame, &mut pixels), [Rect::new(0, 0, size.0, size.1)]);
            assert_eq!(show(&mut upscaler, &frame, &mut pixels), []);

            frame.fill(Rect::new(639, 359, 1, 1), Color::WHITE);
            let (picture, mut whole) = (picture_area(size.0, size.1), blank());
            let scale = picture.width / SCREEN.width;
            let corner = Rect::new(
                picture.right() - 32 * scale,
                picture.bottom() - 24 * scale,
                32 * scale,
                24 * scale,
            );
            assert_eq!(show(&mut upscaler, &frame, &mut pixels), [corner]);
            show(&mut Upscaler::default(), &frame, &mut whole);
            assert!(pixels == whole);
            let last_column = |up: i32| {
                pixels[(picture.bottom() - up) as usize * stride + picture.right() as usize - 1]
            };
            assert_eq!(last_column(scale), 0xffff_f8ec);
            assert_eq!(last_column(1) < last_column(scale), scanlines && scale > 1);
        }
    }
}
