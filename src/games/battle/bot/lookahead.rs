//! The hard skill: it tries its likeliest commands, plays each battle on by instinct for both
//! sides with average dice, and takes the one that goes best.

use super::instinct::{self, going_to, is_telling};
use super::manoeuvre::{Manoeuvre, is_kept_back};
use super::position::{Choice, Position, Worth};
use super::sorcery;
use super::stance::{Stance, is_suicide, stance};
use crate::games::battle::rules::{Battle, Command, Side};

/// Thinking is counted in commands tried, never in time, so that a seed always replays.
const COMMANDS_A_DECISION: usize = 3600;
const ROUNDS_A_LINE: u32 = 6;
const FEWEST_LINES: usize = 4;
/// From this round on, no stack of a charging side leaves the fighting to the others.
const ALL_IN_ROUND: u32 = 10;

pub(super) fn decide(position: &Position) -> Command {
    let battle = &position.battle;
    let hero = hero_commands(position);
    let mut lines = lines_to_try(battle);
    if !hero.is_empty() {
        lines /= 2;
        // The hero may do better at the turn of a later stack.
        let later = instinct::for_the_stack(position);
        let is_own_turn = |(stack, is_in_this_round): (usize, bool)| {
            let stack = &battle.stacks[stack];
            is_in_this_round && stack.side == battle.side_to_act() && !stack.is_frozen()
        };
        let can_wait = battle.coming_turns().skip(1).any(is_own_turn);
        let commands = hero.into_iter().take(lines).chain(can_wait.then_some(later));
        let chosen = most_promising(position, commands.collect());
        if chosen != later {
            return chosen;
        }
    }
    most_promising(position, stack_commands(position).into_iter().take(lines).collect())
}

/// With more stacks each line is longer, and each of its commands takes more thought.
fn lines_to_try(battle: &Battle) -> usize {
    let stacks = battle.stacks.iter().filter(|stack| !stack.has_fallen()).count();
    let a_line = (stacks + 2) * ROUNDS_A_LINE as usize * stacks.max(8) / 8;
    (COMMANDS_A_DECISION / a_line).max(FEWEST_LINES)
}

/// The first of equals, so instinct decides where looking ahead cannot.
fn most_promising(position: &Position, commands: Vec<Command>) -> Command {
    if let [only] = commands[..] {
        return only;
    }
    let (side, round) = (position.battle.side_to_act(), position.battle.round);
    let line = |command| Some((command, promise(position.after(command)?, side, round)));
    let best = commands.into_iter().filter_map(line).min_by_key(|&(_, promise)| -promise);
    best.map_or(Command::Wait, |(command, _)| command)
}

/// The lead after every round counts, not only after the last, which is the least certain.
fn promise(mut position: Position, side: Side, first_round: u32) -> Worth {
    let mut sum = 0;
    for round in first_round..first_round + ROUNDS_A_LINE {
        while position.battle.round <= round
            && position.battle.outcome.is_none()
            && position.play(instinct::decide(&position))
        {}
        sum += position.lead(side);
    }
    sum
}

fn best_first(mut choices: Vec<Choice>) -> Vec<Command> {
    choices.sort_by_key(|choice| -choice.gain);
    choices.into_iter().map(|choice| choice.command).collect()
}

/// The best use of each spell comes before the second best of any.
fn hero_commands(position: &Position) -> Vec<Command> {
    let mut uses = vec![0; position.battle.rules.spells.len() + 1];
    let ranked = best_first(sorcery::sound_options(position)).into_iter().map(|command| {
        let kind = if let Command::Cast(casting) = command { casting.spell + 1 } else { 0 };
        uses[kind] += 1;
        (uses[kind], command)
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, command)| command).collect()
}

/// The likeliest first.
fn stack_commands(position: &Position) -> Vec<Command> {
    let (battle, manoeuvre) = (&position.battle, Manoeuvre::new(position));
    let mut commands = vec![instinct::for_the_stack(position)];
    commands.extend(best_first(position.attacks().collect()));
    let fights = manoeuvre.fights().into_iter().map(|tile| going_to(battle, tile));
    if !must_fight(battle) {
        commands.push(Command::Wait);
        commands.extend(fights);
        let ideas = manoeuvre.other_ideas(stance(battle));
        commands.extend(ideas.into_iter().map(|tile| going_to(battle, tile)));
    } else if !is_telling(battle, commands[0]) {
        commands.extend(fights);
    }
    let mut distinct = Vec::new();
    for command in commands.into_iter().filter(|&command| !is_suicide(battle, command)) {
        if !distinct.contains(&command) {
            distinct.push(command);
        }
    }
    distinct
}

/// In every line the enemy comes in the end, so waiting one more round always looks best. Against
/// an enemy who never comes, that choice has to be taken away.
fn must_fight(battle: &Battle) -> bool {
    let is_fighting = |own: usize| {
        own != battle.current() && battle.stacks[own].fights && battle.is_next_to_enemy(own)
    };
    stance(battle) == Stance::Charge
        && !is_kept_back(battle)
        && (battle.round >= ALL_IN_ROUND || !battle.living(battle.side_to_act()).any(is_fighting))
}
