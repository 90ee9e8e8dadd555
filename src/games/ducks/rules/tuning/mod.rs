mod beasts;
mod hazards;
mod modes;
mod quests;
mod revenge;
mod toys;
pub(super) mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use self::beasts::BeastRules;
pub(crate) use self::values::When;

use self::beasts::Beasts;
use self::hazards::HazardRules;
use self::modes::{ModeRules, Modes};
use self::quests::QuestRules;
use self::revenge::RevengeRules;
use self::toys::ToyRules;
use self::values::{
    amount, as_usual, delay, duration, handicaps, items, kits, pace, paces, percent, slowness,
    weights,
};
use super::{Goal, Item, Kit, Player, Revision, Stage};
use crate::base::Tick;
use crate::lang::Msg;
use crate::store::{FileError, Node, RulesFile};

/// Every number of the game. `docs/files.md` explains each key.
///
/// A replay holds all of them. So a new key needs a `#[serde(default)]` that means the old
/// behaviour, and any other change of behaviour a [`Revision`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    version: u32,
    #[serde(default)]
    pub(crate) revision: Revision,
    #[serde(default)]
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
    #[serde(default)]
    pub(crate) beasts: Beasts,
    #[serde(default = "as_usual", deserialize_with = "slowness")]
    pub(crate) foe_time_percent: u32,

    pub(crate) party: bool,
    #[serde(deserialize_with = "weights")]
    pub(crate) party_item_weights: BTreeMap<Item, u32>,
    #[serde(deserialize_with = "pace")]
    pub(crate) kick_ticks: Tick,
    #[serde(deserialize_with = "pace")]
    pub(crate) belt_ticks: Tick,
    #[serde(default)]
    pub(crate) hazards: HazardRules,
    #[serde(default, deserialize_with = "paces")]
    pub(crate) stacked_skate_ticks: Vec<Tick>,
    #[serde(default)]
    pub(crate) contagion: When,
    #[serde(default)]
    pub(crate) toys: ToyRules,

    #[serde(default)]
    pub(crate) scatter: When,
    #[serde(default)]
    pub(crate) revenge_carts: When,
    #[serde(default)]
    pub(crate) kill_revives: bool,
    #[serde(default)]
    pub(crate) revenge: RevengeRules,

    #[serde(default, deserialize_with = "items")]
    pub(crate) start_items: Vec<Item>,
    #[serde(default, deserialize_with = "kits")]
    pub(crate) kits: Vec<Kit>,
    #[serde(default = "yes")]
    pub(crate) friendly_fire: bool,
    #[serde(default, deserialize_with = "handicaps")]
    pub(crate) handicaps: Vec<i32>,
    #[serde(default, deserialize_with = "amount")]
    pub(crate) handicap_ticks: Tick,
    #[serde(default)]
    pub(crate) catch_up: bool,
    #[serde(default, deserialize_with = "amount")]
    pub(crate) catch_up_hearts: u32,

    #[serde(default)]
    pub(crate) modes: Modes,
    #[serde(default)]
    pub(crate) quests: QuestRules,
}

impl RulesFile for Rules {
    const VERSION: u32 = 1;
    const BUILT_IN: &str = include_str!("../../../../../res/rules/ducks.json");

    fn cache() -> &'static OnceCell<Arc<Self>> {
        static STANDARD: OnceCell<Arc<Rules>> = OnceCell::new();
        &STANDARD
    }

    fn check(&self, file: &Node) -> Result<(), FileError> {
        let cause = Msg::FILE_NEWER_REVISION.with("revision", Revision::LATEST.0);
        if self.revision > Revision::LATEST {
            Err(file.key("revision").error(cause))
        } else if self.mode().is_some() && self.round_ticks == 0 {
            Err(file.key("round_ticks").error(Msg::FILE_GOAL_NEEDS_CLOCK))
        } else {
            Ok(())
        }
    }
}

impl Rules {
    pub(crate) const LONGEST_LIST: usize = 32;

    /// With the Party rules switched on if `party` says so.
    pub(crate) fn with_party(&self, party: bool) -> Arc<Self> {
        Arc::new(Self { party: self.party || party, ..self.clone() })
    }

    /// A goal that is played for points needs a clock, and gets the usual one if there is none.
    pub(crate) fn with_goal(&self, goal: Goal) -> Arc<Self> {
        let mut rules = Self { goal, ..self.clone() };
        if rules.mode().is_some() && rules.round_ticks == 0 {
            rules.round_ticks = Self::standard().round_ticks;
        }
        Arc::new(rules)
    }

    /// Without what only a fight between ducks has. A stage is played just as it is laid out.
    pub(super) fn for_quest(&self, stage: Option<&Stage>) -> Self {
        let (contagion, scatter, revenge_carts) = Default::default();
        let rules = Self {
            round_ticks: 0,
            monsters: true,
            contagion,
            scatter,
            revenge_carts,
            ..self.clone()
        };
        let Some(stage) = stage else { return rules };
        let foe_time_percent = self.foe_time_percent * stage.foe_time_percent / 100;
        Self { goal: Goal::default(), party: true, item_percent: 0, foe_time_percent, ..rules }
    }

    /// How long monsters, bosses and floods take for what usually takes so many ticks.
    pub(crate) fn at_foes_pace(&self, ticks: Tick) -> Tick {
        (ticks * self.foe_time_percent / 100).max(2)
    }

    /// `None` unless the round is played for points.
    pub(crate) fn mode(&self) -> Option<&ModeRules> {
        match self.goal {
            Goal::LastTeamStanding | Goal::Survival => None,
            Goal::Frenzy => Some(&self.modes.frenzy),
            Goal::Paint => Some(&self.modes.paint),
            Goal::Egg => Some(&self.modes.egg),
            Goal::Football => Some(&self.modes.football),
        }
    }

    pub(crate) fn handicap_of(&self, player: Player) -> i32 {
        self.handicaps.get(player.index()).copied().unwrap_or(0)
    }

    pub(crate) fn allows(&self, when: When) -> bool {
        when == When::Always || when == When::Party && self.party
    }

    /// Whether walls close in when the time is up.
    pub(crate) fn closes_in(&self) -> bool {
        self.round_ticks > 0 && self.mode().is_none()
    }

    /// What boxes can hide, and how often.
    pub(crate) fn stock(&self) -> impl Iterator<Item = (Item, u32)> + Clone {
        let extras = self.party_item_weights.iter().filter(|_| self.party);
        self.item_weights.iter().chain(extras).map(|(item, weight)| (*item, *weight))
    }
}

fn built_in_group<T: DeserializeOwned>(key: &str) -> T {
    let file = serde_json::from_str::<serde_json::Value>(Rules::BUILT_IN);
    file.and_then(|file| T::deserialize(&file[key])).expect("the built-in rules are valid")
}

fn yes() -> bool {
    true
}
