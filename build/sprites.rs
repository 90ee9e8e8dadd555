//! `res/sprites/`, as one constant a sprite. A sprite that no code uses is a compiler warning.

use std::collections::BTreeSet;

use crate::palette::Palette;
use crate::source::{Result, Source, constant_name};
use crate::tileset::Tileset;

pub(crate) fn pack(palette: &Palette, tileset: &mut Tileset) -> Result<String> {
    let (mut rust, mut names) = (String::new(), BTreeSet::new());
    for source in Source::all_in("res/sprites", "sprites")? {
        let (preamble, blocks) = source.blocks("sprite");
        if let Some(&(line, _)) = preamble.first() {
            return Err(source.error(line, "expected: sprite NAME"));
        }
        for block in blocks {
            let name = constant_name(block.title);
            if !names.insert(name.clone()) {
                return Err(source.error(block.line, "another sprite has this name"));
            }
            let frames = tileset.add(&source, &block, palette)?;
            if frames.iter().any(|frame| frame.width != frames[0].width) {
                return Err(source.error(block.line, "the frames differ in width"));
            }
            let sprite = frames[0].to_rust(frames.len());
            rust += &format!("pub(crate) const {name}: Sprite = {sprite};\n");
        }
    }
    Ok(rust)
}
