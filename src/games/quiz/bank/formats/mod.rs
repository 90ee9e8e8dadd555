//! The forms in which people publish questions. Which one a file has is told by its content.

mod aiken;
mod doubt;
mod draft;
mod find_core;
mod find_notation;
mod find_rest;
mod gift;
mod header;
mod layout;
mod notation;
mod row_reader;
mod sample;
mod sheets;
mod trivia;
mod trivia_blocks;

pub(crate) use self::doubt::{Doubt, Told};
pub(crate) use self::notation::Notation;
pub(super) use self::sheets::Sheet;
pub(super) use self::trivia::is_in as is_open_trivia;

use super::rows::Rows;
use crate::games::quiz::rules::Question;
use crate::store::{FileError, TextFile};

/// A form with several lines to a question.
struct Prose {
    /// Whether a line could hardly be in any other form.
    is_telling: fn(&str) -> bool,
    read: fn(&TextFile, &[&str]) -> Rows<Question>,
}

const PROSE: [Prose; 3] = [aiken::FORM, trivia_blocks::FORM, gift::FORM];

/// `None` for a file that is in no form but, at best, a table's.
pub(super) fn read_other_than_table(file: &TextFile) -> Result<Option<Rows<Question>>, FileError> {
    if file.looks_like_json() && trivia::is_in(file) {
        return trivia::questions(file).map(Some);
    }
    let lines = file.lines()?;
    let likely =
        PROSE.iter().filter(|form| lines.iter().any(|line| (form.is_telling)(line.trim())));
    let readings = likely.rev().map(|form| (form.read)(file, &lines));
    Ok(readings.max_by_key(Rows::understood))
}
