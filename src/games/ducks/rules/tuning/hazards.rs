use serde::{Deserialize, Serialize};

use super::values::{amount, delay, duration, pace};
use crate::base::Tick;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HazardRules {
    #[serde(deserialize_with = "pace")]
    pub(crate) quicksand_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) regrow_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) low_tide_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) high_tide_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) reload_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) aim_ticks: Tick,
    #[serde(deserialize_with = "amount")]
    pub(crate) cannon_reach: u32,
    #[serde(deserialize_with = "pace")]
    pub(crate) cart_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) leap_ticks: Tick,
}

/// Old replays leave these out, so they are frozen. Retuning means changing the built-in file alone.
impl Default for HazardRules {
    fn default() -> Self {
        Self {
            quicksand_ticks: 32,
            regrow_ticks: 600,
            low_tide_ticks: 420,
            high_tide_ticks: 300,
            reload_ticks: 390,
            aim_ticks: 90,
            cannon_reach: 24,
            cart_ticks: 6,
            leap_ticks: 24,
        }
    }
}
