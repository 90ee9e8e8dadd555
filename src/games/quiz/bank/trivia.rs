//! Open Trivia DB's JSON.

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Rows;
use super::cells::card;
use crate::base::{Checksum, Random};
use crate::games::quiz::rules::Question;
use crate::store::{FileError, TextFile, from_library, syntax_error};
use crate::ui::{Msg, Text};

#[derive(Deserialize)]
struct Reply<'a> {
    #[serde(borrow)]
    results: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Entry {
    question: String,
    correct_answer: String,
    incorrect_answers: Vec<String>,
    difficulty: String,
    #[serde(default)]
    category: Option<String>,
}

/// Whether this JSON is meant to be a question file.
pub(super) fn is_in(file: &TextFile) -> bool {
    ["\"results\"", "\"incorrect_answers\""].iter().any(|key| file.text().contains(key))
}

/// Takes the API's reply, or only its list.
pub(super) fn questions(file: &TextFile) -> Result<Rows<Question>, FileError> {
    let text = file.text();
    let entries = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::from_str(text).map(|reply: Reply| reply.results),
    };
    let mut rows = Rows::from((Vec::new(), Vec::new()));
    let (mut true_or_false, mut line, mut counted) = (0_u32, 1, 0);
    for (number, source) in (1_u32..).zip(entries.map_err(|error| syntax_error(file, &error))?) {
        let start = source.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let value = source.get().parse::<serde_json::Value>();
        let entry =
            value.and_then(serde_json::from_value).map_err(|error| from_library(error.to_string()));
        match entry.and_then(|entry| question(&entry)) {
            Ok(Some(question)) => rows.values.push(question),
            Ok(None) => true_or_false += 1,
            Err(cause) => rows.skipped.push(
                file.skipped_row(line, Msg::FILE_ENTRY.with("number", number).with("cause", cause)),
            ),
        }
    }
    let remark = Msg::FILE_TRUE_OR_FALSE.with("count", true_or_false);
    Ok(Rows { remark: (true_or_false > 0).then(|| file.error(remark)), ..rows })
}

/// `None` for one that has only two answers.
fn question(entry: &Entry) -> Result<Option<Question>, Text> {
    let is_url_encoded = entry.question.contains("%20") && !entry.question.contains(' ');
    let decode = |text: &str| {
        let text = match is_url_encoded {
            true => percent_decode_str(text).decode_utf8_lossy(),
            false => html_escape::decode_html_entities(text),
        };
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let mut answers = match &entry.incorrect_answers[..] {
        [_] => return Ok(None),
        [first, second, third] => [first, second, third, &entry.correct_answer].map(|a| decode(a)),
        others => return Err(Msg::FILE_WRONG_ANSWER_COUNT.quoting("count", others.len())),
    };
    let difficulty = match entry.difficulty.trim().to_lowercase().as_str() {
        "easy" => 2,
        "medium" => 5,
        "hard" => 9,
        other => return Err(Msg::FILE_BAD_DIFFICULTY_WORD.quoting("cell", other)),
    };
    let text = decode(&entry.question);
    // The file has no letters. The text decides, so that they are the same in every run.
    let correct = Random::new(Checksum::of_texts([&*text]).into()).below(4) as usize;
    answers[correct..].rotate_right(1);
    let category = decode(entry.category.as_deref().unwrap_or_default());
    let card = card(&text, answers.each_ref().map(String::as_str), &category)?;
    Ok(Some(Question { difficulty, card, correct }))
}
