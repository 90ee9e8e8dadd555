//! A battle in progress, with all that it takes to save it and to play it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bot::Skill;
use super::rules::{
    Battle, Command, Event, Force, Refusal, Rules, Scenery, SeededDice, Setting, Side,
};
use super::scenario::{CommandFile, Scenario, ScenarioFile};
use crate::lang::Text;
use crate::store::{Document, FileError, RulesFile};

/// How a hero looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rider {
    Paladin,
    #[default]
    Warlock,
    Brigand,
    Witch,
    Queen,
}

/// How a battle looks and sounds. The rules know nothing of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Staging {
    pub(super) scenery: Scenery,
    /// The right side's hero.
    pub(super) foe: Rider,
    /// It has grander music.
    pub(super) is_showdown: bool,
}

impl Staging {
    pub(super) fn rider(self, side: Side) -> Rider {
        if side == Side::Left { Rider::Paladin } else { self.foe }
    }
}

/// All that is settled before the first die is rolled.
#[derive(Clone, Debug)]
pub(super) struct Encounter {
    pub(super) rules: Arc<Rules>,
    pub(super) forces: [Force; 2],
    pub(super) setting: Setting,
    pub(super) staging: Staging,
    /// Who plays the right side; `None` is a second person.
    pub(super) opponent: Option<Skill>,
}

impl Encounter {
    pub(super) fn battle(&self) -> Battle {
        Battle::new(Arc::clone(&self.rules), &self.forces, self.setting)
    }
}

/// It is saved as its rules and a scenario, so it resumes with the same dice still to come.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Value", try_from = "Value")]
pub(super) struct Bout {
    pub(super) encounter: Encounter,
    pub(super) battle: Battle,
    pub(super) commands: Vec<Command>,
    pub(super) history: Vec<Event>,
    dice: SeededDice,
    /// Without the commands.
    opening: ScenarioFile,
}

impl Bout {
    pub(super) fn new(encounter: Encounter, seed: u64) -> Self {
        let Encounter { rules, forces, setting, .. } = &encounter;
        let opening = ScenarioFile::new(forces, *setting, rules, seed);
        Self::begin(encounter, opening)
    }

    fn begin(encounter: Encounter, opening: ScenarioFile) -> Self {
        let battle = encounter.battle();
        let (commands, history, dice) = (Vec::new(), Vec::new(), opening.dice(None));
        Self { encounter, battle, commands, history, dice, opening }
    }

    /// As it was before the first command, with the same dice to come.
    pub(super) fn rewound(&self) -> Self {
        Self::begin(self.encounter.clone(), self.opening.clone())
    }

    /// `None` where a person plays.
    pub(super) fn computer_for(&self, side: Side) -> Option<Skill> {
        self.encounter.opponent.filter(|_| side == Side::Right)
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<&[Event], Refusal> {
        let before = self.history.len();
        self.battle.apply(command, &mut self.dice, &mut self.history)?;
        self.commands.push(command);
        Ok(&self.history[before..])
    }

    fn resume(saved: &Value) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Extras {
            opponent: Option<Skill>,
            #[serde(default)]
            staging: Staging,
        }

        let document = Document::from_text("the saved battle", &saved.to_string())?;
        let root = document.root();
        let Scenario { mut file, rules, forces, commands } =
            Scenario::parse(&root.key("scenario"), Rules::parse(&root.key("rules"))?)?;
        let Extras { opponent, staging } = root.parse()?;
        file.commands.clear();
        let encounter = Encounter { rules, forces, setting: file.setting(), staging, opponent };
        let mut bout = Self::begin(encounter, file);
        for (index, command) in commands.into_iter().enumerate() {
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
        self.encounter.opponent == other.encounter.opponent
            && self.encounter.rules == other.encounter.rules
            && self.commands == other.commands
            && json!(self.opening) == json!(other.opening)
    }
}

impl From<Bout> for Value {
    fn from(Bout { encounter, commands, opening: mut scenario, .. }: Bout) -> Self {
        let Encounter { rules, staging, opponent, .. } = encounter;
        scenario.commands = commands.iter().map(|&one| CommandFile::of(one, &rules)).collect();
        json!({"opponent": opponent, "staging": staging, "scenario": scenario, "rules": *rules})
    }
}

impl TryFrom<Value> for Bout {
    type Error = FileError;

    fn try_from(saved: Value) -> Result<Self, FileError> {
        Self::resume(&saved)
    }
}
