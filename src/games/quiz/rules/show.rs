use super::deck::Deck;
use super::{Bank, Card, Options, Ordering, Question, audience};
use crate::base::{Checksum, Random};

pub(crate) const QUESTIONS: u32 = 15;
const PRIZE_STEP: u32 = 10_000;
const SAFE_EVERY: u32 = 5;

pub(crate) fn prize_for(right_answers: u32) -> u32 {
    right_answers * PRIZE_STEP
}

pub(crate) fn is_safe_level(right_answers: u32) -> bool {
    right_answers.is_multiple_of(SAFE_EVERY)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Stopped,
    Wrong,
    GaveUp,
    /// The bank had fewer than fifteen questions.
    RanDry,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Asked<'a> {
    Ordering(&'a Ordering),
    Question(&'a Question),
}

impl<'a> Asked<'a> {
    pub(crate) fn card(self) -> &'a Card {
        match self {
            Self::Ordering(ordering) => &ordering.card,
            Self::Question(question) => &question.card,
        }
    }
}

/// One game. A method that returns `false` was not allowed, and has changed nothing.
#[derive(Clone, Debug)]
pub(crate) struct Show {
    pub(crate) options: Options,
    bank: Bank,
    deck: Deck,
    random: Random,
    orderings_failed: usize,
    /// Of the question being asked, from 1; 0 during the ordering questions.
    pub(crate) number: u32,
    pub(crate) right_answers: u32,
    /// The answers given to what is being asked, in order.
    pub(crate) chosen: Vec<usize>,
    pub(crate) standing: Vec<usize>,
    pub(crate) votes: Option<[u32; 4]>,
    pub(crate) has_halving: bool,
    pub(crate) has_vote: bool,
    pub(crate) ending: Option<Ending>,
    /// All that this game has asked.
    pub(crate) seen: Vec<Checksum>,
}

impl Show {
    pub(crate) fn new(bank: Bank, options: Options, seen_before: &[Checksum], seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut show = Self {
            options,
            deck: Deck::deal(&bank, options.difficulty, seen_before, &mut random),
            bank,
            random,
            orderings_failed: 0,
            number: 0,
            right_answers: 0,
            chosen: Vec::new(),
            standing: Vec::new(),
            votes: None,
            has_halving: true,
            has_vote: true,
            ending: None,
            seen: Vec::new(),
        };
        show.ask();
        show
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
        match self.asked() {
            Asked::Ordering(ordering) => {
                (self.chosen.len() == 4).then(|| self.chosen == ordering.order)
            }
            Asked::Question(question) => {
                self.chosen.first().map(|&answer| answer == question.correct)
            }
        }
    }

    fn is_open(&self) -> bool {
        self.ending.is_none() && self.is_right().is_none()
    }

    pub(crate) fn choose(&mut self, answer: usize) -> bool {
        if !self.is_open() || !self.standing.contains(&answer) || self.chosen.contains(&answer) {
            return false;
        }
        self.chosen.push(answer);
        match self.is_right() {
            _ if self.number == 0 => {}
            Some(true) => {
                self.right_answers += 1;
                let is_last = self.number as usize == self.deck.questions.len();
                let ending = if self.number == QUESTIONS { Ending::Won } else { Ending::RanDry };
                self.ending = is_last.then_some(ending);
            }
            _ => self.ending = Some(Ending::Wrong),
        }
        true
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
        (self.chosen, self.standing, self.votes) = (Vec::new(), (0..4).collect(), None);
        self.seen.push(match self.asked() {
            Asked::Ordering(ordering) => ordering.identity(),
            Asked::Question(question) => question.identity(),
        });
    }

    /// Between questions this keeps the money. During one it is giving up.
    pub(crate) fn walk_away(&mut self) {
        let is_between = self.number > 0 && self.is_right() == Some(true);
        self.ending.get_or_insert(if is_between { Ending::Stopped } else { Ending::GaveUp });
    }

    /// The right answer, if a lifeline can be used now.
    fn answer_for_lifeline(&self, is_left: bool) -> Option<usize> {
        match self.asked() {
            Asked::Question(question) if is_left && self.is_open() => Some(question.correct),
            _ => None,
        }
    }

    pub(crate) fn halve(&mut self) -> bool {
        let Some(correct) = self.answer_for_lifeline(self.has_halving) else { return false };
        let decoy = self.random.pick((0..4).filter(|&answer| answer != correct));
        self.standing.retain(|&answer| answer == correct || Some(answer) == decoy);
        let kept = |votes: [u32; 4]| {
            [0, 1, 2, 3].map(|answer| votes[answer] * u32::from(self.standing.contains(&answer)))
        };
        self.votes = self.votes.map(kept).map(audience::as_percentages);
        self.has_halving = false;
        true
    }

    pub(crate) fn ask_audience(&mut self) -> bool {
        let Some(correct) = self.answer_for_lifeline(self.has_vote) else { return false };
        let percent = self.options.audience_percent;
        self.votes = Some(audience::vote(&self.standing, correct, percent, &mut self.random));
        self.has_vote = false;
        true
    }

    /// What a wrong answer would leave.
    pub(crate) fn safe_prize(&self) -> u32 {
        prize_for(self.right_answers - self.right_answers % SAFE_EVERY)
    }

    pub(crate) fn prize(&self) -> u32 {
        match self.ending {
            Some(Ending::Wrong | Ending::GaveUp) => self.safe_prize(),
            _ => prize_for(self.right_answers),
        }
    }
}
