//! A battle in progress, with all that it takes to save it and to play it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bot::Skill;
use super::rules::{Battle, Command, Event, Force, Refusal, Rules, SeededDice, Setting, Side};
use super::scenario::{CommandFile, Scenario, ScenarioFile};
use crate::lang::Text;
use crate::store::RulesFile;
use crate::store::{Document, FileError};

/// It is saved as its rules and a scenario, so it resumes with the same dice still to come.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Value", try_from = "Value")]
pub(super) struct Bout {
    pub(super) battle: Battle,
    pub(super) forces: [Force; 2],
    /// Who plays the right side; `None` is a second person.
    pub(super) opponent: Option<Skill>,
    pub(super) history: Vec<Event>,
    dice: SeededDice,
    record: ScenarioFile,
}

impl Bout {
    pub(super) fn new(
        rules: Arc<Rules>,
        forces: [Force; 2],
        setting: Setting,
        opponent: Option<Skill>,
        seed: u64,
    ) -> Self {
        let record = ScenarioFile::new(&forces, setting, &rules, seed);
        let (battle, dice) = (Battle::new(rules, &forces, setting), SeededDice::new(seed, &[]));
        Self { battle, forces, opponent, history: Vec::new(), dice, record }
    }

    /// `None` where a person plays.
    pub(super) fn computer_for(&self, side: Side) -> Option<Skill> {
        self.opponent.filter(|_| side == Side::Right)
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<&[Event], Refusal> {
        let before = self.history.len();
        self.battle.apply(command, &mut self.dice, &mut self.history)?;
        self.record.commands.push(CommandFile::of(command, &self.battle.rules));
        Ok(&self.history[before..])
    }

    fn resume(saved: &Value) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Pilot {
            opponent: Option<Skill>,
        }

        let document = Document::from_text("the saved battle", &saved.to_string())?;
        let root = document.root();
        let scenario = Scenario::parse(&root.key("scenario"), Rules::parse(&root.key("rules"))?)?;
        let Pilot { opponent } = root.parse()?;
        let mut bout = Self::new(
            Arc::clone(&scenario.rules),
            scenario.forces.clone(),
            scenario.file.setting(),
            opponent,
            0,
        );
        (bout.dice, bout.record) = (scenario.dice(None), scenario.file);
        bout.record.commands.clear();
        for (index, command) in scenario.commands.into_iter().enumerate() {
            let refused = |refusal| {
                root.key("scenario").key("commands").entry(index).error(Text::verbatim(refusal))
            };
            command.and_then(|command| bout.apply(command).map(drop)).map_err(refused)?;
        }
        Ok(bout)
    }
}

/// The rest follows from these.
impl PartialEq for Bout {
    fn eq(&self, other: &Self) -> bool {
        self.opponent == other.opponent
            && self.battle.rules == other.battle.rules
            && json!(self.record) == json!(other.record)
    }
}

impl From<Bout> for Value {
    fn from(bout: Bout) -> Self {
        json!({"opponent": bout.opponent, "scenario": bout.record, "rules": *bout.battle.rules})
    }
}

impl TryFrom<Value> for Bout {
    type Error = FileError;

    fn try_from(saved: Value) -> Result<Self, FileError> {
        Self::resume(&saved)
    }
}
