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

/// In memory as well as on disk, so that they count even where nothing can be saved.
type SharedRecords = Rc<RefCell<super::records::Records>>;
