use std::collections::VecDeque;

use crate::audio::{Mixer, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::gfx::sprites::{ICON_DONE, ICON_WARNING};
use crate::gfx::{Rect, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const SHOWN_FOR: Tick = 6 * TICKS_PER_SECOND;
/// Any more would be off the screen.
const MOST_SHOWN: usize = 14;
const GOOD_NEWS: [Msg; 16] = [
    Msg::BANK_ADDED,
    Msg::GIF_SAVED,
    Msg::LEVEL_SAVED,
    Msg::LEVEL_ADDED,
    Msg::JOYSTICK_READY,
    Msg::MACHINE_JOINED,
    Msg::MACHINE_BACK,
    Msg::HOSTS_NOW,
    Msg::YOU_HOST_NOW,
    Msg::WELCOME_BACK,
    Msg::RIVAL_READY,
    Msg::PHONE_JOINED,
    Msg::REPLAY_ADDED,
    Msg::SAVES_EXPORTED,
    Msg::SAVES_IMPORTED,
    Msg::SAVES_REPLACED,
];

/// Banners that tell the player something without stopping play.
#[derive(Debug, Default)]
pub(crate) struct Notices(VecDeque<(Text, Tick)>);

impl Notices {
    pub(crate) fn post(&mut self, text: impl Into<Text>) {
        let text = text.into();
        if self.0.iter().all(|(shown, _)| *shown != text) {
            self.0.push_back((text, 0));
            self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
        }
    }

    /// What has had time to be read does not follow the player onto another screen.
    pub(crate) fn drop_old(&mut self) {
        self.0.retain(|(_, age)| *age < SHOWN_FOR / 3);
    }

    /// For one that is no longer true.
    pub(crate) fn withdraw(&mut self, message: Msg) {
        self.0.retain(|(text, _)| !matches!(text, Text::Message(shown, _) if *shown == message));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn tick(&mut self, mixer: &mut Mixer) {
        if self.0.back().is_some_and(|(_, age)| *age == 0) {
            mixer.play(Sound::Notice);
        }
        self.0.iter_mut().for_each(|(_, age)| *age += 1);
        self.0.retain(|(_, age)| *age < SHOWN_FOR);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut top = 2;
        for (text, age) in &self.0 {
            canvas.begin_layer(*age);
            let width = (canvas.measure(text, Style::BODY) + 36).min(area.width - 8);
            let height = 22.max(10 + canvas.paragraph_height(text, width - 34, Style::BODY));
            let banner = canvas.eased(area.row(top, height).centred(width, height));
            let is_good = matches!(text, Text::Message(message, _) if GOOD_NEWS.contains(message));
            let (tint, icon) =
                if is_good { (Tint::GREEN, ICON_DONE) } else { (Tint::GOLD, ICON_WARNING) };
            canvas.tinted_panel(banner, tint);
            canvas.frame.draw_centred(icon, banner.column(6, 16));
            canvas.paragraph(text.clone(), banner.inset(8, 0).after(18), Style::BODY);
            top += height + 2;
        }
    }
}
