//! The game's screens: lobby → round → slow motion → results → round…

mod adventure;
mod chooser;
mod countdown;
mod demo;
mod editor;

mod help;
mod house;
mod lobby;
mod modes;
mod online;

mod replays;
mod results;
mod round;
mod seat_cards;
mod seat_menu;
mod seating;
mod slow_motion;
mod switches;
mod viewer;

pub(crate) use adventure::{Casting, Expedition};
pub(super) use demo::Demo;
pub(crate) use editor::{EDITOR, Editor};

pub(super) use help::help;
pub(super) use lobby::Lobby;
pub(crate) use online::DuckTable;
pub(super) use round::Round;
pub(crate) use viewer::Viewer;
