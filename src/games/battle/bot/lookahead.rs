//! The hard skill: it tries its likeliest commands, plays each battle on by instinct for both
//! sides with average dice, and takes the one that goes best.

use std::cmp::Reverse;

use super::appraisal::{Choice, Worth, after, attacks, lead};
use super::{by_instinct, manoeuvre, sorcery, stack_by_instinct};
use crate::base::Tile;
use crate::games::battle::rules::{AverageDice, Battle, Command, Side, Unheard, steps_between};

/// Thinking is counted in commands tried, never in time, so that a seed always replays.
const COMMANDS_A_LINE: u32 = 60;
const HERO_LINES: usize = 12;
const MOVE_LINES: usize = 20;

pub(super) fn decide(battle: &Battle) -> Command {
    let hero = hero_commands(battle);
    if !hero.is_empty() {
        // The hero may do better at the turn of a later stack.
        let later = stack_by_instinct(battle);
        let is_last_chance = !battle
            .coming_turns()
            .skip(1)
            .any(|(stack, now)| now && battle.stacks[stack].side == battle.side_to_act());
        let chosen =
            most_promising(battle, hero.into_iter().chain((!is_last_chance).then_some(later)));
        if chosen != later {
            return chosen;
        }
    }
    most_promising(battle, stack_commands(battle))
}

/// The first of equals, so instinct decides where looking ahead cannot.
fn most_promising(battle: &Battle, commands: impl IntoIterator<Item = Command>) -> Command {
    let side = battle.side_to_act();
    let lines = commands
        .into_iter()
        .filter_map(|command| Some((command, promise(after(battle, command)?, side))));
    lines.min_by_key(|&(_, promise)| Reverse(promise)).map_or(Command::Wait, |(command, _)| command)
}

/// The lead all along the line counts, not only at its end, which is the least certain part.
fn promise(mut battle: Battle, side: Side) -> Worth {
    let mut sum = 0;
    for played in 0..COMMANDS_A_LINE {
        if battle.outcome.is_some()
            || battle.apply(by_instinct(&battle), &mut AverageDice, &mut Unheard).is_err()
        {
            return sum + lead(&battle, side) * Worth::from(COMMANDS_A_LINE - played);
        }
        sum += lead(&battle, side);
    }
    sum
}

fn best_first(mut choices: Vec<Choice>) -> impl Iterator<Item = Command> {
    choices.sort_by_key(|choice| Reverse(choice.gain));
    choices.into_iter().map(|choice| choice.command)
}

/// The best use of each spell comes before the second best of any.
fn hero_commands(battle: &Battle) -> Vec<Command> {
    let spell_of = |command: &Command| match *command {
        Command::Cast(casting) => Some(casting.spell),
        _ => None,
    };
    let all: Vec<_> = best_first(sorcery::options(battle)).collect();
    let rank = |index: usize| {
        all[..index].iter().filter(|other| spell_of(other) == spell_of(&all[index])).count()
    };
    let mut order: Vec<_> = (0..all.len()).collect();
    order.sort_by_cached_key(|&index| rank(index));
    order.into_iter().take(HERO_LINES).map(|index| all[index]).collect()
}

/// The best few moves, and after them only such as lie apart, so that retreats are tried too.
fn stack_commands(battle: &Battle) -> Vec<Command> {
    const BEST_FEW: usize = 6;
    let mut tiles: Vec<Tile> = Vec::new();
    for command in best_first(manoeuvre::options(battle)) {
        if let Command::Move(to) = command
            && (tiles.len() < BEST_FEW || tiles.iter().all(|&other| steps_between(other, to) > 1))
        {
            tiles.push(to);
        }
    }
    let moves = tiles.into_iter().take(MOVE_LINES).map(Command::Move);
    let first = stack_by_instinct(battle);
    let others = best_first(attacks(battle)).chain([Command::Wait]).chain(moves);
    std::iter::once(first).chain(others.filter(|&command| command != first)).collect()
}
