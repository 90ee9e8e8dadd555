use std::rc::Rc;
use std::sync::Arc;

use super::play::{self, Launcher};
use super::{Common, Failure};
use crate::games::potions::{Potions, Rules};
use crate::store::{Document, FileError};

const COPY_IN_SAVES: &str = "potions.json";

pub(super) fn run(common: &Common) -> Result<(), Failure> {
    let potions = Rc::new(Potions { rules: Ok(rules(common)?) });
    play::open(common, Launcher::standard(common).with(potions.clone()), &*potions)
}

pub(super) fn rules(common: &Common) -> Result<Arc<Rules>, FileError> {
    match &common.rules {
        Some(path) => Rules::parse(&Document::read(path)?.root()),
        None => saved_rules(common),
    }
}

/// The copy in the saves folder, if there is one.
pub(super) fn saved_rules(common: &Common) -> Result<Arc<Rules>, FileError> {
    match common.saves_folder().map(|folder| folder.join(COPY_IN_SAVES)) {
        Some(copy) if copy.exists() => Rules::parse(&Document::read(&copy)?.root()),
        _ => Ok(Rules::standard()),
    }
}
