//! Who is playing: their names and looks, their profiles, and the screen where they join.

mod costume;
mod nickname;
mod portrait;

pub(crate) use costume::{Colour, Hat};
pub(crate) use nickname::Nickname;
pub(crate) use portrait::{Portrait, Pose, is_blinking};
