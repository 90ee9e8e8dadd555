use super::{Common, Failure, play};
use crate::games::battle::HeroesBattle;

pub(super) fn run(common: &Common) -> Result<(), Failure> {
    play::open(common, HeroesBattle { rules: Some(common.rules()?) })
}
