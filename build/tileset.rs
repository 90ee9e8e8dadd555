//! The one block of bytes that holds every sprite frame.

use crate::bitmap::{Bitmap, TRANSPARENT};
use crate::palette::TINTED;
use crate::source::Source;

/// These have all that the title screen shows before anything is pressed.
const OPENING: [&str; 6] = [
    "title.sprites",
    "ui.sprites",
    "ducks/duck.sprites",
    "ducks/hats.sprites",
    "ducks/items.sprites",
    "ducks/portraits.sprites",
];

const FOR_THE_ADVENTURE: [&str; 3] = ["story.sprites", "maps.sprites", "bosses"];

pub(crate) fn is_for_the_opening(source: &Source) -> bool {
    OPENING.iter().any(|end| source.path.ends_with(end))
}

/// The system loads a program in large pieces, so what is shown together is kept together.
pub(crate) fn rank(source: &Source) -> usize {
    match source.path.strip_prefix("res/sprites/ducks") {
        _ if is_for_the_opening(source) => 0,
        Ok(path) if path.starts_with("themes") => 2,
        Ok(path) if !FOR_THE_ADVENTURE.iter().any(|start| path.starts_with(start)) => 1,
        _ => 3,
    }
}

#[derive(Default)]
pub(crate) struct Tileset {
    pub(crate) bytes: Vec<u8>,
    /// How many of them a browser loads before the title screen.
    pub(crate) opening: usize,
}

impl Tileset {
    /// Packs frames of one size, and then the ticks of each, if they have any. Returns the Rust for
    /// their sprite.
    pub(crate) fn add(&mut self, frames: &[Bitmap], anchor: (i16, i16), ticks: &[u8]) -> String {
        let (offset, count) = (self.bytes.len(), frames.len());
        let size = (frames[0].width, frames[0].height);
        frames.iter().for_each(|frame| self.bytes.extend(&frame.pixels));
        let bits = self.bytes[offset..].iter().fold(0, |bits, pixel| bits | pixel);
        let makeup = match (bits & TINTED, bits & TRANSPARENT) {
            (0, 0) => "Opaque",
            (0, _) => "Cutout",
            _ => "Tinted",
        };
        self.bytes.extend(ticks);
        let length: u32 = ticks.iter().copied().map(u32::from).sum();
        format!(
            "Sprite::packed({offset}, {size:?}, {count}, {anchor:?}, {length}, Makeup::{makeup})"
        )
    }
}
