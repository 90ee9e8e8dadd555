//! Telling by its content which of the quiz's files this is.

use serde_json::{Value, json};

use super::{Entry, Rows, encoding, leaderboard, sheets, trivia};
use crate::games::quiz::rules::{LETTERS, Ordering, Question};
use crate::store::{File, FileError, TextFile};
use crate::ui::Language;

pub(crate) struct Examined {
    pub(crate) kind: &'static str,
    pub(crate) count: usize,
    /// Only if they were asked for.
    pub(crate) rows: Vec<Value>,
    pub(crate) skipped: Vec<FileError>,
    pub(crate) remark: Option<FileError>,
}

/// `None` for JSON or gzip, where that is some other part of the arcade's business.
pub(crate) fn examine(file: &File, with_rows: bool) -> Result<Option<Examined>, FileError> {
    if file.is_packed() {
        return Ok(None);
    }
    let file = encoding::text_of(file)?;
    let is_ours =
        if file.looks_like_json() { trivia::is_in(&file) } else { !file.text().trim().is_empty() };
    is_ours.then(|| examine_ours(&file, with_rows)).transpose()
}

fn examine_ours(file: &TextFile, with_rows: bool) -> Result<Examined, FileError> {
    let questions = sheets::questions(file)?;
    if file.looks_like_json() || questions.values.len() > questions.skipped.len() {
        return Ok(report("questions", questions.or_refuse(file)?, with_rows, question));
    }
    let board = leaderboard::table(file)?;
    let board_has_header = board.has_header();
    let kinds = [
        report("leaderboard", board.into_values().into(), with_rows, entry),
        report("ordering", sheets::orderings(file)?, with_rows, ordering),
        report("questions", questions, with_rows, question),
    ];
    // With nothing usable, the kind whose columns fit has the most telling complaint.
    let merit = |kind: &Examined| {
        let fits = |error: &&FileError| !error.cause().translate(Language::En).contains("column");
        let fitting = kind.skipped.iter().filter(fits).count();
        (kind.count, kind.kind == "leaderboard" && board_has_header, fitting)
    };
    let best = kinds.into_iter().max_by_key(merit).expect("there are three");
    if best.count == 0 && !(board_has_header && best.skipped.is_empty()) {
        Rows::<()>::from((Vec::new(), best.skipped.clone())).or_refuse(file)?;
    }
    Ok(best)
}

fn report<T>(
    kind: &'static str,
    rows: Rows<T>,
    with_rows: bool,
    dump: fn(&T) -> Value,
) -> Examined {
    let Rows { values, skipped, remark } = rows;
    let rows = values.iter().filter(|_| with_rows).map(dump).collect();
    Examined { kind, count: values.len(), rows, skipped, remark }
}

fn question(Question { difficulty, card, correct }: &Question) -> Value {
    json!({
        "difficulty": difficulty, "question": card.text, "answers": card.answers,
        "correct": LETTERS[*correct], "category": card.category,
    })
}

fn ordering(ordering: &Ordering) -> Value {
    let card = &ordering.card;
    json!({
        "question": card.text, "answers": card.answers, "correct": ordering.letters(),
        "category": card.category,
    })
}

fn entry(Entry { name, prize, seconds, options }: &Entry) -> Value {
    json!({
        "name": name, "prize": prize, "seconds": seconds, "difficulty": options.difficulty,
        "audience_percent": options.audience_percent,
    })
}
