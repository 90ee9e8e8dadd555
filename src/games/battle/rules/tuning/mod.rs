//! The rules file. `docs/battle-rules.md` explains each key.

mod battlefield;
mod spell;
mod unit;

use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

pub(crate) use self::battlefield::{Battlefield, Scenery};
pub(crate) use self::spell::{Effect, Spell, Target};
pub(crate) use self::unit::{Ability, Look, Unit};

use super::terrain::MOST_MUD_STEPS;
use crate::lang::Text;
use crate::store::{FileError, Node, RulesFile, ranges};

/// As many as the shop has room for.
const MOST_OF_A_KIND: usize = 16;
const MOST_FIELDS: usize = 50;

/// A saved battle holds all of these, and takes those that it lacks from the built-in file. So a
/// change of behaviour gets a key of its own, whose value there must leave old battles as they were.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    version: u32,
    gold: Purses,
    #[serde(deserialize_with = "purse")]
    pub(crate) computer_gold: u32,
    #[serde(deserialize_with = "positive")]
    first_point_gold: u32,
    #[serde(deserialize_with = "percent")]
    point_rise_percent: u32,
    #[serde(deserialize_with = "small")]
    pub(crate) most_points: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) attack_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) defence_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) knowledge_mana: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) morale_initiative: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) luck_percent: u32,
    #[serde(deserialize_with = "amount")]
    pub(crate) strike_damage: u32,
    /// What it takes of a stack's speed to enter mud.
    #[serde(deserialize_with = "mud_steps")]
    pub(crate) mud_steps: u32,
    /// What cover takes off a shot.
    #[serde(deserialize_with = "percent")]
    pub(crate) cover_percent: u32,
    /// Of a stack's starting health, each round.
    #[serde(deserialize_with = "percent")]
    pub(crate) regeneration_percent: u32,
    pub(crate) spells: Vec<Spell>,
    pub(crate) units: Vec<Unit>,
    pub(crate) fields: Vec<Battlefield>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Purses {
    #[serde(deserialize_with = "purse")]
    easy: u32,
    #[serde(deserialize_with = "purse")]
    medium: u32,
    #[serde(deserialize_with = "purse")]
    hard: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl RulesFile for Rules {
    const VERSION: u32 = 1;
    const BUILT_IN: &str = include_str!("../../../../../res/rules/battle.json");

    fn cache() -> &'static OnceCell<Arc<Self>> {
        static STANDARD: OnceCell<Arc<Rules>> = OnceCell::new();
        &STANDARD
    }

    fn check(&self, file: &Node) -> Result<(), FileError> {
        file.check_ids("spells", 0..=MOST_OF_A_KIND, self.spells.iter().map(|spell| &spell.id))?;
        file.check_ids("units", 1..=MOST_OF_A_KIND, self.units.iter().map(|unit| &unit.id))?;
        file.check_ids("fields", 1..=MOST_FIELDS, self.fields.iter().map(|field| &field.id))?;
        for (index, field) in self.fields.iter().enumerate() {
            if let Some(flaw) = field.flaw() {
                return Err(file
                    .key("fields")
                    .entry(index)
                    .key("tiles")
                    .error(Text::verbatim(flaw)));
            }
        }
        if let Some(index) = self.units.iter().position(|unit| !unit.damage().is_sorted()) {
            return Err(file
                .key("units")
                .entry(index)
                .key("damage")
                .error(Text::verbatim("the lowest comes first")));
        }
        let moves_many =
            |spell: &Spell| spell.effect == Effect::Teleport && !spell.is_for_one_stack();
        if let Some(index) = self.spells.iter().position(moves_many) {
            let cause = "a teleport moves one stack: use `own` or `enemy`";
            return Err(file.key("spells").entry(index).key("target").error(Text::verbatim(cause)));
        }
        let Purses { easy, medium, hard } = self.gold;
        for (key, purse) in
            [("gold", easy.min(medium).min(hard)), ("computer_gold", self.computer_gold)]
        {
            if self.units.iter().all(|unit| unit.gold > purse || !unit.fights()) {
                let culprit = file.key(if file.has(key) { key } else { "units" });
                return Err(culprit.error(Text::Verbatim(format!("{purse} gold buys no unit"))));
            }
        }
        Ok(())
    }
}

impl Rules {
    pub(crate) fn spell_called(&self, id: &str) -> Option<usize> {
        self.spells.iter().position(|spell| spell.id.as_str() == id)
    }

    pub(crate) fn unit_called(&self, id: &str) -> Option<usize> {
        self.units.iter().position(|unit| unit.id.as_str() == id)
    }

    pub(crate) fn gold(&self, difficulty: Difficulty) -> u64 {
        let Purses { easy, medium, hard } = self.gold;
        [easy, medium, hard][difficulty as usize].into()
    }

    /// What each hero point costs, in the order in which they are bought.
    pub(crate) fn point_prices(&self) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(u64::from(self.first_point_gold)), |&last| {
            let rise = last.saturating_mul(self.point_rise_percent.into()).div_ceil(100);
            Some(last.saturating_add(rise))
        })
    }
}

ranges! {
    purse: 1..=1_000_000_000,
    positive: 1..=1_000_000,
    amount: 0..=1_000_000,
    small: 1..=99,
    percent: 0..=100,
    mud_steps: 1..=MOST_MUD_STEPS as i64,
}
