//! The computer player. It is given the battle but not the dice, and answers with a command that
//! goes through the same checks as a person's.

mod appraisal;
mod lookahead;
mod manoeuvre;
mod recruiting;
mod shopping;
mod sorcery;
mod strength;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(super) use self::recruiting::{deploy, recruit};
pub(super) use self::shopping::reinforce;

use self::appraisal::{Choice, attacks, best};
use super::rules::{Battle, Command, steps_between};
use crate::base::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    /// Only waits.
    Passive,
    Random,
    Easy,
    Normal,
    Hard,
}

pub(super) fn decide(skill: Skill, battle: &Battle, random: &mut Random) -> Command {
    match skill {
        Skill::Passive => Command::Wait,
        Skill::Random => at_random(battle, random),
        Skill::Easy => rashly(battle, random),
        Skill::Normal => by_instinct(battle),
        Skill::Hard => lookahead::decide(battle),
    }
}

/// What gains most right now.
fn by_instinct(battle: &Battle) -> Command {
    best(sorcery::options(battle))
        .filter(|choice| choice.gain > 0)
        .map_or_else(|| stack_by_instinct(battle), |choice| choice.command)
}

fn stack_by_instinct(battle: &Battle) -> Command {
    best(attacks(battle))
        .or_else(|| best(manoeuvre::options(battle)))
        .map_or(Command::Wait, |choice| choice.command)
}

/// Anything useful for the hero, any enemy in reach, or else straight at the nearest.
fn rashly(battle: &Battle, random: &mut Random) -> Command {
    let useful: Vec<_> =
        sorcery::options(battle).into_iter().filter(|choice| choice.gain > 0).collect();
    let is_hero_awake = random.chance(40);
    let chosen = random.pick(useful.iter().filter(|_| is_hero_awake).copied());
    if let Some(Choice { command, .. }) =
        chosen.or_else(|| random.pick(attacks(battle).into_iter()))
    {
        return command;
    }
    let enemies = battle.living(battle.side_to_act().other()).map(|enemy| battle.stacks[enemy].at);
    let distance = |&tile: &_| enemies.clone().map(|enemy| steps_between(tile, enemy)).min();
    battle.reach(battle.current()).iter().min_by_key(distance).map_or(Command::Wait, Command::Move)
}

/// A kind of command at random, and then one of that kind.
fn at_random(battle: &Battle, random: &mut Random) -> Command {
    let commands =
        |choices: Vec<Choice>| choices.into_iter().map(|choice| choice.command).collect();
    let moves = battle.reach(battle.current()).iter().map(Command::Move).collect();
    let kinds: [Vec<_>; 4] =
        [commands(sorcery::options(battle)), commands(attacks(battle)), moves, vec![Command::Wait]];
    let kind = random.pick(kinds.iter().filter(|kind| !kind.is_empty()));
    kind.and_then(|kind| random.pick(kind.iter().copied())).unwrap_or(Command::Wait)
}
