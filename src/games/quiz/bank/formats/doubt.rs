//! What a table may leave open about its right answers, and what the player says to that.

use serde::{Deserialize, Serialize};

use super::notation::Notation;
use crate::store::{FileError, TextFile};
use crate::ui::{Msg, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Told {
    pub(crate) notation: Option<Notation>,
    /// That of the right answers, from 1.
    pub(crate) column: Option<usize>,
}

impl Told {
    pub(super) fn by(notation: Notation) -> Self {
        Self { notation: Some(notation), column: None }
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self { notation: self.notation.or(other.notation), column: self.column.or(other.column) }
    }

    pub(super) fn is_keyless(self) -> bool {
        matches!(self.notation, Some(Notation::First | Notation::Last))
    }

    /// `None` if nothing has been said.
    pub(crate) fn name(self) -> Option<Text> {
        let column = self.column.map(|number| Msg::NOTATION_COLUMN.with("number", number as u32));
        column.or(self.notation.map(|notation| notation.name().into()))
    }

    fn flags(self) -> String {
        let column = self.column.map(|number| format!("--answer-column {number}"));
        let notation = self.notation.map(|notation| format!("--answers {}", notation.flag()));
        column.into_iter().chain(notation).collect::<Vec<_>>().join(" ")
    }
}

/// The file cannot tell how it names the right answer.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    pub(crate) error: FileError,
    /// One on which the readings differ.
    pub(crate) question: String,
    /// Each with the answer that it would make right.
    pub(crate) readings: Vec<(Told, String)>,
}

impl Doubt {
    pub(super) fn new(
        file: &TextFile,
        line: usize,
        question: String,
        readings: Vec<(Told, String)>,
    ) -> Box<Self> {
        let offer = |(told, answer): &(Told, String)| {
            Msg::FILE_READING.quoting("answer", answer).quoting("flags", told.flags())
        };
        let offers = Text::List(readings.iter().map(offer).collect());
        let error = file.error_in_line(line, Msg::FILE_DOUBT.with("readings", offers));
        Box::new(Self { error, question, readings })
    }
}
