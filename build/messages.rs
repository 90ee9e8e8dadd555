//! `res/lang/`, as one constant a message and one phrase book a language. Every language must have
//! exactly English's messages.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Message, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use crate::source::{Result, Source, constant_name};

const LANGUAGES: [&str; 3] = ["en", "hu", "hr"];

/// By id.
type Phrases = BTreeMap<String, Phrase>;

struct Phrase {
    /// The words themselves if it is plain, and otherwise the message in Fluent.
    text: String,
    is_plain: bool,
}

pub(crate) fn list() -> Result<String> {
    let ids: Vec<_> = phrases_of("en")?.into_keys().collect();
    let constant = |(place, id): (usize, &String)| {
        format!("pub(crate) const {}: Self = Self({place});\n", constant_name(id))
    };
    let constants: String = ids.iter().enumerate().map(constant).collect();
    let mut rust = format!(
        "const MESSAGE_COUNT: usize = {};\n\
         impl Msg {{\n#[cfg(test)]\npub(crate) const IDS: &[&str] = &{ids:?};\n{constants}}}\n",
        ids.len()
    );
    for language in LANGUAGES {
        let phrases = phrases_of(language)?;
        let missing = ids.iter().find(|id| !phrases.contains_key(*id)).zip(Some("is missing"));
        let extra = phrases.keys().find(|id| ids.binary_search(id).is_err());
        if let Some((id, cause)) = missing.or(extra.zip(Some("is not in English"))) {
            return Err(format!("res/lang/{language}: the message `{id}` {cause}").into());
        }
        rust += &phrase_book(language, &phrases);
    }
    Ok(rust)
}

fn phrase_book(language: &str, phrases: &Phrases) -> String {
    let (mut text, mut starts, mut is_plain) = (String::new(), vec![0], Vec::new());
    for phrase in phrases.values() {
        text += &phrase.text;
        starts.push(text.len());
        is_plain.push(phrase.is_plain);
    }
    format!(
        "static {}: PhraseBook = \
         PhraseBook {{ text: {text:?}, starts: {starts:?}, is_plain: {is_plain:?} }};\n",
        constant_name(language)
    )
}

fn phrases_of(language: &str) -> Result<Phrases> {
    let mut phrases = Phrases::new();
    for source in Source::all_in(format!("res/lang/{language}"), "ftl")? {
        add_phrases(&source, &mut phrases)?;
    }
    Ok(phrases)
}

fn add_phrases(source: &Source, phrases: &mut Phrases) -> Result<()> {
    let line_at = |offset: usize| source.text[..offset].matches('\n').count() + 1;
    let resource = parser::parse_runtime(source.text.as_str())
        .map_err(|(_, errors)| source.error(line_at(errors[0].pos.start), &errors[0]))?;
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        if phrases.insert(id.to_owned(), phrase(message)).is_some() {
            let offset = id.as_ptr().addr() - source.text.as_ptr().addr();
            return Err(source.error(line_at(offset), "this message is given twice"));
        }
    }
    Ok(())
}

fn phrase(message: Message<&str>) -> Phrase {
    let elements = message.value.iter().flat_map(|pattern| &pattern.elements);
    let plain: Option<String> = elements
        .map(|element| match element {
            PatternElement::TextElement { value } => Some(*value),
            PatternElement::Placeable { .. } => None,
        })
        .collect();
    let in_fluent = || serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
    Phrase { is_plain: plain.is_some(), text: plain.unwrap_or_else(in_fluent) }
}
