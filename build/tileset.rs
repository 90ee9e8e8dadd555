//! The one block of bytes that holds every sprite frame and every glyph.

use crate::bitmap::Bitmap;
use crate::source::Source;

/// With the fonts, these have all that the title screen shows before anything is pressed.
const OPENING: [&str; 6] = [
    "title.sprites",
    "ui.sprites",
    "ducks/duck.sprites",
    "ducks/hats.sprites",
    "ducks/items.sprites",
    "ducks/portraits.sprites",
];

pub(crate) fn is_for_the_opening(source: &Source) -> bool {
    OPENING.iter().any(|end| source.path.ends_with(end))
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
        self.bytes.extend(ticks);
        let length: u32 = ticks.iter().copied().map(u32::from).sum();
        format!("Sprite::packed({offset}, {size:?}, {count}, {anchor:?}, {length})")
    }
}
