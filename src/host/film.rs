//! Running the app with no window and keeping what it shows as an animated GIF.

use std::io;

use crate::arcade::App;
use crate::base::Tick;
use crate::gfx::{Film, Frame};
use crate::input::DeviceEvent;
use crate::stage::WIPE_TICKS;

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
pub(super) fn film(app: &mut App, ticks: Tick, mut events: &[DeviceEvent]) -> io::Result<Vec<u8>> {
    let (mut film, mut frame) = (Film::new()?, Frame::screen());
    for _ in 0..ticks.div_ceil(Film::TICKS_A_FRAME) {
        if app.has_ended() {
            break;
        }
        app.draw(&mut frame);
        film.add(&frame)?;
        (0..Film::TICKS_A_FRAME).for_each(|_| app.tick(std::mem::take(&mut events)));
    }
    film.finish()
}
