//! What one game is played by. A lesson spells it out; for the rest it follows from the mode, the
//! difficulty and the number of players.

use serde::{Deserialize, Serialize};

use super::Rules;
use super::tuning::{at_once, gap, patience, percent, share, size, speed_factor, window};
use crate::base::Tick;
use crate::store::Id;

/// Modes and lessons go by their places in the rules' lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Solo(usize),
    Lesson(usize),
    Coop,
    Versus,
}

impl Kind {
    pub(crate) fn is_for_several(self) -> bool {
        matches!(self, Self::Coop | Self::Versus)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Variant {
    pub(crate) kind: Kind,
    /// Its place in the rules' list. Lessons have none of their own, and ignore it.
    pub(crate) difficulty: usize,
}

impl Variant {
    pub(crate) fn usual(rules: &Rules) -> Self {
        Self { kind: Kind::Solo(0), difficulty: rules.difficulty_called("normal").unwrap_or(0) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
    /// Of these three lists, an empty one is all that the file has, save its secret recipes.
    pub(crate) recipes: Vec<Id>,
    pub(crate) vessels: Vec<Id>,
    pub(crate) power_ups: Vec<Id>,
    /// Ingredients that fly although no recipe needs them.
    pub(crate) strays: Vec<Id>,
    #[serde(deserialize_with = "gap")]
    pub(super) gap_ticks: Tick,
    #[serde(deserialize_with = "speed_factor")]
    pub(super) speed_percent: u32,
    pub(crate) pace_rises: bool,
    #[serde(deserialize_with = "size")]
    pub(super) helpful_every: u32,
    #[serde(deserialize_with = "share")]
    pub(crate) poison_percent: u32,
    #[serde(deserialize_with = "share")]
    pub(crate) power_up_percent: u32,
    #[serde(deserialize_with = "share")]
    pub(crate) bat_percent: u32,
    #[serde(deserialize_with = "share")]
    pub(crate) rainbow_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) hopping_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) wrapped_percent: u32,
    pub(crate) draught: bool,
    pub(crate) miss_costs_life: bool,
    pub(crate) spill_costs_life: bool,
    /// The longest time between two potions of a combination. With 0 there are none.
    #[serde(deserialize_with = "window")]
    pub(crate) combination_ticks: Tick,
    pub(crate) customers: Option<Customers>,
    /// For both counts, 0 is all of them.
    #[serde(skip)]
    pub(super) recipe_count: u32,
    #[serde(skip)]
    pub(super) vessel_count: u32,
    #[serde(skip)]
    pub(super) helpfulness: Helpfulness,
}

/// What the dealer looks at when it is time for an ingredient that is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Helpfulness {
    VesselsNow,
    /// As they will be once all that is on its way has been caught well.
    #[default]
    VesselsToCome,
    /// Rivals get the same stream, whatever they make of it.
    Blind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Customers {
    #[serde(deserialize_with = "at_once")]
    pub(crate) at_once: u32,
    /// With 0 they wait for ever.
    #[serde(default, deserialize_with = "patience")]
    pub(crate) patience_seconds: u32,
    /// In turn. If there are none, they want the game's recipes at random.
    #[serde(default)]
    pub(super) wants: Vec<Id>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            recipes: Vec::new(),
            vessels: Vec::new(),
            power_ups: Vec::new(),
            strays: Vec::new(),
            gap_ticks: 36,
            speed_percent: 100,
            pace_rises: false,
            helpful_every: 2,
            poison_percent: 0,
            power_up_percent: 0,
            bat_percent: 0,
            rainbow_percent: 0,
            hopping_percent: 0,
            wrapped_percent: 0,
            draught: false,
            miss_costs_life: false,
            spill_costs_life: false,
            combination_ticks: 0,
            customers: None,
            recipe_count: 0,
            vessel_count: 0,
            helpfulness: Helpfulness::default(),
        }
    }
}

impl Terms {
    pub(super) fn of(rules: &Rules, variant: Variant, players: usize) -> Self {
        let difficulty = &rules.difficulties[variant.difficulty];
        let usual = Self {
            speed_percent: difficulty.speed_percent,
            poison_percent: difficulty.poison_percent,
            power_up_percent: difficulty.power_up_percent,
            helpful_every: difficulty.helpful_every,
            pace_rises: true,
            ..Self::default()
        };
        match variant.kind {
            Kind::Lesson(index) => rules.lessons[index].game.clone(),
            Kind::Solo(index) => {
                let mode = &rules.modes[index];
                Self {
                    recipes: mode.recipes.clone(),
                    recipe_count: mode.recipe_count,
                    vessel_count: mode.vessel_count,
                    gap_ticks: mode.gap_ticks,
                    miss_costs_life: mode.miss_costs_life,
                    spill_costs_life: mode.spill_costs_life,
                    helpfulness: Helpfulness::VesselsNow,
                    ..usual
                }
            }
            Kind::Coop => Self {
                recipe_count: rules.coop.recipe_count,
                vessel_count: 1,
                gap_ticks: rules.coop.gap_ticks.div_ceil(players as u32),
                // Each skull flies at all of them, and they share their lives.
                poison_percent: usual.poison_percent / players as u32,
                pace_rises: false,
                helpfulness: Helpfulness::VesselsNow,
                customers: Some(Customers {
                    at_once: players as u32,
                    patience_seconds: rules.coop.patience_seconds,
                    wants: Vec::new(),
                }),
                ..usual
            },
            Kind::Versus => Self {
                recipe_count: rules.versus.recipe_count,
                vessel_count: rules.versus.vessel_count,
                gap_ticks: rules.versus.gap_ticks,
                // The rivals see to the rest.
                poison_percent: usual.poison_percent / 3,
                combination_ticks: rules.versus.combination_ticks,
                helpfulness: Helpfulness::Blind,
                ..usual
            },
        }
    }
}
