//! A battle written down: who fights, the seed of its dice, and the commands. `sim battle` plays
//! one, and a saved battle is one.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::report;
use super::rules::{
    Attribute, Battle, Command, Force, MOST_UNITS, Refusal, Rules, SeededDice, Tiles, Troop,
};
use crate::base::Tile;
use crate::lang::Text;
use crate::store::{FileError, Node, ranges, within};

const MOST_STACKS: usize = 60;
const MOST_LUCK: u32 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScenarioFile {
    #[serde(default, skip_serializing)]
    #[allow(dead_code, reason = "it is checked before the rest is read")]
    version: Option<u32>,
    #[serde(default)]
    pub(super) seed: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rolls: Vec<Roll>,
    sides: [ForceFile; 2],
    #[serde(default)]
    pub(super) commands: Vec<CommandFile>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Roll(#[serde(deserialize_with = "roll")] u32);

/// With ids in place of indices, so that it outlasts a change of the rules' lists.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ForceFile {
    #[serde(default)]
    pub(super) hero: BTreeMap<Attribute, u32>,
    #[serde(default)]
    pub(super) spells: Vec<String>,
    pub(super) army: Vec<TroopFile>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TroopFile {
    pub(super) unit: String,
    #[serde(deserialize_with = "count")]
    pub(super) count: u64,
    pub(super) at: Tile,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CommandFile {
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    go: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attack: Option<Tile>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wait: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    strike: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cast: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Tile>,
}

ranges! {
    roll: 0..=1_000_000,
}

fn count<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    within(deserializer, 1..=MOST_UNITS.cast_signed())
}

impl ForceFile {
    pub(super) fn of(force: &Force, rules: &Rules) -> Self {
        let troop = |&Troop { unit, count, at }: &Troop| TroopFile {
            unit: rules.units[unit].id.to_string(),
            count,
            at,
        };
        Self {
            hero: Attribute::ALL.map(|attribute| (attribute, force.hero[attribute])).into(),
            spells: force.spells.iter().map(|&spell| rules.spells[spell].id.to_string()).collect(),
            army: force.army.iter().map(troop).collect(),
        }
    }

    /// `taken` are the tiles of the stacks read so far.
    fn resolve(&self, node: &Node, rules: &Rules, taken: &mut Tiles) -> Result<Force, FileError> {
        let mut force = Force::default();
        for (&attribute, &points) in &self.hero {
            let range = if attribute == Attribute::Luck {
                0..=rules.most_points.max(MOST_LUCK)
            } else {
                1..=rules.most_points
            };
            if !range.contains(&points) {
                let (name, (least, most)) = (serde_json::json!(attribute), range.into_inner());
                let place = node.key("hero").key(name.as_str().unwrap_or_default());
                return Err(place.error(Text::Verbatim(format!("must be from {least} to {most}"))));
            }
            force.hero[attribute] = points;
        }
        for (index, id) in self.spells.iter().enumerate() {
            let unknown = || {
                node.key("spells")
                    .entry(index)
                    .error(Text::Verbatim(format!("there is no spell `{id}`")))
            };
            force.spells.push(rules.spell_called(id).ok_or_else(unknown)?);
        }
        force.spells.sort_unstable();
        force.spells.dedup();
        if !(1..=MOST_STACKS).contains(&self.army.len()) {
            return Err(node
                .key("army")
                .error(Text::Verbatim(format!("needs 1 to {MOST_STACKS} stacks"))));
        }
        for (index, &TroopFile { ref unit, count, at }) in self.army.iter().enumerate() {
            let entry = node.key("army").entry(index);
            let unknown =
                || entry.key("unit").error(Text::Verbatim(format!("there is no unit `{unit}`")));
            force.army.push(Troop {
                unit: rules.unit_called(unit).ok_or_else(unknown)?,
                count,
                at,
            });
            if !(!*taken).contains(at) {
                return Err(entry
                    .key("at")
                    .error(Text::verbatim("must be a free tile from [0, 0] to [11, 9]")));
            }
            *taken = *taken | Tiles::of(at);
        }
        Ok(force)
    }
}

impl CommandFile {
    pub(super) fn of(command: Command, rules: &Rules) -> Self {
        let none = Self::default();
        match command {
            Command::Move(to) => Self { go: Some(to), ..none },
            Command::Attack(at) => Self { attack: Some(at), ..none },
            Command::Wait => Self { wait: true, ..none },
            Command::Strike(at) => Self { strike: Some(at), ..none },
            Command::Cast { spell, at, to } => {
                Self { cast: Some(rules.spells[spell].id.to_string()), at, to, ..none }
            }
        }
    }

    /// `None` unless it says exactly one thing.
    fn resolve(&self, rules: &Rules) -> Option<Result<Command, Refusal>> {
        let Self { go, attack, wait, strike, at, to, .. } = *self;
        let plain = [
            go.map(Command::Move),
            attack.map(Command::Attack),
            wait.then_some(Command::Wait),
            strike.map(Command::Strike),
        ];
        let cast = |id: &String| {
            rules
                .spell_called(id)
                .map(|spell| Command::Cast { spell, at, to })
                .ok_or(Refusal::NotOwned)
        };
        let mut said = plain.into_iter().flatten().map(Ok).chain(self.cast.iter().map(cast));
        said.next().filter(|_| said.next().is_none())
    }
}

impl ScenarioFile {
    pub(super) fn new(forces: &[Force; 2], rules: &Rules, seed: u64) -> Self {
        let sides = forces.each_ref().map(|force| ForceFile::of(force, rules));
        Self { version: None, seed, rolls: Vec::new(), sides, commands: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    pub(super) file: ScenarioFile,
    pub(super) rules: Arc<Rules>,
    pub(super) forces: [Force; 2],
    pub(super) commands: Vec<Result<Command, Refusal>>,
}

impl Scenario {
    const VERSION: u32 = 1;

    pub(crate) fn parse(node: &Node, rules: Arc<Rules>) -> Result<Self, FileError> {
        node.refuse_if_newer_than(Self::VERSION)?;
        let file: ScenarioFile = node.parse()?;
        let mut taken = Tiles::default();
        let mut side = |index: usize| {
            file.sides[index].resolve(&node.key("sides").entry(index), &rules, &mut taken)
        };
        let forces = [side(0)?, side(1)?];
        let command = |(index, command): (usize, &CommandFile)| {
            let cause = "needs exactly one of `move`, `attack`, `wait`, `strike` and `cast`";
            command
                .resolve(&rules)
                .ok_or_else(|| node.key("commands").entry(index).error(Text::verbatim(cause)))
        };
        let commands = file.commands.iter().enumerate().map(command).collect::<Result<_, _>>()?;
        Ok(Self { file, rules, forces, commands })
    }

    pub(crate) fn to_json(&self) -> Value {
        serde_json::json!(self.file)
    }

    pub(super) fn dice(&self, seed: Option<u64>) -> SeededDice {
        let rolls: Vec<_> = self.file.rolls.iter().map(|roll| roll.0).collect();
        SeededDice::new(seed.unwrap_or(self.file.seed), &rolls)
    }

    /// `seed` outranks the file's.
    pub(crate) fn run<E>(
        &self,
        seed: Option<u64>,
        mut print: impl FnMut(Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut battle, mut dice) =
            (Battle::new(Arc::clone(&self.rules), &self.forces), self.dice(seed));
        for (index, command) in self.commands.iter().enumerate() {
            let mut events = Vec::new();
            if let Err(refusal) =
                command.and_then(|command| battle.apply(command, &mut dice, &mut events))
            {
                print(report::refused(index, refusal))?;
            }
            events.into_iter().try_for_each(|event| print(report::event(&battle, event)))?;
        }
        print(report::state(&battle, &self.forces))
    }
}
