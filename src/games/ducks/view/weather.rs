//! Petals, snow or dust on the wind. Where each speck is follows from the clock alone.

use super::seat_tint;
use super::themes::ThemeArt;
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::ducks::rules::Player;
use crate::gfx::{Frame, SCREEN};

const SPECKS: usize = 24;

pub(super) fn draw(frame: &mut Frame, art: &ThemeArt, clock: Tick) {
    let (sky, mut scatter) = (SCREEN.inset(-8, -8), Random::new(1));
    for player in Player::ALL.into_iter().cycle().take(SPECKS) {
        let (percent, lead) = (i64::from(scatter.between(70, 130)), scatter.below(100_000));
        let time = clock.wrapping_add(lead);
        let blown = |speed: i32| {
            i64::from(speed) * percent * i64::from(time) / 100 / i64::from(TICKS_PER_SECOND)
        };
        let mut wrapped = |speed, size: i32| {
            (i64::from(scatter.between(0, size)) + blown(speed)).rem_euclid(size.into()) as i32
        };
        let sway = (4.0 * ((time % 157) as f32 / 25.0).sin()) as i32;
        let (x, y) = (wrapped(art.wind.0, sky.width), wrapped(art.wind.1, sky.height));
        frame.draw(art.weather.at(time).tinted(seat_tint(player)), sky.x + x + sway, sky.y + y);
    }
}
