//! The screens and what each key does on them, for both faces.

mod bank_lists;
mod banks;
mod board;
mod game;
mod list;
mod memory;
mod mode;
mod offers;
mod picker;
mod round;
mod wording;

use std::sync::Arc;

pub(super) use self::banks::take_dropped;
pub(super) use self::board::{Board, Listing};
pub(super) use self::game::Outcome;
pub(super) use self::list::{Line, List, Mark};
pub(super) use self::memory::{Memory, PartyChoices};
pub(crate) use self::mode::Mode;
pub(super) use self::offers::{Offer, key_of, name_of};
pub(super) use self::picker::{Picker, Setting};
pub(super) use self::round::{Phase, Round};
pub(super) use self::wording::{Verdict, answer_line, labelled, money, question_line};

use super::Quiz;
use super::bank::{MAX_NAME, Source};
use super::rules::{Bank, Options, Rules};
use super::scoring::SCORING;
use crate::audio::Sound;
use crate::stage::{Kept, Keystroke, Shared};
use crate::ui::{Msg, cycle};

const MAX_PATH: usize = 1024;

/// The window makes the player wait for a verdict; the terminal does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pacing {
    Suspense,
    Instant,
}

pub(super) enum Screen {
    /// Asks where a question file is.
    Path(String),
    Menu,
    Settings(Picker),
    Leaderboard(Board),
    List(List),
    Name(String),
    Round(Box<Round>),
    Result(Box<Outcome>),
    /// The window is to open the party's own screens.
    Party,
    Closed,
}

pub(super) struct Flow {
    pub(super) screen: Screen,
    pub(super) mode: Mode,
    /// The row of the main menu that Enter takes.
    pub(super) focus: usize,
    pub(super) rules: Arc<Rules>,
    /// The questions of the chosen categories.
    pub(super) bank: Bank,
    source: Source,
    memory: Kept<Memory>,
    drops_heeded: u32,
    /// Of the player of this game, or of the last.
    pub(super) name: String,
    options: Options,
    pacing: Pacing,
    /// What Esc does on the main menu.
    way_out: Msg,
    /// The result then leads on, and not back to the menu.
    is_on_playlist: bool,
}

impl Flow {
    pub(super) fn new(quiz: &Quiz, pacing: Pacing, shared: &mut Shared) -> Self {
        let memory = Kept::<Memory>::load(&mut shared.saves);
        let (given, language) = (quiz.source.as_ref(), shared.language());
        let source = Source::open(given, quiz.reading, &memory.library, shared.storage(), language);
        let mut flow = Self {
            screen: Screen::Menu,
            mode: quiz.mode,
            focus: 0,
            rules: quiz.rules.get(),
            bank: source.bank_without(&Default::default()),
            source,
            name: memory.name.clone(),
            options: memory.options,
            drops_heeded: memory.library.drops,
            memory,
            pacing,
            way_out: if shared.is_cabinet() { Msg::BACK } else { Msg::QUIT },
            is_on_playlist: false,
        };
        shared.warnings.extend(flow.source.missing.iter().map(|(_, why)| why.error().clone()));
        flow.screen = flow.after_loading(shared);
        flow
    }

    /// Past the menu, and past the name too for someone who has one.
    pub(super) fn begin_for_playlist(&mut self, shared: &mut Shared) {
        self.is_on_playlist = true;
        if matches!(self.screen, Screen::Menu) {
            self.press(Keystroke::Enter, shared);
        }
        if matches!(self.screen, Screen::Name(_)) && shared.whose_turn(&SCORING)[0].name.is_some() {
            self.press(Keystroke::Enter, shared);
        }
    }

    pub(super) fn press(&mut self, key: Keystroke, shared: &mut Shared) {
        let key = match key {
            Keystroke::Character(letter) if !self.wants_text() => {
                Keystroke::Character(letter.to_ascii_lowercase())
            }
            other => other,
        };
        if let Some(next) = self.next_screen(key, shared) {
            shared.mixer.play(if key == Keystroke::Escape {
                Sound::MenuBack
            } else {
                Sound::MenuConfirm
            });
            self.screen = next;
        }
        self.pass_time(0, shared);
    }

    fn next_screen(&mut self, key: Keystroke, shared: &mut Shared) -> Option<Screen> {
        use Keystroke::{Enter, Escape};
        match (&mut self.screen, key) {
            (Screen::Path(typed), Enter) if typed.trim().is_empty() => {}
            (Screen::Path(typed), Enter) => {
                let typed = std::mem::take(typed);
                return self.try_path(&typed, shared);
            }
            (Screen::Path(_), Escape) => return Some(self.do_without_missing(shared)),
            (Screen::Path(typed), _) => edit(typed, key, MAX_PATH, shared),
            (Screen::Menu, _) => return self.press_on_menu(key, shared),
            (Screen::List(list), _) => {
                let action = list.press(key, &mut shared.mixer)?;
                return self.act(action, shared);
            }
            (Screen::Round(round), _) => round.press(key, &mut shared.mixer),
            (
                Screen::Settings(_) | Screen::Leaderboard(_) | Screen::Name(_) | Screen::Result(_),
                Escape,
            ) => {
                return Some(Screen::Menu);
            }
            (Screen::Result(_), Enter) if self.is_on_playlist => return Some(Screen::Menu),
            (Screen::Settings(picker), Enter) => {
                let (before, now) =
                    (std::mem::replace(&mut self.options, picker.options), picker.options);
                self.memory.change(&mut shared.saves, |saved| saved.take_options(before, now));
                return Some(Screen::Menu);
            }
            (Screen::Settings(picker), _) => picker.press(key, &mut shared.mixer),
            (Screen::Leaderboard(board), _) => board.press(key, &self.source.leaderboard, shared),
            (Screen::Name(typed), Enter) => {
                self.name = typed.trim().to_owned();
                return Some(self.begin_game(shared));
            }
            (Screen::Name(typed), _) => edit(typed, key, MAX_NAME, shared),
            (Screen::Result(_) | Screen::Party | Screen::Closed, _) => {}
        }
        None
    }

    fn press_on_menu(&mut self, key: Keystroke, shared: &mut Shared) -> Option<Screen> {
        let offers: Vec<_> = self.offers().into_iter().map(|(offer, _)| offer).collect();
        let chosen = match key {
            Keystroke::Enter => offers[self.focus],
            Keystroke::Escape => Offer::Escape,
            Keystroke::Character(letter) => Offer::Letter(letter),
            Keystroke::Scroll(rows) => {
                self.focus = cycle(self.focus, rows.signum(), offers.len());
                shared.mixer.play(Sound::MenuMove);
                return None;
            }
            Keystroke::Erase => return None,
        };
        Some(match (offers.contains(&chosen).then_some(chosen)?, self.mode) {
            (Offer::Enter, Mode::Party) => Screen::Party,
            (Offer::Enter, _) => Screen::Name(self.suggested_name(shared)),
            (Offer::Letter('s'), _) => Screen::Settings(Picker::new(self.options)),
            (Offer::Letter('d'), Mode::Show) => Screen::Leaderboard(Board::of_the_show(shared)),
            (Offer::Letter('d'), _) => Screen::Leaderboard(Board::of_the_classic(
                self.options,
                &self.source.leaderboard,
                shared,
            )),
            (Offer::Letter('k'), _) => Screen::List(self.list_of_banks(shared)),
            (Offer::Letter('m'), _) => {
                let modes = self.modes();
                self.choose_mode(modes[cycle(self.mode as usize, 1, modes.len())], shared);
                return None;
            }
            _ => Screen::Closed,
        })
    }

    /// A terminal cannot tell whose key is whose, so it has no party.
    pub(super) fn modes(&self) -> &'static [Mode] {
        if self.pacing == Pacing::Instant { &[Mode::Classic, Mode::Show] } else { &Mode::ALL }
    }

    /// The focus stays on its row, though the modes' menus differ.
    pub(super) fn choose_mode(&mut self, mode: Mode, shared: &mut Shared) {
        let focused = self.offers()[self.focus];
        self.mode = mode;
        self.focus = self.offers().iter().position(|&offer| offer == focused).unwrap_or(0);
        shared.mixer.play(Sound::MenuChange);
    }

    /// That of whoever's turn it is. Else, as spelling one out on the board is slow, the last one.
    fn suggested_name(&self, shared: &Shared) -> String {
        let [player, _] = shared.whose_turn(&SCORING);
        if player.name.is_some() || shared.company.people().count() > 1 {
            return player.name.map(String::from).unwrap_or_default();
        }
        let last = self.name.chars().take(MAX_NAME);
        last.filter(|_| shared.devices.last_used_pad() || shared.devices.is_touch).collect()
    }

    pub(super) fn wants_text(&self) -> bool {
        matches!(self.screen, Screen::Path(_) | Screen::Name(_))
    }

    /// Such as `quiz/question`.
    pub(super) fn scene_name(&self) -> &'static str {
        match &self.screen {
            Screen::Path(_) => "quiz/source",
            Screen::Menu | Screen::Party | Screen::Closed => "quiz/menu",
            Screen::Settings(_) => "quiz/settings",
            Screen::Leaderboard(_) => "quiz/leaderboard",
            Screen::List(list) => list.name,
            Screen::Name(_) => "quiz/name",
            Screen::Round(round) => match (round.phase, round.seat.number) {
                (Phase::GivingUp, _) if round.seat.terms.is_show() => "quiz/walk-away",
                (Phase::GivingUp, _) => "quiz/give-up",
                (Phase::Confirming(_), _) => "quiz/final-answer",
                (_, 0) => "quiz/ordering",
                _ => "quiz/question",
            },
            Screen::Result(_) => "quiz/result",
        }
    }
}

fn edit(field: &mut String, key: Keystroke, most: usize, shared: &mut Shared) {
    match key {
        Keystroke::Character(typed) if !typed.is_control() && field.chars().count() < most => {
            field.push(typed)
        }
        Keystroke::Erase if !field.is_empty() => drop(field.pop()),
        _ => return,
    }
    shared.mixer.play(Sound::KeyClick);
}
