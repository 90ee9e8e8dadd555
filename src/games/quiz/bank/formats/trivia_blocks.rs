//! OpenTriviaQA: `#Q` and the question, `^` and the right answer, then `A Venus` and so on.

use super::Prose;
use super::draft::{Draft, Right};
use super::notation::Notation;
use crate::games::quiz::bank::rows::{Miss, Rows};
use crate::games::quiz::rules::Question;
use crate::store::TextFile;
use crate::ui::Msg;

const OPENING: &str = "#Q";

pub(super) const FORM: Prose = Prose { is_telling: |line| line.starts_with(OPENING), read };

fn read(file: &TextFile, lines: &[&str]) -> Rows<Question> {
    let (mut rows, mut number) = (Rows::default(), 1);
    for block in lines.chunk_by(|_, next| !next.trim_start().starts_with(OPENING)) {
        if let Some(first) = block[0].trim_start().strip_prefix(OPENING) {
            rows.add(file, number, question(first, &block[1..]));
        }
        number += block.len();
    }
    rows
}

/// The question and each answer may run on over several lines.
fn question(first: &str, others: &[&str]) -> Result<Question, Miss> {
    let (mut text, mut key, mut answers) = (first.trim().to_owned(), None, Vec::<String>::new());
    for line in others.iter().map(|line| line.trim()).filter(|line| !line.is_empty()) {
        let letter = ('A'..='Z').nth(answers.len()).filter(|_| key.is_some());
        let answer = letter.and_then(|letter| line.strip_prefix(letter)?.strip_prefix([' ', '\t']));
        match (line.strip_prefix('^').filter(|_| key.is_none()), answer) {
            (Some(right), _) => key = Some(right.trim().to_owned()),
            (_, Some(answer)) => answers.push(answer.trim().to_owned()),
            _ => answers.last_mut().or(key.as_mut()).unwrap_or(&mut text).extend([" ", line]),
        }
    }
    let key = key.ok_or(Msg::FILE_NO_KEY)?;
    let right =
        Notation::Text.read(&key, &answers).ok_or_else(|| Notation::Text.complaint(&key))?;
    Draft::new(&text, &answers, Right::At(right)).finish()
}
