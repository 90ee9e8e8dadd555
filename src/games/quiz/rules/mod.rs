//! The rules of Millionaire: what is asked, what the lifelines do, and what is paid.

mod audience;
mod deck;
mod file;
mod friend;
mod hot_seat;
pub(crate) mod party;
mod question;
mod terms;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use deck::Deck;
pub(crate) use file::{AMOUNT, PartyRound, Rules};
pub(crate) use friend::{Advice, Confidence, FRIENDS};
pub(crate) use hot_seat::{Ending, HotSeat};
pub(crate) use question::{Asked, Bank, Card, LETTERS, Ordering, Question};
pub(crate) use terms::{FORINTS, Lifeline, Step, Terms};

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
    pub(crate) difficulty: 1..=HARDEST.into(),
}
ranges! {
    percent: 5..=100,
}
