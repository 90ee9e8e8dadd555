//! The rules of Explo-Ducks: integers only, with no clock, no I/O and no graphics.
//!
//! [`World::step`] is the whole game. Each of its phases has a file of its own.

mod airborne;
mod bombs;
mod buttons;
mod cannons;
mod carts;
mod cell;
mod closing;
mod contagion;
mod deaths;
mod decor;
mod digest;
mod duck;
mod egg;
mod event;
mod flames;
mod football;
mod goal;
mod hazard;
mod hiding;
mod item;
mod kit;
mod leaping;
mod level;
mod level_file;
mod mines;
mod monsters;
mod mounts;
mod paint;
mod pickups;
mod pitch;
mod place;
mod player;
mod presses;
mod respawning;
mod revenge;
mod revision;
mod rim;
mod scatter;
mod scores;
mod sliding;
mod tally;
mod tide;
mod tuning;
mod walking;
mod world;

#[cfg(test)]
mod tests;

pub(crate) use airborne::{Airborne, Flight};
pub(crate) use bombs::{Bomb, BombKind};
pub(crate) use buttons::{Buttons, Inputs};
pub(crate) use carts::Cart;
pub(crate) use cell::{Cell, Fire, Terrain};
pub(crate) use decor::Decor;
pub(crate) use duck::{Carried, Duck};
pub(crate) use event::{Cause, Event};
pub(crate) use flames::Blast;
pub(crate) use goal::{Goal, Outcome};
pub(crate) use hazard::Hazard;
pub(crate) use item::{Effect, Item};
pub(crate) use kit::MAX_HANDICAP;
pub(crate) use level::{Level, Theme};
pub(crate) use level_file::{Flaw, LevelFile};
pub(crate) use monsters::{Monster, MonsterKind};
pub(crate) use mounts::Mount;
pub(crate) use place::Place;
pub(crate) use player::{Entrant, MAX_PLAYERS, Player, Team};
pub(crate) use revenge::Avenger;
pub(crate) use revision::Revision;
pub(crate) use tally::{MAX_WINS, Tally};
pub(crate) use tuning::{Rules, When};
pub(crate) use world::World;
