//! Purchases that have all fought each other, and how often each is worth playing.

use std::cmp::Reverse;

use super::Entry;
use super::arena::Arena;
use super::equilibrium::{self, Weights};
use crate::base::Random;
use crate::games::battle::rules::Force;

/// In thousandths.
const RAREST: u32 = 20;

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

    pub(super) fn weights(&self) -> Weights {
        equilibrium::solve(&self.forces, &self.scores, &self.arena.rules)
    }

    /// With their weights in thousandths, the commonest first. The rarest are left out, but every
    /// spell keeps its best purchase, so that a player meets them all.
    pub(super) fn into_book(self) -> Vec<Entry> {
        let Weights { drawn, met } = self.weights();
        let total: u32 = drawn.iter().sum();
        let weight = |drawn: &u32| Some(drawn * 1000 / total).filter(|&weight| weight >= RAREST);
        let mut weights: Vec<_> = drawn.iter().map(weight).collect();
        let merit = |&one: &usize| -> u32 {
            self.scores[one].iter().zip(&met).map(|(score, met)| score * met).sum()
        };
        for spell in 0..self.arena.rules.spells.len() {
            let casters =
                (0..self.forces.len()).filter(|&one| self.forces[one].spells.contains(&spell));
            if casters.clone().all(|one| weights[one].is_none())
                && let Some(best) = casters.max_by_key(merit)
            {
                weights[best] = Some(RAREST);
            }
        }
        let entry = |(force, weight): (Force, Option<u32>)| Some(Entry { weight: weight?, force });
        let mut entries: Vec<_> = self.forces.into_iter().zip(weights).filter_map(entry).collect();
        entries.sort_by_key(|entry| Reverse(entry.weight));
        entries
    }
}
