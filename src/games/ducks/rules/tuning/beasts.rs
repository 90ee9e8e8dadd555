use serde::{Deserialize, Serialize};

use super::values::{delay, distance, pace};
use crate::base::Tick;

/// The numbers of a monster that has a trick. Each kind needs only some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BeastRules {
    #[serde(deserialize_with = "pace")]
    pub(crate) pace_ticks: Tick,
    /// How far it sees, smells or burns.
    #[serde(deserialize_with = "distance")]
    pub(crate) range: u32,
    #[serde(deserialize_with = "delay")]
    pub(crate) tell_ticks: Tick,
    /// The charger's time for a tile. For the others, how long the trick lasts.
    #[serde(deserialize_with = "pace")]
    pub(crate) rush_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) rest_ticks: Tick,
}

impl Default for BeastRules {
    fn default() -> Self {
        Self { pace_ticks: 24, range: 1, tell_ticks: 0, rush_ticks: 24, rest_ticks: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Beasts {
    pub(crate) gobbler: BeastRules,
    pub(crate) charger: BeastRules,
    pub(crate) knight: BeastRules,
    pub(crate) splitter: BeastRules,
    pub(crate) droplet: BeastRules,
    pub(crate) mole: BeastRules,
    pub(crate) spitter: BeastRules,
    pub(crate) hopper: BeastRules,
    pub(crate) puffer: BeastRules,
}

/// Rules that leave them out were made before there were such monsters.
impl Default for Beasts {
    fn default() -> Self {
        super::built_in_group("beasts")
    }
}
