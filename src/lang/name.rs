//! What the entries of a rules file are called.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

const MAX_CHARACTERS: usize = 40;

/// What the screen calls an entry: one string, or one for each language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "BTreeMap<String, String>")]
pub(crate) struct Name(Arc<BTreeMap<String, String>>);

impl Name {
    pub(crate) fn in_english(text: String) -> Self {
        Self(Arc::new([("en".to_owned(), text)].into()))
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
        const EXPECTED: &str = r#"expected a text, or texts by language such as {"en": "Moss"}"#;
        let text = |value: Value| one_short_line(value.as_str().ok_or(EXPECTED)?.to_owned());
        match value {
            Value::Object(texts) if !texts.is_empty() => {
                let texts = texts.into_iter().map(|(code, value)| Ok((code, text(value)?)));
                texts.collect::<Result<_, String>>().map(|texts| Self(Arc::new(texts)))
            }
            other => text(other).map(Self::in_english),
        }
    }
}

impl From<Name> for BTreeMap<String, String> {
    fn from(name: Name) -> Self {
        Arc::unwrap_or_clone(name.0)
    }
}

pub(crate) fn one_short_line(text: String) -> Result<String, String> {
    let fits = (1..=MAX_CHARACTERS).contains(&text.chars().count());
    if fits && !text.contains(char::is_control) {
        Ok(text)
    } else {
        Err(format!("expected 1 to {MAX_CHARACTERS} characters on one line"))
    }
}
