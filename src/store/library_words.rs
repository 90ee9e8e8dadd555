//! Serde's complaints are English strings. This finds the message that says the same.

use crate::lang::{Msg, Text};

/// The first whose words are in the complaint is taken.
const MEANINGS: [(&str, Msg); 18] = [
    ("not valid JSON: EOF", Msg::FILE_JSON_CUT_OFF),
    ("not valid JSON: trailing comma", Msg::FILE_JSON_SPARE_COMMA),
    ("not valid JSON: expected `,`", Msg::FILE_JSON_NO_COMMA),
    ("not valid JSON", Msg::FILE_JSON_BROKEN),
    ("unknown key", Msg::FILE_UNKNOWN_KEY),
    ("missing key", Msg::FILE_MISSING_KEY),
    ("missing field", Msg::FILE_MISSING_KEY),
    ("unknown name", Msg::FILE_UNKNOWN_NAME),
    ("is given twice", Msg::FILE_KEY_TWICE),
    ("nested too deeply: ", Msg::FILE_TOO_DEEP),
    ("expected a whole number from", Msg::FILE_NEEDS_RANGE),
    ("expected a whole number", Msg::FILE_NEEDS_NUMBER),
    ("expected a list", Msg::FILE_NEEDS_LIST),
    ("expected an object", Msg::FILE_NEEDS_OBJECT),
    ("expected a boolean", Msg::FILE_NEEDS_TRUTH),
    ("expected a string", Msg::FILE_NEEDS_TEXT),
    ("expected a text", Msg::FILE_NEEDS_TEXT),
    ("expected 1 to", Msg::FILE_NEEDS_SHORT_TEXT),
];

pub(crate) fn from_library(complaint: String) -> Text {
    let meaning = MEANINGS
        .iter()
        .find_map(|&(words, message)| Some((message, complaint.rsplit_once(words)?.1)));
    let (message, rest) = meaning.unwrap_or((Msg::FILE_BAD_VALUE, ""));
    let mut names = complaint.split('`').skip(1).step_by(2);
    let numbers: Vec<_> = rest.split(' ').filter(|word| word.parse::<i64>().is_ok()).collect();
    let translated = message
        .quoting("name", names.next().unwrap_or_default())
        .with("names", Text::List(names.map(Text::verbatim).collect()))
        .quoting("least", numbers.first().unwrap_or(&""))
        .quoting("most", numbers.last().unwrap_or(&""));
    Text::English(complaint, translated.into())
}

/// Serde speaks of Rust's types; the people who edit these files do not.
pub(super) fn in_plain_words(cause: &str) -> String {
    const WORDS: [(&str, &str); 10] = [
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown name"),
        ("expected a sequence", "expected a list in [ ]"),
        ("expected a map", "expected an object in { }"),
        ("expected struct", "expected an object in { } for a"),
        ("expected i32", "expected a whole number"),
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected u64", "expected a whole number, 0 or more"),
    ];
    WORDS.iter().fold(cause.to_owned(), |cause, (rust, plain)| cause.replacen(rust, plain, 1))
}
