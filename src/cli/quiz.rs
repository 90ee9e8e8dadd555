use std::path::PathBuf;

use clap::Args;

use super::{Common, Failure, play, read_document};
use crate::arcade::Games;
use crate::games::quiz::{Charset, Mode, Notation, Quiz, Reading, Told};
use crate::host;
use crate::stage::Game;

#[derive(Args)]
pub(super) struct Arguments {
    /// Play in this terminal, with no window
    #[arg(long)]
    terminal: bool,
    /// The mode that the menu opens on
    #[arg(long, value_enum, default_value = "classic")]
    mode: Mode,
    /// A folder with loim.csv, sorok.csv and the leaderboard, or one question file [default: source]
    #[arg(long, value_name = "DIR|FILE")]
    source: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArguments,
}

#[derive(Args, Clone, Copy)]
pub(super) struct ReadingArguments {
    /// The question files' encoding, such as windows-1251 [default: guessed]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Charset>,
    /// How a table gives its right answers, where it cannot tell that itself
    #[arg(long, value_enum, value_name = "HOW")]
    answers: Option<Notation>,
    /// The column that gives them, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    answer_column: Option<u8>,
}

impl From<ReadingArguments> for Reading {
    fn from(ReadingArguments { encoding, answers, answer_column }: ReadingArguments) -> Self {
        Self {
            encoding,
            answers: Told { notation: answers, column: answer_column.map(usize::from) },
        }
    }
}

pub(super) fn run(
    Arguments { terminal, mode, source, reading }: Arguments,
    common: &Common,
) -> Result<(), Failure> {
    if terminal && mode == Mode::Party {
        return Err(Failure::wrong_call("--mode party needs the window, so not --terminal"));
    }
    if terminal && common.phones.is_some() {
        return Err(Failure::wrong_call("--phones needs the window, so not --terminal"));
    }
    let (source, reading) = (source.map(|path| common.disk().key_of(&path)), reading.into());
    let mut quiz =
        Quiz { source, reading, mode, ends_the_program: !common.arcade, ..Quiz::default() };
    let mut games = Games::standard();
    if let Some(path) = &common.rules {
        let rules = read_document(path)?;
        if games.adopt_rules(&rules.root())?.0 == quiz.info().id {
            quiz.adopt_rules(&rules.root())?;
        }
    }
    if terminal && common.script.is_none() {
        return Ok(host::play_in_terminal(play::startup(common), |shared| quiz.in_text(shared))?);
    }
    play::run(common, games, |app| app.open(|shared| quiz.first_scene(shared)))
}
