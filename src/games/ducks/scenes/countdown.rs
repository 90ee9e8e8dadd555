//! The opening of a round: three, two, one, and a tag over every duck.

use crate::audio::{Mixer, Sound};
use crate::base::Tick;
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::view::tint_of;
use crate::gfx::sprites::{COUNT_DIGIT, ICON_BOT, MARKER};
use crate::gfx::{Color, Rect, SCREEN};
use crate::ui::{Canvas, Msg, Style, Text};

const BEAT: Tick = 45;
const LENGTH: Tick = 3 * BEAT;
const _: () = assert!(LENGTH == crate::games::ducks::online::LEAD_IN);
/// "Go!" and the tags stay into play for this long.
const AFTERGLOW: Tick = 40;

pub(super) struct Countdown {
    age: Tick,
    caption: Text,
}

impl Countdown {
    pub(super) fn new(caption: Text) -> Self {
        Self { age: 0, caption }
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

    pub(super) fn draw(&self, canvas: &mut Canvas, display: &RoundDisplay, lineup: &Lineup) {
        if self.age > LENGTH + AFTERGLOW {
            return;
        }
        let bounce = [0, 1, 2, 1][(self.age / 6 % 4) as usize];
        for (duck, member) in display.world().ducks().iter().zip(&lineup.0) {
            let (tint, over) = (tint_of(duck.player), display.view.board.place(duck.place));
            let tag = Rect::new(
                over.x + 1,
                (over.y - 27).max(2) - bounce * i32::from(member.bot.is_none()),
                22,
                14,
            );
            canvas.begin_layer(canvas.age);
            canvas.frame.draw_centred(MARKER.frame(0).tinted(tint), tag.row(13, MARKER.height));
            canvas.rounded(tag, Color::INK);
            if member.bot.is_some() {
                canvas.frame.draw_centred(ICON_BOT, tag);
                continue;
            }
            canvas.bevel(tag.inset(1, 1), tint.main(), tint.lightest());
            let name = Msg::PLAYER_TAG.with("number", u32::from(duck.player.number()));
            canvas.write(name, tag, Style::DARK.centred());
        }
        canvas.begin_layer(canvas.age);
        if self.age > LENGTH {
            return canvas.banner(Msg::GO, SCREEN.centre_y());
        }
        let landing = 8u32.saturating_sub(self.age % BEAT) as i32;
        let digit = COUNT_DIGIT.frame(2 - (self.age / BEAT).min(2));
        canvas.frame.draw_centred(digit, SCREEN.moved(0, -14 - landing * landing / 4));
        canvas.banner(self.caption.clone(), SCREEN.centre_y() + 26);
    }
}
