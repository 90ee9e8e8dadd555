//! The rules of PotionMixer: integers only, and no clock but the tick.

mod book;
mod checks;
mod dealer;
mod flier;
mod looks;
mod pace;
mod powers;
mod rack;
mod tuning;
mod world;

#[cfg(test)]
mod tests;

pub(crate) use book::{Mix, Potion};
pub(crate) use flier::{Cargo, Flier, LANE_SPAN, VESSEL_X};
pub(crate) use looks::{Colour, Emblem, Glassware, Shape};
pub(crate) use tuning::{Effect, Mode, PowerUp, Rules};
pub(crate) use world::{Event, Input, Variant, World};
