use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::Checksum;

pub(crate) const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

/// What the player is shown: the question, four answers and a category, a line each. A bank may
/// have half a million, and six strings apiece would take several times the room of their words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[String; 6]", into = "[String; 6]")]
pub(crate) struct Card(Box<str>);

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
    /// The category may be empty.
    pub(crate) fn new(text: &str, [a, b, c, d]: [&str; 4], category: &str) -> Self {
        let lines = [text, a, b, c, d, category].map(|text| text.split('\n').next());
        Self(lines.map(Option::unwrap_or_default).join("\n").into())
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.split('\n')
    }

    pub(crate) fn text(&self) -> &str {
        self.line(0)
    }

    pub(crate) fn answer(&self, place: usize) -> &str {
        self.line(1 + place)
    }

    pub(crate) fn answers(&self) -> [&str; 4] {
        std::array::from_fn(|place| self.answer(place))
    }

    pub(crate) fn category(&self) -> &str {
        self.line(5)
    }

    fn line(&self, number: usize) -> &str {
        self.texts().nth(number).unwrap_or_default()
    }
}

impl Default for Card {
    fn default() -> Self {
        Self::new("", [""; 4], "")
    }
}

impl From<[String; 6]> for Card {
    fn from([text, a, b, c, d, category]: [String; 6]) -> Self {
        Self::new(&text, [&a, &b, &c, &d], &category)
    }
}

impl From<Card> for [String; 6] {
    fn from(card: Card) -> Self {
        std::array::from_fn(|number| card.line(number).to_owned())
    }
}

impl Question {
    /// Real files repeat questions, at other levels and with other wrong answers.
    pub(crate) fn identity(&self) -> Checksum {
        Checksum::of_texts([self.card.text(), self.card.answer(self.correct)])
    }
}

impl Ordering {
    pub(crate) fn identity(&self) -> Checksum {
        let answers = self.order.iter().map(|&place| self.card.answer(place));
        Checksum::of_texts(answers.chain([self.card.text()]))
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
