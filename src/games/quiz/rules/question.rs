use std::sync::Arc;

use crate::base::Checksum;

pub(crate) const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

/// What the player is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Card {
    pub(crate) text: String,
    pub(crate) answers: [String; 4],
    /// It may be empty.
    pub(crate) category: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) difficulty: u32,
    pub(crate) card: Card,
    pub(crate) correct: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ordering {
    pub(crate) card: Card,
    /// Places among the answers.
    pub(crate) order: [usize; 4],
}

/// Neither list is empty.
#[derive(Clone, Debug)]
pub(crate) struct Bank {
    pub(crate) questions: Arc<[Question]>,
    pub(crate) orderings: Arc<[Ordering]>,
}

impl Card {
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().chain([&self.text, &self.category]).map(String::as_str)
    }
}

impl Question {
    /// Real files repeat questions, at other levels and with other wrong answers.
    pub(crate) fn identity(&self) -> Checksum {
        Checksum::of_texts([&*self.card.text, &self.card.answers[self.correct]])
    }
}

impl Ordering {
    pub(crate) fn identity(&self) -> Checksum {
        let answers = self.order.iter().map(|&place| &*self.card.answers[place]);
        Checksum::of_texts(answers.chain([&*self.card.text]))
    }

    /// Such as `CADB`.
    pub(crate) fn letters(&self) -> String {
        self.order.iter().map(|&place| LETTERS[place]).collect()
    }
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

    /// What must be chosen, in order.
    pub(crate) fn solution(self) -> &'a [usize] {
        match self {
            Self::Ordering(ordering) => &ordering.order,
            Self::Question(question) => std::slice::from_ref(&question.correct),
        }
    }

    pub(crate) fn identity(self) -> Checksum {
        match self {
            Self::Ordering(ordering) => ordering.identity(),
            Self::Question(question) => question.identity(),
        }
    }
}
