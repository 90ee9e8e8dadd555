//! What the entries of a rules file are called.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

const MAX_CHARACTERS: usize = 40;
const MAX_PASSAGE: usize = 240;

/// What the screen calls an entry: one string, or one for each language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "BTreeMap<String, String>")]
pub(crate) struct Name(Arc<BTreeMap<String, String>>);

impl Name {
    pub(crate) fn in_english(text: String) -> Self {
        Self(Arc::new([("en".to_owned(), text)].into()))
    }

    /// For `#[serde(deserialize_with)]`: a few sentences in place of a name.
    pub(crate) fn passage<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(Value::deserialize(from)?, MAX_PASSAGE).map_err(D::Error::custom)
    }

    fn read(value: Value, most: usize) -> Result<Self, String> {
        const EXPECTED: &str = r#"expected a text, or texts by language such as {"en": "Moss"}"#;
        let text = |value: Value| one_line(value.as_str().ok_or(EXPECTED)?.to_owned(), most);
        match value {
            Value::Object(texts) if !texts.is_empty() => {
                let texts = texts.into_iter().map(|(code, value)| Ok((code, text(value)?)));
                texts.collect::<Result<_, String>>().map(|texts| Self(Arc::new(texts)))
            }
            other => text(other).map(Self::in_english),
        }
    }

    /// Falls back on English, and then on whatever there is.
    pub(crate) fn in_language(&self, code: &str) -> &str {
        let fallback = || self.0.get("en").or_else(|| self.0.values().next());
        self.0.get(code).or_else(fallback).map_or("", String::as_str)
    }
}

impl TryFrom<Value> for Name {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        Self::read(value, MAX_CHARACTERS)
    }
}

impl From<Name> for BTreeMap<String, String> {
    fn from(name: Name) -> Self {
        Arc::unwrap_or_clone(name.0)
    }
}

pub(crate) fn one_short_line(text: String) -> Result<String, String> {
    one_line(text, MAX_CHARACTERS)
}

fn one_line(text: String, most: usize) -> Result<String, String> {
    let fits = (1..=most).contains(&text.chars().count());
    if fits && !text.contains(char::is_control) {
        Ok(text)
    } else {
        Err(format!("expected 1 to {most} characters on one line"))
    }
}
