use serde::{Deserialize, Serialize};

use super::{amount, percent, positive};
use crate::store::{Id, Name};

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
    /// Its attacks get no retaliation.
    Elusive,
    /// Its retaliation comes before the attack.
    StrikesFirst,
    Regenerates,
    /// It counts as in cover wherever it stands.
    Bony,
    PiercesCover,
    /// A spell for every stack passes it by.
    Stormproof,
    /// It has no turn, never retaliates, holds no field and is not for sale.
    Structure,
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
    Pikeman,
    Mage,
    Skeleton,
    Wolf,
    Troll,
    Gate,
    Wagon,
    Totem,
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

    pub(crate) fn fights(&self) -> bool {
        !self.can(Ability::Structure)
    }
}
