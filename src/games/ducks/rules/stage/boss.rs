//! A boss as a level describes it.

use serde::{Deserialize, Deserializer, Serialize};

use crate::base::Tick;
use crate::games::ducks::rules::MonsterKind;
use crate::games::ducks::rules::tuning::values::{distance, list};

const MOST_PHASES: usize = 4;
const MOST_ATTACKS: usize = 8;

crate::store::ranges! {
    // Any shorter, and nobody could step aside.
    warning: 30..=600,
    pause: 1..=3600,
}

/// Its looks, its name and its music. All that it does is in its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BossKind {
    Toad,
    Crab,
    Cobra,
    Yeti,
    Baron,
}

impl BossKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Toad, Self::Crab, Self::Cobra, Self::Yeti, Self::Baron];
}

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attack {
    /// It jumps onto a duck.
    Leap = 0,
    /// It comes up under a duck, and the ground cracks in four directions.
    Burrow = 1,
    /// It runs to the wall.
    Charge = 2,
    /// Down each duck's row or column.
    Lash = 3,
    /// Every other row or column, one after another.
    Sweep = 4,
    /// Single tiles, on and around each duck.
    Rain = 5,
    /// Rings round itself: every other one, and then those between.
    Rings = 6,
    /// Crosses, on and around each duck.
    Barrage = 7,
    Summon = 8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Phase {
    /// The hits that end it, for a lone duck.
    #[serde(deserialize_with = "distance")]
    pub(crate) health: u32,
    /// In this order, and then it rests.
    #[serde(deserialize_with = "attacks")]
    pub(crate) attacks: Vec<Attack>,
    #[serde(deserialize_with = "pause")]
    pub(crate) pause_ticks: Tick,
    #[serde(deserialize_with = "warning")]
    pub(crate) warning_ticks: Tick,
    #[serde(deserialize_with = "pause")]
    pub(crate) rest_ticks: Tick,
    /// Flames hurt it only while it rests.
    #[serde(default)]
    pub(crate) armoured: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossPlan {
    pub(crate) kind: BossKind,
    /// What it summons.
    #[serde(default = "usual_minion")]
    pub(crate) minion: MonsterKind,
    #[serde(deserialize_with = "phases")]
    pub(crate) phases: Vec<Phase>,
}

fn usual_minion() -> MonsterKind {
    MonsterKind::Wanderer
}

fn attacks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Attack>, D::Error> {
    list(deserializer, 1..=MOST_ATTACKS)
}

fn phases<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Phase>, D::Error> {
    list(deserializer, 1..=MOST_PHASES)
}
