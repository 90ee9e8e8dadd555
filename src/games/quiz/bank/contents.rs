//! From a file's bytes to its questions, whatever form it has.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::encoding::{self, Charset};
use super::formats::{self, Doubt, Sheet, Told};
use super::rows::Rows;
use crate::games::quiz::rules::{Card, Ordering, Question};
use crate::gfx::BODY;
use crate::store::{File, FileError, TextFile};
use crate::ui::Msg;

/// A warning quotes no more of the letters that cannot be shown.
const MOST_LETTERS_QUOTED: usize = 12;

/// What the player has settled about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Reading {
    pub(crate) encoding: Option<Charset>,
    #[serde(flatten)]
    pub(crate) answers: Told,
}

#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    Unusable(FileError),
    Doubtful(Box<Doubt>),
}

impl Refusal {
    pub(crate) fn error(&self) -> &FileError {
        match self {
            Self::Unusable(error) => error,
            Self::Doubtful(doubt) => &doubt.error,
        }
    }
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Self {
        Self::Unusable(error)
    }
}

/// A file as text: one, or one for each sheet of a workbook.
pub(super) struct Contents {
    pub(super) name: String,
    pub(super) texts: Vec<TextFile>,
    /// A workbook has none.
    pub(super) encoding: Option<Charset>,
    answers: Told,
    /// What a workbook's numbers and dates read as, where the sheet may show them otherwise.
    unformatted: BTreeSet<String>,
}

impl Contents {
    pub(super) fn of(
        file: &File,
        Reading { encoding, answers }: Reading,
    ) -> Result<Self, FileError> {
        let ((texts, unformatted), encoding) = match file.is_workbook() {
            true => (file.sheets()?, None),
            false => {
                let (text, found) = encoding::text_of(file, encoding)?;
                ((vec![text], BTreeSet::new()), Some(found))
            }
        };
        Ok(Self { name: file.name.clone(), texts, encoding, answers, unformatted })
    }

    /// Whether it is for ordering. If not `strictly`, its orders may all be faulty.
    pub(super) fn has_orders(&self, strictly: bool) -> bool {
        let has_orders = |text: &TextFile| {
            Sheet::read(&text.opening()).is_ok_and(|sheet| sheet.has_orders(strictly))
        };
        self.texts.iter().any(has_orders)
    }

    pub(super) fn questions(&self) -> Result<Rows<Question>, Refusal> {
        let read = |text: &TextFile| {
            let other = formats::read_other_than_table(text)?;
            if other.as_ref().is_some_and(|rows| rows.understood() > rows.skipped.len())
                || text.looks_like_json()
            {
                return Ok(other.unwrap_or_default());
            }
            // A cell of a table may happen to look like a line of another form.
            let table = Sheet::read(text)?.questions(self.answers).map_err(Refusal::Doubtful)?;
            Ok(other.filter(|rows| rows.understood() >= table.understood()).unwrap_or(table))
        };
        self.gather(read, |question| &question.card)
    }

    pub(super) fn orderings(&self) -> Result<Rows<Ordering>, Refusal> {
        self.gather(|text| Ok(Sheet::read(text)?.orderings()), |ordering| &ordering.card)
    }

    /// A sheet of something else, such as instructions, counts only if all are so.
    fn gather<T>(
        &self,
        read: impl Fn(&TextFile) -> Result<Rows<T>, Refusal>,
        card_of: fn(&T) -> &Card,
    ) -> Result<Rows<T>, Refusal> {
        let mut parts = self.texts.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        if parts.iter().any(|part| part.understood() > 0) {
            parts.retain(|part| part.understood() > 0 || part.has_header);
        }
        let mut all = Rows::default();
        parts.into_iter().for_each(|part| all.append(part));
        let mut all = all.or_refuse(&self.name)?;
        all.remarks.extend(all.left_out_reports(&self.name));
        all.remarks.extend(self.missing_letters(all.values.iter().map(card_of)));
        all.remarks.extend(self.lost_formats(all.values.iter().map(card_of)));
        Ok(all)
    }

    fn lost_formats<'c>(&self, cards: impl Iterator<Item = &'c Card>) -> Option<FileError> {
        let mut found =
            cards.filter_map(|card| card.texts().find(|text| self.unformatted.contains(*text)));
        let cause = Msg::FILE_LOST_FORMATS.quoting("cell", found.next()?);
        Some(FileError::new(&self.name, cause.with("count", 1 + found.count() as u32)))
    }

    fn missing_letters<'c>(&self, cards: impl Iterator<Item = &'c Card>) -> Option<FileError> {
        let (mut missing, mut count) = (BTreeSet::new(), 0_u32);
        for card in cards {
            let letters = card.texts().filter(|text| !text.is_ascii()).flat_map(str::chars);
            let mut lacking =
                letters.filter(|&letter| !letter.is_ascii() && !BODY.has_own(letter)).peekable();
            count += u32::from(lacking.peek().is_some());
            missing.extend(lacking);
        }
        let quoted = missing.iter().take(MOST_LETTERS_QUOTED);
        let quoted: Vec<_> =
            quoted.map(|&letter| format!("{letter} U+{:04X}", u32::from(letter))).collect();
        let more = if missing.len() > quoted.len() { ", …" } else { "" };
        let cause = Msg::FILE_MISSING_LETTERS
            .with("count", count)
            .quoting("letters", quoted.join(", ") + more);
        (count > 0).then(|| FileError::new(&self.name, cause))
    }
}
