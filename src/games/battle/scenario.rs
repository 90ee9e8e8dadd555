//! A battle written down: who fights, the seed of its dice, and the commands. `sim battle` plays
//! one, and a saved battle is one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::force_file::ForceFile;
use super::report;
use super::rules::{
    Battle, Casting, Command, Force, Refusal, Rules, SeededDice, Setting, Terrain, TimeLimit,
};
use crate::base::Tile;
use crate::lang::Text;
use crate::store::{FileError, Node, ranges};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScenarioFile {
    #[serde(default, skip_serializing)]
    #[allow(dead_code, reason = "it is checked before the rest is read")]
    version: Option<u32>,
    #[serde(default)]
    seed: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rolls: Vec<Roll>,
    #[serde(default, skip_serializing_if = "Terrain::is_plain")]
    terrain: Terrain,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    limit: Option<TimeLimit>,
    sides: [ForceFile; 2],
    #[serde(default)]
    pub(super) commands: Vec<CommandFile>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Roll(#[serde(deserialize_with = "roll")] u32);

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
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    surrender: bool,
}

ranges! {
    roll: 0..=1_000_000,
}

impl CommandFile {
    pub(super) fn of(command: Command, rules: &Rules) -> Self {
        let none = Self::default();
        match command {
            Command::Move(to) => Self { go: Some(to), ..none },
            Command::Attack(at) => Self { attack: Some(at), ..none },
            Command::Wait => Self { wait: true, ..none },
            Command::Strike(at) => Self { strike: Some(at), ..none },
            Command::Cast(Casting { spell, at, to, unit }) => {
                let unit = unit.map(|unit| rules.units[unit].id.to_string());
                Self { cast: Some(rules.spells[spell].id.to_string()), at, to, unit, ..none }
            }
            Command::Surrender => Self { surrender: true, ..none },
        }
    }

    /// `None` unless it says exactly one thing.
    fn resolve(&self, rules: &Rules) -> Option<Result<Command, Refusal>> {
        let Self { go, attack, wait, strike, at, to, surrender, .. } = *self;
        let plain = [
            go.map(Command::Move),
            attack.map(Command::Attack),
            wait.then_some(Command::Wait),
            strike.map(Command::Strike),
            surrender.then_some(Command::Surrender),
        ];
        let cast = |id: &String| {
            let spell = rules.spell_called(id).ok_or(Refusal::NotOwned)?;
            let unit =
                self.unit.as_ref().map(|id| rules.unit_called(id).ok_or(Refusal::NoOwnStack));
            Ok(Command::Cast(Casting { spell, at, to, unit: unit.transpose()? }))
        };
        let mut said = plain.into_iter().flatten().map(Ok).chain(self.cast.iter().map(cast));
        said.next().filter(|_| said.next().is_none())
    }
}

impl ScenarioFile {
    pub(super) fn new(forces: &[Force; 2], setting: Setting, rules: &Rules, seed: u64) -> Self {
        let sides = forces.each_ref().map(|force| ForceFile::of(force, rules));
        let Setting { terrain, limit } = setting;
        Self { version: None, seed, rolls: Vec::new(), terrain, limit, sides, commands: Vec::new() }
    }

    /// `seed` outranks its own.
    pub(super) fn dice(&self, seed: Option<u64>) -> SeededDice {
        let rolls: Vec<_> = self.rolls.iter().map(|roll| roll.0).collect();
        SeededDice::new(seed.unwrap_or(self.seed), &rolls)
    }

    pub(super) fn setting(&self) -> Setting {
        Setting { terrain: self.terrain, limit: self.limit }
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
        let mut free = !file.terrain.obstacles();
        let mut side = |index: usize| {
            file.sides[index].side(&node.key("sides").entry(index), &rules, &mut free)
        };
        let forces = [side(0)?, side(1)?];
        let command = |(index, command): (usize, &CommandFile)| {
            let cause =
                "needs exactly one of `move`, `attack`, `wait`, `strike`, `cast` and `surrender`";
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

    /// `seed` outranks the file's.
    pub(crate) fn run<E>(
        &self,
        seed: Option<u64>,
        mut print: impl FnMut(Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut battle, mut dice) = (
            Battle::new(Arc::clone(&self.rules), &self.forces, self.file.setting()),
            self.file.dice(seed),
        );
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
