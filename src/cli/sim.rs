use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Common, Failure, ducks};
use crate::games::ducks::Scenario;
use crate::host::system;
use crate::store::Document;

/// A game that has scenarios.
#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Ducks,
}

#[derive(Args)]
pub(super) struct Arguments {
    game: GameName,
    scenario: PathBuf,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let document = Document::read(&arguments.scenario)?;
    match arguments.game {
        GameName::Ducks => {
            let rules = ducks::rules(common)?;
            let scenario = Scenario::parse(&document.root(), &rules)?;
            Ok(scenario.run(common.seed, |line| system::print_json_line(&line))?)
        }
    }
}
