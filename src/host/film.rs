//! Running the app with no window and keeping what it shows as an animated GIF.

use std::io;

use gif::{DisposalMethod, Encoder, Repeat};

use crate::arcade::App;
use crate::base::Tick;
use crate::gfx::{Frame, SCREEN, palette_bytes};
use crate::input::DeviceEvent;
use crate::stage::WIPE_TICKS;

/// Twenty frames a second: GIF counts in hundredths, so sixty and thirty cannot be had.
const TICKS_A_FRAME: u32 = 3;
const HUNDREDTHS_A_FRAME: u16 = 5;
const WIDTH: usize = SCREEN.width as usize;

/// Films until the app ends.
pub(crate) fn film_as_gif(app: App) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    super::run_and_close(app, |app| {
        (0..WIPE_TICKS).for_each(|_| app.tick(&[]));
        film(app, Tick::MAX, &[]).map(|gif| file = gif)
    })?;
    Ok(file)
}

/// Films for this long, or until the app ends. `events` go to its first tick.
pub(super) fn film(app: &mut App, ticks: Tick, events: &[DeviceEvent]) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    encode(app, ticks, events, &mut file).map_err(io::Error::other)?;
    Ok(file)
}

fn encode(
    app: &mut App,
    ticks: Tick,
    mut events: &[DeviceEvent],
    file: &mut Vec<u8>,
) -> Result<(), gif::EncodingError> {
    let mut palette = palette_bytes();
    let unchanged = (palette.len() / 3) as u8;
    palette.extend([0; 3]);
    let mut encoder = Encoder::new(file, SCREEN.width as u16, SCREEN.height as u16, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut frame = Frame::screen();
    let mut before = vec![unchanged; frame.pixels().len()];
    for _ in 0..ticks.div_ceil(TICKS_A_FRAME) {
        if app.has_ended() {
            break;
        }
        app.draw(&mut frame);
        let now = frame.indices();
        encoder.write_frame(&difference(&before, &now, unchanged))?;
        before = now;
        (0..TICKS_A_FRAME).for_each(|_| app.tick(std::mem::take(&mut events)));
    }
    Ok(())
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
