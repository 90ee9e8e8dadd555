//! A party whose questions, and later their solutions, are filled in as they come.

use std::sync::Arc;

use super::{Kind, Party, Phase, Turn};
use crate::games::quiz::rules::{Bank, Card, Ordering, PartyRound, Question};

impl Party {
    pub(crate) fn blank(rounds: &[PartyRound], contestants: usize) -> Self {
        let card = Card::default();
        let bank = Bank {
            questions: [Question { difficulty: 1, card: card.clone(), correct: 0 }].into(),
            orderings: [Ordering { card, order: [0, 1, 2, 3] }].into(),
        };
        Self::of_turns(bank, super::plan::turns_from(rounds, |_| Some(0)), contestants)
    }

    /// Until it is set, the solution is the first answer, or the answers as they stand.
    pub(crate) fn set_card(&mut self, card: Card, difficulty: u32) {
        match self.turn() {
            Turn { kind: Kind::Order, place, .. } => {
                Arc::make_mut(&mut self.bank.orderings)[place] =
                    Ordering { card, order: [0, 1, 2, 3] }
            }
            Turn { place, .. } => {
                Arc::make_mut(&mut self.bank.questions)[place] =
                    Question { difficulty, card, correct: 0 }
            }
        }
    }

    /// It is as long as the one that it replaces.
    pub(crate) fn set_solution(&mut self, solution: &[usize]) {
        match self.turn() {
            Turn { kind: Kind::Order, place, .. } => {
                Arc::make_mut(&mut self.bank.orderings)[place].order.copy_from_slice(solution)
            }
            Turn { place, .. } => {
                Arc::make_mut(&mut self.bank.questions)[place].correct = solution[0]
            }
        }
    }

    /// For a question that cannot be judged. The stakes stand.
    pub(crate) fn ask_again(&mut self) {
        self.contestants.iter_mut().for_each(|one| (one.picks, one.took) = (Vec::new(), None));
        (self.phase, self.phase_age) = (Phase::Reading, 0);
    }
}
