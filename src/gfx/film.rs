//! Frames, as an animated GIF.

use gif::{DisposalMethod, Encoder, Repeat};

use super::{Frame, SCREEN, palette_bytes};
use crate::base::Tick;

const HUNDREDTHS_A_FRAME: u16 = 5;
const CANNOT_FAIL: &str = "frames of the screen's size are written to memory";
const WIDTH: usize = SCREEN.width as usize;

pub(crate) struct Film {
    encoder: Encoder<Vec<u8>>,
    before: Vec<u8>,
    /// The index after the palette's last.
    unchanged: u8,
}

impl Film {
    /// Twenty frames a second: GIF counts in hundredths, so sixty and thirty cannot be had.
    pub(crate) const TICKS_A_FRAME: Tick = 3;

    pub(crate) fn new() -> Self {
        let mut palette = palette_bytes();
        let unchanged = (palette.len() / 3) as u8;
        palette.extend([0; 3]);
        let encoder = Encoder::new(Vec::new(), SCREEN.width as u16, SCREEN.height as u16, &palette);
        let mut encoder = encoder.expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        Self { encoder, before: vec![unchanged; WIDTH * SCREEN.height as usize], unchanged }
    }

    pub(crate) fn add(&mut self, frame: &Frame) {
        let before = std::mem::replace(&mut self.before, frame.pixels().to_vec());
        let changes = difference(&before, &self.before, self.unchanged);
        self.encoder.write_frame(&changes).expect(CANNOT_FAIL);
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }
}

/// The rows that changed, with the pixels that did not left transparent.
fn difference(before: &[u8], now: &[u8], unchanged: u8) -> gif::Frame<'static> {
    let rows = || before.chunks(WIDTH).zip(now.chunks(WIDTH));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1;
    let span = top * WIDTH..bottom * WIDTH;
    let pairs = before[span.clone()].iter().zip(&now[span]);
    gif::Frame {
        delay: HUNDREDTHS_A_FRAME,
        dispose: DisposalMethod::Keep,
        transparent: Some(unchanged),
        top: top as u16,
        width: WIDTH as u16,
        height: (bottom - top) as u16,
        buffer: pairs.map(|(old, &new)| if *old == new { unchanged } else { new }).collect(),
        ..gif::Frame::default()
    }
}
