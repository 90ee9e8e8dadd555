//! The screens and what each key does on them, for both faces.

mod board;
mod memory;
mod offers;
mod picker;
mod round;
mod wording;

pub(super) use self::board::{Board, Listing};
pub(super) use self::offers::Offer;
pub(super) use self::picker::{Picker, Setting};
pub(super) use self::round::{Phase, Round};
pub(super) use self::wording::{Verdict, answer_line, forints, labelled, question_line};

use self::memory::Memory;
use super::bank::{Entry, MAX_NAME, Source};
use super::rules::{Options, Show};
use super::scoring::SCORING;
use crate::audio::Sound;
use crate::base::Tick;
use crate::stage::{Keystroke, Shared};
use crate::store::{FileError, FileKey};
use crate::ui::{Msg, Text};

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
    Name(String),
    Round(Box<Round>),
    Result(Box<Outcome>),
    Closed,
}

pub(super) struct Outcome {
    pub(super) show: Show,
    pub(super) entry: Entry,
    /// On the leaderboard; `None` if an earlier result of that name stays.
    pub(super) rank: Result<Option<u32>, FileError>,
}

pub(super) struct Flow {
    pub(super) screen: Screen,
    pub(super) source: Source,
    memory: Memory,
    pacing: Pacing,
    /// What Esc does on the main menu.
    way_out: Msg,
    /// The result then leads on, and not back to the menu.
    is_on_playlist: bool,
}

impl Flow {
    pub(super) fn new(source: Option<&FileKey>, pacing: Pacing, shared: &mut Shared) -> Self {
        let mut source = Source::open(source, shared.storage(), shared.language());
        shared.warnings.extend(source.missing.iter().map(|(_, error)| error.clone()));
        if shared.is_cabinet() {
            // Nobody can type a path there.
            source.missing.clear();
        }
        let way_out = if shared.is_cabinet() { Msg::BACK } else { Msg::QUIT };
        let mut flow = Self {
            screen: Screen::Menu,
            source,
            memory: shared.saves.load(),
            pacing,
            way_out,
            is_on_playlist: false,
        };
        flow.screen = flow.after_loading(shared);
        flow
    }

    /// Past the menu, and past the name too for someone who has one.
    pub(super) fn begin_for_playlist(&mut self, shared: &mut Shared) {
        self.is_on_playlist = true;
        self.press(Keystroke::Enter, shared);
        if matches!(self.screen, Screen::Name(_)) && shared.whose_turn(&SCORING)[0].name.is_some() {
            self.press(Keystroke::Enter, shared);
        }
    }

    fn after_loading(&self, shared: &mut Shared) -> Screen {
        if !self.source.missing.is_empty() {
            return Screen::Path(String::new());
        }
        shared.warnings.extend(self.source.skipped.iter().cloned());
        Screen::Menu
    }

    pub(super) fn options(&self) -> Options {
        self.memory.options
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
        use Keystroke::{Character, Enter, Escape};
        match (&mut self.screen, key) {
            (Screen::Path(typed), Enter) if typed.trim().is_empty() => {}
            (Screen::Path(typed), Enter) => match self.source.try_typed(typed, shared.storage()) {
                true => return Some(self.after_loading(shared)),
                false => {
                    typed.clear();
                    shared.mixer.play(Sound::MenuRefuse);
                }
            },
            (Screen::Path(_), Escape) => {
                self.source.missing.clear();
                return Some(self.after_loading(shared));
            }
            (Screen::Path(typed), _) => edit(typed, key, MAX_PATH, shared),
            (Screen::Menu, Character('s')) => {
                return Some(Screen::Settings(Picker::new(self.options())));
            }
            (Screen::Menu, Character('d')) => {
                return Some(Screen::Leaderboard(Board::new(self.options())));
            }
            (Screen::Menu, Enter) => return Some(Screen::Name(self.suggested_name(shared))),
            (Screen::Menu, Escape) => return Some(Screen::Closed),
            (Screen::Round(round), _) => round.press(key, &mut shared.mixer),
            (
                Screen::Settings(_) | Screen::Leaderboard(_) | Screen::Name(_) | Screen::Result(_),
                Escape,
            ) => {
                return Some(Screen::Menu);
            }
            (Screen::Result(_), Enter) if self.is_on_playlist => return Some(Screen::Menu),
            (Screen::Settings(picker), Enter) => {
                let before = std::mem::replace(&mut self.memory.options, picker.options);
                shared
                    .saves
                    .update(|saved: &mut Memory| saved.take_options(before, picker.options));
                return Some(Screen::Menu);
            }
            (Screen::Settings(picker), _) => picker.press(key, &mut shared.mixer),
            (Screen::Leaderboard(board), _) => board.press(key, &self.source.leaderboard, shared),
            (Screen::Name(typed), Enter) => {
                self.memory.name = typed.trim().to_owned();
                let (bank, seed) = (self.source.bank.clone(), shared.seeds.seed());
                let show = Show::new(bank, self.memory.options, &self.memory.seen, seed);
                return Some(Screen::Round(Box::new(Round::new(show, self.pacing))));
            }
            (Screen::Name(typed), _) => edit(typed, key, MAX_NAME, shared),
            (Screen::Menu | Screen::Result(_) | Screen::Closed, _) => {}
        }
        None
    }

    /// That of whoever's turn it is. Else, as spelling one out with a pad is slow, the last one.
    fn suggested_name(&self, shared: &Shared) -> String {
        let [player, _] = shared.whose_turn(&SCORING);
        if player.name.is_some() || shared.company.people().count() > 1 {
            return player.name.map(String::from).unwrap_or_default();
        }
        let last = self.memory.name.chars().take(MAX_NAME);
        last.filter(|_| shared.devices.last_used_pad()).collect()
    }

    pub(super) fn wants_text(&self) -> bool {
        matches!(self.screen, Screen::Path(_) | Screen::Name(_))
    }

    pub(super) fn pass_time(&mut self, ticks: Tick, shared: &mut Shared) {
        let Screen::Round(round) = &mut self.screen else { return };
        round.pass_time(ticks, &mut shared.mixer);
        if round.phase != Phase::Over {
            return;
        }
        let name = match self.memory.name.as_str() {
            "" => Text::from(Msg::NAMELESS).translate(shared.language()),
            name => name.to_owned(),
        };
        let show = round.show.clone();
        let entry =
            Entry { name, prize: show.prize(), seconds: round.seconds(), options: show.options };
        let rank = self.source.leaderboard.enter(&entry, shared.storage());
        if let Err(error) = &rank {
            shared.warnings.push(error.clone());
        }
        self.remember_questions(shared);
        self.screen = Screen::Result(Box::new(Outcome { show, entry, rank }));
    }

    /// A game that is cut short still uses up the questions that it showed.
    pub(super) fn remember_questions(&mut self, shared: &mut Shared) {
        if let Screen::Round(round) = &self.screen {
            self.memory.add_seen(&round.show.seen);
            shared.saves.update(|saved: &mut Memory| {
                saved.add_seen(&round.show.seen);
                saved.name.clone_from(&self.memory.name);
            });
        }
    }

    /// Such as `quiz/question`.
    pub(super) fn scene_name(&self) -> &'static str {
        match &self.screen {
            Screen::Path(_) => "quiz/source",
            Screen::Menu | Screen::Closed => "quiz/menu",
            Screen::Settings(_) => "quiz/settings",
            Screen::Leaderboard(_) => "quiz/leaderboard",
            Screen::Name(_) => "quiz/name",
            Screen::Round(round) if round.phase == Phase::GivingUp => "quiz/give-up",
            Screen::Round(round) if round.show.number == 0 => "quiz/ordering",
            Screen::Round(_) => "quiz/question",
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
