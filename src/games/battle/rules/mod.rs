//! The rules of Heroes' Battle. [`Battle::apply`] is the only way to change one, and the preview
//! and the computer player go through it too, with dice of their own.

mod battle;
mod command;
mod dice;
mod field;
mod fighting;
mod force;
mod magic;
mod moving;
mod preview;
mod rounds;
mod stack;
mod terrain;
mod tuning;

#[cfg(test)]
pub(super) mod tests;

pub(crate) use battle::{Battle, Outcome, Setting};
pub(crate) use command::{Blow, BlowKind, Casting, Change, Command, Event, Refusal, Unheard};
pub(crate) use dice::{AverageDice, SeededDice};
pub(crate) use field::{COLUMNS, ROWS, Tiles, steps_between};
pub(crate) use force::{Attribute, Attributes, Force, MOST_UNITS, Troop, Ware};
pub(crate) use preview::{Forecast, Span};
pub(crate) use rounds::TimeLimit;
pub(crate) use stack::{Shield, Side, Stack};
pub(crate) use terrain::{Feature, Terrain};
pub(crate) use tuning::{
    Ability, Battlefield, Difficulty, Effect, Look, Rules, Scenery, Spell, Target, Unit,
};
