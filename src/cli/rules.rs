use std::io::{self, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::Failure;
use crate::arcade::Games;

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(value_parser = PossibleValuesParser::new(Games::standard().rules_files().map(|(id, _)| id)))]
    game: String,
}

pub(super) fn run(Arguments { game }: &Arguments) -> Result<(), Failure> {
    if let Some((_, text)) = Games::standard().rules_files().find(|(id, _)| id == game) {
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(())
}
