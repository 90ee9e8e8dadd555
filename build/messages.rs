//! `res/lang/`, as one constant a message. Every language must have exactly English's messages.

use std::collections::BTreeSet;

use fluent_syntax::ast::Entry;

use crate::source::{Result, Source, constant_name};

pub(crate) const LANGUAGES: [&str; 3] = ["en", "hu", "hr"];

pub(crate) fn list() -> Result<String> {
    let english = ids_of("en")?;
    for language in LANGUAGES {
        if let Some(id) = ids_of(language)?.symmetric_difference(&english).next() {
            let cause = if english.contains(id) { "is missing" } else { "is not in English" };
            return Err(format!("res/lang/{language}: the message `{id}` {cause}").into());
        }
    }
    let constant =
        |id: &String| format!("pub(crate) const {}: Self = Self({id:?});\n", constant_name(id));
    Ok(format!("impl Msg {{\n{}}}\n", english.iter().map(constant).collect::<String>()))
}

/// All of a language's files as one.
pub(crate) fn joined(language: &str) -> Result<String> {
    Ok(files_of(language)?.into_iter().map(|source| source.text + "\n").collect())
}

fn files_of(language: &str) -> Result<Vec<Source>> {
    Source::all_in(format!("res/lang/{language}"), "ftl")
}

fn ids_of(language: &str) -> Result<BTreeSet<String>> {
    let mut ids = BTreeSet::new();
    files_of(language)?.iter().try_for_each(|source| add_ids(source, &mut ids))?;
    Ok(ids)
}

fn add_ids(source: &Source, ids: &mut BTreeSet<String>) -> Result<()> {
    let line_at = |offset: usize| source.text[..offset].matches('\n').count() + 1;
    let resource = fluent_syntax::parser::parse(source.text.as_str())
        .map_err(|(_, errors)| source.error(line_at(errors[0].pos.start), &errors[0]))?;
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && !ids.insert(message.id.name.to_owned())
        {
            let offset = message.id.name.as_ptr().addr() - source.text.as_ptr().addr();
            return Err(source.error(line_at(offset), "this message is given twice"));
        }
    }
    Ok(())
}
