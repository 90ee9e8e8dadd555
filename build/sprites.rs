//! `res/sprites/`, as constants. A sprite that no code uses is a compiler warning.
//!
//! `bomb` becomes `BOMB`, `pond.wall` becomes `pond::WALL`, and `pond.near.reeds` joins the list
//! `pond::NEAR`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::bitmap::{Bitmap, read_grid, read_png};
use crate::heading::Heading;
use crate::palette::Palette;
use crate::source::{Block, Result, Source, constant_name};
use crate::tileset::{Tileset, is_for_the_opening};

/// The Rust of one module.
#[derive(Default)]
struct Group {
    constants: String,
    lists: BTreeMap<String, Vec<String>>,
}

pub(crate) fn pack(sources: &[Source], palette: &Palette, tileset: &mut Tileset) -> Result<String> {
    let (mut groups, mut names) = (BTreeMap::<_, Group>::new(), BTreeSet::new());
    for source in sources {
        let (preamble, blocks) = source.blocks("sprite");
        if let Some(&(line, _)) = preamble.first() {
            return Err(source.error(line, "expected: sprite NAME"));
        }
        for block in blocks {
            let heading =
                Heading::parse(block.title).map_err(|cause| source.error(block.line, cause))?;
            if !names.insert(constant_name(heading.name)) {
                return Err(source.error(block.line, "another sprite has this name"));
            }
            let frames = read_frames(source, &block, &heading, palette)?;
            let sprite = pack_frames(&frames, &heading, tileset)
                .map_err(|cause| source.error(block.line, cause))?;
            let (group, name) = heading.name.split_once('.').unwrap_or(("", heading.name));
            groups.entry(group).or_default().add(name, sprite);
        }
        if is_for_the_opening(source) {
            tileset.opening = tileset.bytes.len();
        }
    }
    Ok(groups.iter().map(|(name, group)| group.to_rust(name)).collect())
}

fn read_frames(
    source: &Source,
    block: &Block,
    heading: &Heading,
    palette: &Palette,
) -> Result<Vec<Bitmap>> {
    let Some(image) = heading.image else { return read_grid(source, block, palette) };
    if let Some(&(line, _)) = block.rows.first() {
        return Err(source.error(line, "a sprite with an image has no rows"));
    }
    let read = || {
        let file = fs::read(source.path.with_file_name(image))?;
        read_png(&file, heading.frames.unwrap_or(1), palette)
    };
    read().map_err(|cause| source.error(block.line, format!("{image}: {cause}")))
}

fn pack_frames(frames: &[Bitmap], heading: &Heading, tileset: &mut Tileset) -> Result<String> {
    let Bitmap { width, height, .. } = frames[0];
    if frames.iter().any(|frame| frame.width != width) {
        return Err("the frames differ in width".into());
    }
    let ticks = match heading.ticks[..] {
        [each] => vec![each; frames.len()],
        _ => heading.ticks.clone(),
    };
    if !ticks.is_empty() && ticks.len() != frames.len() {
        return Err(format!("{} frames have {} ticks", frames.len(), ticks.len()).into());
    }
    let bottom_middle = (width as i16 / 2, height as i16);
    Ok(tileset.add(frames, heading.anchor.unwrap_or(bottom_middle), &ticks))
}

impl Group {
    fn add(&mut self, name: &str, sprite: String) {
        if let Some((list, _)) = name.split_once('.') {
            self.lists.entry(constant_name(list)).or_default().push(sprite);
        } else {
            let name = constant_name(name);
            self.constants += &format!("pub(crate) const {name}: Sprite = {sprite};\n");
        }
    }

    fn to_rust(&self, module: &str) -> String {
        let mut rust = self.constants.clone();
        for (name, sprites) in &self.lists {
            rust += &format!("pub(crate) const {name}: &[Sprite] = &[{}];\n", sprites.join(", "));
        }
        match module {
            "" => rust,
            _ => format!("pub(crate) mod {module} {{\nuse super::{{Makeup, Sprite}};\n{rust}}}\n"),
        }
    }
}
