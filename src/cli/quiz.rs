use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;

use super::play::{self, Launcher};
use super::{Common, Failure};
use crate::games::quiz::Quiz;
use crate::host;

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
    let quiz = Rc::new(Quiz { source, ends_the_program: !common.arcade });
    if terminal && common.script.is_none() {
        return Ok(host::play_in_terminal(play::startup(common), |shared| quiz.in_text(shared))?);
    }
    play::open(common, Launcher::by_the_rules(common)?, &*quiz)
}
