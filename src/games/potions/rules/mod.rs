//! The rules of PotionMixer: integers only, and no clock but the tick.

mod advice;
mod alchemist;
mod book;
mod catching;
mod checks;
mod dealer;
mod digest;
mod event;
mod flier;
mod input;
mod lab;
mod lesson;
mod lesson_checks;
mod looks;
mod lookup;
mod pace;
mod passing;
mod powers;
mod rack;
mod rivalry;
mod shop;
mod terms;
mod together;
mod tuning;
mod world;

#[cfg(test)]
mod tests;

pub(crate) use advice::Use;
pub(crate) use alchemist::Alchemist;
pub(crate) use book::{Mix, Potion};
pub(crate) use event::{Event, Happening};
pub(crate) use flier::{Cargo, DRAUGHT, Flier, LANE_SPAN, VESSEL_X};
pub(crate) use input::Input;
pub(crate) use lab::Lab;
pub(crate) use lesson::{Goal, Grade, Lesson, MOST_STARS};
pub(crate) use looks::{Colour, Emblem, Glassware, Room, Shape};
pub(crate) use passing::{Juggle, Toss};
pub(crate) use rack::Rack;
pub(crate) use shop::Order;
pub(crate) use terms::{Kind, Terms, Variant};
pub(crate) use together::MOST_PLAYERS;
pub(crate) use tuning::{Effect, Mode, PowerUp, Rules};
pub(crate) use world::{Outcome, World};
