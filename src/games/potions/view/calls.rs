//! The countdown at a game's start, the last seconds, and the word at its end.

use super::{LABORATORY, RIVALS};
use crate::audio::Sound;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::plan::{BEAT, COUNTDOWN, Member};
use crate::games::potions::rules::{Outcome, World};
use crate::gfx::SCREEN;
use crate::gfx::sprites::COUNT_DIGIT;
use crate::ui::{Canvas, Msg, Text};

/// "Go!" stays into play for this long.
const AFTERGLOW: Tick = 36;
pub(super) const LAST_STRETCH: Tick = 10 * TICKS_PER_SECOND;

pub(super) fn sound_of(world: &World) -> Option<Sound> {
    match (world.outcome, world.ticks_left()) {
        (Some(Outcome::TimeUp), _) => Some(Sound::TimeUp),
        (Some(Outcome::LessonPassed), _) => Some(Sound::RoundWin),
        (Some(Outcome::OutOfLives), _) => None,
        _ if world.tick == 0 && world.lead_in == 0 => Some(Sound::CountGo),
        _ if world.tick == 0 => {
            (world.lead_in + 1).is_multiple_of(BEAT).then_some(Sound::CountTick)
        }
        (None, Some(left @ ..=LAST_STRETCH)) if left.is_multiple_of(TICKS_PER_SECOND) => {
            Some(Sound::ClockTick)
        }
        (None, _) if world.tick == 1 && world.labs[0].shop.is_some() => Some(Sound::ShopBell),
        (None, _) => None,
    }
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, caption: &Text, crew: &[Member]) {
    // A team's line reaches to the middle of the screen.
    let middle = if world.labs[0].is_shared() { 500 } else { SCREEN.centre_x() };
    let y = LABORATORY.centre_y() + if world.labs.len() > 1 { 21 } else { 0 };
    canvas.begin_layer(canvas.age);
    let call: Text = match world.outcome {
        Some(Outcome::LessonPassed) => Msg::WELL_DONE.into(),
        Some(Outcome::TimeUp) => match world.sole_leader() {
            Some(winner) => Msg::WINNER.with("name", crew[winner].name()),
            None => Msg::CLOSING_TIME.into(),
        },
        None if world.lead_in > 0 => {
            let age = COUNTDOWN.saturating_sub(world.lead_in);
            let landing = 8u32.saturating_sub(age % BEAT) as i32;
            let place = SCREEN.row(y - 42 - landing * landing / 4, 0).column(middle, 0);
            canvas.frame.draw_centred(COUNT_DIGIT.frame(2 - age / BEAT), place);
            canvas.describe(world.lead_in.div_ceil(BEAT));
            caption.clone()
        }
        None if world.tick < AFTERGLOW => Msg::GO.into(),
        None | Some(Outcome::OutOfLives) => return,
    };
    // Rivals' names are in the middle, and until they start, the racks below are empty.
    let is_in_the_way = world.labs.len() > 1 && world.lead_in > 0;
    canvas.banner_at(call, (middle, if is_in_the_way { RIVALS.bottom() - 12 } else { y }));
}
