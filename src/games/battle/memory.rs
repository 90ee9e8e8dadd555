//! What the game keeps between runs.

use serde::{Deserialize, Serialize};

use super::bot::Skill;
use super::bout::Bout;
use super::force_file::ForceFile;
use super::rules::{Attribute, Battlefield, Difficulty, Force, Rules, Side, Ware};
use super::rules::{Scenery, Terrain};
use super::scoring::Commanders;
use crate::base::Random;
use crate::store::{Id, SaveFile, Saves, set_unfinished};
use crate::ui::{Msg, Text, cycle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Speed {
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Speed {
    pub(super) fn factor(self) -> u32 {
        1 << self as u32
    }

    pub(super) fn next(self) -> Self {
        [Self::Fast, Self::Fastest, Self::Normal][self as usize]
    }
}

/// What a single battle is fought on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ground {
    #[default]
    Plain,
    AnyField,
    Field(Id),
}

impl Ground {
    /// `None` too if today's rules lack it, and then any field will do.
    pub(super) fn field<'a>(&self, rules: &'a Rules) -> Option<&'a Battlefield> {
        rules.fields.iter().find(|field| matches!(self, Self::Field(id) if *id == field.id))
    }

    pub(super) fn name(&self, rules: &Rules) -> Text {
        match (self, self.field(rules)) {
            (Self::Plain, _) => Msg::OFF.into(),
            (_, None) => Msg::ANY_FIELD.into(),
            (_, Some(field)) => field.name().into(),
        }
    }

    pub(super) fn stepped(&self, step: i32, rules: &Rules) -> Self {
        let fields = rules.fields.iter().map(|field| Self::Field(field.id.clone()));
        let all: Vec<_> = [Self::Plain, Self::AnyField].into_iter().chain(fields).collect();
        all[cycle(all.iter().position(|other| other == self).unwrap_or(1), step, all.len())].clone()
    }

    pub(super) fn lay_out(&self, rules: &Rules, random: &mut Random) -> (Scenery, Terrain) {
        let any_field = random.pick(rules.fields.iter()).filter(|_| *self != Self::Plain);
        match self.field(rules).or(any_field) {
            Some(field) => (field.scenery, field.tiles),
            None => (random.pick(Scenery::ALL.into_iter()).unwrap_or_default(), Terrain::default()),
        }
    }
}

pub(super) fn step_difficulty(difficulty: Difficulty, step: i32) -> Difficulty {
    const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    ALL[cycle(difficulty as usize, step, ALL.len())]
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Choices {
    pub(super) difficulty: Difficulty,
    /// `None` is a second person.
    pub(super) opponent: Option<Skill>,
    pub(super) speed: Speed,
    pub(super) ground: Ground,
    /// The last that a person bought for each side.
    pub(super) armies: [ForceFile; 2],
}

impl Default for Choices {
    fn default() -> Self {
        let (difficulty, speed, ground, armies) = Default::default();
        Self { difficulty, opponent: Some(Skill::Normal), speed, ground, armies }
    }
}

impl SaveFile for Choices {
    const FILE_NAME: &str = "battle-choices.json";
    const VERSION: u32 = 1;
}

impl Choices {
    /// Buys the last army again, as far as today's rules and gold allow. If the gold is short,
    /// every stack shrinks by the same share.
    pub(super) fn last_army(&self, side: Side, gold: u64, rules: &Rules) -> Force {
        let (last, mut force) = (&self.armies[side as usize], Force::default());
        for attribute in Attribute::ALL {
            let wanted = last.hero.get(&attribute).copied().unwrap_or(1);
            while force.hero[attribute] < wanted
                && force.buy(Ware::Point(attribute), 1, gold, side, rules)
            {}
        }
        for spell in last.spells.iter().filter_map(|id| rules.spell_called(id)) {
            force.buy(Ware::Spell(spell), 1, gold, side, rules);
        }
        let troops =
            || last.army.iter().filter_map(|troop| Some((rules.unit_called(&troop.unit)?, troop)));
        let price: u128 = troops()
            .map(|(unit, troop)| u128::from(troop.count) * u128::from(rules.units[unit].gold))
            .sum();
        let share = u128::from(gold - force.cost(rules)).min(price);
        for (unit, troop) in troops() {
            force.buy(
                Ware::Unit(unit),
                (u128::from(troop.count) * share / price) as u64,
                gold,
                side,
                rules,
            );
        }
        for (unit, troop) in troops() {
            let index = force.army.iter().position(|bought| bought.unit == unit);
            if let Some((index, at)) = index.zip(troop.at) {
                force.place(index, at, side.camp());
            }
        }
        force
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Unfinished {
    pub(super) battle: Option<Bout>,
    /// Left by other runs. Each is offered once those after it are over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Bout>,
}

impl Unfinished {
    /// Replaces this run's battle, and no other's.
    pub(super) fn set(&mut self, new: Option<Bout>, saves: &mut Saves) {
        saves.update(|Self { battle, earlier }| {
            set_unfinished(battle, earlier, self.battle.as_ref(), new.as_ref());
        });
        self.battle = new;
    }
}

impl SaveFile for Unfinished {
    const FILE_NAME: &str = "battle-unfinished.json";
    const VERSION: u32 = 1;
}

/// The last battle that was fought to its end, to watch again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct LastBattle {
    pub(super) battle: Option<Bout>,
    pub(super) commanders: Commanders,
}

impl SaveFile for LastBattle {
    const FILE_NAME: &str = "battle-last.json";
    const VERSION: u32 = 1;
}
