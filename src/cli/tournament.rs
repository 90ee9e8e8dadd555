use std::path::PathBuf;

use clap::{Args, value_parser};

use super::{Common, Failure, GameName, ducks};
use crate::games::ducks::{Skill, play_tournament};
use crate::host::system;

#[derive(Args)]
pub(super) struct Arguments {
    game: GameName,
    /// The skills that play, such as hard,easy
    #[arg(long, required = true, value_delimiter = ',', value_name = "SKILLS")]
    players: Vec<Skill>,
    /// A built-in arena, such as pond, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// How many rounds they play
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    rounds: u32,
    /// Play by the Party rules
    #[arg(long)]
    party: bool,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let Arguments { game: GameName::Ducks, players, level, rounds, party } = arguments;
    ducks::check_count(players.len())?;
    let arena = ducks::arena_for(players.len(), level.as_deref())?;
    let rules = ducks::rules(common)?.with_party(*party);
    let seed = common.seed.unwrap_or(1);
    Ok(system::print_json_line(&play_tournament(&arena.level, &rules, players, *rounds, seed))?)
}
