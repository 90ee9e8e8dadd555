use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::bot::{Skill, decide, recruit};
use super::rules::{Battle, Casting, Command, Outcome, Rules, SeededDice, Setting, Side, Unheard};
use crate::base::Random;
use crate::store::Id;

/// A hero's strike alone ends any battle long before this, unless changed rules disarm it.
const MOST_ROUNDS: u32 = 500;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Standings {
    rounds: u32,
    pub(super) wins: [u32; 2],
    draws: u32,
    /// A battle has no clock, so these are commands.
    ticks: u64,
    /// Among the draws.
    pub(super) unfinished: u32,
    /// How often each player cast each spell.
    pub(super) casts: [BTreeMap<Id, u32>; 2],
}

/// Each player buys an army with the computer's gold, and they change sides after every battle.
/// `think` runs each decision of the player that it is told of, and may time it.
pub(crate) fn play_tournament(
    rules: &Arc<Rules>,
    players: [Skill; 2],
    rounds: u32,
    seed: u64,
    mut think: impl FnMut(usize, &mut dyn FnMut()),
) -> Standings {
    let (mut standings, mut seeds) =
        (Standings { rounds, ..Standings::default() }, Random::new(seed));
    for number in 0..rounds as usize {
        let (mut random, mut dice) =
            (Random::new(seeds.seed()), SeededDice::new(seeds.seed(), &[]));
        let forces =
            Side::BOTH.map(|side| recruit(rules, rules.computer_gold.into(), side, &mut random));
        let player_on = |side: Side| (side as usize + number) % 2;
        let mut battle = Battle::new(Arc::clone(rules), &forces, Setting::default());
        while battle.outcome.is_none() && battle.round <= MOST_ROUNDS {
            let (player, mut command) = (player_on(battle.side_to_act()), Command::Wait);
            think(player, &mut || command = decide(players[player], &battle, &mut random));
            battle
                .apply(command, &mut dice, &mut Unheard)
                .expect("the computer asks only what is allowed");
            if let Command::Cast(Casting { spell, .. }) = command {
                *standings.casts[player].entry(rules.spells[spell].id.clone()).or_default() += 1;
            }
            standings.ticks += 1;
        }
        match battle.outcome {
            Some(Outcome::Won(side)) => standings.wins[player_on(side)] += 1,
            Some(Outcome::Draw) | None => standings.draws += 1,
        }
        standings.unfinished += u32::from(battle.outcome.is_none());
    }
    standings
}
