//! Each rule, through scenarios as `sim battle` reads them.

mod abilities;
mod buying;
mod fighting;
mod goals;
mod magic;
mod properties;
mod terrain;
mod turns;

use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::base::Tile;
use crate::games::battle::{Campaign, Scenario};
use crate::store::RulesFile;
use crate::store::{Document, FileError};

pub(crate) fn parse_rules(changes: &Value) -> Result<Arc<Rules>, FileError> {
    Rules::parse(&Document::from_text("mine.json", &format!("{changes:#}"))?.root())
}

/// With every spell, and no luck unless `hero` gives it some.
pub(crate) fn side(mut hero: Value, army: &[(&str, u64, [i32; 2])]) -> Value {
    hero.as_object_mut().unwrap().entry("luck").or_insert(json!(0));
    let army: Vec<_> = army
        .iter()
        .map(|(unit, count, at)| json!({"unit": unit, "count": count, "at": at}))
        .collect();
    json!({"hero": hero, "spells": ["lightning", "fireball", "resurrect", "armageddon", "teleport", "shield"], "army": army})
}

pub(crate) fn plain(army: &[(&str, u64, [i32; 2])]) -> Value {
    side(json!({}), army)
}

pub(crate) struct Table {
    pub(crate) battle: Battle,
    dice: SeededDice,
}

pub(crate) fn table(left: Value, right: Value, rolls: &[u32]) -> Table {
    table_by(Rules::standard(), left, right, rolls)
}

fn table_by(rules: Arc<Rules>, left: Value, right: Value, rolls: &[u32]) -> Table {
    table_of(rules, &json!({"sides": [left, right]}), rolls)
}

pub(crate) fn table_of(rules: Arc<Rules>, scenario: &Value, rolls: &[u32]) -> Table {
    let text = scenario.to_string();
    let scenario =
        Scenario::parse(&Document::from_text("t", &text).unwrap().root(), Arc::clone(&rules))
            .unwrap();
    Table {
        battle: Battle::new(rules, &scenario.forces, scenario.file.setting()),
        dice: SeededDice::new(1, rolls),
    }
}

/// By the campaign's rules, which have every ability and effect. `more` is added to the scenario.
fn campaign_table(left: Value, right: Value, mut more: Value) -> Table {
    more["sides"] = json!([left, right]);
    table_of(Arc::clone(&Campaign::built_in().rules), &more, &[3; 9])
}

fn at(x: i32, y: i32) -> Tile {
    Tile::new(x, y)
}

fn cast(spell: &str, at: Option<Tile>) -> Command {
    Command::Cast(Casting::new(Rules::standard().spell_called(spell).unwrap(), at))
}

impl Table {
    #[track_caller]
    pub(crate) fn play(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        self.battle.apply(command, &mut self.dice, &mut events).unwrap();
        events
    }

    /// The kind and damage of each blow.
    #[track_caller]
    fn attack(&mut self, x: i32, y: i32) -> Vec<(BlowKind, u64)> {
        let blow = |event| match event {
            Event::Hit { blow, change, .. } => Some((blow.kind, change.amount)),
            _ => None,
        };
        self.play(Command::Attack(at(x, y))).into_iter().filter_map(blow).collect()
    }

    #[track_caller]
    fn refuses(&mut self, command: Command) -> Refusal {
        self.battle.apply(command, &mut self.dice, &mut Unheard).unwrap_err()
    }

    fn end_round(&mut self) {
        let round = self.battle.round;
        while self.battle.round == round {
            self.play(Command::Wait);
        }
    }

    fn health(&self) -> Vec<u64> {
        self.battle.stacks.iter().map(|stack| stack.health).collect()
    }
}
