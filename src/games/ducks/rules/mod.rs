//! The rules of Explo-Ducks: integers only, with no clock, no I/O and no graphics.
//!
//! [`World::step`] is the whole game. Each of its phases has a file of its own.

mod bombs;
mod buttons;
mod cannons;
mod carts;
mod cell;
mod closing;
mod deaths;
mod decor;
mod digest;
mod duck;
mod event;
mod goal;
mod hazard;
mod hiding;
mod item;
mod leaping;
mod level;
mod level_file;
mod monsters;
mod pickups;
mod place;
mod player;
mod presses;
mod revision;
mod sliding;
mod tally;
mod tide;
mod tuning;
mod walking;
mod world;

#[cfg(test)]
mod tests;

pub(crate) use bombs::{Blast, Bomb};
pub(crate) use buttons::{Buttons, Inputs};
pub(crate) use carts::Cart;
pub(crate) use cell::{Cell, Fire, Terrain};
pub(crate) use decor::Decor;
pub(crate) use duck::{Carried, Duck};
pub(crate) use event::{Cause, Event};
pub(crate) use goal::{Goal, Outcome};
pub(crate) use hazard::Hazard;
pub(crate) use item::{Effect, Item};
pub(crate) use level::{Level, Theme};
pub(crate) use level_file::{Flaw, LevelFile};
pub(crate) use monsters::{Monster, MonsterKind};
pub(crate) use place::Place;
pub(crate) use player::{Entrant, MAX_PLAYERS, Player, Team};
pub(crate) use revision::Revision;
pub(crate) use tally::{MAX_WINS, Tally};
pub(crate) use tuning::Rules;
pub(crate) use world::World;
