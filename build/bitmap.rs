//! Pictures as palette indices, from a text grid or from an indexed PNG.

use std::io::Cursor;

use crate::palette::Palette;
use crate::source::{Block, Result, Source};

pub(crate) const TRANSPARENT: u8 = 0x80;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Row after row.
    pub(crate) pixels: Vec<u8>,
}

/// The pictures that stand side by side in a block.
pub(crate) fn read_grid(source: &Source, block: &Block, palette: &Palette) -> Result<Vec<Bitmap>> {
    let widths_in = |row: &str| row.split_whitespace().map(str::len).collect::<Vec<_>>();
    let (_, top) = block.rows.first().ok_or_else(|| source.error(block.line, "no rows"))?;
    let (widths, height) = (widths_in(top), block.rows.len());
    let mut pictures: Vec<_> =
        widths.iter().map(|&width| Bitmap { width, height, pixels: Vec::new() }).collect();
    for &(line, row) in &block.rows {
        if widths_in(row) != widths {
            return Err(source.error(line, "this row's widths differ from the first row's"));
        }
        for (picture, symbols) in pictures.iter_mut().zip(row.split_whitespace()) {
            for symbol in symbols.chars() {
                let index =
                    if symbol == '.' { Some(TRANSPARENT) } else { palette.index_of(symbol) };
                let unknown = || source.error(line, format!("{symbol:?} is not in the palette"));
                picture.pixels.push(index.ok_or_else(unknown)?);
            }
        }
    }
    Ok(pictures)
}

/// Colours are matched by value, since editors reorder and trim a file's own palette.
pub(crate) fn read_png(file: &[u8], frames: usize, palette: &Palette) -> Result<Vec<Bitmap>> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    if reader.info().color_type != png::ColorType::Indexed {
        return Err("it is not an indexed PNG".into());
    }
    let mut rgba = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    let image = reader.next_frame(&mut rgba)?;
    let (whole_width, height) = (image.width as usize, image.height as usize);
    if !whole_width.is_multiple_of(frames) {
        return Err(format!("{whole_width} pixels do not divide into {frames} frames").into());
    }

    let width = whole_width / frames;
    let mut pictures: Vec<_> =
        (0..frames).map(|_| Bitmap { width, height, pixels: Vec::new() }).collect();
    for (place, &[red, green, blue, alpha]) in rgba.as_chunks().0.iter().enumerate() {
        let (x, y) = (place % whole_width, place / whole_width);
        let rgb = u32::from_be_bytes([0, red, green, blue]);
        let index = match alpha {
            0 => Some(TRANSPARENT),
            u8::MAX => palette.index_of_color(rgb),
            _ => return Err(format!("pixel [{x}, {y}] is half transparent").into()),
        };
        let unknown = || format!("pixel [{x}, {y}]: #{rgb:06x} is not in the palette");
        pictures[x / width].pixels.push(index.ok_or_else(unknown)?);
    }
    Ok(pictures)
}
