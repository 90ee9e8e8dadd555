//! Telling by its content which of the quiz's files this is.

use serde_json::{Value, json};

use super::contents::{Contents, Reading, Refusal};
use super::encoding::{self, Charset};
use super::rows::Rows;
use super::{Entry, formats, leaderboard};
use crate::games::quiz::rules::{LETTERS, Ordering, Question};
use crate::store::{File, FileError, TextFile};

pub(crate) struct Examined {
    pub(crate) kind: &'static str,
    pub(crate) count: usize,
    /// Sound, but of no use to this game.
    pub(crate) left_out: usize,
    pub(crate) encoding: Option<Charset>,
    /// Only if they were asked for.
    pub(crate) rows: Vec<Value>,
    pub(crate) skipped: Vec<FileError>,
    pub(crate) remarks: Vec<FileError>,
}

pub(super) enum Found {
    Questions(Rows<Question>),
    Orderings(Rows<Ordering>),
    Leaderboard(Rows<Entry>),
}

impl Contents {
    /// JSON that has no questions, and an empty file, are some other part of the arcade's business.
    pub(super) fn is_ours(&self) -> bool {
        match &self.texts[..] {
            [text] if text.looks_like_json() => formats::is_open_trivia(text),
            [text] => self.encoding.is_none() || !text.text().trim().is_empty(),
            _ => true,
        }
    }

    fn leaderboard(&self) -> Option<&TextFile> {
        let [text] = &self.texts[..] else { return None };
        leaderboard::is_in(&text.opening()).then_some(text)
    }

    pub(super) fn identify(&self) -> Result<Found, Refusal> {
        if self.has_orders(true) {
            return self.orderings().map(Found::Orderings);
        }
        if let Some(text) = self.leaderboard() {
            let rows = Rows::from(leaderboard::table(text)?.into_values());
            let is_just_empty = rows.skipped.is_empty();
            return Ok(Found::Leaderboard(if is_just_empty {
                rows
            } else {
                rows.or_refuse(&self.name)?
            }));
        }
        match self.questions() {
            Err(Refusal::Unusable(_)) if self.has_orders(false) => {
                self.orderings().map(Found::Orderings)
            }
            other => other.map(Found::Questions),
        }
    }
}

/// Whether it is for the quiz to say what this file is, or what is wrong with it.
pub(crate) fn is_for_the_quiz(file: &File) -> bool {
    file.is_workbook()
        || !file.is_packed()
            && Contents::of(file, Reading::default()).is_ok_and(|found| found.is_ours())
}

/// `None` for a file that is not for the quiz.
pub(crate) fn examine(
    file: &File,
    reading: Reading,
    with_rows: bool,
) -> Result<Option<Examined>, FileError> {
    if file.is_packed() {
        return Ok(None);
    }
    let Some(mut contents) = Some(Contents::of(file, reading)?).filter(Contents::is_ours) else {
        return Ok(None);
    };
    if contents.leaderboard().is_some() && contents.encoding.is_some() && reading.encoding.is_none()
    {
        // As the game will read it.
        let (text, charset) = encoding::as_ours(&file.bytes);
        (contents.texts, contents.encoding) =
            (vec![TextFile::checked(&file.name, &text)?], Some(charset));
    }
    let examined = match contents.identify().map_err(|refusal| refusal.error().clone())? {
        Found::Questions(rows) => report("questions", rows, with_rows, question),
        Found::Orderings(rows) => report("ordering", rows, with_rows, ordering),
        Found::Leaderboard(rows) => report("leaderboard", rows, with_rows, entry),
    };
    Ok(Some(Examined { encoding: contents.encoding, ..examined }))
}

fn report<T>(
    kind: &'static str,
    rows: Rows<T>,
    with_rows: bool,
    dump: fn(&T) -> Value,
) -> Examined {
    let left_out = rows.left_out_count();
    let Rows { values, skipped, remarks, .. } = rows;
    let rows = values.iter().filter(|_| with_rows).map(dump).collect();
    Examined { kind, count: values.len(), left_out, encoding: None, rows, skipped, remarks }
}

fn question(Question { difficulty, card, correct }: &Question) -> Value {
    json!({
        "difficulty": difficulty, "question": card.text(), "answers": card.answers(),
        "correct": LETTERS[*correct], "category": card.category(),
    })
}

fn ordering(ordering: &Ordering) -> Value {
    let card = &ordering.card;
    json!({
        "question": card.text(), "answers": card.answers(), "correct": ordering.letters(),
        "category": card.category(),
    })
}

fn entry(Entry { name, prize, seconds, options }: &Entry) -> Value {
    json!({
        "name": name, "prize": prize, "seconds": seconds, "difficulty": options.difficulty,
        "audience_percent": options.audience_percent,
    })
}
