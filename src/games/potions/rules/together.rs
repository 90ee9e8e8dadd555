//! The rules file's entries for the two modes that several play at once.

use serde::{Deserialize, Serialize};

use super::MOST_STARS;
use super::tuning::{count, duration, gap, lives, percent, recipe_count, seconds, vessel_count};
use crate::base::Tick;

pub(crate) const MOST_PLAYERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Coop {
    #[serde(deserialize_with = "seconds")]
    pub(super) seconds: u32,
    #[serde(deserialize_with = "lives")]
    pub(super) lives: u32,
    /// It is shared out among the players, so that more of them get more to catch.
    #[serde(deserialize_with = "gap")]
    pub(super) gap_ticks: Tick,
    #[serde(deserialize_with = "recipe_count")]
    pub(super) recipe_count: u32,
    #[serde(deserialize_with = "seconds")]
    pub(super) patience_seconds: u32,
    /// For two players, where things fly at their usual speed.
    #[serde(deserialize_with = "count")]
    orders_a_star: u32,
}

impl Coop {
    /// More players and a faster game bring more ingredients in the same time.
    pub(super) fn targets(self, players: usize, speed_percent: u32) -> [u32; MOST_STARS] {
        let step = (self.orders_a_star * players as u32 * speed_percent / 200).max(1);
        std::array::from_fn(|star| step * (star as u32 + 1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Versus {
    #[serde(deserialize_with = "seconds")]
    pub(super) seconds: u32,
    #[serde(deserialize_with = "gap")]
    pub(super) gap_ticks: Tick,
    #[serde(deserialize_with = "recipe_count")]
    pub(super) recipe_count: u32,
    #[serde(deserialize_with = "vessel_count")]
    pub(super) vessel_count: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) combination_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) faint_ticks: Tick,
    /// Of the score.
    #[serde(deserialize_with = "percent")]
    pub(super) faint_loss_percent: u32,
}
