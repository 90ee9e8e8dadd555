//! The normal skill: what gains most right now.

use super::manoeuvre::Manoeuvre;
use super::position::{Position, best, matters};
use super::sorcery;
use super::stance::stance;
use crate::base::Tile;
use crate::games::battle::rules::{Battle, Command, steps_between};

pub(super) fn decide(position: &Position) -> Command {
    best(sorcery::sound_options(position))
        .filter(|choice| choice.gain > 0)
        .map_or_else(|| for_the_stack(position), |choice| choice.command)
}

pub(super) fn for_the_stack(position: &Position) -> Command {
    let battle = &position.battle;
    if let Some(attack) = best(position.attacks().filter(|at| is_telling(battle, at.command))) {
        return attack.command;
    }
    let (manoeuvre, here) = (Manoeuvre::new(position), battle.stacks[battle.current()].at);
    match manoeuvre.barrier() {
        Some(barrier) if steps_between(here, barrier) == 1 => Command::Attack(barrier),
        _ => going_to(battle, manoeuvre.destination(stance(battle))),
    }
}

/// Whether it is an attack on something that has to die.
pub(super) fn is_telling(battle: &Battle, command: Command) -> bool {
    let Command::Attack(at) = command else { return false };
    battle.stack_at(at).is_some_and(|target| matters(&battle.stacks[target]))
}

pub(super) fn going_to(battle: &Battle, tile: Tile) -> Command {
    if tile == battle.stacks[battle.current()].at { Command::Wait } else { Command::Move(tile) }
}
