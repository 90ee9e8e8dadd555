//! The quiz's files: questions, ordering questions and the leaderboards.

mod built_in;
mod cells;
mod contents;
mod encoding;
mod examine;
mod formats;
mod leaderboard;
mod library;
mod rows;
pub(super) mod shelf;
mod show_board;
mod source;

#[cfg(test)]
mod tests;

pub(super) use built_in::built_in;
pub(super) use cells::cleaned;
pub(crate) use contents::Reading;
pub(super) use contents::Refusal;
pub(crate) use encoding::{Charset, decode_as_ours};
pub(super) use examine::is_for_the_quiz;
pub(crate) use examine::{Examined, examine};
pub(super) use formats::Doubt;
pub(crate) use formats::{Notation, Told};
pub(super) use leaderboard::{Entry, Leaderboard, MAX_NAME};
pub(super) use library::{Choice, Library, Pick};
pub(super) use show_board::{ShowBoard, ShowResult};
pub(super) use source::Source;
