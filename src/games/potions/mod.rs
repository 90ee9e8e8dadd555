//! PotionMixer: an alchemist catches ingredients to brew potions, and dodges poison.

mod bot;
mod controls;
mod records;
mod rules;
mod scenes;
mod scoring;
mod tournament;
mod view;

use std::cell::OnceCell;
use std::sync::Arc;

use serde_json::{Value, json};

pub(crate) use self::rules::{Rules, Variant};
pub(crate) use self::tournament::play_tournament;

use self::controls::INFO;
use self::scenes::{Demo, Setup, help, quick_game};
use crate::stage::{Complaint, Game, GameInfo, Offering, PauseMenu, Scene, Scoring, Shared};
use crate::store::{FileError, FileKey, Node, RulesFile, Storage};
use crate::ui::Msg;

const RULES_IN_SAVES: &str = "potions.json";

#[derive(Clone, Default)]
pub(crate) struct Potions {
    /// Read when first needed. A mistake in them keeps nobody from the other games.
    rules: OnceCell<Result<Arc<Rules>, FileError>>,
}

impl Potions {
    pub(crate) fn new(rules: Result<Arc<Rules>, FileError>) -> Self {
        Self { rules: rules.into() }
    }

    /// The player's copy among the saves, or else the built-in ones.
    pub(crate) fn saved_rules(storage: &dyn Storage) -> Result<Arc<Rules>, FileError> {
        let copy = FileKey::saved(RULES_IN_SAVES);
        if storage.has(&copy) {
            Rules::parse(&storage.document(&copy)?.root())
        } else {
            Ok(Rules::standard())
        }
    }

    fn rules(&self, shared: &Shared) -> Result<Arc<Rules>, FileError> {
        self.rules.get_or_init(|| Self::saved_rules(shared.storage())).clone()
    }
}

impl Game for Potions {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        match self.rules(shared) {
            Ok(rules) => Box::new(Setup::new(rules, shared)),
            Err(error) => Box::new(Complaint { game: &INFO, error }),
        }
    }

    fn scoring(&self) -> &'static Scoring {
        &scoring::SCORING
    }

    fn offerings(&self, shared: &Shared) -> Vec<Offering> {
        let Ok(rules) = self.rules(shared) else { return Vec::new() };
        let offerings = rules.modes.iter().map(|mode| Offering {
            id: mode.id.to_string(),
            name: Some(mode.id.named(mode.name.as_ref()).into()),
        });
        offerings.collect()
    }

    fn start(&self, offering: &str, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        let rules = self.rules(shared).ok()?;
        Some(quick_game(rules.mode_called(offering)?, rules, shared))
    }

    fn pause_menu(&self, shared: &Shared) -> Option<PauseMenu> {
        let help = help(&*self.rules(shared).ok()?);
        Some(PauseMenu { help, quit: Msg::END_GAME, quit_question: Msg::END_GAME_QUESTION })
    }

    fn demo_scene(&self, seed: u64, _: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed))
    }

    fn built_in_rules(&self) -> Option<&'static str> {
        Some(Rules::BUILT_IN)
    }

    fn adopt_rules(&mut self, file: &Node) -> Result<Value, FileError> {
        let rules = Rules::parse(file)?;
        *self = Self::new(Ok(Arc::clone(&rules)));
        Ok(json!(*rules))
    }
}
