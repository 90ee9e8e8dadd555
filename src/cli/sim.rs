use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Common, Failure, battle, ducks};
use crate::games;
use crate::host::system;
use crate::store::Document;

/// A game that has scenarios.
#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Ducks,
    Battle,
}

#[derive(Args)]
pub(super) struct Arguments {
    game: GameName,
    scenario: PathBuf,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let document = Document::read(&arguments.scenario)?;
    match arguments.game {
        GameName::Battle => {
            let scenario =
                games::battle::Scenario::parse(&document.root(), battle::rules(common)?)?;
            Ok(scenario.run(common.seed, |line| system::print_json_line(&line))?)
        }
        GameName::Ducks => {
            let rules = ducks::rules(common)?;
            let scenario = games::ducks::Scenario::parse(&document.root(), &rules)?;
            Ok(scenario.run(common.seed, |line| system::print_json_line(&line))?)
        }
    }
}
