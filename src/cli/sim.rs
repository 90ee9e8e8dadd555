use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Common, Failure, read_document};
use crate::games;
use crate::host::system;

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
    let document = read_document(&arguments.scenario)?;
    match arguments.game {
        GameName::Battle => {
            let scenario = games::battle::Scenario::parse(&document.root(), common.rules()?)?;
            Ok(scenario.run(common.seed, |line| system::print_json_line(&line))?)
        }
        GameName::Ducks => {
            let rules = common.rules::<games::ducks::Rules>()?;
            let scenario = games::ducks::Scenario::parse(&document.root(), &rules)?;
            Ok(scenario.run(common.seed, |line| system::print_json_line(&line))?)
        }
    }
}
