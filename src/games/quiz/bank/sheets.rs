//! Question files that are tables.

use super::cells::{card, letters, whole_number};
use super::{Rows, trivia};
use crate::games::quiz::rules::{Ordering, Question};
use crate::store::{Column, FileError, Quotes, Table, TextFile};
use crate::ui::{Msg, Text};

pub(super) const DIFFICULTY: Column =
    column(&["nehezseg", "szint", "difficulty", "level", "tezina"]);

/// An ordering file has all but the first.
const COLUMNS: [Column; 8] = [
    DIFFICULTY,
    column(&["kerdes", "sorkerdes", "question", "pitanje"]),
    column(&["a", "avalasz", "valasza", "answera", "optiona"]),
    column(&["b", "bvalasz", "valaszb", "answerb", "optionb"]),
    column(&["c", "cvalasz", "valaszc", "answerc", "optionc"]),
    column(&["d", "dvalasz", "valaszd", "answerd", "optiond"]),
    column(&[
        "valasz",
        "helyes",
        "helyesvalasz",
        "megoldas",
        "sorrend",
        "answer",
        "correct",
        "correctanswer",
        "order",
        "odgovor",
    ]),
    Column { names: &["kategoria", "temakor", "category", "kategorija"], is_optional: true },
];

pub(super) const fn column(names: &'static [&'static str]) -> Column {
    Column { names, is_optional: false }
}

pub(super) fn questions(file: &TextFile) -> Result<Rows<Question>, FileError> {
    if file.looks_like_json() {
        return trivia::questions(file);
    }
    Ok(Table::read(file, &COLUMNS, Quotes::AsTheFileDoes, question)?.into_values().into())
}

pub(super) fn orderings(file: &TextFile) -> Result<Rows<Ordering>, FileError> {
    Ok(Table::read(file, &COLUMNS[1..], Quotes::AsTheFileDoes, ordering)?.into_values().into())
}

fn question(cells: &[&str]) -> Result<Question, Text> {
    let &[level, text, a, b, c, d, letter, category] = cells else {
        unreachable!("a cell a column")
    };
    let Some(difficulty) = whole_number(level, &["."]).filter(|level| (1..=99).contains(level))
    else {
        return Err(Msg::FILE_BAD_DIFFICULTY.quoting("cell", level));
    };
    match letters(letter).as_deref() {
        Some(&[correct]) => {
            Ok(Question { difficulty, card: card(text, [a, b, c, d], category)?, correct })
        }
        _ => Err(Msg::FILE_BAD_ANSWER.quoting("cell", letter)),
    }
}

fn ordering(cells: &[&str]) -> Result<Ordering, Text> {
    let &[text, a, b, c, d, key, category] = cells else { unreachable!("a cell a column") };
    let order = letters(key).and_then(|order| <[usize; 4]>::try_from(order).ok());
    match order.filter(|order| (0..4).all(|place| order.contains(&place))) {
        Some(order) => Ok(Ordering { card: card(text, [a, b, c, d], category)?, order }),
        None => Err(Msg::FILE_BAD_ORDER.quoting("cell", key)),
    }
}
