//! What a file yielded, and what became of the rest of it.

use std::collections::BTreeMap;

use crate::store::{FileError, TextFile};
use crate::ui::{Msg, Text};

/// Why a sound question is of no use to this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unfit {
    FewAnswers,
    ManyAnswers,
    SeveralRight,
    /// To be typed, matched or drawn.
    NoChoice,
}

impl Unfit {
    fn report(self) -> Msg {
        match self {
            Self::FewAnswers => Msg::FILE_FEW_ANSWERS,
            Self::ManyAnswers => Msg::FILE_MANY_ANSWERS,
            Self::SeveralRight => Msg::FILE_SEVERAL_RIGHT,
            Self::NoChoice => Msg::FILE_NO_CHOICE,
        }
    }
}

/// Why a row is not a question.
#[derive(Debug)]
pub(super) enum Miss {
    Broken(Text),
    Unfit(Unfit),
}

impl<T: Into<Text>> From<T> for Miss {
    fn from(cause: T) -> Self {
        Self::Broken(cause.into())
    }
}

#[derive(Debug)]
pub(super) struct Rows<T> {
    pub(super) values: Vec<T>,
    pub(super) skipped: Vec<FileError>,
    pub(super) left_out: BTreeMap<Unfit, u32>,
    /// About the file as a whole.
    pub(super) remarks: Vec<FileError>,
    /// So it was meant for questions, even if none of it is sound.
    pub(super) has_header: bool,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self::from((Vec::new(), Vec::new()))
    }
}

impl<T> From<(Vec<T>, Vec<FileError>)> for Rows<T> {
    fn from((values, skipped): (Vec<T>, Vec<FileError>)) -> Self {
        Self { values, skipped, left_out: BTreeMap::new(), remarks: Vec::new(), has_header: false }
    }
}

impl<T> Rows<T> {
    pub(super) fn add(&mut self, file: &TextFile, line: usize, row: Result<T, Miss>) {
        match row {
            Ok(value) => self.values.push(value),
            Err(Miss::Broken(cause)) => self.skipped.push(file.skipped_row(line, cause)),
            Err(Miss::Unfit(unfit)) => *self.left_out.entry(unfit).or_default() += 1,
        }
    }

    pub(super) fn append(&mut self, Self { values, skipped, left_out, remarks, has_header }: Self) {
        self.has_header |= has_header;
        // Most files are one part, which need not be copied.
        match self.values.is_empty() {
            true => self.values = values,
            false => self.values.extend(values),
        }
        self.skipped.extend(skipped);
        self.remarks.extend(remarks);
        for (unfit, count) in left_out {
            *self.left_out.entry(unfit).or_default() += count;
        }
    }

    pub(super) fn left_out_count(&self) -> usize {
        self.left_out.values().sum::<u32>() as usize
    }

    /// Whether or not this game can use them.
    pub(super) fn understood(&self) -> usize {
        self.values.len() + self.left_out_count()
    }

    pub(super) fn left_out_reports(&self, file: &str) -> Vec<FileError> {
        let report = |(unfit, &count): (&Unfit, _)| unfit.report().with("count", count);
        self.left_out.iter().map(|entry| FileError::new(file, report(entry))).collect()
    }

    pub(super) fn or_refuse(self, file: &str) -> Result<Self, FileError> {
        if !self.values.is_empty() {
            return Ok(self);
        }
        let reports = self.left_out_reports(file);
        let first = match self.skipped.len() > self.left_out_count() {
            true => self.skipped.first(),
            false => reports.first(),
        };
        Err(match first {
            Some(first) => first.clone().within(Msg::FILE_NO_USABLE_ROW),
            None => TextFile::new(file, "").error_in_line(1, Msg::FILE_NO_QUESTIONS),
        })
    }
}
