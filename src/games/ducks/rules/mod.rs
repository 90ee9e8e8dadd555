//! The rules of Explo-Ducks: integers only, with no clock, no I/O and no graphics.
//!
//! [`World::step`] is the whole game. Each of its phases has a file of its own.

mod bombs;
mod buttons;
mod cell;
mod closing;
mod deaths;
mod digest;
mod duck;
mod event;
mod goal;
mod hazard;
mod item;
mod level;
mod monsters;
mod pickups;
mod place;
mod player;
mod presses;
mod revision;
mod sliding;
mod tally;
mod tuning;
mod walking;
mod world;

#[cfg(test)]
mod tests;

pub(crate) use bombs::{Blast, Bomb};
pub(crate) use buttons::{Buttons, Inputs};
pub(crate) use cell::{Cell, Fire, Terrain};
pub(crate) use duck::Duck;
pub(crate) use event::{Cause, Event};
pub(crate) use goal::{Goal, Outcome};
pub(crate) use hazard::Hazard;
pub(crate) use item::{Effect, Item};
pub(crate) use level::{Level, Theme};
pub(crate) use monsters::{Monster, MonsterKind};
pub(crate) use place::Place;
pub(crate) use player::{Entrant, MAX_PLAYERS, Player, Team};
pub(crate) use revision::Revision;
pub(crate) use tally::{MAX_WINS, Tally};
pub(crate) use tuning::Rules;
pub(crate) use world::World;
