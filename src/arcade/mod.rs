//! The arcade around the games: their list, the launcher, options, controls and the pause menu.

mod app;
mod controls;
mod controls_table;
mod files;
mod games;
mod joystick_setup;
mod key_test;
mod options;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser calls it"))]
mod page;
mod pause;
mod phones;
mod playlist;
mod rebind;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser calls it"))]
mod thumbs;
mod title;
mod verified;

pub(crate) use app::App;
pub(crate) use games::Games;
pub(crate) use thumbs::Thumb;
pub(crate) use verified::Verified;
