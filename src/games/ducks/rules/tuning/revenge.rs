use serde::{Deserialize, Serialize};

use super::values::{amount, delay, distance, duration, pace};
use crate::base::Tick;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RevengeRules {
    #[serde(deserialize_with = "delay")]
    pub(crate) board_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) cart_ticks: Tick,
    #[serde(deserialize_with = "distance")]
    pub(crate) nearest_tiles: u32,
    #[serde(deserialize_with = "distance")]
    pub(crate) furthest_tiles: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) aim_step_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) fuse_ticks: Tick,
    #[serde(deserialize_with = "amount")]
    pub(crate) reach: u32,
    #[serde(deserialize_with = "delay")]
    pub(crate) reload_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) shield_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) scatter_ticks: Tick,
}

/// For the keys that a file leaves out of the group.
impl Default for RevengeRules {
    fn default() -> Self {
        Self {
            board_ticks: 100,
            cart_ticks: 8,
            nearest_tiles: 2,
            furthest_tiles: 7,
            aim_step_ticks: 9,
            fuse_ticks: 100,
            reach: 2,
            reload_ticks: 240,
            shield_ticks: 120,
            scatter_ticks: 36,
        }
    }
}
