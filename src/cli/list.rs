use clap::{Args, ValueEnum};

use super::Failure;
use crate::games::ducks::Arena;
use crate::host::system;

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Those of Explo-Ducks, each with its theme, its size and how many ducks it seats
    Arenas,
}

#[derive(Args)]
pub(super) struct Arguments {
    kind: Kind,
}

pub(super) fn run(Arguments { kind }: &Arguments) -> Result<(), Failure> {
    let mut lines = match kind {
        Kind::Arenas => Arena::summaries(),
    };
    Ok(lines.try_for_each(|line| system::print_json_line(&line))?)
}
