//! The rules file as it is written. `docs/potion-rules.md` explains each key.

use std::collections::BTreeMap;
use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::{Deserialize, Deserializer, Serialize};

use super::together::{Coop, Versus};
use super::{Colour, Emblem, Glassware, Lesson, Shape};
use crate::base::Tick;
use crate::store::{FileError, Id, Name, Node, RulesFile, ranges, within};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    version: u32,
    #[serde(deserialize_with = "lives")]
    pub(crate) lives: u32,
    #[serde(deserialize_with = "lives")]
    pub(crate) most_lives: u32,
    /// Pixels a tick.
    #[serde(deserialize_with = "vessel_speed")]
    pub(crate) vessel_speed: u32,
    pub(crate) speeds: Vec<Speed>,
    pub(crate) pace: Pace,
    pub(crate) multiplier: Multiplier,
    pub(crate) ingredients: Vec<Ingredient>,
    pub(crate) recipes: Vec<Recipe>,
    pub(crate) vessels: Vec<VesselKind>,
    pub(crate) power_ups: Vec<PowerUp>,
    pub(crate) difficulties: Vec<Difficulty>,
    pub(crate) modes: Vec<Mode>,
    pub(crate) coop: Coop,
    pub(crate) versus: Versus,
    /// Only lessons use them.
    pub(crate) secret_recipes: Vec<Recipe>,
    /// What the book says of a recipe, by its id.
    pub(crate) recipe_notes: BTreeMap<String, Note>,
    pub(crate) lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note(#[serde(deserialize_with = "Name::passage")] pub(crate) Name);

/// Pixels a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Speed(#[serde(deserialize_with = "speed")] pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Amount(#[serde(deserialize_with = "size")] pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pace {
    #[serde(deserialize_with = "duration")]
    pub(crate) step_ticks: Tick,
    #[serde(deserialize_with = "percent")]
    pub(crate) step_percent: u32,
    #[serde(deserialize_with = "top_pace")]
    pub(crate) most_percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Multiplier {
    #[serde(deserialize_with = "count")]
    pub(crate) potions_per_step: u32,
    #[serde(deserialize_with = "count")]
    pub(crate) most: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ingredient {
    pub(crate) id: Id,
    pub(crate) name: Option<Name>,
    #[serde(alias = "color")]
    pub(crate) colour: Option<Colour>,
    pub(crate) shape: Option<Shape>,
    #[serde(default = "or::<10>", deserialize_with = "weight")]
    pub(crate) weight: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    pub(crate) id: Id,
    pub(crate) name: Option<Name>,
    #[serde(alias = "color")]
    pub(crate) colour: Option<Colour>,
    #[serde(default = "or::<100>", deserialize_with = "weight")]
    pub(crate) points: u32,
    pub(crate) ingredients: BTreeMap<String, Amount>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VesselKind {
    pub(crate) id: Id,
    #[serde(default)]
    pub(crate) shape: Glassware,
    #[serde(deserialize_with = "size")]
    pub(crate) capacity: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PowerUp {
    pub(crate) id: Id,
    pub(crate) name: Option<Name>,
    #[serde(alias = "color")]
    pub(crate) colour: Option<Colour>,
    #[serde(default)]
    pub(crate) shape: Emblem,
    #[serde(default = "or::<10>", deserialize_with = "weight")]
    pub(crate) weight: u32,
    #[serde(default = "or::<600>", deserialize_with = "duration")]
    pub(crate) ticks: Tick,
    pub(crate) effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    SpeedPercent(#[serde(deserialize_with = "speed_factor")] u32),
    ScorePercent(#[serde(deserialize_with = "score_factor")] u32),
    Lives(#[serde(deserialize_with = "life_change")] i32),
    Shield(bool),
    VesselSize(#[serde(deserialize_with = "size")] u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    pub(crate) id: Id,
    pub(crate) name: Option<Name>,
    #[serde(default = "or::<100>", deserialize_with = "speed_factor")]
    pub(crate) speed_percent: u32,
    #[serde(default = "or::<17>", deserialize_with = "share")]
    pub(crate) poison_percent: u32,
    #[serde(default = "or::<6>", deserialize_with = "share")]
    pub(crate) power_up_percent: u32,
    #[serde(default = "or::<2>", deserialize_with = "size")]
    pub(crate) helpful_every: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mode {
    pub(crate) id: Id,
    pub(crate) name: Option<Name>,
    #[serde(default = "or::<32>", deserialize_with = "gap")]
    pub(crate) gap_ticks: Tick,
    /// Empty is all of them.
    #[serde(default)]
    pub(crate) recipes: Vec<Id>,
    /// For both counts, 0 is all of them.
    #[serde(default, deserialize_with = "recipe_count")]
    pub(crate) recipe_count: u32,
    #[serde(default, deserialize_with = "vessel_count")]
    pub(crate) vessel_count: u32,
    #[serde(default)]
    pub(crate) miss_costs_life: bool,
    #[serde(default)]
    pub(crate) spill_costs_life: bool,
}

impl RulesFile for Rules {
    const VERSION: u32 = 1;
    const BUILT_IN: &str = include_str!("../../../../res/rules/potions.json");

    fn cache() -> &'static OnceCell<Arc<Self>> {
        static STANDARD: OnceCell<Arc<Rules>> = OnceCell::new();
        &STANDARD
    }

    fn check(&self, file: &Node) -> Result<(), FileError> {
        self.check_entries(file)?;
        if self.has_own_lessons() { self.check_lessons(file) } else { Ok(()) }
    }
}

impl Recipe {
    pub(super) fn size(&self) -> usize {
        self.ingredients.values().map(|amount| amount.0 as usize).sum()
    }
}

impl PowerUp {
    pub(crate) fn lasts(&self) -> bool {
        self.effects.iter().any(|effect| !matches!(effect, Effect::Lives(_)))
    }
}

fn or<const DEFAULT: u32>() -> u32 {
    DEFAULT
}

ranges! {
    pub(super)
    lives: 1..=99,
    vessel_speed: 1..=12,
    speed: 30..=600,
    duration: 1..=1_000_000,
    gap: 1..=600,
    percent: 0..=100,
    share: 0..=50,
    top_pace: 100..=1000,
    speed_factor: 10..=400,
    score_factor: 0..=10_000,
    count: 1..=99,
    size: 1..=12,
    weight: 0..=1_000_000,
    recipe_count: 0..=200,
    vessel_count: 0..=9,
    seconds: 1..=3600,
    patience: 0..=3600,
    window: 0..=3600,
    at_once: 1..=4,
    points: 1..=1_000_000,
}

fn life_change<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    within(deserializer, -9..=9)
}
