//! Millionaire: a quiz for one, in the window or in a terminal, and a party quiz for up to eight.
//!
//! `flow` is the one set of screens and keys for one player. `scenes` and `terminal` are its two
//! faces. The party is the window's alone.

mod bank;
mod bot;
mod broadcast;
mod flow;
mod rules;
mod scenes;
mod scoring;
mod terminal;
mod view;

use serde_json::{Value, json};

pub(crate) use self::bank::{Charset, Examined, Notation, Reading, Told, decode_as_ours, examine};
pub(crate) use self::flow::Mode;

use self::flow::{Flow, Pacing};
use self::rules::Rules;
use self::scenes::{Demo, Studio, party};
use crate::gfx::sprites::HOST_TALK;
use crate::input::Scheme;
use crate::stage::online::Table;
use crate::stage::{
    Game, GameInfo, Offering, PauseMenu, Players, Scene, Scoring, Shared, TextGame,
};
use crate::store::{ChosenRules, File, FileError, FileKey, Node, RulesFile};
use crate::ui::Msg;

static INFO: GameInfo = GameInfo {
    id: "quiz",
    title: Msg::QUIZ,
    tagline: Msg::QUIZ_TAGLINE,
    mascot: HOST_TALK,
    action_names: &[],
    scheme: Scheme::NONE,
};

#[derive(Clone, Default)]
pub(crate) struct Quiz {
    /// A folder or a question file.
    pub(crate) source: Option<FileKey>,
    /// How that is to be read.
    pub(crate) reading: Reading,
    pub(crate) mode: Mode,
    pub(crate) rules: ChosenRules<Rules>,
    /// When it is quit. Otherwise it returns to the launcher.
    pub(crate) ends_the_program: bool,
}

impl Quiz {
    pub(crate) fn in_text(&self, shared: &mut Shared) -> impl TextGame + use<> {
        Flow::new(self, Pacing::Instant, shared)
    }
}

impl Game for Quiz {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        let flow = Flow::new(self, Pacing::Suspense, shared);
        Box::new(Studio::new(flow, self.ends_the_program, shared))
    }

    fn scoring(&self) -> &'static Scoring {
        &scoring::SCORING
    }

    fn offerings(&self, _: &Shared) -> Vec<Offering> {
        Mode::ALL
            .map(|mode| Offering { id: mode.id().into(), name: Some(mode.name().into()) })
            .into()
    }

    fn players_of(&self, offering: &str) -> Players {
        if offering == Mode::Party.id() { Players::All } else { Players::One }
    }

    fn start(&self, offering: &str, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        let mode = Mode::ALL.into_iter().find(|mode| mode.id() == offering)?;
        let mut flow = Flow::new(&Self { mode, ..self.clone() }, Pacing::Suspense, shared);
        if mode == Mode::Party {
            return Some(party::quick_game(flow.bank, flow.rules, shared));
        }
        flow.begin_for_playlist(shared);
        Some(Box::new(Studio::new(flow, false, shared)))
    }

    fn table(&self, shared: &mut Shared) -> Box<dyn Table> {
        Box::new(party::QuizTable::new(self.clone(), shared))
    }

    fn pause_menu(&self, _: &Shared) -> Option<PauseMenu> {
        let help = view::party::help(&self.rules.get());
        Some(PauseMenu::new(help, Msg::QUIT_PARTY, Msg::QUIT_PARTY_QUESTION))
    }

    fn demo_scene(&self, seed: u64, shared: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed, shared.language()))
    }

    fn busiest_scene(&self, number: u64, shared: &mut Shared) -> Box<dyn Scene> {
        match number % 2 {
            0 => party::busiest_game(self.rules.get(), shared),
            _ => self.demo_scene(number, shared),
        }
    }

    fn knows_file(&self, file: &File) -> bool {
        bank::is_for_the_quiz(file)
    }

    fn take_file(&self, file: &File, shared: &mut Shared) {
        flow::take_dropped(file, shared).unwrap_or_else(|error| shared.complain(error));
    }

    fn built_in_rules(&self) -> Option<&'static str> {
        Some(Rules::BUILT_IN)
    }

    fn adopt_rules(&mut self, file: &Node) -> Result<Value, FileError> {
        self.rules = ChosenRules::new(Rules::parse(file)?);
        Ok(json!(*self.rules.get()))
    }
}
