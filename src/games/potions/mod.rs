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
use crate::stage::{Complaint, Game, GameInfo, Scene, Shared};
use crate::store::FileError;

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

    fn help_scene(&self) -> Box<dyn Scene> {
        Box::new(help(self.rules.as_ref().unwrap_or(&Rules::standard())))
    }

    fn demo_scene(&self, seed: u64) -> Box<dyn Scene> {
        Box::new(Demo::new(seed))
    }
}
