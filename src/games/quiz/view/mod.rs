//! How the quiz looks in the window.

mod board;
pub(super) mod classic;
mod ladder;
mod list;
mod lozenges;
mod menu;
mod panels;
pub(super) mod party;
mod show;
mod studio;
mod votes;

pub(super) use self::menu::{FIRST_MODE_CARD, TURN_CARD};
pub(super) use self::panels::draw_contestant;

use self::lozenges::Marking;
use self::studio::Mood;
use super::flow::{Flow, Offer, Phase, Round, Screen, Verdict, key_of, name_of};
use crate::base::{Direction, Tick};
use crate::gfx::{Rect, Tint};
use crate::input::{Button, Key, PadButton, Spot};
use crate::ui::{Canvas, Hint, LetterBoard, Msg, cycle};

/// What a pad needs and a keyboard does not, and the clocks of what moves.
#[derive(Clone, Copy)]
pub(super) struct Cursors {
    pub(super) answer: usize,
    pub(super) letters: LetterBoard,
    /// Ticks since the audience voted, and since the friend picked up.
    vote_age: Tick,
    call_age: Tick,
}

impl Cursors {
    pub(super) const START: Self =
        Self { answer: 0, letters: LetterBoard::START, vote_age: 0, call_age: 0 };

    /// To the next answer that way that can be chosen. Returns whether there was one.
    pub(super) fn step(&mut self, way: Direction, round: &Round) -> bool {
        let onwards = match (round.seat.terms.is_show(), way.delta()) {
            // Two by two: straight across, else corner to corner, else the one that is left.
            (true, (0, _)) => [2, 3, 1].map(|flip| self.answer ^ flip),
            (true, _) => [1, 3, 2].map(|flip| self.answer ^ flip),
            (false, (_, 0)) => return false,
            (false, (_, down)) => [1, 2, 3].map(|steps| cycle(self.answer, down * steps, 4)),
        };
        let next = onwards.into_iter().find(|&answer| round.seat.can_choose(answer));
        self.answer = next.unwrap_or(self.answer);
        next.is_some()
    }

    /// Once a tick.
    pub(super) fn follow(&mut self, round: &Round) {
        self.vote_age = self.vote_age.saturating_add(round.seat.votes.is_some().into());
        self.call_age = self.call_age.saturating_add(round.advice().is_some().into());
        if let Phase::Confirming(answer) = round.phase {
            self.answer = answer;
        } else if !round.seat.can_choose(self.answer) {
            self.step(Direction::Down, round);
        }
    }
}

/// What every screen is drawn with.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// That of the screen, or of the question.
    pub(super) age: Tick,
    pub(super) flashes: bool,
    /// The contestant's.
    pub(super) feathers: Tint,
}

impl Look {
    fn mood(self, round: &Round, host_reads_for: Tick) -> Mood {
        match (round.phase, round.remark().1) {
            (Phase::LockedIn | Phase::GivingUp | Phase::Confirming(_), _) => Mood::Tense,
            (_, Verdict::Right) => Mood::Joy,
            (_, Verdict::Wrong) => Mood::Sorrow,
            _ if self.age < host_reads_for => Mood::Asking,
            _ => Mood::Calm,
        }
    }

    fn marking(self, round: &Round, answer: usize) -> Marking {
        Marking {
            verdict: round.verdict_on(answer),
            is_picked: round.is_picked(answer),
            is_blinking: self.flashes && Marking::blinks_at(round.phase_age),
            ..Marking::NONE
        }
    }
}

/// No screen offers two letters that share a button.
pub(super) fn button_for(letter: char) -> PadButton {
    match letter {
        'd' | 'h' | 'x' => PadButton::West,
        'm' => PadButton::LeftShoulder,
        'a' | 'k' | 't' => PadButton::RightShoulder,
        _ => PadButton::North,
    }
}

fn hint_for(offer: Offer, canvas: &Canvas) -> Hint {
    match offer {
        Offer::Letter(letter) => Hint::Letter(letter, button_for(letter)),
        Offer::Answers if !canvas.devices.last_used_pad() => Hint::Cap("A B C D"),
        Offer::Answers | Offer::Enter => Hint::Confirm,
        Offer::Escape => Hint::Back,
        Offer::Scroll => Hint::UpDown,
    }
}

/// Makes a click on `area` press the offer's key. Returns whether the mouse is there.
fn offer_to_mouse(canvas: &mut Canvas, offer: Offer, area: Rect) -> bool {
    hint_for(offer, canvas)
        .key(canvas.devices)
        .is_some_and(|key| canvas.offer(area, Spot::key(key)))
}

pub(super) fn draw(canvas: &mut Canvas, flow: &Flow, cursors: Cursors, look: Look) {
    match &flow.screen {
        Screen::Path(typed) => panels::draw_path(canvas, flow, typed, look),
        Screen::Menu | Screen::Party | Screen::Closed => menu::draw(canvas, flow, look),
        Screen::Settings(picker) => board::draw_settings(canvas, picker, look),
        Screen::Leaderboard(board) => board::draw_leaderboard(canvas, board, look),
        Screen::List(list) => list::draw(canvas, list, look),
        Screen::Name(typed) => panels::draw_name(canvas, typed, cursors.letters, look),
        Screen::Round(round) if round.seat.terms.is_show() => {
            show::draw(canvas, round, cursors, look)
        }
        Screen::Round(round) => classic::draw(canvas, round, Some(cursors), look),
        Screen::Result(outcome) => panels::draw_result(canvas, outcome, look),
    }
    canvas.hints(&hints(canvas, flow, cursors));
}

fn hints(canvas: &Canvas, flow: &Flow, cursors: Cursors) -> Vec<(Hint, Msg)> {
    let hint = |(offer, label)| (hint_for(offer, canvas), label);
    let mut hints: Vec<_> = flow.offers().into_iter().map(hint).collect();
    let has_pad = canvas.devices.last_used_pad();
    match &flow.screen {
        // Its rows show their own keys.
        Screen::Menu | Screen::Party | Screen::Closed => {
            let usual = [(Hint::UpDown, Msg::HINT_CHOOSE), (Hint::Confirm, Msg::HINT_SELECT)];
            hints.splice(..hints.len() - 1, usual);
        }
        Screen::Name(typed) if has_pad => {
            hints = vec![
                (Hint::Arrows, Msg::HINT_CHOOSE),
                (
                    Hint::Confirm,
                    if cursors.letters.is_on_done() { Msg::HINT_START } else { Msg::HINT_TYPE },
                ),
                (Hint::Pause, Msg::HINT_START),
                (Hint::Back, if typed.is_empty() { Msg::BACK } else { Msg::HINT_ERASE }),
            ];
        }
        Screen::Name(_) if canvas.devices.needs_letter_board() => {
            let erase = Hint::Either(Button::Key(Key::BACKSPACE), Button::Pad(PadButton::West));
            hints.insert(1, (erase, Msg::HINT_ERASE));
        }
        // The show's lifelines are only badges above, so they are named here.
        Screen::Round(round) if round.phase == Phase::Asking && round.seat.terms.is_show() => {
            let usable = round.seat.usable_lifelines();
            hints.splice(
                1..1,
                usable.into_iter().map(|one| hint((Offer::Letter(key_of(one)), name_of(one)))),
            );
        }
        Screen::Round(round) if round.phase == Phase::Asking && has_pad => {
            hints.insert(0, (Hint::UpDown, Msg::HINT_CHOOSE))
        }
        Screen::Settings(_) if has_pad => hints.insert(2, (Hint::LeftRight, Msg::HINT_CHANGE)),
        _ => {}
    }
    hints
}
