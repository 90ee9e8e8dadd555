//! The screens of online play, which are the same for every game.

mod cards;
mod cast;
mod choosing;
mod crew;
mod menu;
mod news;
mod panel;
mod playing;
mod popup;
mod room;
mod run;
mod session;
mod table;
mod tags;
mod trouble;
mod vignette;

pub(crate) use self::cast::{BotSkill, Cast, Contender};
pub(crate) use self::crew::Crew;
pub(crate) use self::menu::OnlineMenu;
pub(crate) use self::room::{Hosting, Room};
pub(crate) use self::run::CommandLineRun;
pub(crate) use self::table::{Ending, Match, Moment, Table, TableRow};
pub(crate) use self::trouble::Mishap;
pub(crate) use self::vignette::Vignette;
