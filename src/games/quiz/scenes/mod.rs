//! The quiz's face in the window.

mod demo;
mod pad;
mod studio;

pub(super) use demo::Demo;
pub(super) use studio::Studio;
