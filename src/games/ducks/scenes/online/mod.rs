//! The screens of online play: menu → room → match → room…

mod field;
mod menu;
mod room;
mod session;
mod trouble;

pub(super) use menu::OnlineMenu;
pub(crate) use session::{CommandLineRun, Session};
pub(crate) use trouble::Trouble;
