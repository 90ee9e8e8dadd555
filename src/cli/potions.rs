use std::sync::Arc;

use super::{Common, Failure, play};
use crate::games::potions::{Potions, Rules};
use crate::store::FileError;

pub(super) fn run(common: &Common) -> Result<(), Failure> {
    play::open(common, Potions::new(Ok(rules(common)?)))
}

pub(super) fn rules(common: &Common) -> Result<Arc<Rules>, FileError> {
    if common.rules.is_some() { common.rules() } else { Potions::saved_rules(&common.disk()) }
}
