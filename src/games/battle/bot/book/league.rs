//! Purchases that have all fought each other, and how often each is worth playing.

use std::cmp::Reverse;

use super::arena::Arena;
use super::equilibrium::{self, Variety, Weights};
use super::{Entry, Odds};
use crate::base::Random;
use crate::games::battle::rules::Force;

/// In thousandths.
const RAREST: u32 = 15;

pub(super) struct League {
    pub(super) arena: Arena,
    /// An even number, so that both have each side equally often.
    battles_a_pairing: usize,
    pub(super) forces: Vec<Force>,
    /// A row for each, with its score against each.
    scores: Vec<Vec<u32>>,
}

impl League {
    pub(super) fn new(arena: Arena, battles_a_pairing: usize) -> Self {
        Self { arena, battles_a_pairing, forces: Vec::new(), scores: Vec::new() }
    }

    /// It fights everyone who is there, unless it is there itself.
    pub(super) fn admit(&mut self, force: Force, random: &mut Random) {
        if force.army.is_empty() || self.forces.contains(&force) {
            return;
        }
        let (all_won, mut own_row) = (100 * self.battles_a_pairing as u32, Vec::new());
        for (rival, row) in self.forces.iter().zip(&mut self.scores) {
            let trials: Vec<_> =
                (0..self.battles_a_pairing).map(|_| (rival, random.seed())).collect();
            let score = self.arena.try_out(&force, &trials).score;
            own_row.push(score);
            row.push(all_won - score);
        }
        own_row.push(all_won / 2);
        self.scores.push(own_row);
        self.forces.push(force);
    }

    pub(super) fn weights(&self, variety: Variety) -> Weights {
        equilibrium::solve(&self.forces, &self.scores, &self.arena.rules, variety)
    }

    /// In thousandths. The rarest get none, but for variety every spell keeps its best purchase.
    fn shares(&self, variety: Variety) -> Vec<u32> {
        let Weights { drawn, met } = self.weights(variety);
        let total: u32 = drawn.iter().sum();
        let share = |drawn: &u32| Some(drawn * 1000 / total).filter(|&share| share >= RAREST);
        let mut shares: Vec<_> = drawn.iter().map(|drawn| share(drawn).unwrap_or(0)).collect();
        let merit = |&one: &usize| -> u32 {
            self.scores[one].iter().zip(&met).map(|(score, met)| score * met).sum()
        };
        for spell in (0..self.arena.rules.spells.len()).filter(|_| variety != Variety::NONE) {
            let casters =
                (0..self.forces.len()).filter(|&one| self.forces[one].spells.contains(&spell));
            if casters.clone().all(|one| shares[one] == 0)
                && let Some(best) = casters.max_by_key(merit)
            {
                shares[best] = RAREST;
            }
        }
        shares
    }

    pub(super) fn into_book(self, for_hard: Variety, for_others: Variety) -> Vec<Entry> {
        let shares = self.shares(for_hard).into_iter().zip(self.shares(for_others));
        let entry = |(force, (hard, others))| Entry { force, weights: Odds { hard, others } };
        let mut entries: Vec<_> = self.forces.into_iter().zip(shares).map(entry).collect();
        entries.retain(|entry| entry.weights.hard + entry.weights.others > 0);
        entries.sort_by_key(|entry| Reverse((entry.weights.hard, entry.weights.others)));
        entries
    }
}
