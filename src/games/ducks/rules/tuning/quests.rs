use serde::{Deserialize, Serialize};

use super::values::{amount, delay, distance, duration, items, monsters, pace};
use crate::base::Tick;
use crate::games::ducks::rules::{Item, MonsterKind};

/// The numbers that all stages share, and those of survival.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuestRules {
    #[serde(deserialize_with = "duration")]
    pub(crate) revive_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) beacon_ticks: Tick,
    #[serde(deserialize_with = "distance")]
    pub(crate) barrel_reach: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) barrel_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) goose_ticks: Tick,
    #[serde(deserialize_with = "distance")]
    pub(crate) goose_hearts: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) portal_ticks: Tick,

    #[serde(deserialize_with = "duration")]
    pub(crate) blow_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) boss_leap_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) boss_charge_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) boss_shield_ticks: Tick,
    #[serde(deserialize_with = "amount")]
    pub(crate) most_minions: u32,

    #[serde(deserialize_with = "delay")]
    pub(crate) wave_pause_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) wave_ticks: Tick,
    #[serde(deserialize_with = "monsters")]
    pub(crate) wave_monsters: Vec<MonsterKind>,
    #[serde(deserialize_with = "items")]
    pub(crate) wave_gifts: Vec<Item>,
}

/// Rules that leave them out were made before there were quests.
impl Default for QuestRules {
    fn default() -> Self {
        super::built_in_group("quests")
    }
}
