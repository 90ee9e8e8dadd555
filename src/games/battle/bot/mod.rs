//! The computer player. It is given the battle but not the dice, and answers with a command that
//! goes through the same checks as a person's. `docs/battle-computer.md` describes it.

mod book;
mod careless;
mod instinct;
mod lookahead;
mod manoeuvre;
mod placing;
mod position;
mod recruiting;
mod routes;
mod shopping;
mod sorcery;
mod stance;
mod strength;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::book::find_book;
pub(super) use self::placing::deploy;
pub(super) use self::recruiting::Recruiter;
pub(super) use self::shopping::reinforce;

use self::position::{Position, Prices};
use self::stance::is_suicide;
use super::rules::{Battle, Command};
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
    let prices = Prices::of(battle);
    let position = Position::new(battle, &prices);
    let or_wait = |command| if is_suicide(battle, command) { Command::Wait } else { command };
    match skill {
        Skill::Passive => Command::Wait,
        Skill::Random => careless::at_random(&position, random),
        Skill::Easy => or_wait(careless::rashly(&position, random)),
        Skill::Normal => or_wait(instinct::decide(&position)),
        Skill::Hard => lookahead::decide(&position),
    }
}
