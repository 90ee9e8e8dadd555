use std::path::PathBuf;

use clap::Args;

use super::{Common, Failure, play};
use crate::games::quiz::Quiz;
use crate::host;
use crate::stage::Game;

#[derive(Args)]
pub(super) struct Arguments {
    /// Play in this terminal, with no window
    #[arg(long)]
    terminal: bool,
    /// A folder with loim.csv, sorok.csv and the leaderboard, or one question file [default: source]
    #[arg(long, value_name = "DIR|FILE")]
    source: Option<PathBuf>,
}

pub(super) fn run(
    Arguments { terminal, source }: Arguments,
    common: &Common,
) -> Result<(), Failure> {
    let source = source.map(|path| common.disk().key_of(&path));
    let quiz = Quiz { source, ends_the_program: !common.arcade };
    if terminal && common.script.is_none() {
        return Ok(host::play_in_terminal(play::startup(common), |shared| quiz.in_text(shared))?);
    }
    play::run(common, common.games()?, |app| app.open(|shared| quiz.first_scene(shared)))
}
