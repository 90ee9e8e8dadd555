//! The screens of PotionMixer.

mod aftermath;
mod book;
mod coach;
mod crew;
mod demo;
mod game_over;
mod help;
mod lesson_icon;
mod lessons;
mod online;
mod play;
mod replays;
mod report_card;
mod results;
mod seating;
mod setup;
mod viewer;

pub(super) use crew::crew_of_those_here;
pub(super) use demo::Demo;
pub(super) use help::help;
pub(super) use lessons::Lessons;
pub(super) use online::PotionTable;
pub(super) use play::Play;
pub(super) use setup::Setup;
pub(crate) use viewer::Viewer;

use std::cell::RefCell;
use std::rc::Rc;

use super::progress::Progress;
use super::records::Records;
use crate::stage::{Kept, Shared};

/// The saves, in memory as well, so that they count even where nothing can be written.
pub(crate) struct Memory {
    pub(super) records: Records,
    progress: Kept<Progress>,
    /// The lesson that the list is to move to when it is next on top.
    up_next: Option<usize>,
}

pub(crate) type SharedMemory = Rc<RefCell<Memory>>;

impl Memory {
    pub(super) fn load(shared: &mut Shared) -> SharedMemory {
        let (records, progress) = (shared.saves.load(), Kept::load(&mut shared.saves));
        Rc::new(RefCell::new(Self { records, progress, up_next: None }))
    }
}
