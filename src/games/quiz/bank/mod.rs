//! The quiz's files: questions, ordering questions and the leaderboard.

mod built_in;
mod cells;
mod encoding;
mod examine;
mod leaderboard;
mod sheets;
mod source;
mod trivia;

#[cfg(test)]
mod tests;

pub(super) use built_in::built_in;
pub(crate) use encoding::decode_bank;
pub(crate) use examine::{Examined, examine};
pub(super) use leaderboard::{Entry, Leaderboard, MAX_NAME};
pub(super) use source::Source;

use crate::store::{FileError, TextFile};
use crate::ui::Msg;

/// What a file yielded.
#[derive(Debug)]
struct Rows<T> {
    values: Vec<T>,
    skipped: Vec<FileError>,
    /// About rows that are sound, but of no use to this game.
    remark: Option<FileError>,
}

impl<T> From<(Vec<T>, Vec<FileError>)> for Rows<T> {
    fn from((values, skipped): (Vec<T>, Vec<FileError>)) -> Self {
        Self { values, skipped, remark: None }
    }
}

impl<T> Rows<T> {
    fn or_refuse(self, file: &TextFile) -> Result<Self, FileError> {
        match self.skipped.first().or(self.remark.as_ref()) {
            _ if !self.values.is_empty() => Ok(self),
            Some(first) => Err(first.clone().within(Msg::FILE_NO_USABLE_ROW)),
            None => Err(file.error_in_line(1, Msg::FILE_NO_QUESTIONS)),
        }
    }
}
