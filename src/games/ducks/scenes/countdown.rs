//! The opening of a round: three, two, one.

use crate::audio::{Mixer, Sound};
use crate::base::Tick;
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::view::draw_clock_face;
use crate::gfx::sprites::COUNT_DIGIT;
use crate::gfx::{Color, Tint};
use crate::ui::{Canvas, Msg, Text};

const BEAT: Tick = 45;
const LENGTH: Tick = 3 * BEAT;
const _: () = assert!(LENGTH == crate::games::ducks::online::LEAD_IN);
/// "Go!" stays into play for this long.
const AFTERGLOW: Tick = 40;

pub(super) struct Countdown {
    age: Tick,
    caption: Text,
}

impl Countdown {
    pub(super) fn new(caption: Text) -> Self {
        Self { age: 0, caption }
    }

    /// For those who have just seen all of it.
    pub(super) fn skip_to_last_beat(&mut self) {
        self.age = LENGTH - BEAT;
    }

    /// Returns whether play has begun.
    pub(super) fn tick(&mut self, mixer: &mut Mixer) -> bool {
        if self.age <= LENGTH && self.age.is_multiple_of(BEAT) {
            mixer.play(if self.age == LENGTH { Sound::CountGo } else { Sound::CountTick });
        }
        self.age = self.age.saturating_add(1);
        self.age > LENGTH
    }

    /// For a countdown whose time is kept elsewhere. What is long past stays silent.
    pub(super) fn catch_up(&mut self, age: Tick, mixer: &mut Mixer) {
        self.age = self.age.max(age.saturating_sub(BEAT));
        while self.age < age {
            self.tick(mixer);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, display: &RoundDisplay) {
        if self.age > LENGTH + AFTERGLOW {
            return;
        }
        canvas.begin_layer(canvas.age);
        if self.age > LENGTH {
            // Play has begun, so the arena must be clear.
            return draw_clock_face(
                canvas,
                Msg::GO.into(),
                Tint::GOLD,
                Color::YELLOW,
                display.board().clock_plate(),
            );
        }
        let landing = 8u32.saturating_sub(self.age % BEAT) as i32;
        let digit = COUNT_DIGIT.frame(2 - (self.age / BEAT).min(2));
        let opening = display.board().opening(display.world());
        canvas.frame.draw_centred(digit, opening.row(-landing * landing / 4, 32));
        canvas.banner_at(self.caption.clone(), (opening.centre_x(), opening.y + 56));
    }
}
