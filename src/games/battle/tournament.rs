//! Computer players against each other.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::bot::{Recruiter, Skill, decide, deploy};
use super::force_file::ForceFile;
use super::rules::{
    Battle, Casting, Command, Force, Outcome, Rules, SeededDice, Setting, Side, Terrain, Unheard,
};
use crate::base::Random;
use crate::store::{FileError, Id, Node};

/// A hero's strike alone ends any battle long before this, unless changed rules disarm it.
const MOST_ROUNDS: u32 = 500;

/// The players change sides after every battle.
pub(crate) struct Tournament {
    pub(super) rules: Arc<Rules>,
    recruiter: Recruiter,
    pub(super) players: [Skill; 2],
    /// The first player's. Without it, both buy with the computer's gold.
    pub(super) army: Option<Force>,
    /// Whether each battle draws one of the rules' fields.
    pub(super) has_terrain: bool,
}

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
    /// Of the round in which a battle ended; the higher one where two are in the middle.
    pub(super) median_rounds: u32,
    /// Of the left side and the right, whoever played them.
    side_wins: [u32; 2],
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    side_wins_by_field: BTreeMap<Id, [u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    army_cost: Option<u64>,
}

impl Tournament {
    pub(crate) fn new(rules: Arc<Rules>, players: [Skill; 2], has_terrain: bool) -> Self {
        Self {
            recruiter: Recruiter::new(Arc::clone(&rules)),
            rules,
            players,
            army: None,
            has_terrain,
        }
    }

    /// Gives the first player this purchase, whatever it costs.
    pub(crate) fn with_army(self, file: &Node) -> Result<Self, FileError> {
        let army = file.parse::<ForceFile>()?.purchase(file, &self.rules)?;
        Ok(Self { army: Some(army), ..self })
    }

    /// `think` runs each decision of the player that it is told of, and may time it.
    pub(crate) fn play(
        &self,
        battles: u32,
        seed: u64,
        mut think: impl FnMut(usize, &mut dyn FnMut()),
    ) -> Standings {
        let rules = &self.rules;
        let army_cost = self.army.as_ref().map(|army| army.cost(rules));
        let mut standings = Standings { rounds: battles, army_cost, ..Standings::default() };
        let (mut seeds, mut lengths) = (Random::new(seed), Vec::new());
        for number in 0..battles as usize {
            let mut random = Random::new(seeds.seed());
            let mut dice = SeededDice::new(seeds.seed(), &[]);
            let player_on = |side: Side| (side as usize + number) % 2;
            let field = random.pick(rules.fields.iter().filter(|_| self.has_terrain));
            let terrain = field.map(|field| field.tiles).unwrap_or_default();
            let forces =
                Side::BOTH.map(|side| self.force(player_on(side), side, &terrain, &mut random));
            let mut battle =
                Battle::new(Arc::clone(rules), &forces, Setting { terrain, limit: None });
            while battle.outcome.is_none() && battle.round <= MOST_ROUNDS {
                let (player, mut command) = (player_on(battle.side_to_act()), Command::Wait);
                think(player, &mut || command = decide(self.players[player], &battle, &mut random));
                let played = battle.apply(command, &mut dice, &mut Unheard);
                played.expect("the computer asks only what is allowed");
                standings.count_command(player, command, rules);
            }
            standings.count_outcome(battle.outcome, player_on, field.map(|field| &field.id));
            lengths.push(battle.round.min(MOST_ROUNDS));
        }
        lengths.sort_unstable();
        standings.median_rounds = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
        standings
    }

    fn force(&self, player: usize, side: Side, terrain: &Terrain, random: &mut Random) -> Force {
        let mut force = match &self.army {
            Some(army) if player == 0 => army.clone(),
            _ => self.recruiter.for_the_computer(self.players[player], side, random),
        };
        deploy(&mut force, &self.rules, side, side.camp(), terrain, random);
        force
    }
}

impl Standings {
    fn count_command(&mut self, player: usize, command: Command, rules: &Rules) {
        self.ticks += 1;
        if let Command::Cast(Casting { spell, .. }) = command {
            *self.casts[player].entry(rules.spells[spell].id.clone()).or_default() += 1;
        }
    }

    fn count_outcome(
        &mut self,
        outcome: Option<Outcome>,
        player_on: impl Fn(Side) -> usize,
        field: Option<&Id>,
    ) {
        let Some(Outcome::Won(side)) = outcome else {
            self.draws += 1;
            self.unfinished += u32::from(outcome.is_none());
            return;
        };
        self.wins[player_on(side)] += 1;
        self.side_wins[side as usize] += 1;
        if let Some(field) = field {
            self.side_wins_by_field.entry(field.clone()).or_default()[side as usize] += 1;
        }
    }
}
