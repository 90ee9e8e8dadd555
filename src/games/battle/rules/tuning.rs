//! The rules file. `docs/battle-rules.md` explains each key.

use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

use crate::lang::Text;
use crate::store::{FileError, Id, Name, Node, RulesFile, ranges};

/// As many as the shop has room for.
const MOST_OF_A_KIND: usize = 12;

/// A saved battle holds all of these. So a change of behaviour gets a key of its own, with a
/// `#[serde(default)]` that means the old behaviour.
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
    pub(crate) spells: Vec<Spell>,
    pub(crate) units: Vec<Unit>,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spell {
    pub(crate) id: Id,
    name: Option<Name>,
    #[serde(deserialize_with = "amount")]
    pub(crate) gold: u32,
    #[serde(deserialize_with = "amount")]
    pub(crate) mana: u32,
    pub(crate) effect: Effect,
    pub(crate) target: Target,
    #[serde(default, deserialize_with = "amount")]
    pub(crate) amount: u32,
    #[serde(default, deserialize_with = "amount")]
    pub(crate) per_power: u32,
    #[serde(default = "one", deserialize_with = "small")]
    pub(crate) radius: u32,
    #[serde(default = "one", deserialize_with = "small")]
    pub(crate) rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    Damage,
    Heal,
    Teleport,
    /// Takes a percentage off all damage.
    Shield,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Target {
    Enemy,
    Own,
    Area,
    Everyone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Unit {
    pub(crate) id: Id,
    name: Option<Name>,
    #[serde(deserialize_with = "positive")]
    pub(crate) gold: u32,
    damage: [Damage; 2],
    #[serde(deserialize_with = "positive")]
    pub(crate) health: u32,
    #[serde(deserialize_with = "percent")]
    pub(crate) speed: u32,
    #[serde(deserialize_with = "amount")]
    pub(crate) initiative: u32,
    #[serde(default)]
    pub(crate) abilities: Vec<Ability>,
    #[serde(default)]
    pub(crate) look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Damage(#[serde(deserialize_with = "amount")] u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ability {
    Shoots,
    AlwaysRetaliates,
    HighestDamage,
    FireBreath,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Look {
    #[default]
    Peasant,
    Archer,
    Griffin,
    Demon,
    Dragon,
}

impl RulesFile for Rules {
    const VERSION: u32 = 1;
    const BUILT_IN: &str = include_str!("../../../../res/rules/battle.json");

    fn cache() -> &'static OnceCell<Arc<Self>> {
        static STANDARD: OnceCell<Arc<Rules>> = OnceCell::new();
        &STANDARD
    }

    fn check(&self, file: &Node) -> Result<(), FileError> {
        file.check_ids("spells", 0..=MOST_OF_A_KIND, self.spells.iter().map(|spell| &spell.id))?;
        file.check_ids("units", 1..=MOST_OF_A_KIND, self.units.iter().map(|unit| &unit.id))?;
        if let Some(index) = self.units.iter().position(|unit| unit.damage[0].0 > unit.damage[1].0)
        {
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
            if self.units.iter().all(|unit| unit.gold > purse) {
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

impl Spell {
    /// No shield makes a stack untouchable.
    const BEST_SHIELD: u64 = 90;

    pub(crate) fn name(&self) -> Name {
        self.id.named(self.name.as_ref())
    }

    /// Damage, health or percent, by its effect.
    pub(crate) fn strength(&self, power: u32) -> u64 {
        let strength = u64::from(self.amount) + u64::from(self.per_power) * u64::from(power);
        if self.effect == Effect::Shield { strength.min(Self::BEST_SHIELD) } else { strength }
    }

    pub(crate) fn is_for_one_stack(&self) -> bool {
        matches!(self.target, Target::Enemy | Target::Own)
    }
}

impl Unit {
    pub(crate) fn name(&self) -> Name {
        self.id.named(self.name.as_ref())
    }

    /// The lowest and the highest.
    pub(crate) fn damage(&self) -> [u32; 2] {
        self.damage.map(|damage| damage.0)
    }

    pub(crate) fn can(&self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }
}

fn one() -> u32 {
    1
}

ranges! {
    purse: 1..=1_000_000_000,
    positive: 1..=1_000_000,
    amount: 0..=1_000_000,
    small: 1..=99,
    percent: 0..=100,
}
