//! PotionMixer: an alchemist catches ingredients to brew potions, and dodges poison.

mod bot;
mod controls;
mod records;
mod rules;
mod scenes;
mod tournament;
mod view;

use std::sync::Arc;

pub(crate) use self::rules::{Rules, Variant};
pub(crate) use self::tournament::play_tournament;

use self::controls::INFO;
use self::scenes::{Demo, Setup, help};
use crate::stage::{Complaint, Game, GameInfo, PauseMenu, Scene, Shared};
use crate::store::FileError;
use crate::ui::Msg;

pub(crate) struct Potions {
    /// A mistake in this game's file keeps nobody from the other games.
    pub(crate) rules: Result<Arc<Rules>, FileError>,
}

impl Game for Potions {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        match self.rules.clone() {
            Ok(rules) => Box::new(Setup::new(rules, shared)),
            Err(error) => Box::new(Complaint { game: &INFO, error }),
        }
    }

    fn pause_menu(&self) -> Option<PauseMenu> {
        let help = help(self.rules.as_ref().ok()?);
        Some(PauseMenu { help, quit: Msg::END_GAME, quit_question: Msg::END_GAME_QUESTION })
    }

    fn demo_scene(&self, seed: u64, _: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed))
    }
}
