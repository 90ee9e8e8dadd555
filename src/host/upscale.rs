//! Enlarging the frame with the processor, touching only what has changed since the last one.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u64x8};

use crate::gfx::{Frame, PALETTE, Rect, SCREEN};

const WIDTH: usize = SCREEN.width as usize;
/// Changes are looked for in runs of this many pixels, and reported in bands of this many rows.
const RUN: usize = 8;
const BAND: usize = 24;
const BLACK: u32 = 0xff00_0000;

type Row = [u8; WIDTH];
/// A bit for each run of a row, with the leftmost lowest.
type Runs = u128;

/// Each colour as wide as it is at the usual scales, so that one copy enlarges a pixel.
type Colors = [[u32; 4]; 256];

static BRIGHT: Colors = colors(false);
/// For scanlines, at five eighths.
static DARK: Colors = colors(true);

const fn colors(is_dark: bool) -> Colors {
    let (mut colors, mut index) = ([[0; 4]; 256], 0);
    while index < colors.len() {
        let own = PALETTE[index];
        let dark = (own >> 1 & 0x7f_7f7f) + (own >> 3 & 0x1f_1f1f) + BLACK;
        colors[index] = [if is_dark { dark } else { own }; 4];
        index += 1;
    }
    colors
}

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
            // No pixel has this value, so all will be found to differ.
            self.shown = vec![u8::MAX; frame.pixels().len()];
            pixels.fill(BLACK);
        }
        let scale = (picture.width / SCREEN.width) as usize;
        let bright_rows = scale - dark_rows(scale, scanlines);
        let corner = &mut pixels[picture.y as usize * stride + picture.x as usize..];
        let mut bands = [0; SCREEN.height as usize / BAND];
        let rows = frame.pixels().as_chunks().0.iter().zip(self.shown.as_chunks_mut().0);
        dispatch!(Level::new(), simd => {
            for (y, (new, old)) in rows.enumerate() {
                let runs = differences(simd, new, old);
                bands[y / BAND] |= runs;
                let pixels = &mut corner[y * scale * stride..];
                let out = ShownRow { small: old, pixels, stride, bright_rows };
                // Each arm is compiled for its own scale.
                match scale {
                    2 => out.paint(new, runs, 2),
                    3 => out.paint(new, runs, 3),
                    4 => out.paint(new, runs, 4),
                    _ => out.paint(new, runs, scale),
                }
            }
        });
        if is_fresh {
            return vec![window];
        }
        let changed = bands.into_iter().enumerate().filter(|&(_, runs)| runs != 0);
        let area = |(band, runs): (usize, Runs)| {
            let (left, right) = (runs.trailing_zeros() as usize, runs.ilog2() as usize + 1);
            let [x, y, width, height] = [left * RUN, band * BAND, (right - left) * RUN, BAND]
                .map(|length| (length * scale) as i32);
            Rect::new(picture.x + x, picture.y + y, width, height)
        };
        changed.map(area).collect()
    }
}

#[inline(always)]
fn differences<S: Simd>(simd: S, new: &Row, old: &Row) -> Runs {
    let mut runs = 0;
    for (new, old) in new.as_chunks::<64>().0.iter().zip(old.as_chunks::<64>().0).rev() {
        let [now, before]: [u64x8<S>; 2] =
            [u8x64::from_slice(simd, new).bitcast(), u8x64::from_slice(simd, old).bitcast()];
        runs = runs << 8 | Runs::from(!now.simd_eq(before).to_bitmask() as u8);
    }
    runs
}

/// A row of the frame as it is shown, and the rows of the window that show it.
struct ShownRow<'a> {
    small: &'a mut Row,
    pixels: &'a mut [u32],
    stride: usize,
    bright_rows: usize,
}

impl ShownRow<'_> {
    #[inline(always)]
    fn paint(self, source: &Row, mut runs: Runs, scale: usize) {
        while runs != 0 {
            let place = runs.trailing_zeros() as usize;
            runs &= runs - 1;
            let run = source.as_chunks::<RUN>().0[place];
            self.small.as_chunks_mut::<RUN>().0[place] = run;
            for row in 0..scale {
                let colors = if row < self.bright_rows { &BRIGHT } else { &DARK };
                let out =
                    &mut self.pixels[row * self.stride + place * RUN * scale..][..RUN * scale];
                for (wide, pixel) in out.chunks_exact_mut(scale).zip(run) {
                    let color = &colors[usize::from(pixel)];
                    match scale {
                        2..=4 => wide.copy_from_slice(&color[..scale]),
                        _ => wide.fill(color[0]),
                    }
                }
            }
        }
    }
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
                picture.right() - 8 * scale,
                picture.bottom() - 24 * scale,
                8 * scale,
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
