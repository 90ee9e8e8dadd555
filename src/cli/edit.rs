use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use clap::Args;

use super::{Common, Failure, Launcher, ducks, play};
use crate::games::ducks::{Ducks, Editor, Workbench};

#[derive(Args)]
pub(super) struct Arguments {
    /// The level to open, or to create; without it, levels go into the saves folder
    file: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let (file, rules) =
        (arguments.file.as_deref().map(Workbench::open).transpose()?, ducks::rules(common)?);
    let launcher = Launcher::standard(common).with(Rc::new(Ducks::new(Arc::clone(&rules))));
    play::run(common, launcher, |app| app.open(|shared| Box::new(Editor::new(file, rules, shared))))
}
