//! The three settings that the adventure and survival share.

use super::expedition::Expedition;
use crate::audio::Sound;
use crate::games::ducks::campaign::{Difficulty, Preferences};
use crate::stage::Shared;
use crate::ui::{Msg, Row, Text, cycle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    Difficulty,
    Companion,
    FriendlyFire,
}

impl Term {
    pub(super) const ALL: [Self; 3] = [Self::Difficulty, Self::Companion, Self::FriendlyFire];

    pub(super) fn row(self, now: Preferences) -> Row {
        match self {
            Self::Difficulty => Row::setting(Msg::DIFFICULTY, now.difficulty.name()),
            Self::Companion => Row::switch(Msg::COMPANION, now.companion),
            Self::FriendlyFire => Row::switch(Msg::FRIENDLY_FIRE, now.friendly_fire),
        }
    }

    pub(super) fn explanation(self, now: Preferences) -> Text {
        match (self, now.difficulty) {
            (Self::Difficulty, Difficulty::Easy) => Msg::TERMS_EASY.into(),
            (Self::Difficulty, Difficulty::Normal) => Msg::TERMS_NORMAL.into(),
            (Self::Difficulty, Difficulty::Hard) => Msg::TERMS_HARD.into(),
            (Self::Companion, _) => Msg::TERMS_COMPANION.into(),
            (Self::FriendlyFire, _) => Msg::TERMS_FRIENDLY_FIRE.into(),
        }
    }

    pub(super) fn adjust(self, step: i32, expedition: &mut Expedition, shared: &mut Shared) {
        let was = expedition.preferences();
        let difficulty =
            Difficulty::ALL[cycle(was.difficulty as usize, step, Difficulty::ALL.len())];
        expedition.progress.change(&mut shared.saves, |all| match self {
            Self::Difficulty => all.preferences.difficulty = difficulty,
            Self::Companion => all.preferences.companion = !was.companion,
            Self::FriendlyFire => all.preferences.friendly_fire = !was.friendly_fire,
        });
        shared.mixer.play(Sound::MenuChange);
    }
}
