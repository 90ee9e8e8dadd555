//! The screens of PotionMixer.

mod demo;
mod game_over;
mod help;
mod play;
mod setup;

pub(super) use demo::Demo;
pub(super) use help::help;
pub(super) use setup::Setup;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::records::Records;
use super::rules::{Rules, Variant};
use crate::stage::{Scene, Shared};

/// In memory as well as on disk, so that they count even where nothing can be saved.
type SharedRecords = Rc<RefCell<Records>>;

/// At the difficulty that was last played.
pub(super) fn quick_game(mode: usize, rules: Arc<Rules>, shared: &mut Shared) -> Box<dyn Scene> {
    let records: Records = shared.saves.load();
    let variant = Variant { mode, ..records.last_played(&rules) };
    Box::new(play::Play::new(rules, variant, Rc::new(RefCell::new(records)), shared))
}
