use std::rc::Rc;
use std::sync::Arc;

use super::{Common, Failure, Launcher, play};
use crate::games::battle::{HeroesBattle, Rules};
use crate::store::{Document, FileError};

pub(super) fn run(common: &Common) -> Result<(), Failure> {
    let game = Rc::new(HeroesBattle { rules: rules(common)? });
    play::open(common, Launcher::standard(common).with(game.clone()), &*game)
}

pub(super) fn rules(common: &Common) -> Result<Arc<Rules>, FileError> {
    match &common.rules {
        Some(path) => Rules::parse(&Document::read(path)?.root()),
        None => Ok(Rules::standard()),
    }
}
