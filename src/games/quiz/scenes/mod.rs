//! The quiz's face in the window.

mod answers;
mod demo;
mod pad;
pub(super) mod party;
mod studio;

pub(super) use demo::Demo;
pub(super) use studio::Studio;
