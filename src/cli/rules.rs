use std::io::{self, Write};

use clap::{Args, ValueEnum};

use super::Failure;
use crate::games::{battle, ducks, potions};
use crate::store::Node;

/// A game that has a rules file.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum GameName {
    Ducks,
    Battle,
    Potions,
}

impl GameName {
    fn built_in_rules(self) -> &'static str {
        match self {
            Self::Ducks => ducks::Rules::BUILT_IN,
            Self::Battle => battle::Rules::BUILT_IN,
            Self::Potions => potions::Rules::BUILT_IN,
        }
    }

    /// The game whose rules have the most of this file's keys, if any has one.
    pub(super) fn with_keys_of(file: &Node) -> Option<Self> {
        let keys_in_common = |game: Self| {
            let own: serde_json::Value = game.built_in_rules().parse().unwrap_or_default();
            file.keys().filter(|&key| key != "version" && own.get(key).is_some()).count()
        };
        let games = Self::value_variants().iter().map(|&game| (keys_in_common(game), game));
        games.filter(|(count, _)| *count > 0).max_by_key(|(count, _)| *count).map(|(_, game)| game)
    }
}

#[derive(Args)]
pub(super) struct Arguments {
    game: GameName,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    Ok(io::stdout().write_all(arguments.game.built_in_rules().as_bytes())?)
}
