//! One game, with its clock and the pauses around each answer.

use super::{Pacing, key_of};
use crate::audio::{Mixer, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::rules::{Ending, HotSeat, Lifeline};
use crate::stage::Keystroke;

const LOCK_IN: Tick = 100;
/// The show is brisk at the foot of the ladder, and draws it out at the top.
const SHOW_LOCK_IN: (Tick, Tick) = (30, 230);
const ORDER_LOCK_IN: Tick = 20;
const DOUBLE_CLICK: Tick = 24;
const RINGING: Tick = 110;
const RIGHT_ORDER_SHOWN: Tick = 70;
const VERDICT_SHOWN: Tick = 170;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    /// The show asks whether this is the final answer.
    Confirming(usize),
    /// The friend's telephone rings.
    Calling,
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
    pub(crate) seat: HotSeat,
    pub(crate) phase: Phase,
    pub(crate) phase_age: Tick,
    pacing: Pacing,
    /// It stands still during the pauses, so that times from both faces compare.
    clock: Tick,
}

impl Round {
    pub(crate) fn new(seat: HotSeat, pacing: Pacing) -> Self {
        Self { seat, phase: Phase::Asking, phase_age: 0, pacing, clock: 0 }
    }

    pub(super) fn seconds(&self) -> u32 {
        self.clock / TICKS_PER_SECOND
    }

    pub(crate) fn is_revealed(&self) -> bool {
        matches!(self.phase, Phase::Revealed | Phase::Deciding | Phase::Over)
    }

    /// Whether an answer or a lifeline would be taken.
    pub(crate) fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Confirming(_))
    }

    /// Until then, the button that picked an answer is taken to be bouncing, not confirming.
    pub(crate) fn has_just_picked(&self) -> bool {
        matches!(self.phase, Phase::Confirming(_)) && self.phase_age < DOUBLE_CLICK
    }

    /// Whether it has been chosen, if only for now.
    pub(crate) fn is_picked(&self, answer: usize) -> bool {
        self.phase == Phase::Confirming(answer) || self.seat.chosen.contains(&answer)
    }

    /// In an order, from 0: as the player has put it, and after the verdict as it should be.
    pub(crate) fn rank_of(&self, answer: usize) -> Option<usize> {
        let order =
            if self.is_revealed() { self.seat.asked().solution() } else { &self.seat.chosen };
        order.iter().position(|&other| other == answer).filter(|_| self.seat.number == 0)
    }

    /// As far as the player knows.
    pub(crate) fn right_answers(&self) -> u32 {
        if self.is_revealed() {
            self.seat.right_answers
        } else {
            self.seat.number.saturating_sub(1)
        }
    }

    pub(crate) fn prize_so_far(&self) -> u32 {
        if self.is_revealed() {
            self.seat.prize()
        } else {
            self.seat.terms.prize_at(self.right_answers())
        }
    }

    /// From 0 to 3: by thirds of the ladder, and the last question is a stage of its own.
    pub(crate) fn stage(&self) -> u32 {
        let (number, questions) = (self.seat.number, self.seat.terms.questions());
        if number == questions { 3 } else { 3 * number.saturating_sub(1) / questions }
    }

    pub(crate) fn press(&mut self, key: Keystroke, mixer: &mut Mixer) {
        use Keystroke::{Character, Enter, Erase, Escape};
        match (self.phase, key) {
            (_, Character(letter @ 'a'..='d')) if self.is_open() => {
                self.pick(letter as usize - 'a' as usize, mixer)
            }
            (Phase::Asking, Character('x') | Erase) if self.seat.can_restart_order() => {
                self.seat.restart_order();
                mixer.play(Sound::MenuBack);
            }
            (_, Character(letter)) if self.is_open() => self.use_lifeline(letter, mixer),
            (Phase::Confirming(answer), Enter) => self.choose(answer, mixer),
            (Phase::Asking, Escape) => self.enter(Phase::GivingUp, Sound::Notice, mixer),
            (Phase::GivingUp | Phase::Confirming(_), Escape) => {
                self.enter(Phase::Asking, Sound::MenuBack, mixer)
            }
            // The show's next question can be seen for nothing, so stopping before it never pays.
            (Phase::Deciding, Escape) if self.seat.terms.is_show() => {}
            (Phase::GivingUp, Enter) | (Phase::Deciding, Escape) => {
                self.seat.walk_away();
                let sound = if self.seat.prize() > 0 { Sound::SafeLevel } else { Sound::MenuBack };
                self.enter(Phase::Over, sound, mixer);
            }
            (Phase::Deciding | Phase::Revealed, Enter) => self.move_on(mixer),
            _ => {}
        }
    }

    fn pick(&mut self, answer: usize, mixer: &mut Mixer) {
        if !self.seat.terms.is_show() || self.seat.number == 0 {
            self.choose(answer, mixer);
        } else if self.seat.can_choose(answer) && !self.is_picked(answer) {
            self.enter(Phase::Confirming(answer), Sound::FinalAnswer, mixer);
        }
    }

    fn choose(&mut self, answer: usize, mixer: &mut Mixer) {
        match (self.seat.choose(answer), self.seat.is_right()) {
            (false, _) => {}
            (true, None) => mixer.play(Sound::KeyClick),
            (true, Some(_)) if self.seat.number == 0 => {
                self.enter(Phase::LockedIn, Sound::KeyClick, mixer)
            }
            (true, Some(_)) => self.enter(Phase::LockedIn, Sound::LockIn, mixer),
        }
    }

    fn use_lifeline(&mut self, letter: char, mixer: &mut Mixer) {
        let called_for = self.seat.lifelines.iter().copied().find(|&one| key_of(one) == letter);
        match called_for.filter(|&lifeline| self.seat.use_lifeline(lifeline)) {
            Some(Lifeline::Halve) => self.enter(Phase::Asking, Sound::Halve, mixer),
            Some(Lifeline::Vote) => self.enter(Phase::Asking, Sound::Vote, mixer),
            Some(Lifeline::Phone) => self.enter(Phase::Calling, Sound::PhoneRing, mixer),
            None => {}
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
                Phase::Calling => self.enter(Phase::Asking, Sound::Chatter, mixer),
                Phase::LockedIn => self.reveal(mixer),
                _ => self.move_on(mixer),
            }
        }
    }

    /// How long this phase lasts, if it ends by itself.
    fn pause(&self) -> Option<Tick> {
        let (terms, (shortest, longest)) = (&self.seat.terms, SHOW_LOCK_IN);
        match (self.phase, self.seat.number, self.seat.is_right()) {
            (Phase::Calling, ..) => Some(RINGING),
            (Phase::LockedIn, 0, _) => Some(ORDER_LOCK_IN),
            (Phase::LockedIn, number, _) if terms.is_show() => {
                Some(shortest + (longest - shortest) * number.pow(2) / terms.questions().pow(2))
            }
            (Phase::LockedIn, ..) => Some(LOCK_IN),
            (Phase::Revealed, 0, Some(true)) => Some(RIGHT_ORDER_SHOWN),
            (Phase::Revealed, ..) => Some(VERDICT_SHOWN),
            _ => None,
        }
    }

    fn reveal(&mut self, mixer: &mut Mixer) {
        let HotSeat { number, ending, ref terms, .. } = self.seat;
        let is_right = self.seat.is_right() == Some(true);
        let sound = match is_right {
            true if ending == Some(Ending::Won) => Sound::Jackpot,
            true if terms.is_safe(number) => Sound::SafeLevel,
            true => Sound::RightAnswer,
            false => Sound::WrongAnswer,
        };
        if terms.is_show() {
            mixer.play(if is_right { Sound::Applause } else { Sound::Groan });
        }
        let has_a_choice = number > 0 && ending.is_none();
        self.enter(if has_a_choice { Phase::Deciding } else { Phase::Revealed }, sound, mixer);
    }

    fn move_on(&mut self, mixer: &mut Mixer) {
        let next = if self.seat.go_on() { Phase::Asking } else { Phase::Over };
        let lights_fall = next == Phase::Asking && self.seat.terms.is_show() && self.stage() > 0;
        self.enter(next, if lights_fall { Sound::LightsDown } else { Sound::MenuConfirm }, mixer);
    }

    fn enter(&mut self, phase: Phase, sound: Sound, mixer: &mut Mixer) {
        (self.phase, self.phase_age) = (phase, 0);
        mixer.play(sound);
    }
}
