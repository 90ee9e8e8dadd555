use std::sync::Arc;

use super::{answers, pad, party};
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::quiz::flow::{Flow, Mode, Phase, Screen};
use crate::games::quiz::scoring::{self, SCORING, TURNS};
use crate::games::quiz::view::{self, Cursors, FIRST_MODE_CARD, Look, TURN_CARD};
use crate::gfx::Rect;
use crate::input::{Control, Devices, Key, MenuAction};
use crate::stage::{
    Face, Guard, Identity, Join, Keystroke, Next, Scene, Scoreboard, Shared, asks_for_players,
    draw_score_glance,
};
use crate::ui::Canvas;

const ROWS_A_PAGE: i32 = 8;
/// From this question on, the classic's music is darker.
const TENSE_FROM: u32 = 8;

const GLANCE: Rect = Rect::new(500, 4, 136, 140);

/// Feeds the flow what the keyboard and the pads mean, and draws it.
pub(crate) struct Studio {
    flow: Flow,
    cursors: Cursors,
    ends_the_program: bool,
    /// The screen and question that are showing, and for how long they have been.
    showing: ((&'static str, usize), Tick),
    /// What is saved may have changed: a file was dropped, or another scene has been on top.
    is_behind: bool,
    /// It stays through the result, though a phone may join and the turn pass on.
    contestant: Identity,
    /// The contestant's, if they have joined. Other phones only watch.
    own_seat: Option<usize>,
}

impl Studio {
    pub(crate) fn new(flow: Flow, ends_the_program: bool, shared: &Shared) -> Self {
        let (contestant, own_seat) = next_up(shared);
        Self {
            flow,
            cursors: Cursors::START,
            ends_the_program,
            showing: (("", 0), 0),
            is_behind: false,
            contestant,
            own_seat,
        }
    }

    fn notice_new_screen(&mut self, shared: &mut Shared) {
        let now = match &self.flow.screen {
            Screen::Round(round) => ("round", round.seat.seen.len()),
            _ => (self.flow.scene_name(), 0),
        };
        if now != self.showing.0 {
            (self.showing, self.cursors) = ((now, 0), Cursors::START);
            if let Screen::Result(outcome) = &self.flow.screen {
                shared.report(&scoring::report(&outcome.seat, self.contestant));
            }
            // A pad's one button goes on, answers, and leaves the result.
            if matches!(self.flow.screen, Screen::Round(_) | Screen::Result(_)) {
                shared.guard.raise(Guard::Question);
            }
        }
    }

    /// Returns whether it has taken this tick's click.
    fn follow_mouse(&mut self, shared: &mut Shared) -> bool {
        let (pointed, rows) = (shared.devices.pointed(), self.flow.offers().len());
        let is_clicked = shared.devices.pressed().contains(&Control::Key(Key::RETURN));
        match (&mut self.flow.screen, pointed) {
            (Screen::List(list), Some(line)) => list.point_at(line, &mut shared.mixer),
            (Screen::Name(typed), Some(key)) => {
                self.cursors.letters.point_at(key);
                if !is_clicked {
                    return false;
                }
                match pad::press_letter(&mut self.cursors.letters, typed, &mut shared.mixer) {
                    // The click is a press of Enter already.
                    Some(Keystroke::Enter) => return false,
                    Some(letter) => self.flow.press(letter, shared),
                    None => {}
                }
                return true;
            }
            (Screen::Menu, Some(card @ FIRST_MODE_CARD..)) if is_clicked => {
                self.flow.choose_mode(Mode::ALL[card - FIRST_MODE_CARD], shared);
                return true;
            }
            (Screen::Menu, Some(row)) if row < rows && row != self.flow.focus => {
                self.flow.focus = row;
                shared.mixer.play(Sound::MenuMove);
            }
            _ => {}
        }
        false
    }

    /// Where the flow's screen leads out of this scene.
    fn next(&mut self, was_on_result: bool, shared: &mut Shared) -> Next {
        match self.flow.screen {
            Screen::Closed if self.ends_the_program => Next::EXIT,
            Screen::Closed => Next::Pop(1),
            Screen::Party => {
                (self.flow.screen, self.is_behind) = (Screen::Menu, true);
                Next::Push(Box::new(party::Setup::new(
                    self.flow.bank.clone(),
                    Arc::clone(&self.flow.rules),
                    shared,
                )))
            }
            Screen::Menu if shared.is_on_playlist => Next::Pop(1),
            Screen::Menu if was_on_result => Scoreboard::after_match(shared)
                .map_or(Next::Stay, |score| Next::Push(Box::new(score))),
            _ => Next::Stay,
        }
    }

    fn keystroke(&self, key: Key, devices: &Devices) -> Option<Keystroke> {
        Some(match key {
            Key::RETURN | Key::KEYPAD_ENTER => Keystroke::Enter,
            Key::ESCAPE => Keystroke::Escape,
            Key::BACKSPACE => Keystroke::Erase,
            Key::UP => Keystroke::Scroll(-1),
            Key::DOWN => Keystroke::Scroll(1),
            Key::PAGE_UP => Keystroke::Scroll(-ROWS_A_PAGE),
            Key::PAGE_DOWN => Keystroke::Scroll(ROWS_A_PAGE),
            // A text field gets its letters as typed text.
            _ if self.flow.wants_text() => return None,
            _ => Keystroke::Character(devices.letter_of(key)?),
        })
    }
}

fn next_up(shared: &Shared) -> (Identity, Option<usize>) {
    let [who, _] = shared.whose_turn(&SCORING);
    (who, shared.company.get(who.seat()).map(|_| who.seat()))
}

impl Scene for Studio {
    fn name(&self) -> String {
        self.flow.scene_name().into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.is_behind |= shared.devices.has_drop();
        if !matches!(self.flow.screen, Screen::Round(_) | Screen::Result(_)) {
            (self.contestant, self.own_seat) = next_up(shared);
            if std::mem::take(&mut self.is_behind) {
                self.flow.catch_up(shared);
            }
        }
        if matches!(self.flow.screen, Screen::Menu) && asks_for_players(true, shared) {
            self.is_behind = true;
            return match self.flow.mode {
                Mode::Party => Next::open(Join::new(shared), shared),
                Mode::Classic | Mode::Show => TURNS.open(shared),
            };
        }
        if self.follow_mouse(shared) {
            return Next::Stay;
        }
        let was_on_result = matches!(self.flow.screen, Screen::Result(_));
        if self.flow.wants_text() {
            for character in shared.devices.typed().to_owned().chars() {
                self.flow.press(Keystroke::Character(character), shared);
            }
        }
        let presses = shared.devices.pressed().iter().map(|&press| (press, false));
        let presses: Vec<_> =
            presses.chain(shared.devices.repeated().map(|held| (held, true))).collect();
        for (control, is_repeat) in presses {
            let keystroke = match control {
                Control::Key(key) => self.keystroke(key, &shared.devices),
                Control::Pad(_, button) => pad::press(
                    button,
                    &mut self.flow,
                    &mut self.cursors,
                    is_repeat,
                    &mut shared.mixer,
                ),
            };
            let repeats = matches!(keystroke, Some(Keystroke::Erase | Keystroke::Scroll(_)));
            if let Some(keystroke) = keystroke.filter(|_| repeats || !is_repeat) {
                self.flow.press(keystroke, shared);
                let quits = self.ends_the_program && matches!(self.flow.screen, Screen::Closed);
                if (quits || self.is_for_the_host()) && shared.refuses_a_phone() {
                    self.flow.screen = Screen::Menu;
                }
            }
            let is_blank = matches!(&self.flow.screen, Screen::Name(typed) if typed.is_empty());
            if is_blank && keystroke == Some(Keystroke::Erase) {
                // Who keeps erasing stops at the empty field.
                shared.guard.raise_against(|press| press == control);
            }
            self.notice_new_screen(shared);
        }
        if matches!(&self.flow.screen, Screen::Round(round) if round.phase == Phase::LockedIn) {
            // Who keeps pressing through the suspense has not yet chosen to go on.
            shared.guard.raise_against(|press| MenuAction::of(press) == Some(MenuAction::Confirm));
        }
        self.flow.pass_time(1, shared);
        self.showing.1 = self.showing.1.saturating_add(1);
        self.notice_new_screen(shared);
        if let Screen::Round(round) = &self.flow.screen {
            self.cursors.follow(round);
        }
        self.next(was_on_result, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let look = Look {
            age: self.showing.1,
            flashes: shared.settings().flashes,
            feathers: self.contestant.colour.tint(),
        };
        view::draw(canvas, &self.flow, self.cursors, look);
        match &self.flow.screen {
            Screen::Menu if self.flow.mode != Mode::Party => {
                TURNS.draw_card(canvas, shared, TURN_CARD, true)
            }
            Screen::Round(round) if !round.seat.terms.is_show() => {
                view::draw_contestant(canvas, self.contestant, shared)
            }
            Screen::Result(_) => draw_score_glance(canvas, shared, &[GLANCE]),
            _ => {}
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.flow.remember_questions(shared);
    }

    fn song(&self) -> Option<Song> {
        let Screen::Round(round) = &self.flow.screen else { return Some(Song::Studio) };
        let song = match (round.seat.terms.is_show(), round.stage()) {
            (true, 2..) => Song::Heartbeat,
            (true, 1) => Song::Tension,
            (false, _) if round.seat.number >= TENSE_FROM => Song::Tension,
            _ => Song::Thinking,
        };
        (round.is_open() || matches!(round.phase, Phase::GivingUp | Phase::Calling)).then_some(song)
    }

    fn wants_text(&self) -> bool {
        self.flow.wants_text()
    }

    fn face(&self, seat: Option<usize>) -> Face {
        if let Screen::Round(round) = &self.flow.screen {
            answers::of_hot_seat(
                round,
                seat.zip(self.own_seat).is_some_and(|(one, own)| one != own),
            )
        } else {
            Face::Menu
        }
    }

    fn is_for_the_host(&self) -> bool {
        matches!(self.flow.screen, Screen::Path(_) | Screen::List(_))
    }
}
