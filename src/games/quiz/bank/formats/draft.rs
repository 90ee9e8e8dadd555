//! A question as any form gives it, on its way to being one of this game's.

use unicode_normalization::UnicodeNormalization;

use crate::base::{Checksum, Random};
use crate::games::quiz::bank::cells::card;
use crate::games::quiz::bank::rows::{Miss, Unfit};
use crate::games::quiz::rules::{Card, Question};
use crate::ui::Msg;

/// For a file that does not say.
pub(super) const MIDDLING: u32 = 5;

#[derive(Clone, Copy)]
pub(super) enum Right {
    At(usize),
    /// The file always has it there, so it must be moved.
    AlwaysAt(usize),
}

pub(super) struct Draft<'a, S> {
    pub(super) difficulty: u32,
    pub(super) text: &'a str,
    pub(super) answers: &'a [S],
    pub(super) right: Right,
    pub(super) category: &'a str,
}

impl<'a, S: AsRef<str>> Draft<'a, S> {
    pub(super) fn new(text: &'a str, answers: &'a [S], right: Right) -> Self {
        Self { difficulty: MIDDLING, text, answers, right, category: "" }
    }

    pub(super) fn finish(self) -> Result<Question, Miss> {
        let answers = match self.answers {
            [] | [_] => return Err(Msg::FILE_NO_ANSWERS.into()),
            [_, _] | [_, _, _] => return Err(Miss::Unfit(Unfit::FewAnswers)),
            [a, b, c, d] => [a, b, c, d].map(AsRef::as_ref),
            _ => return Err(Miss::Unfit(Unfit::ManyAnswers)),
        };
        let mut card = card(self.text, answers, self.category)?;
        let correct = match self.right {
            Right::At(place) => place,
            Right::AlwaysAt(place) => {
                // The text decides, so that the letters are the same in every run.
                let words = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
                let text: String = words.nfc().collect();
                let correct = Random::new(Checksum::of_texts([&*text]).into()).below(4) as usize;
                let mut answers = card.answers();
                answers[place..].rotate_left(1);
                answers[correct..].rotate_right(1);
                card = Card::new(card.text(), answers, card.category());
                correct
            }
        };
        Ok(Question { difficulty: self.difficulty, card, correct })
    }
}
