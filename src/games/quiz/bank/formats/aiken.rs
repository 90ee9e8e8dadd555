//! Moodle's Aiken: the question, a line for each answer such as `A) Venus`, and `ANSWER: B`.

use std::mem::take;

use super::Prose;
use super::draft::{Draft, Right};
use super::notation::{CYRILLIC, Notation};
use crate::games::quiz::bank::rows::{Miss, Rows, Unfit};
use crate::games::quiz::rules::Question;
use crate::store::TextFile;
use crate::ui::Msg;

pub(super) const FORM: Prose = Prose { is_telling: |line| key_in(line).is_some(), read };

const LATIN: &str = "abcdefghij";
const KEYS: [&str; 2] = ["answer", "ответ"];
/// Lines that some add after the key.
const AFTERWORDS: [&str; 3] = ["feedback", "explanation", "points"];

#[derive(Default)]
struct Block<'a> {
    line: usize,
    text: Vec<&'a str>,
    answers: Vec<String>,
    is_cyrillic: bool,
}

impl<'a> Block<'a> {
    /// What follows the next answer's letter, if `line` has that; and whether it is Cyrillic.
    fn next_answer_in(&self, line: &'a str) -> Option<(&'a str, bool)> {
        let mut marks = line.chars();
        let letter = marks.next().filter(|_| !self.text.is_empty())?.to_lowercase().next();
        let answer = marks.as_str().strip_prefix([')', '.', ':'])?.trim();
        let alphabet = [LATIN, CYRILLIC]
            .iter()
            .position(|all| all.chars().nth(self.answers.len()) == letter)?;
        Some((answer, alphabet == 1))
    }

    fn finish(self, key: &str) -> Result<Question, Miss> {
        let notation = if self.is_cyrillic { Notation::Cyrillic } else { Notation::Letter };
        let right = match notation.read(key, &self.answers) {
            Some(place) => Right::At(place),
            None if self.answers.is_empty() => return Err(Msg::FILE_NO_ANSWERS.into()),
            None if notation.names_several(key, &self.answers) => {
                return Err(Miss::Unfit(Unfit::SeveralRight));
            }
            None => return Err(notation.complaint(key).into()),
        };
        Draft::new(&self.text.join(" "), &self.answers, right).finish()
    }
}

/// What follows one of the `labels` and a colon.
fn after<'a>(labels: &[&str], line: &'a str) -> Option<&'a str> {
    let (label, rest) = line.split_once(':').filter(|(label, _)| label.len() < 16)?;
    labels.contains(&&*label.trim().to_lowercase()).then(|| rest.trim())
}

fn key_in(line: &str) -> Option<&str> {
    after(&KEYS, line)
}

fn read(file: &TextFile, lines: &[&str]) -> Rows<Question> {
    let (mut rows, mut block) = (Rows::default(), Block::default());
    for (index, line) in lines.iter().map(|line| line.trim()).enumerate() {
        if line.is_empty() || block.text.is_empty() && after(&AFTERWORDS, line).is_some() {
            continue;
        }
        if block.text.is_empty() {
            block.line = index + 1;
        }
        let next = lines.get(index + 1).map_or("", |next| next.trim());
        let block_goes_on = key_in(next).is_some() || block.next_answer_in(next).is_some();
        if let Some(key) = key_in(line) {
            rows.add(file, block.line, take(&mut block).finish(key));
        } else if let Some((answer, is_cyrillic)) = block.next_answer_in(line) {
            block.answers.push(answer.to_owned());
            block.is_cyrillic = is_cyrillic;
        } else if let Some(wrapped) = block.answers.last_mut().filter(|_| block_goes_on) {
            wrapped.extend([" ", line]);
        } else if !block.text.is_empty()
            && (!block.answers.is_empty() || lines[index - 1].trim().is_empty())
        {
            let is_title = block.answers.is_empty() && rows.understood() + rows.skipped.len() == 0;
            if !is_title {
                rows.add(file, block.line, Err(Msg::FILE_NO_KEY.into()));
            }
            block = Block { line: index + 1, text: vec![line], ..Block::default() };
        } else {
            block.text.push(line);
        }
    }
    if !block.text.is_empty() {
        rows.add(file, block.line, Err(Msg::FILE_NO_KEY.into()));
    }
    rows
}
