use std::io::{self, Write};

use clap::Args;

use super::{Failure, GameName};
use crate::games::ducks::Rules;

#[derive(Args)]
pub(super) struct Arguments {
    game: GameName,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let file = match arguments.game {
        GameName::Ducks => Rules::BUILT_IN,
    };
    Ok(io::stdout().write_all(file.as_bytes())?)
}
