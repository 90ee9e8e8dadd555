//! `res/fonts/`, as one table of glyphs a font.

use std::collections::BTreeMap;

use crate::bitmap::read_grid;
use crate::palette::Palette;
use crate::source::{Result, Source, constant_name};
use crate::tileset::Tileset;

pub(crate) fn pack(palette: &Palette, tileset: &mut Tileset) -> Result<String> {
    let sources = Source::all_in("res/fonts", "font")?;
    sources.iter().map(|source| pack_font(source, palette, tileset)).collect()
}

fn pack_font(source: &Source, palette: &Palette, tileset: &mut Tileset) -> Result<String> {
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
            if glyphs.insert(character, tileset.add(&[picture], (0, 0), &[])).is_some() {
                return Err(source.error(block.line, format!("{character:?} is drawn twice")));
            }
        }
    }
    let table: String = glyphs.iter().map(|(c, sprite)| format!("({c:?}, {sprite}),\n")).collect();
    Ok(format!(
        "pub(crate) static {}: Font = Font {{ height: {height}, space: {space}, glyphs: &[\n{table}] }};\n",
        constant_name(&source.stem())
    ))
}
