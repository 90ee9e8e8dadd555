//! Running the app with no window and keeping what it shows as an animated GIF.

use crate::arcade::App;
use crate::base::Tick;
use crate::gfx::{Film, Frame};
use crate::input::DeviceEvent;
use crate::stage::WIPE_TICKS;

/// Films until the app ends.
pub(crate) fn film_as_gif(mut app: App) -> Vec<u8> {
    (0..WIPE_TICKS).for_each(|_| app.tick(&[]));
    let gif = film(&mut app, Tick::MAX, &[]);
    app.close();
    super::report_warnings(&mut app);
    gif
}

/// Films for this long, or until the app ends. `events` go to its first tick.
pub(super) fn film(app: &mut App, ticks: Tick, mut events: &[DeviceEvent]) -> Vec<u8> {
    let (mut film, mut frame) = (Film::new(), Frame::screen());
    for _ in 0..ticks.div_ceil(Film::TICKS_A_FRAME) {
        if app.has_ended() {
            break;
        }
        app.draw(&mut frame);
        film.add(&frame);
        (0..Film::TICKS_A_FRAME).for_each(|_| app.tick(std::mem::take(&mut events)));
    }
    film.finish()
}
