//! Moodle's Aiken: the question, a line for each answer such as `A) Venus`, and `ANSWER: B`.

use std::mem::take;

use super::Prose;
use super::draft::{Draft, Right};
use super::notation::Notation;
use crate::games::quiz::bank::rows::{Miss, Rows, Unfit};
use crate::games::quiz::rules::Question;
use crate::store::TextFile;
use crate::ui::Msg;

pub(super) const FORM: Prose = Prose { is_telling: |line| key_in(line).is_some(), read };

#[derive(Default)]
struct Block<'a> {
    line: usize,
    text: Vec<&'a str>,
    answers: Vec<&'a str>,
}

impl<'a> Block<'a> {
    /// What follows the next answer's letter, if `line` has that.
    fn next_answer_in(&self, line: &'a str) -> Option<&'a str> {
        let letter = ('A'..='Z').nth(self.answers.len()).filter(|_| !self.text.is_empty())?;
        let rest = line.strip_prefix([letter, letter.to_ascii_lowercase()])?;
        rest.strip_prefix([')', '.', ':']).map(str::trim)
    }

    fn finish(self, key: &str) -> Result<Question, Miss> {
        let right = match Notation::Letter.read(key, &self.answers) {
            Some(place) => Right::At(place),
            None if self.answers.is_empty() => return Err(Msg::FILE_NO_ANSWERS.into()),
            None if Notation::Letter.names_several(key, &self.answers) => {
                return Err(Miss::Unfit(Unfit::SeveralRight));
            }
            None => return Err(Notation::Letter.complaint(key).into()),
        };
        Draft::new(&self.text.join(" "), &self.answers, right).finish()
    }
}

fn key_in(line: &str) -> Option<&str> {
    let (word, key) = line.split_at_checked("answer".len())?;
    word.eq_ignore_ascii_case("answer")
        .then(|| key.trim().strip_prefix(':'))
        .flatten()
        .map(str::trim)
}

fn read(file: &TextFile, lines: &[&str]) -> Rows<Question> {
    let (mut rows, mut block, mut follows_a_gap) = (Rows::default(), Block::default(), false);
    for (number, line) in (1..).zip(lines.iter().map(|line| line.trim())) {
        if line.is_empty() {
            follows_a_gap = true;
            continue;
        }
        if let Some(key) = key_in(line) {
            let start = if block.text.is_empty() { number } else { block.line };
            rows.add(file, start, take(&mut block).finish(key));
        } else if let Some(answer) = block.next_answer_in(line) {
            block.answers.push(answer);
        } else {
            let is_title = block.answers.is_empty() && rows.understood() + rows.skipped.len() == 0;
            if !block.text.is_empty() && (follows_a_gap || !block.answers.is_empty()) {
                let unfinished = take(&mut block);
                if !is_title {
                    rows.add(file, unfinished.line, Err(Msg::FILE_NO_KEY.into()));
                }
            }
            block.line = if block.text.is_empty() { number } else { block.line };
            block.text.push(line);
        }
        follows_a_gap = false;
    }
    if !block.text.is_empty() {
        rows.add(file, block.line, Err(Msg::FILE_NO_KEY.into()));
    }
    rows
}
