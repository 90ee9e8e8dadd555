//! One game, with its clock and the pauses around each answer.

use super::Pacing;
use crate::audio::{Mixer, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::rules::{Asked, Ending, Show, is_safe_level, prize_for};
use crate::stage::Keystroke;

const LOCK_IN: Tick = 100;
const ORDER_LOCK_IN: Tick = 20;
const RIGHT_ORDER_SHOWN: Tick = 70;
const VERDICT_SHOWN: Tick = 170;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    /// Asks whether the player means it.
    GivingUp,
    /// The answer is in, and the verdict is not out.
    LockedIn,
    /// The verdict, until the game moves on by itself.
    Revealed,
    /// Go on, or stop?
    Deciding,
    Over,
}

pub(crate) struct Round {
    pub(crate) show: Show,
    pub(crate) phase: Phase,
    pub(crate) phase_age: Tick,
    /// The right order of the last ordering question, if the player got it wrong.
    pub(super) missed_order: Option<String>,
    pacing: Pacing,
    /// It stands still during the pauses, so that times from both faces compare.
    clock: Tick,
}

impl Round {
    pub(crate) fn new(show: Show, pacing: Pacing) -> Self {
        Self { show, phase: Phase::Asking, phase_age: 0, missed_order: None, pacing, clock: 0 }
    }

    pub(super) fn seconds(&self) -> u32 {
        self.clock / TICKS_PER_SECOND
    }

    pub(crate) fn is_revealed(&self) -> bool {
        matches!(self.phase, Phase::Revealed | Phase::Deciding | Phase::Over)
    }

    /// As far as the player knows.
    pub(crate) fn right_answers(&self) -> u32 {
        if self.is_revealed() {
            self.show.right_answers
        } else {
            self.show.number.saturating_sub(1)
        }
    }

    pub(crate) fn prize_so_far(&self) -> u32 {
        if self.is_revealed() { self.show.prize() } else { prize_for(self.right_answers()) }
    }

    pub(crate) fn press(&mut self, key: Keystroke, mixer: &mut Mixer) {
        use Keystroke::{Character, Enter, Escape};
        match (self.phase, key) {
            (Phase::Asking, Character(letter @ 'a'..='d')) => {
                self.choose(letter as usize - 'a' as usize, mixer)
            }
            (Phase::Asking, Character('h')) if self.show.halve() => mixer.play(Sound::Halve),
            (Phase::Asking, Character('v')) if self.show.ask_audience() => mixer.play(Sound::Vote),
            (Phase::Asking, Escape) => self.enter(Phase::GivingUp, Sound::Notice, mixer),
            (Phase::GivingUp, Escape) => self.enter(Phase::Asking, Sound::MenuBack, mixer),
            (Phase::GivingUp, Enter) | (Phase::Deciding, Escape) => {
                self.show.walk_away();
                let sound = if self.show.prize() > 0 { Sound::SafeLevel } else { Sound::MenuBack };
                self.enter(Phase::Over, sound, mixer);
            }
            (Phase::Deciding | Phase::Revealed, Enter) => self.move_on(mixer),
            _ => {}
        }
    }

    fn choose(&mut self, answer: usize, mixer: &mut Mixer) {
        match (self.show.choose(answer), self.show.is_right()) {
            (false, _) => {}
            (true, None) => mixer.play(Sound::KeyClick),
            (true, Some(_)) if self.show.number == 0 => {
                self.enter(Phase::LockedIn, Sound::KeyClick, mixer)
            }
            (true, Some(_)) => self.enter(Phase::LockedIn, Sound::LockIn, mixer),
        }
    }

    pub(crate) fn pass_time(&mut self, ticks: Tick, mixer: &mut Mixer) {
        self.phase_age = self.phase_age.saturating_add(ticks);
        if self.pause().is_none() {
            self.clock = self.clock.saturating_add(ticks);
        }
        while self
            .pause()
            .is_some_and(|pause| self.pacing == Pacing::Instant || self.phase_age >= pause)
        {
            match self.phase {
                Phase::LockedIn => self.reveal(mixer),
                _ => self.move_on(mixer),
            }
        }
    }

    /// How long this phase lasts, if it ends by itself.
    fn pause(&self) -> Option<Tick> {
        match (self.phase, self.show.number, self.show.is_right()) {
            (Phase::LockedIn, 0, _) => Some(ORDER_LOCK_IN),
            (Phase::LockedIn, ..) => Some(LOCK_IN),
            (Phase::Revealed, 0, Some(true)) => Some(RIGHT_ORDER_SHOWN),
            (Phase::Revealed, ..) => Some(VERDICT_SHOWN),
            _ => None,
        }
    }

    fn reveal(&mut self, mixer: &mut Mixer) {
        let Show { number, ending, .. } = self.show;
        let sound = match self.show.is_right() {
            Some(true) if ending == Some(Ending::Won) => Sound::Jackpot,
            Some(true) if number > 0 && is_safe_level(number) => Sound::SafeLevel,
            Some(true) => Sound::RightAnswer,
            _ => Sound::WrongAnswer,
        };
        let has_a_choice = number > 0 && ending.is_none();
        self.enter(if has_a_choice { Phase::Deciding } else { Phase::Revealed }, sound, mixer);
    }

    fn move_on(&mut self, mixer: &mut Mixer) {
        self.missed_order = match (self.show.asked(), self.show.is_right()) {
            (Asked::Ordering(ordering), Some(false)) => Some(ordering.letters()),
            _ => None,
        };
        let next = if self.show.go_on() { Phase::Asking } else { Phase::Over };
        self.enter(next, Sound::MenuConfirm, mixer);
    }

    fn enter(&mut self, phase: Phase, sound: Sound, mixer: &mut Mixer) {
        (self.phase, self.phase_age) = (phase, 0);
        mixer.play(sound);
    }
}
