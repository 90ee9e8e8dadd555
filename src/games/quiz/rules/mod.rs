//! The rules of Millionaire: what is asked, what the lifelines do, and what is paid.

mod audience;
mod deck;
mod question;
mod show;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use question::{Bank, Card, LETTERS, Ordering, Question};
pub(crate) use show::{Asked, Ending, QUESTIONS, Show, is_safe_level, prize_for};

use crate::store::ranges;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Options {
    #[serde(deserialize_with = "difficulty")]
    pub(crate) difficulty: u32,
    /// The chance that the right answer leads the audience's vote.
    #[serde(deserialize_with = "percent")]
    pub(crate) audience_percent: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { difficulty: 5, audience_percent: 75 }
    }
}

pub(crate) const HARDEST: u32 = 10;

ranges! {
    difficulty: 1..=HARDEST.into(),
    percent: 5..=100,
}
