//! How the party looks.

mod help;
mod podiums;
mod question;
mod result;
mod setup;

pub(crate) use self::help::help;
pub(crate) use self::podiums::{draw_studio, mark_as_own};
pub(crate) use self::question::{CONTROLS, draw_hints, draw_question};
pub(crate) use self::result::draw_result;
pub(crate) use self::setup::{FIRST_PODIUM, SETUP_MENU, draw_setup, skill_name};

use crate::games::quiz::rules::party::{Party, Skill};
use crate::stage::Identity;
use crate::ui::{Msg, Text};

/// Who has a seat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub(crate) who: Identity,
    /// `None` for a person.
    pub(crate) skill: Option<Skill>,
}

impl Member {
    fn label(self) -> Text {
        match self.skill {
            Some(_) => Msg::BOT.with("number", self.who.seat() as u32 + 1),
            None => self.who.label(),
        }
    }
}

/// A game as it is staged.
#[derive(Clone, Copy)]
pub(crate) struct Staging<'a> {
    pub(crate) party: &'a Party,
    /// One for each of its contestants.
    pub(crate) members: &'a [Member],
    /// Who has the big chair.
    pub(crate) leader: Option<usize>,
    pub(crate) flashes: bool,
}
