//! Finding the book by self-play, as a double oracle. In each round, new purchases are bred to beat
//! the rivals that trouble the book most, and then new rivals to beat the book.

use std::iter::repeat_with;

use super::arena::Arena;
use super::equilibrium::Variety;
use super::league::League;
use super::niche::Niche;
use super::variation::{fitted, made_up, varied};
use super::{Entry, EntryFile, built_in};
use crate::base::Random;
use crate::games::battle::bot::Skill;
use crate::games::battle::rules::{Force, Rules};
use crate::store::RulesFile;

/// To come upon a purchase that fits a niche.
const MOST_TRIES: usize = 10_000;
const MOST_ROUNDS: u32 = 30;

/// How much is tried for each niche in each round.
#[derive(Clone, Copy)]
struct Effort {
    /// Newcomers and old purchases, of which the best is then varied.
    starts: usize,
    variations: usize,
    battles_a_variation: usize,
    battles_a_pairing: usize,
}

const THOROUGH: Effort =
    Effort { starts: 10, variations: 30, battles_a_variation: 32, battles_a_pairing: 20 };

/// The lines of `res/battle/book.jsonl`, after so many more rounds of search from where it is.
pub(crate) fn find_book(rounds: u32, seed: u64) -> Vec<EntryFile> {
    let mut search = Search::new(Skill::Hard, THOROUGH, seed);
    let rules = Rules::standard();
    let known = built_in(&rules)
        .filter_map(|entry| fitted(entry.force, &rules, rules.computer_gold.into()));
    known.for_each(|force| search.league.admit(force, &mut search.random));
    let entries = search.run(rounds);
    entries.iter().map(|entry| entry.written(&rules)).collect()
}

struct Search {
    league: League,
    effort: Effort,
    random: Random,
}

impl Search {
    fn new(skill: Skill, effort: Effort, seed: u64) -> Self {
        let arena = Arena { rules: Rules::standard(), skill, most_rounds: MOST_ROUNDS };
        Self {
            league: League::new(arena, effort.battles_a_pairing),
            effort,
            random: Random::new(seed),
        }
    }

    fn run(mut self, rounds: u32) -> Vec<Entry> {
        let rules = Rules::standard();
        for niche in Niche::for_rivals(&rules) {
            let newcomer = self.newcomer(niche);
            self.league.admit(newcomer.unwrap_or_default(), &mut self.random);
        }
        for _ in 0..rounds {
            self.breed_each(Niche::for_the_book(&rules), &self.league.weights(Variety::SOME).met);
            self.breed_each(Niche::for_rivals(&rules), &self.league.weights(Variety::SOME).drawn);
        }
        self.league.into_book(Variety::SOME, Variety::MUCH)
    }

    /// Against the league's purchases, each met as often as `weights` say.
    fn breed_each(&mut self, niches: Vec<Niche>, weights: &[u32]) {
        let opponents = self.league.forces.clone();
        for niche in niches {
            let trial = || {
                let opponent =
                    self.random.pick_weighted(opponents.iter().zip(weights.iter().copied()));
                Some((opponent?, self.random.seed()))
            };
            let trials: Vec<_> =
                std::iter::from_fn(trial).take(self.effort.battles_a_variation).collect();
            if let Some(force) = self.breed(niche, &trials) {
                self.league.admit(force, &mut self.random);
            }
        }
    }

    /// Keeps each change for the better. All meet the same opponents with the same dice.
    fn breed(&mut self, niche: Niche, trials: &[(&Force, u64)]) -> Option<Force> {
        let starts: Vec<_> = (0..self.effort.starts).filter_map(|_| self.start(niche)).collect();
        let rated = starts.into_iter().filter_map(|start| self.rated(start, trials));
        let mut best = rated.max_by_key(|&(fitness, _)| fitness)?;
        for _ in 0..self.effort.variations {
            let variant = self.variant(&best.1, niche)?;
            best = self.rated(variant, trials).filter(|variant| variant.0 > best.0).unwrap_or(best);
        }
        Some(best.1)
    }

    /// `None` if it has a spell only for show, which would pass for variety.
    fn rated(&self, force: Force, trials: &[(&Force, u64)]) -> Option<(i64, Force)> {
        let record = self.league.arena.try_out(&force, trials);
        let casts = |spell: &usize| record.casts.iter().filter(|&cast| cast == spell).count();
        let uses_its_spells = force.spells.iter().all(|spell| 2 * casts(spell) >= trials.len());
        uses_its_spells.then_some((i64::from(record.score) + record.margin, force))
    }

    /// One from the league as often as a new one.
    fn start(&mut self, niche: Niche) -> Option<Force> {
        let League { forces, arena, .. } = &self.league;
        let relative =
            self.random.pick(forces.iter().filter(|force| niche.admits(force, &arena.rules)));
        relative.filter(|_| self.random.chance(50)).cloned().or_else(|| self.newcomer(niche))
    }

    fn newcomer(&mut self, niche: Niche) -> Option<Force> {
        let rules = &self.league.arena.rules;
        let tries = repeat_with(|| made_up(rules, rules.computer_gold.into(), &mut self.random));
        tries.take(MOST_TRIES).flatten().find(|force| niche.admits(force, rules))
    }

    fn variant(&mut self, force: &Force, niche: Niche) -> Option<Force> {
        let rules = &self.league.arena.rules;
        let tries =
            repeat_with(|| varied(force, rules, rules.computer_gold.into(), &mut self.random));
        tries
            .take(MOST_TRIES)
            .flatten()
            .find(|variant| variant != force && niche.admits(variant, rules))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_search_gives_a_book_that_reads_back_and_beats_made_up_purchases() {
        let effort =
            Effort { starts: 6, variations: 6, battles_a_variation: 8, battles_a_pairing: 2 };
        let (rules, book) = (Rules::standard(), Search::new(Skill::Normal, effort, 1).run(2));
        let line = serde_json::json!(book[0].written(&rules)).to_string();
        let best = Entry::parse(&line, &rules).unwrap().force;
        assert!(book.len() >= 3 && (970..=1000).contains(&best.cost(&rules)));
        let mut other = Search::new(Skill::Normal, effort, 2);
        let strangers: Vec<_> = (0..100).filter_map(|_| other.newcomer(Niche::Anything)).collect();
        let trials: Vec<_> = strangers.iter().zip(0..).collect();
        assert!(other.league.arena.try_out(&best, &trials).score > 6500);
    }
}
