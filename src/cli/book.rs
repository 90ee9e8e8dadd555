//! The search for the battle's book of purchases, which is run when its rules or its computer change.

use clap::Args;

use super::{Common, Failure};
use crate::games::battle::find_book;
use crate::host::system;

#[derive(Args)]
pub(super) struct Arguments {
    /// How often the book and its rivals each answer the other
    #[arg(long, value_name = "N", default_value_t = 4)]
    rounds: u32,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let book = find_book(arguments.rounds, common.seed.unwrap_or(1));
    Ok(book.iter().try_for_each(system::print_json_line)?)
}
