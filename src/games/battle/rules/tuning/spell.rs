use serde::{Deserialize, Serialize};

use super::{amount, small};
use crate::store::{Id, Name};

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
    /// The stack loses turns, and does not retaliate meanwhile.
    Freeze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Target {
    Enemy,
    Own,
    Area,
    Everyone,
    Enemies,
    Allies,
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

    pub(crate) fn needs_a_tile(&self) -> bool {
        self.is_for_one_stack() || self.target == Target::Area
    }
}

fn one() -> u32 {
    1
}
