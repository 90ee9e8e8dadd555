//! The arcade around the games: their list, the launcher, options, controls and the pause menu.

mod app;
mod controls;
mod controls_table;
mod games;
mod joystick_setup;
mod key_test;
mod options;
mod pause;
mod playlist;
mod rebind;
mod title;

pub(crate) use app::App;
pub(crate) use games::Games;
