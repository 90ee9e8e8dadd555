//! The one block of palette indices that holds every sprite frame and every glyph.

use crate::palette::Palette;
use crate::source::{Block, Result, Source};

const TRANSPARENT: u8 = u8::MAX;

#[derive(Default)]
pub(crate) struct Tileset {
    pub(crate) pixels: Vec<u8>,
}

/// Where one picture lies in the tileset, row after row.
pub(crate) struct Packed {
    offset: usize,
    pub(crate) width: usize,
    height: usize,
}

impl Tileset {
    /// Packs the pictures that stand side by side in a block.
    pub(crate) fn add(
        &mut self,
        source: &Source,
        block: &Block,
        palette: &Palette,
    ) -> Result<Vec<Packed>> {
        let widths_in = |row: &str| row.split_whitespace().map(str::len).collect::<Vec<_>>();
        let (_, top) = block.rows.first().ok_or_else(|| source.error(block.line, "no rows"))?;
        let widths = widths_in(top);
        let mut pictures = vec![Vec::new(); widths.len()];
        for &(line, row) in &block.rows {
            if widths_in(row) != widths {
                return Err(source.error(line, "this row's widths differ from the first row's"));
            }
            for (picture, symbols) in pictures.iter_mut().zip(row.split_whitespace()) {
                for symbol in symbols.chars() {
                    let index =
                        if symbol == '.' { Some(TRANSPARENT) } else { palette.index_of(symbol) };
                    let unknown =
                        || source.error(line, format!("{symbol:?} is not in the palette"));
                    picture.push(index.ok_or_else(unknown)?);
                }
            }
        }
        let pack = |(picture, width): (Vec<u8>, usize)| {
            let offset = self.pixels.len();
            self.pixels.extend(picture);
            Packed { offset, width, height: block.rows.len() }
        };
        Ok(pictures.into_iter().zip(widths).map(pack).collect())
    }
}

impl Packed {
    /// The sprite whose `frames` start with this picture.
    pub(crate) fn to_rust(&self, frames: usize) -> String {
        let Self { offset, width, height } = self;
        format!("Sprite::packed({offset}, {width}, {height}, {frames})")
    }
}
