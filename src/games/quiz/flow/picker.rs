//! Choosing the two settings, on the settings screen and as the leaderboard's filter.

use crate::audio::{Mixer, Sound};
use crate::games::quiz::rules::{HARDEST, Options};
use crate::stage::Keystroke;
use crate::ui::{Msg, Text, cycle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Difficulty,
    Audience,
}

impl Setting {
    pub(crate) const ALL: [Self; 2] = [Self::Difficulty, Self::Audience];

    pub(crate) fn key(self) -> char {
        match self {
            Self::Difficulty => 'd',
            Self::Audience => 'w',
        }
    }

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Difficulty => Msg::DIFFICULTY,
            Self::Audience => Msg::AUDIENCE_CHANCE,
        }
    }

    pub(crate) fn values(self) -> Vec<u32> {
        match self {
            Self::Difficulty => (1..=HARDEST).collect(),
            Self::Audience => (5..=100).step_by(5).collect(),
        }
    }

    pub(crate) fn value_in(self, mut options: Options) -> u32 {
        *self.field(&mut options)
    }

    pub(crate) fn spell(self, value: u32) -> Text {
        match self {
            Self::Difficulty => value.into(),
            Self::Audience => Text::verbatim(format!("{value}%")),
        }
    }

    /// Such as "Difficulty: 5".
    pub(crate) fn line(self, options: Options) -> Text {
        super::labelled(self.name(), self.spell(self.value_in(options)))
    }

    fn field(self, options: &mut Options) -> &mut u32 {
        match self {
            Self::Difficulty => &mut options.difficulty,
            Self::Audience => &mut options.audience_percent,
        }
    }
}

pub(crate) struct Picker {
    pub(crate) options: Options,
    pub(crate) focus: Option<Setting>,
}

impl Picker {
    pub(super) fn new(options: Options) -> Self {
        Self { options, focus: None }
    }

    /// The first press of a setting's key focuses it, and each further one moves it on.
    pub(super) fn press(&mut self, key: Keystroke, mixer: &mut Mixer) {
        match Setting::ALL.into_iter().find(|setting| key == Keystroke::Character(setting.key())) {
            None => {}
            pressed if pressed == self.focus => self.step(1, mixer),
            pressed => {
                self.focus = pressed;
                mixer.play(Sound::MenuMove);
            }
        }
    }

    pub(crate) fn step(&mut self, step: i32, mixer: &mut Mixer) {
        let Some(setting) = self.focus else { return };
        let (values, field) = (setting.values(), setting.field(&mut self.options));
        let place = values.iter().position(|value| *value >= *field).unwrap_or(0);
        *field = values[cycle(place, step, values.len())];
        mixer.play(Sound::MenuChange);
    }
}
