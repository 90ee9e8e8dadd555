//! The game's screens: lobby → round → slow motion → results → round…

mod browser;
mod countdown;
mod demo;
mod editor;
mod exhibit;
mod help;
mod lobby;
mod online;
mod pitch;
mod results;
mod round;
mod seat_cards;
mod seat_menu;
mod seating;
mod slow_motion;
mod switches;
mod viewer;

pub(super) use demo::Demo;
pub(crate) use editor::Editor;
pub(crate) use exhibit::Exhibit;
pub(super) use help::help;
pub(super) use lobby::Lobby;
pub(crate) use online::{Errand, Session, Trouble};
pub(super) use round::Round;
pub(crate) use viewer::Viewer;
