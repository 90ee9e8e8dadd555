use serde::{Deserialize, Serialize};

use super::values::{amount, delay, distance, duration, items, percent};
use crate::base::Tick;
use crate::games::ducks::rules::Item;

/// What every goal that is played for points has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ModeRules {
    /// The score that wins at once, unless it is 0.
    #[serde(deserialize_with = "delay")]
    pub(crate) target: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) box_percent: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) respawn_ticks: Tick,
    /// For so many points behind, a duck comes back with one more of the underdog's items.
    #[serde(deserialize_with = "duration")]
    pub(crate) step: u32,
    #[serde(deserialize_with = "items")]
    pub(crate) kit: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Modes {
    pub(crate) frenzy: ModeRules,
    pub(crate) paint: ModeRules,
    pub(crate) egg: ModeRules,
    pub(crate) football: ModeRules,
    #[serde(deserialize_with = "delay")]
    pub(crate) overtime_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) leader_delay_ticks: Tick,
    #[serde(deserialize_with = "items")]
    pub(crate) underdog_items: Vec<Item>,
    #[serde(deserialize_with = "amount")]
    pub(crate) splash_radius: u32,
    #[serde(deserialize_with = "amount")]
    pub(crate) egg_drag_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) egg_daze_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) egg_last_ticks: Tick,
    #[serde(deserialize_with = "distance")]
    pub(crate) ducks_a_ball: u32,
    #[serde(deserialize_with = "distance")]
    pub(crate) ball_tiles: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) ball_fuse_ticks: Tick,
    #[serde(deserialize_with = "amount")]
    pub(crate) ball_reach: u32,
    #[serde(deserialize_with = "duration")]
    pub(crate) kick_off_ticks: Tick,
    #[serde(deserialize_with = "amount")]
    pub(crate) kick_off_shift: u32,
}

/// For the keys that a file leaves out of the group.
impl Default for Modes {
    fn default() -> Self {
        Self {
            frenzy: ModeRules {
                target: 0,
                box_percent: 30,
                respawn_ticks: 90,
                step: 1,
                kit: vec![Item::ExtraBomb, Item::ExtraBomb, Item::ExtraReach, Item::Skates],
            },
            paint: ModeRules {
                target: 0,
                box_percent: 45,
                respawn_ticks: 120,
                step: 12,
                kit: vec![Item::ExtraBomb, Item::ExtraReach],
            },
            egg: ModeRules {
                target: 2100,
                box_percent: 25,
                respawn_ticks: 150,
                step: 300,
                kit: vec![Item::ExtraBomb],
            },
            football: ModeRules {
                target: 7,
                box_percent: 10,
                respawn_ticks: 120,
                step: 1,
                kit: vec![Item::Kick, Item::Skates],
            },
            overtime_ticks: 1800,
            leader_delay_ticks: 60,
            underdog_items: vec![Item::ExtraBomb, Item::ExtraReach, Item::Kick, Item::ExtraReach],
            splash_radius: 2,
            egg_drag_ticks: 3,
            egg_daze_ticks: 50,
            egg_last_ticks: 360,
            ducks_a_ball: 3,
            ball_tiles: 7,
            ball_fuse_ticks: 720,
            ball_reach: 2,
            kick_off_ticks: 60,
            kick_off_shift: 2,
        }
    }
}
