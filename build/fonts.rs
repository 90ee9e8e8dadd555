//! `res/fonts/`, as one table of glyphs a font.

use std::collections::BTreeMap;

use crate::bitmap::{Bitmap, TRANSPARENT, read_grid};
use crate::palette::Palette;
use crate::source::{Result, Source, constant_name};

/// The most that a glyph may have of each.
const ROWS: usize = 18;
const COLUMNS: usize = u32::BITS as usize;

pub(crate) fn pack(palette: &Palette) -> Result<String> {
    let sources = Source::all_in("res/fonts", "font")?;
    let fonts: Result<String> = sources.iter().map(|source| pack_font(source, palette)).collect();
    Ok(format!("const GLYPH_ROWS: usize = {ROWS};\n{}", fonts?))
}

fn pack_font(source: &Source, palette: &Palette) -> Result<String> {
    let (preamble, blocks) = source.blocks("glyphs");
    let setting = |name: &str| {
        let mut values = preamble.iter().filter_map(|(_, text)| text.strip_prefix(name));
        let value = values.find_map(|value| value.trim().parse::<usize>().ok());
        value.ok_or_else(|| source.error(1, format!("expected: {name} NUMBER")))
    };
    let (height, space) = (setting("height")?, setting("space")?);

    let mut glyphs = BTreeMap::new();
    for block in blocks {
        let characters: Vec<char> = block.title.chars().filter(|&c| c != ' ').collect();
        let pictures = read_grid(source, &block, palette)?;
        if pictures.len() != characters.len() || block.rows.len() != height {
            let cause = format!("expected {} glyphs of {height} rows", characters.len());
            return Err(source.error(block.line, cause));
        }
        for (character, picture) in characters.into_iter().zip(pictures) {
            if picture.width > COLUMNS || height > ROWS {
                let cause = format!("{character:?} is larger than {COLUMNS}×{ROWS} pixels");
                return Err(source.error(block.line, cause));
            }
            if glyphs.insert(character, glyph(character, &picture)).is_some() {
                return Err(source.error(block.line, format!("{character:?} is drawn twice")));
            }
        }
    }
    let table: String = glyphs.into_values().collect();
    Ok(format!(
        "pub(crate) static {}: Font = Font {{ height: {height}, space: {space}, glyphs: &[\n{table}] }};\n",
        constant_name(&source.stem())
    ))
}

fn glyph(character: char, Bitmap { width, height, pixels }: &Bitmap) -> String {
    let mut rows = [0_u32; ROWS];
    for (place, &pixel) in pixels.iter().enumerate() {
        rows[place / width] |= u32::from(pixel != TRANSPARENT) << (place % width);
    }
    format!(
        "Glyph {{ character: {character:?}, width: {width}, height: {height}, rows: {rows:?} }},\n"
    )
}
