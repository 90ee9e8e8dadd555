use super::{Common, Failure, play};
use crate::games::battle::HeroesBattle;
use crate::store::ChosenRules;

pub(super) fn run(common: &Common) -> Result<(), Failure> {
    play::open(common, HeroesBattle { rules: ChosenRules::new(common.rules()?) })
}
