//! One player's climb up the ladder.

use super::deck::Deck;
use super::friend::{self, Advice};
use super::{Asked, Bank, Lifeline, Step, Terms, audience};
use crate::base::{Checksum, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Stopped,
    Wrong,
    GaveUp,
    /// The bank had too few questions.
    RanDry,
}

/// One game. A method that returns `false` was not allowed, and has changed nothing.
#[derive(Clone, Debug)]
pub(crate) struct HotSeat {
    pub(crate) terms: Terms,
    bank: Bank,
    deck: Deck,
    random: Random,
    pub(crate) orderings_failed: usize,
    /// Of the question being asked, from 1; 0 during the ordering questions.
    pub(crate) number: u32,
    pub(crate) right_answers: u32,
    /// The answers given to what is being asked, in order.
    pub(crate) chosen: Vec<usize>,
    pub(crate) standing: Vec<usize>,
    pub(crate) votes: Option<[u32; 4]>,
    pub(crate) advice: Option<Advice>,
    /// Those not yet used.
    pub(crate) lifelines: Vec<Lifeline>,
    pub(crate) ending: Option<Ending>,
    /// All that this game has asked.
    pub(crate) seen: Vec<Checksum>,
}

impl HotSeat {
    pub(crate) fn new(bank: Bank, terms: Terms, seen_before: &[Checksum], seed: u64) -> Self {
        let mut random = Random::new(seed);
        let wanted: Vec<_> = terms.ladder.iter().map(|step| step.difficulty).collect();
        let mut deck = Deck::deal(&bank, &wanted, seen_before, &mut random);
        if terms.is_show() && wanted.is_sorted() {
            // A bank that lacks some levels must not make them easier again.
            deck.questions.sort_by_key(|&place| bank.questions[place].difficulty);
        }
        let mut seat = Self {
            number: u32::from(!terms.ordering_first),
            lifelines: terms.lifelines.clone(),
            terms,
            deck,
            bank,
            random,
            orderings_failed: 0,
            right_answers: 0,
            chosen: Vec::new(),
            standing: Vec::new(),
            votes: None,
            advice: None,
            ending: None,
            seen: Vec::new(),
        };
        seat.ask();
        seat
    }

    pub(crate) fn asked(&self) -> Asked<'_> {
        let Deck { orderings, questions } = &self.deck;
        match self.number as usize {
            0 => Asked::Ordering(
                &self.bank.orderings[orderings[self.orderings_failed % orderings.len()]],
            ),
            number => Asked::Question(&self.bank.questions[questions[number - 1]]),
        }
    }

    /// `None` until the answer is complete.
    pub(crate) fn is_right(&self) -> Option<bool> {
        let solution = self.asked().solution();
        (self.chosen.len() == solution.len()).then(|| self.chosen == solution)
    }

    fn is_open(&self) -> bool {
        self.ending.is_none() && self.is_right().is_none()
    }

    pub(crate) fn can_choose(&self, answer: usize) -> bool {
        self.is_open() && self.standing.contains(&answer) && !self.chosen.contains(&answer)
    }

    pub(crate) fn choose(&mut self, answer: usize) -> bool {
        if !self.can_choose(answer) {
            return false;
        }
        self.chosen.push(answer);
        match self.is_right() {
            _ if self.number == 0 => {}
            Some(true) => {
                self.right_answers += 1;
                let is_last = self.number as usize == self.deck.questions.len();
                let is_top = self.number == self.terms.questions();
                let ending = if is_top { Ending::Won } else { Ending::RanDry };
                self.ending = is_last.then_some(ending);
            }
            _ => self.ending = Some(Ending::Wrong),
        }
        true
    }

    /// The classic has no taking back.
    pub(crate) fn can_restart_order(&self) -> bool {
        self.terms.is_show() && self.is_open() && !self.chosen.is_empty()
    }

    pub(crate) fn restart_order(&mut self) {
        if self.can_restart_order() {
            self.chosen.clear();
        }
    }

    /// After a complete answer that has not ended the game.
    pub(crate) fn go_on(&mut self) -> bool {
        match self.is_right().filter(|_| self.ending.is_none()) {
            Some(true) => self.number += 1,
            Some(false) => self.orderings_failed += 1,
            None => return false,
        }
        self.ask();
        true
    }

    fn ask(&mut self) {
        (self.chosen, self.standing) = (Vec::new(), (0..4).collect());
        (self.votes, self.advice) = (None, None);
        self.seen.push(self.asked().identity());
    }

    /// This keeps the money, except during a question of the classic, where it is giving up.
    pub(crate) fn walk_away(&mut self) {
        let keeps_it = self.number > 0 && (self.terms.is_show() || self.is_right() == Some(true));
        self.ending.get_or_insert(if keeps_it { Ending::Stopped } else { Ending::GaveUp });
    }

    /// Even of a kind that there are two of, a question takes one.
    pub(crate) fn can_use(&self, lifeline: Lifeline) -> bool {
        let is_used_here = match lifeline {
            Lifeline::Halve => self.standing.len() < 4,
            Lifeline::Vote => self.votes.is_some(),
            Lifeline::Phone => self.advice.is_some(),
        };
        self.number > 0 && self.is_open() && self.lifelines.contains(&lifeline) && !is_used_here
    }

    /// Each kind once.
    pub(crate) fn usable_lifelines(&self) -> Vec<Lifeline> {
        let mut usable = self.lifelines.clone();
        usable.retain(|&lifeline| self.can_use(lifeline));
        usable.sort_by_key(|&lifeline| lifeline as u8);
        usable.dedup();
        usable
    }

    pub(crate) fn use_lifeline(&mut self, lifeline: Lifeline) -> bool {
        let place = self.lifelines.iter().position(|&left| left == lifeline);
        let Some((place, step)) =
            place.zip(self.terms.step(self.number)).filter(|_| self.can_use(lifeline))
        else {
            return false;
        };
        self.lifelines.remove(place);
        let Step { audience_percent, friend_percent, .. } = step;
        let (correct, standing) = (self.asked().solution()[0], &self.standing);
        match lifeline {
            Lifeline::Halve => self.halve(correct),
            Lifeline::Vote => {
                self.votes = Some(audience::vote(
                    standing,
                    correct,
                    audience_percent,
                    self.terms.is_show(),
                    &mut self.random,
                ));
            }
            Lifeline::Phone => {
                self.advice =
                    Some(friend::advise(standing, correct, friend_percent, &mut self.random));
            }
        }
        true
    }

    fn halve(&mut self, correct: usize) {
        let decoy = self.random.pick((0..4).filter(|&answer| answer != correct));
        self.standing.retain(|&answer| answer == correct || Some(answer) == decoy);
        let kept = |votes: [u32; 4]| {
            [0, 1, 2, 3].map(|answer| votes[answer] * u32::from(self.standing.contains(&answer)))
        };
        self.votes = self.votes.map(kept).map(audience::as_percentages);
    }

    /// Where a wrong answer would leave the player.
    pub(crate) fn safe_rung(&self) -> u32 {
        (1..=self.right_answers).rfind(|&rung| self.terms.is_safe(rung)).unwrap_or(0)
    }

    pub(crate) fn paid_rung(&self) -> u32 {
        match self.ending {
            Some(Ending::Wrong | Ending::GaveUp) => self.safe_rung(),
            _ => self.right_answers,
        }
    }

    pub(crate) fn prize(&self) -> u32 {
        self.terms.prize_at(self.paid_rung())
    }
}
