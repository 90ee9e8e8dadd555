use std::collections::BTreeMap;
use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Goal, Item, Revision};
use crate::base::Tick;
use crate::lang::Msg;
use crate::store::{FileError, Node, RulesFile, ranges};

/// Every number of the game. `docs/files.md` explains each key.
///
/// A replay holds all of them. So a new key needs a `#[serde(default)]` that means the old
/// behaviour, and any other change of behaviour a [`Revision`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    version: u32,
    // Left out at their defaults, so that the first release can read today's replays and
    // invitations.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) revision: Revision,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) goal: Goal,

    #[serde(deserialize_with = "duration")]
    pub(crate) fuse_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) flame_step_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) flame_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) grace_ticks: Tick,

    #[serde(deserialize_with = "delay")]
    pub(crate) round_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) closing_step_ticks: Tick,
    #[serde(deserialize_with = "amount")]
    pub(crate) showdown_tiles: u32,
    #[serde(deserialize_with = "pace")]
    pub(crate) showdown_step_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) shadow_ticks: Tick,

    #[serde(deserialize_with = "amount")]
    pub(crate) start_bombs: u32,
    #[serde(deserialize_with = "amount")]
    pub(crate) start_reach: u32,
    #[serde(deserialize_with = "pace")]
    pub(crate) walk_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) skate_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) slow_ticks: Tick,

    #[serde(deserialize_with = "percent")]
    pub(crate) item_percent: u32,
    #[serde(deserialize_with = "weights")]
    pub(crate) item_weights: BTreeMap<Item, u32>,
    #[serde(deserialize_with = "duration")]
    pub(crate) invincible_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) ghost_ticks: Tick,
    #[serde(deserialize_with = "delay")]
    pub(crate) warning_ticks: Tick,
    #[serde(deserialize_with = "duration")]
    pub(crate) curse_ticks: Tick,
    #[serde(deserialize_with = "amount")]
    pub(crate) cursed_reach: u32,
    #[serde(deserialize_with = "amount")]
    pub(crate) barriers_per_item: u32,

    pub(crate) monsters: bool,
    #[serde(deserialize_with = "pace")]
    pub(crate) wanderer_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) phaser_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) hunter_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) tracker_ticks: Tick,
    #[serde(deserialize_with = "percent")]
    pub(crate) whim_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) chaser_whim_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) phase_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) wrong_turn_percent: u32,

    pub(crate) party: bool,
    #[serde(deserialize_with = "weights")]
    pub(crate) party_item_weights: BTreeMap<Item, u32>,
    #[serde(deserialize_with = "pace")]
    pub(crate) kick_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) belt_ticks: Tick,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) hazards: HazardRules,
}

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

/// Replays leave these out, so they are frozen. Retuning means changing the built-in file alone.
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

impl RulesFile for Rules {
    const VERSION: u32 = 1;
    const BUILT_IN: &str = include_str!("../../../../res/rules/ducks.json");

    fn cache() -> &'static OnceCell<Arc<Self>> {
        static STANDARD: OnceCell<Arc<Rules>> = OnceCell::new();
        &STANDARD
    }

    fn check(&self, file: &Node) -> Result<(), FileError> {
        let cause = Msg::FILE_NEWER_REVISION.with("revision", Revision::LATEST.0);
        if self.revision > Revision::LATEST {
            Err(file.key("revision").error(cause))
        } else {
            Ok(())
        }
    }
}

impl Rules {
    /// With the Party rules switched on if `party` says so.
    pub(crate) fn with_party(&self, party: bool) -> Arc<Self> {
        Arc::new(Self { party: self.party || party, ..self.clone() })
    }

    /// What boxes can hide, and how often.
    pub(crate) fn stock(&self) -> impl Iterator<Item = (Item, u32)> + Clone {
        let extras = self.party_item_weights.iter().filter(|_| self.party);
        self.item_weights.iter().chain(extras).map(|(item, weight)| (*item, *weight))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

ranges! {
    duration: 1..=1_000_000,
    delay: 0..=1_000_000,
    // At two ticks a tile or slower, nothing crosses two borders in one tick.
    pace: 2..=600,
    amount: 0..=99,
    percent: 0..=100,
    weight: 0..=1_000_000,
}

/// The names are read as text first, since an error's path can hold only that.
fn weights<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Item, u32>, D::Error> {
    #[derive(Deserialize)]
    struct Weight(#[serde(deserialize_with = "weight")] u32);

    let named = BTreeMap::<String, Weight>::deserialize(deserializer)?;
    let item = |name: String| Item::deserialize(name.into_deserializer());
    named.into_iter().map(|(name, weight)| Ok((item(name)?, weight.0))).collect()
}
