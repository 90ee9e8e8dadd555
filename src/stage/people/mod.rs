//! Who is playing: their names and looks, their profiles, and the screen where they join.

mod company;
mod costume;
pub(crate) mod hands;
mod identity;
mod join;
mod nickname;
mod own_bindings;
mod portrait;
mod profile_page;
mod profiles;
mod turn_screen;
mod turns;

pub(crate) use company::{Company, Person};
pub(crate) use costume::{Colour, Hat};
pub(crate) use identity::Identity;
pub(super) use join::CLUBHOUSE_SIGN;
pub(crate) use join::Join;
pub(crate) use nickname::Nickname;
pub(crate) use portrait::{Portrait, Pose, is_blinking};
pub(super) use profiles::Profiles;
pub(crate) use turn_screen::{PLAYERS_BY_SELECT_HINT, PLAYERS_HINT, Turns, asks_for_players};
