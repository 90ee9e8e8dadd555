use std::path::PathBuf;

use std::sync::Arc;

use clap::Args;

use super::{Common, Failure, play};
use crate::arcade::Games;
use crate::games::ducks::{Ducks, Editor, Workbench};

#[derive(Args)]
pub(super) struct Arguments {
    /// The level to open, or to create; without it, levels go into the saves folder
    file: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let disk = common.disk();
    let file = arguments.file.as_ref().map(|path| Workbench::open(&disk.key_of(path), &disk));
    let (file, rules) = (file.transpose()?, common.rules()?);
    let games = Games::standard().with(Ducks::new(Arc::clone(&rules)));
    play::run(common, games, |app| app.open(|shared| Box::new(Editor::new(file, rules, shared))))
}
