//! Open Trivia DB's JSON.

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::draft::{Draft, Right};
use crate::games::quiz::bank::cells::level_of_word;
use crate::games::quiz::bank::rows::{Miss, Rows};
use crate::games::quiz::rules::Question;
use crate::store::{FileError, TextFile, from_library, syntax_error};
use crate::ui::Msg;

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
pub(crate) fn is_in(file: &TextFile) -> bool {
    ["\"results\"", "\"incorrect_answers\""].iter().any(|key| file.text().contains(key))
}

/// Takes the API's reply, or only its list.
pub(super) fn questions(file: &TextFile) -> Result<Rows<Question>, FileError> {
    let text = file.text();
    let entries = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::from_str(text).map(|reply: Reply| reply.results),
    };
    let (mut rows, mut line, mut counted) = (Rows::default(), 1, 0);
    for (number, source) in (1_u32..).zip(entries.map_err(|error| syntax_error(file, &error))?) {
        let start = source.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let value = source.get().parse::<serde_json::Value>();
        let entry =
            value.and_then(serde_json::from_value).map_err(|error| from_library(error.to_string()));
        let numbered = |miss| match miss {
            Miss::Broken(cause) => {
                Msg::FILE_ENTRY.with("number", number).with("cause", cause).into()
            }
            unfit => unfit,
        };
        let question = entry.map_err(Miss::Broken).and_then(|entry| question(&entry));
        rows.add(file, line, question.map_err(numbered));
    }
    Ok(rows)
}

fn question(entry: &Entry) -> Result<Question, Miss> {
    let is_url_encoded = entry.question.contains("%20") && !entry.question.contains(' ');
    let decode = |text: &String| {
        let text = match is_url_encoded {
            true => percent_decode_str(text).decode_utf8_lossy(),
            false => html_escape::decode_html_entities(text),
        };
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let difficulty = level_of_word(&entry.difficulty)
        .ok_or_else(|| Msg::FILE_BAD_DIFFICULTY_WORD.quoting("cell", &entry.difficulty))?;
    let answers = [&entry.correct_answer].into_iter().chain(&entry.incorrect_answers);
    let answers: Vec<_> = answers.map(decode).collect();
    let (text, category) = (decode(&entry.question), entry.category.as_ref().map(decode));
    let draft = Draft::new(&text, &answers, Right::AlwaysAt(0));
    Draft { difficulty, category: category.as_deref().unwrap_or_default(), ..draft }.finish()
}
