use super::color::{self, Pixel};
use super::{Color, ColorMap, Rect, SCREEN};

const NOWHERE: Rect = Rect::new(0, 0, 0, 0);

/// Pixels in memory. Whatever is drawn past an edge is clipped.
#[derive(Clone)]
pub(crate) struct Frame {
    bounds: Rect,
    /// Nothing is drawn outside it. It lies within the bounds.
    clip: Rect,
    pixels: Vec<Pixel>,
}

/// Where a frame could be drawn on before it was narrowed.
pub(crate) struct Clip(Rect);

impl Frame {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        let pixels = vec![Color::INK.pixel(); (width * height) as usize];
        let bounds = Rect::new(0, 0, width, height);
        Self { bounds, clip: bounds, pixels }
    }

    pub(crate) fn screen() -> Self {
        Self::new(SCREEN.width, SCREEN.height)
    }

    /// Row by row, as `0x??RRGGBB`.
    pub(crate) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Row by row, as places in the palette.
    pub(crate) fn indices(&self) -> Vec<u8> {
        self.pixels.iter().map(|&pixel| color::palette_index(pixel)).collect()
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
        self.rows_mut(area).for_each(|(_, _, row)| row.fill(color.pixel()));
    }

    /// Fills every other pixel, like a chequerboard.
    pub(crate) fn dither(&mut self, area: Rect, color: Color) {
        for (left, top, row) in self.rows_mut(area) {
            let pixels = row.iter_mut().skip(((left + top) % 2) as usize).step_by(2);
            pixels.for_each(|pixel| *pixel = color.pixel());
        }
    }

    pub(crate) fn recolor(&mut self, area: Rect, map: ColorMap) {
        for (_, _, row) in self.rows_mut(area) {
            row.iter_mut().for_each(|pixel| map.apply(pixel));
        }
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
        for (_, y, row) in small.rows_mut(small.bounds) {
            for (x, pixel) in (0..).zip(row) {
                square.clear();
                for line in y * by..(y + 1) * by {
                    let start = (line * self.bounds.width + x * by) as usize;
                    square.extend(&self.pixels[start..start + by as usize]);
                }
                *pixel = color::most_typical(&square);
            }
        }
        small
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.bounds
    }

    /// From one of the same size.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.pixels.copy_from_slice(&other.pixels);
    }

    pub(crate) fn paste(&mut self, other: &Self, x: i32, y: i32) {
        for (left, top, row) in self.rows_mut(other.bounds.moved(x, y)) {
            let start = ((top - y) * other.bounds.width + left - x) as usize;
            row.copy_from_slice(&other.pixels[start..start + row.len()]);
        }
    }

    /// The visible part of each row of `area`, with the x and y at which it starts.
    pub(super) fn rows_mut(
        &mut self,
        area: Rect,
    ) -> impl Iterator<Item = (i32, i32, &mut [Pixel])> {
        let visible = area.overlap(self.clip).unwrap_or(NOWHERE);
        let stride = self.bounds.width as usize;
        let rows = self.pixels[visible.y as usize * stride..].chunks_exact_mut(stride);
        (visible.y..visible.bottom()).zip(rows).map(move |(top, row)| {
            (visible.x, top, &mut row[visible.x as usize..visible.right() as usize])
        })
    }

    pub(crate) fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let (width, height) = (self.bounds.width as u32, self.bounds.height as u32);
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let rgb = self.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb.collect::<Vec<_>>())?;
        writer.finish()?;
        Ok(file)
    }
}
