//! The rules of Heroes' Battle. [`Battle::apply`] is the only way to change one, and the preview
//! and the computer player go through it too, with dice of their own.

mod battle;
mod command;
mod dice;
mod field;
mod fighting;
mod force;
mod magic;
mod preview;
mod stack;
mod tuning;

#[cfg(test)]
pub(super) mod tests;

pub(crate) use battle::{Battle, Outcome};
pub(crate) use command::{Blow, BlowKind, Change, Command, Event, Refusal, Unheard};
pub(crate) use dice::{AverageDice, SeededDice};
pub(crate) use field::{COLUMNS, ROWS, Tiles, steps_between};
pub(crate) use force::{Attribute, Attributes, Force, MOST_UNITS, Troop, Ware};
pub(crate) use preview::{Forecast, Span};
pub(crate) use stack::{Shield, Side, Stack};
pub(crate) use tuning::{Ability, Difficulty, Effect, Look, Rules, Spell, Target, Unit};
