//! How the quiz looks in the window.

mod board;
mod ladder;
mod panels;
mod round;
mod set;

pub(super) use self::panels::draw_contestant;
pub(super) use self::round::draw_round;

use super::flow::{Flow, Offer, Phase, Screen};
use super::rules::Show;
use crate::base::Tick;
use crate::gfx::Rect;
use crate::input::{PadButton, Spot};
use crate::ui::{Canvas, Hint, LetterBoard, Msg, cycle};

/// What a pad needs and a keyboard does not.
#[derive(Clone, Copy)]
pub(super) struct Cursors {
    pub(super) answer: usize,
    pub(super) letters: LetterBoard,
    /// Ticks since the audience voted, for the bars to grow.
    vote_age: Tick,
}

impl Cursors {
    pub(super) const START: Self = Self { answer: 0, letters: LetterBoard::START, vote_age: 0 };

    /// To the next answer that can be chosen, if there is one.
    pub(super) fn step(&mut self, step: i32, show: &Show) {
        let mut onwards = (1..=4).map(|steps| cycle(self.answer, step * steps, 4));
        self.answer = onwards.find(|&answer| is_free(answer, show)).unwrap_or(self.answer);
    }

    /// Once a tick.
    pub(super) fn follow(&mut self, show: &Show) {
        self.vote_age = self.vote_age.saturating_add(show.votes.is_some().into());
        if !is_free(self.answer, show) {
            self.step(1, show);
        }
    }
}

fn is_free(answer: usize, show: &Show) -> bool {
    show.standing.contains(&answer) && !show.chosen.contains(&answer)
}

/// No screen offers two letters that share a button.
pub(super) fn button_for(letter: char) -> PadButton {
    match letter {
        'd' | 'h' => PadButton::West,
        'a' => PadButton::RightShoulder,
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

/// `age` is that of the screen, or of the question.
pub(super) fn draw(canvas: &mut Canvas, flow: &Flow, cursors: Cursors, age: Tick, flashes: bool) {
    match &flow.screen {
        Screen::Path(typed) => panels::draw_path(canvas, flow, typed),
        Screen::Menu | Screen::Closed => panels::draw_menu(canvas, flow, age),
        Screen::Settings(picker) => board::draw_settings(canvas, picker, age),
        Screen::Leaderboard(board) => board::draw_leaderboard(canvas, board, age),
        Screen::Name(typed) => panels::draw_name(canvas, typed, cursors.letters, age),
        Screen::Round(round) => draw_round(canvas, round, Some(cursors), age, flashes),
        Screen::Result(outcome) => panels::draw_result(canvas, outcome, age),
    }
    let mut hints: Vec<_> =
        flow.offers().into_iter().map(|(offer, label)| (hint_for(offer, canvas), label)).collect();
    match &flow.screen {
        _ if !canvas.devices.last_used_pad() => {}
        Screen::Name(_) => {
            hints = vec![
                (Hint::Arrows, Msg::HINT_CHOOSE),
                (Hint::Confirm, Msg::HINT_TYPE),
                (Hint::Clear, Msg::HINT_ERASE),
                (Hint::Pause, Msg::HINT_START),
                (Hint::Back, Msg::BACK),
            ];
        }
        Screen::Round(round) if round.phase == Phase::Asking => {
            hints.insert(0, (Hint::UpDown, Msg::HINT_CHOOSE))
        }
        Screen::Settings(_) => hints.insert(2, (Hint::LeftRight, Msg::HINT_CHANGE)),
        _ => {}
    }
    canvas.hints(&hints);
}
