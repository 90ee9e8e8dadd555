//! Which column of a table holds what.

use super::notation::Keyed;
use crate::store::Cells;

/// The columns without which there is no question.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Core {
    pub(super) question: usize,
    pub(super) answers: Vec<usize>,
    /// `None` if the right answer is known by its place among them.
    pub(super) key: Option<usize>,
}

impl Core {
    /// Four answers after the question, and then the key.
    pub(super) fn usual(question: usize) -> Self {
        Self { question, answers: (question + 1..question + 5).collect(), key: Some(question + 5) }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = usize> {
        self.answers.iter().copied().chain([self.question]).chain(self.key)
    }

    /// A row must go on this far. Wrong answers at its end may be missing.
    pub(super) fn needed(&self) -> usize {
        let answers = self.answers.iter().copied().take(2);
        answers.chain([self.question]).chain(self.key).max().unwrap_or(0) + 1
    }

    /// The answers go up to the last that is not empty.
    pub(super) fn keyed<'c>(&self, cells: &'c Cells) -> Keyed<'c> {
        let mut answers: Vec<_> = self.answers.iter().map(|&place| cells.at(place)).collect();
        while answers.pop_if(|last| last.is_empty()).is_some() {}
        (self.key.map_or("", |place| cells.at(place)), answers)
    }
}

#[derive(Debug)]
pub(super) struct Layout {
    pub(super) core: Core,
    pub(super) difficulty: Option<usize>,
    /// It is that of `loim.csv`, in which every row has a difficulty.
    pub(super) is_own: bool,
    /// The difficulty counts from 0.
    pub(super) has_level_zero: bool,
    pub(super) category: Option<usize>,
    pub(super) kind: Option<usize>,
    /// No sound row is wider.
    pub(super) width: usize,
}

impl Layout {
    pub(super) fn category_in<'c>(&self, cells: &'c Cells) -> &'c str {
        self.category.map_or("", |place| cells.at(place))
    }
}
