use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use serde_path_to_error::Segment;

use super::library_words::in_plain_words;
use super::{FileError, Id, TextFile, from_library, json_syntax};
use crate::lang::{Msg, Text};

/// A JSON file that can say on which line and column any of its values stands.
#[derive(Debug)]
pub(crate) struct Document {
    file: TextFile,
    value: Value,
}

impl Document {
    pub(crate) fn from_text(name: &str, text: &str) -> Result<Self, FileError> {
        Self::new(TextFile::new(name, text))
    }

    pub(super) fn new(file: TextFile) -> Result<Self, FileError> {
        if file.text().trim().is_empty() {
            return Err(file.error_in_line(1, Msg::FILE_EMPTY));
        }
        let mut value = json_syntax::check(file.text())
            .and_then(|()| serde_json::from_str(file.text()))
            .map_err(|error| syntax_error(&file, &error))?;
        drop_needless_points(&mut value);
        Ok(Self { file, value })
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { document: self, path: Vec::new(), value: &self.value }
    }
}

/// Some tools write 150 as 150.0.
fn drop_needless_points(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(drop_needless_points),
        Value::Object(object) => object.values_mut().for_each(drop_needless_points),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().filter(|real| real.fract() == 0.0 && real.abs() < 1e15);
            if let Some(whole) = whole {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

pub(crate) fn syntax_error(file: &TextFile, error: &serde_json::Error) -> FileError {
    let (line, column) = (error.line(), error.column());
    let message = error.to_string();
    let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
    let prefix = if error.is_data() { "" } else { "not valid JSON: " };
    file.error(from_library(format!("{prefix}{cause}"))).at(place(line, column.max(1), ""))
}

fn place(line: usize, column: usize, key: &str) -> Text {
    Msg::FILE_LINE_AND_COLUMN.quoting("line", line).quoting("column", column).quoting("key", key)
}

#[derive(Clone, Debug)]
enum Step {
    Key(String),
    Index(usize),
}

/// One value in a [`Document`].
#[derive(Clone, Debug)]
pub(crate) struct Node<'a> {
    document: &'a Document,
    path: Vec<Step>,
    value: &'a Value,
}

impl<'a> Node<'a> {
    pub(crate) fn has(&self, key: &str) -> bool {
        self.value.get(key).is_some()
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.value.as_object().into_iter().flat_map(|object| object.keys().map(String::as_str))
    }

    /// Whether both are lists, or both numbers, and so on.
    pub(crate) fn is_of_kind(&self, other: &Value) -> bool {
        std::mem::discriminant(self.value) == std::mem::discriminant(other)
    }

    /// The value under `key`, or null if there is none.
    pub(crate) fn key(&self, key: &str) -> Self {
        self.child(Step::Key(key.to_owned()), &self.value[key])
    }

    /// The list's entry at `index`, or null if there is none.
    pub(crate) fn entry(&self, index: usize) -> Self {
        self.child(Step::Index(index), &self.value[index])
    }

    fn child(&self, step: Step, value: &'a Value) -> Self {
        Self { document: self.document, path: [&self.path[..], &[step]].concat(), value }
    }

    /// Reads this object as a `T`.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        self.parse_over(&Value::Null)
    }

    /// Reads this object as a `T`, taking the top-level keys that it leaves out from `defaults`.
    pub(crate) fn parse_over<T: DeserializeOwned>(&self, defaults: &Value) -> Result<T, FileError> {
        let Value::Object(given) = self.value else {
            return Err(self.error(Msg::FILE_NEEDS_OBJECT));
        };
        let mut merged = defaults.as_object().cloned().unwrap_or_default();
        merged.extend(given.clone());
        serde_path_to_error::deserialize(Value::Object(merged)).map_err(|error| {
            let culprit = error.path().iter().fold(self.clone(), |node, segment| match segment {
                Segment::Seq { index } => node.entry(*index),
                Segment::Map { key } => node.key(key),
                Segment::Enum { .. } | Segment::Unknown => node,
            });
            culprit.error(from_library(in_plain_words(&error.inner().to_string())))
        })
    }

    /// Whether the optional `version` key is beyond `newest`.
    pub(crate) fn is_newer_than(&self, newest: u32) -> bool {
        self.value["version"].as_u64().is_some_and(|version| version > newest.into())
    }

    pub(crate) fn refuse_if_newer_than(&self, newest: u32) -> Result<(), FileError> {
        if self.is_newer_than(newest) {
            return Err(self.key("version").error(Msg::FILE_NEWER.with("version", newest)));
        }
        Ok(())
    }

    /// Refuses a list under `key` whose length is out of range.
    pub(crate) fn check_count(
        &self,
        key: &str,
        count: usize,
        lengths: RangeInclusive<usize>,
    ) -> Result<(), FileError> {
        if lengths.contains(&count) {
            return Ok(());
        }
        let cause =
            Msg::FILE_ENTRY_COUNT.quoting("least", lengths.start()).quoting("most", lengths.end());
        Err(self.key(key).error(cause.quoting("count", count)))
    }

    /// Refuses a list under `key` whose length is out of range, or in which an id comes twice.
    pub(crate) fn check_ids<'i>(
        &self,
        key: &str,
        lengths: RangeInclusive<usize>,
        ids: impl ExactSizeIterator<Item = &'i Id>,
    ) -> Result<(), FileError> {
        self.check_count(key, ids.len(), lengths)?;
        let mut seen = BTreeSet::new();
        match ids.enumerate().find(|(_, id)| !seen.insert(*id)) {
            Some((index, id)) => {
                Err(self.key(key).entry(index).error(Msg::FILE_ID_TWICE.quoting("id", id)))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn error(&self, cause: impl Into<Text>) -> FileError {
        self.error_after(0, cause)
    }

    /// An error at one character of this string, counted from 0.
    pub(crate) fn error_in_string(&self, index: usize, cause: impl Into<Text>) -> FileError {
        self.error_after(1 + index, cause)
    }

    fn error_after(&self, columns: usize, cause: impl Into<Text>) -> FileError {
        let text = self.document.file.text();
        let source = self.path.iter().fold(text.trim_start(), |outer, step| {
            source_of(outer, step).map_or(outer, RawValue::get)
        });
        let before = &text[..source.as_ptr().addr() - text.as_ptr().addr()];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        self.document.file.error(cause).at(place(line, column + columns, &self.path_label()))
    }

    fn path_label(&self) -> String {
        let steps = self.path.iter().map(|step| match step {
            Step::Key(key) => format!(".{key}"),
            Step::Index(index) => format!("[{index}]"),
        });
        match steps.collect::<String>().trim_start_matches('.') {
            "" => String::new(),
            path => format!(" ({path})"),
        }
    }
}

/// The part of `outer` that spells the value one step inside it.
fn source_of<'a>(outer: &'a str, step: &Step) -> Option<&'a RawValue> {
    match step {
        Step::Key(key) => serde_json::from_str::<BTreeMap<String, _>>(outer).ok()?.remove(key),
        Step::Index(index) => serde_json::from_str::<Vec<_>>(outer).ok()?.into_iter().nth(*index),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        name: String,
        sizes: Vec<u32>,
    }

    fn problem(text: &str) -> String {
        let parsed = Document::from_text("f.json", text).and_then(|d| d.root().parse::<Sample>());
        parsed.unwrap_err().to_string()
    }

    #[test]
    fn errors_name_the_file_the_place_and_the_cause() {
        let cases = [
            ("", "f.json: line 1: the file is empty"),
            ("{\n  \"name\": 'x'}", "f.json: line 2, column 11: not valid JSON: expected value"),
            ("\n [1]", "f.json: line 2, column 2: expected an object in { }"),
            ("{\"name\": \"x\"}", "f.json: line 1, column 1: missing key `sizes`"),
            (
                "{\"name\": \"é\",\n \"sizes\": [1, -2]}",
                "f.json: line 2, column 15 (sizes[1]): invalid value: integer `-2`, expected a \
                 whole number from 0 to 4294967295",
            ),
            ("{\"a\": 1,\n\"a\": 2}", "f.json: line 2, column 3: the key `a` is given twice"),
        ];
        for (text, expected) in cases {
            assert_eq!(problem(text), expected);
        }
    }

    #[test]
    fn deep_nesting_is_refused() {
        assert!(problem(&"[".repeat(100_000)).ends_with("the limit is 32 levels"));
    }

    #[test]
    fn a_given_key_replaces_the_whole_default() {
        let defaults = serde_json::json!({"name": "kept", "sizes": [1, 2, 3]});
        let document = Document::from_text("f", r#"{"sizes": [9.0]}"#).unwrap();
        let expected = Sample { name: "kept".into(), sizes: vec![9] };
        assert_eq!(document.root().parse_over(&defaults), Ok(expected));
    }
}
