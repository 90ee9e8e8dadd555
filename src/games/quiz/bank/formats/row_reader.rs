//! One row of a table whose layout is known, as a question.

use std::borrow::Cow;

use super::draft::{Draft, MIDDLING, Right};
use super::layout::{Core, Layout};
use super::notation::Notation;
use crate::games::quiz::bank::cells::{answer_length, level};
use crate::games::quiz::bank::rows::{Miss, Unfit};
use crate::games::quiz::rules::{LETTERS, Question};
use crate::store::{Cells, Grid, simplified};
use crate::ui::{Msg, Text};

/// What Quizizz calls its other kinds of question.
const OTHER_KINDS: [&str; 5] = ["fillintheblank", "openended", "poll", "draw", "wordcloud"];

pub(super) struct RowReader<'a> {
    pub(super) grid: &'a Grid<'a>,
    pub(super) layout: &'a Layout,
    pub(super) notation: Notation,
    pub(super) has_entities: bool,
}

impl RowReader<'_> {
    pub(super) fn question(&self, cells: &Cells) -> Result<Question, Miss> {
        let Layout { core, kind, width, .. } = self.layout;
        if kind.is_some_and(|place| OTHER_KINDS.contains(&&*simplified(cells.at(place)))) {
            return Err(Miss::Unfit(Unfit::NoChoice));
        }
        let (key, answers) = core.keyed(cells);
        let right = self.right(key, &answers);
        if right.is_err() && self.lacks_answers(cells) {
            return Err(Miss::Unfit(Unfit::FewAnswers));
        }
        self.grid.check_width(cells, core.needed(), *width)?;
        let decoded = |cell| match self.has_entities {
            true => html_escape::decode_html_entities(cell),
            false => Cow::from(cell),
        };
        let (difficulty, right) = (self.difficulty(cells)?, right?);
        let answers: Vec<_> = answers.into_iter().map(decoded).collect();
        let (text, category) =
            (decoded(cells.at(core.question)), decoded(self.layout.category_in(cells)));
        Draft { difficulty, text: &text, answers: &answers, right, category: &category }.finish()
    }

    fn difficulty(&self, cells: &Cells) -> Result<u32, Text> {
        let cell = self.layout.difficulty.map(|place| cells.at(place));
        let Some(cell) = cell.filter(|cell| !cell.is_empty() || self.layout.is_own) else {
            return Ok(MIDDLING);
        };
        let level = level(cell).map(|level| level + u32::from(self.layout.has_level_zero));
        level
            .filter(|&level| level > 0)
            .ok_or_else(|| Msg::FILE_BAD_DIFFICULTY.quoting("cell", cell))
    }

    fn right(&self, key: &str, answers: &[&str]) -> Result<Right, Miss> {
        // Among letters or numbers, a row may spell its answer out.
        let spelt = || Notation::Text.read(key, answers).filter(|_| key.chars().count() > 2);
        match (self.notation.read(key, answers).or_else(spelt), self.layout.core.key) {
            (Some(place), Some(_)) => Ok(Right::At(place)),
            (Some(place), None) => Ok(Right::AlwaysAt(place)),
            _ if answers.is_empty() => Err(Msg::FILE_NO_ANSWERS.into()),
            _ if key.is_empty() => Err(Msg::FILE_NO_KEY.into()),
            _ if self.notation.names_several(key, answers) => Err(Miss::Unfit(Unfit::SeveralRight)),
            _ => Err(match self.notation.read(key, &LETTERS.map(String::from)) {
                Some(place) if self.notation != Notation::Text => answer_length(place).into(),
                _ => self.notation.complaint(key).into(),
            }),
        }
    }

    /// A row with two or three answers may have no empty cells for the others.
    fn lacks_answers(&self, cells: &Cells) -> bool {
        let Core { answers, key, .. } = &self.layout.core;
        let follows_them = key.is_some_and(|key| answers.last() == key.checked_sub(1).as_ref());
        let has_key_after = |count: usize| {
            let given: Vec<_> = answers[..count].iter().map(|&place| cells.at(place)).collect();
            cells.width() + (answers.len() - count) <= self.layout.width
                && self.notation.read(cells.at(answers[count]), &given).is_some()
        };
        follows_them && (2..answers.len().min(4)).any(has_key_after)
    }
}
