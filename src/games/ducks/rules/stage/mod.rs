//! What makes a level a stage of an adventure: its goal, and the things that are laid out for it.

mod boss;
mod checks;
mod thing;

use serde::{Deserialize, Serialize};

pub(crate) use self::boss::{Attack, BossKind, BossPlan, Phase};
pub(crate) use self::thing::Thing;

use super::tuning::values::{as_usual, distance, items, monsters, pace, slowness};
use super::{Item, MonsterKind};
use crate::base::Tick;
use crate::lang::Name;

/// The most ducks on a stage, or in survival.
pub(crate) const MAX_CREW: usize = 4;

crate::store::ranges! { seconds: 1..=3600, }

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Objective {
    Monsters = 0,
    Ducklings = 1,
    Key = 2,
    Beacons = 3,
    Escort = 4,
    Flood = 5,
    Boss = 6,
    Exit = 7,
}

impl Objective {
    pub(crate) const ALL: [Self; 8] = [
        Self::Monsters,
        Self::Ducklings,
        Self::Key,
        Self::Beacons,
        Self::Escort,
        Self::Flood,
        Self::Boss,
        Self::Exit,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    pub(crate) goal: Objective,
    /// In place of the level's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<Name>,
    /// The time for the medal.
    #[serde(default = "Stage::usual_par", deserialize_with = "seconds")]
    pub(crate) par_seconds: u32,
    /// What every duck has at least.
    #[serde(default, deserialize_with = "items")]
    pub(crate) kit: Vec<Item>,
    /// Above 100 its monsters are slower than the difficulty makes them.
    #[serde(default = "as_usual", deserialize_with = "slowness")]
    pub(crate) foe_time_percent: u32,
    /// Pictures of the keys appear as they are needed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) teaches: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) dens: Option<DenPlan>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) flood: Option<FloodPlan>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) boss: Option<BossPlan>,
}

impl Stage {
    pub(crate) fn new(goal: Objective) -> Self {
        let (title, kit, teaches, dens, flood, boss) = Default::default();
        Self {
            goal,
            title,
            par_seconds: Self::usual_par(),
            foe_time_percent: as_usual(),
            kit,
            teaches,
            dens,
            flood,
            boss,
        }
    }

    fn usual_par() -> u32 {
        120
    }
}

/// The dens take turns to send these monsters, in this order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DenPlan {
    #[serde(deserialize_with = "monsters")]
    pub(crate) monsters: Vec<MonsterKind>,
    #[serde(deserialize_with = "seconds")]
    pub(crate) every_seconds: u32,
    /// None comes while so many are about.
    #[serde(deserialize_with = "distance")]
    pub(crate) most: u32,
}

impl Default for DenPlan {
    fn default() -> Self {
        Self { monsters: vec![MonsterKind::Wanderer], every_seconds: 10, most: 4 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FloodPlan {
    #[serde(deserialize_with = "seconds")]
    pub(crate) start_seconds: u32,
    /// The water's time for a tile.
    #[serde(deserialize_with = "pace")]
    pub(crate) step_ticks: Tick,
    /// When it has been outlasted, if that is the goal.
    #[serde(deserialize_with = "seconds")]
    pub(crate) end_seconds: u32,
}

impl Default for FloodPlan {
    fn default() -> Self {
        Self { start_seconds: 10, step_ticks: 150, end_seconds: 90 }
    }
}
