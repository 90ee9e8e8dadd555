use super::{Color, ColorMap, PALETTE, Rect, SCREEN, color, lanes};

const NOWHERE: Rect = Rect::new(0, 0, 0, 0);
/// Up to this width, calling the C library for each row takes longer than the copying does.
const SHORT_ROW: usize = 32;

/// Pixels in memory. Whatever is drawn past an edge is clipped.
#[derive(Clone)]
pub(crate) struct Frame {
    bounds: Rect,
    /// Nothing is drawn outside it. It lies within the bounds.
    clip: Rect,
    pixels: Vec<u8>,
}

/// Where a frame could be drawn on before it was narrowed.
pub(crate) struct Clip(Rect);

impl Frame {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        let pixels = vec![Color::INK.index(); (width * height) as usize];
        let bounds = Rect::new(0, 0, width, height);
        Self { bounds, clip: bounds, pixels }
    }

    pub(crate) fn screen() -> Self {
        Self::new(SCREEN.width, SCREEN.height)
    }

    /// Row by row, as places in the [`PALETTE`].
    pub(crate) fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Keeps what is drawn from now on within `area` too. Returns what [`Self::unclip`] takes.
    #[must_use]
    pub(crate) fn clip(&mut self, area: Rect) -> Clip {
        let narrower = area.overlap(self.clip).unwrap_or(NOWHERE);
        Clip(std::mem::replace(&mut self.clip, narrower))
    }

    pub(crate) fn unclip(&mut self, Clip(before): Clip) {
        self.clip = before;
    }

    pub(crate) fn fill(&mut self, area: Rect, color: Color) {
        let ink = [color.index(); SHORT_ROW];
        match self.visible(area) {
            Some(seen) if seen.width <= SHORT_ROW as i32 => self.copy_short_rows(seen, |_| &ink),
            _ => self.change_rows(area, |_, _, row| row.fill(color.index())),
        }
    }

    /// Fills every other pixel, like a chequerboard.
    pub(crate) fn dither(&mut self, area: Rect, color: Color) {
        self.change_rows(area, |left, top, row| {
            let first = ((left + top) % 2) as usize;
            let (words, rest) = row.as_chunks_mut();
            let (chosen, ink) = (lanes::EVEN << (8 * first), lanes::all(color.index()));
            for word in words {
                lanes::change(word, |below| lanes::select(chosen, ink, below));
            }
            rest.iter_mut().skip(first).step_by(2).for_each(|pixel| *pixel = color.index());
        });
    }

    pub(crate) fn shade(&mut self, area: Rect) {
        self.recolor(area, ColorMap::SHADOW);
    }

    /// Pushes the whole picture back, behind whatever is drawn next.
    pub(crate) fn dim(&mut self) {
        self.recolor(self.bounds, ColorMap::DUSK);
    }

    pub(crate) fn shade_oval(&mut self, area: Rect) {
        area.oval_rows().for_each(|row| self.shade(row));
    }

    pub(crate) fn outline(&mut self, area: Rect, color: Color) {
        let (bottom, right) = (area.row(area.height - 1, 1), area.column(area.width - 1, 1));
        for edge in [area.row(0, 1), bottom, area.column(0, 1), right] {
            self.fill(edge, color);
        }
    }

    /// Each square of `by` pixels a side becomes the colour in it that is nearest to their mean.
    pub(crate) fn shrunk(&self, by: i32) -> Self {
        let mut small = Self::new(self.bounds.width / by, self.bounds.height / by);
        let mut square = Vec::new();
        small.change_rows(small.bounds, |_, y, row| {
            for (x, pixel) in (0..).zip(row) {
                square.clear();
                for line in y * by..(y + 1) * by {
                    let start = (line * self.bounds.width + x * by) as usize;
                    square.extend(&self.pixels[start..start + by as usize]);
                }
                *pixel = color::most_typical(&square);
            }
        });
        small
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.bounds
    }

    pub(crate) fn paste(&mut self, other: &Self, x: i32, y: i32) {
        self.copy_rows(&other.pixels, other.bounds.moved(x, y));
    }

    /// `source` has a pixel for each of the area's.
    pub(super) fn copy_rows(&mut self, source: &[u8], area: Rect) {
        let Some(seen) = self.visible(area) else { return };
        let row_at = |y| &source[((y - area.y) * area.width + seen.x - area.x) as usize..];
        if seen.width <= SHORT_ROW as i32 {
            self.copy_short_rows(seen, row_at);
        } else {
            self.change_rows(seen, |_, y, row| row.copy_from_slice(&row_at(y)[..row.len()]));
        }
    }

    fn copy_short_rows<'a>(&mut self, seen: Rect, row_at: impl Fn(i32) -> &'a [u8]) {
        match seen.width {
            16.. => self.copy_ends::<16>(seen, row_at),
            8.. => self.copy_ends::<8>(seen, row_at),
            4.. => self.copy_ends::<4>(seen, row_at),
            2.. => self.copy_ends::<2>(seen, row_at),
            _ => self.copy_ends::<1>(seen, row_at),
        }
    }

    /// So many pixels at each end of each row, which may overlap.
    fn copy_ends<'a, const END: usize>(&mut self, seen: Rect, row_at: impl Fn(i32) -> &'a [u8]) {
        for y in seen.y..seen.bottom() {
            let (row, source) = (self.row_mut(seen, y), row_at(y));
            for start in [0, row.len() - END] {
                row[start..][..END].copy_from_slice(&source[start..][..END]);
            }
        }
    }

    /// `change` gets the visible part of each row of `area`, after the x and y at which it starts.
    pub(super) fn change_rows(&mut self, area: Rect, mut change: impl FnMut(i32, i32, &mut [u8])) {
        let Some(seen) = self.visible(area) else { return };
        for y in seen.y..seen.bottom() {
            change(seen.x, y, self.row_mut(seen, y));
        }
    }

    #[inline(always)]
    pub(super) fn visible(&self, area: Rect) -> Option<Rect> {
        area.overlap(self.clip)
    }

    /// For an area that is [`Self::visible`].
    #[inline(always)]
    pub(super) fn row_mut(&mut self, seen: Rect, y: i32) -> &mut [u8] {
        &mut self.pixels[(y * self.bounds.width + seen.x) as usize..][..seen.width as usize]
    }

    pub(crate) fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let (width, height) = (self.bounds.width as u32, self.bounds.height as u32);
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let colors = self.pixels.iter().map(|&pixel| PALETTE[usize::from(pixel)]);
        let rgb = colors.flat_map(|color| color.to_be_bytes().into_iter().skip(1));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb.collect::<Vec<_>>())?;
        writer.finish()?;
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    fn speckled(width: i32, height: i32, random: &mut Random) -> Frame {
        let mut frame = Frame::new(width, height);
        frame.pixels.fill_with(|| random.below(32) as u8);
        frame
    }

    #[test]
    fn rows_of_any_width_change_the_pixels_of_their_area_and_no_other() {
        let (mut random, ink) = (Random::new(1), Color::WHITE);
        for (width, x) in (0..=70).flat_map(|width| [-3, 0, 5].map(|x| (width, x))) {
            let (below, patch) = (speckled(72, 4, &mut random), speckled(width, 3, &mut random));
            let area = patch.bounds.moved(x, -1);
            let [mut filled, mut dithered, mut pasted] = [0; 3].map(|_| below.clone());
            filled.fill(area, ink);
            dithered.dither(area, ink);
            pasted.paste(&patch, area.x, area.y);
            for (place, &old) in below.pixels.iter().enumerate() {
                let (x, y) = (place as i32 % 72, place as i32 / 72);
                let expected = if area.contains((x, y)) {
                    let own = patch.pixels[((y - area.y) * width + x - area.x) as usize];
                    [ink.index(), if (x + y) % 2 == 0 { ink.index() } else { old }, own]
                } else {
                    [old; 3]
                };
                let found = [&filled, &dithered, &pasted].map(|frame| frame.pixels[place]);
                assert_eq!(found, expected, "{area:?} at {x}, {y}");
            }
        }
    }

    #[test]
    fn black_and_white_shrink_to_the_grey_among_them() {
        let mut frame = Frame::new(4, 4);
        frame.fill(frame.bounds.row(0, 2), Color::WHITE);
        frame.fill(Rect::new(2, 3, 1, 1), Color::STEEL);
        assert_eq!(frame.shrunk(4).pixels, [Color::STEEL.index()]);
    }
}
