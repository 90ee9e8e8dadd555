//! The computer player, in set positions and over many battles.

mod buying;
mod magic;
mod missions;
mod moving;
mod placing;
mod skills;

use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::base::Tile;
use crate::games::battle::Tournament;
use crate::games::battle::rules::tests::{parse_rules, table_of};
use crate::games::battle::rules::{Event, Outcome, Rules, SeededDice, Side, steps_between};
use crate::games::battle::tournament::Standings;
use crate::soak::scaled;
use crate::store::RulesFile;

const FIGHTING: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];
const THINKING: [Skill; 2] = [Skill::Normal, Skill::Hard];

/// The built-in rules with these added to their lists, and heroes whose strike does nothing.
fn rules_with(units: &[Value], spells: &[Value]) -> Arc<Rules> {
    let mut rules = json!(*Rules::standard());
    rules["units"].as_array_mut().unwrap().extend_from_slice(units);
    rules["spells"].as_array_mut().unwrap().extend_from_slice(spells);
    rules["strike_damage"] = json!(0);
    parse_rules(&rules).unwrap()
}

fn unit(id: &str, damage: u32, health: u32, abilities: &[&str]) -> Value {
    json!({"id": id, "gold": 10, "damage": [damage, damage], "health": health, "speed": 4,
           "initiative": 10, "abilities": abilities})
}

/// With no spells and no luck.
fn army(stacks: &[(&str, u64, [i32; 2])]) -> Value {
    let stack = |&(unit, count, at): &_| json!({"unit": unit, "count": count, "at": at});
    json!({"hero": {"luck": 0}, "army": stacks.iter().map(stack).collect::<Vec<Value>>()})
}

/// A field with the same row all the way down, but for the sixth.
fn field(row: &str, sixth: &str) -> Value {
    json!([row, row, row, row, row, sixth, row, row, row, row])
}

fn battle_of(rules: Arc<Rules>, scenario: &Value) -> Battle {
    table_of(rules, scenario, &[]).battle
}

/// What the left side's first stack does at its turn, if everybody before it waits.
fn first_command(skill: Skill, mut battle: Battle) -> Command {
    while battle.current() != 0 {
        battle.apply(Command::Wait, &mut SeededDice::new(1, &[]), &mut Vec::new()).unwrap();
    }
    battle.heroes[0].has_acted |= battle.heroes[0].spells().next().is_none();
    decide(skill, &battle, &mut Random::new(1))
}

/// To the end of the battle, or of this round.
fn play(battle: &mut Battle, skills: [Skill; 2], last_round: u32) -> Vec<Event> {
    let (mut random, mut dice, mut events) = (Random::new(1), SeededDice::new(1, &[]), Vec::new());
    while battle.outcome.is_none() && battle.round <= last_round {
        let command = decide(skills[battle.side_to_act() as usize], battle, &mut random);
        battle.apply(command, &mut dice, &mut events).unwrap();
    }
    events
}

fn standings(tournament: &Tournament, battles: u32) -> Standings {
    tournament.play(battles, 1, |_, decide| decide())
}
