use serde::{Deserialize, Serialize};

use super::values::{delay, distance, duration, pace};
use crate::base::Tick;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ToyRules {
    #[serde(deserialize_with = "distance")]
    pub(crate) throw_tiles: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) flight_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) hold_ticks: Tick,
    #[serde(deserialize_with = "distance")]
    pub(crate) keg_radius: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) mine_dig_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) mine_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) mine_spring_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) touch_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) recovery_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) hop_rest_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) charge_pace_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) charge_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) charge_rest_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) shell_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) shell_rest_ticks: Tick,
}

/// For the keys that a file leaves out of the group.
impl Default for ToyRules {
    fn default() -> Self {
        Self {
            throw_tiles: 3,
            flight_ticks: 26,
            hold_ticks: 150,
            keg_radius: 2,
            mine_dig_ticks: 50,
            mine_ticks: 900,
            mine_spring_ticks: 44,
            touch_ticks: 60,
            recovery_ticks: 100,
            hop_rest_ticks: 90,
            charge_pace_ticks: 5,
            charge_ticks: 45,
            charge_rest_ticks: 120,
            shell_ticks: 60,
            shell_rest_ticks: 300,
        }
    }
}
