//! `res/lang/`, as one constant a message. Every language must have exactly English's messages.

use std::collections::BTreeSet;

use fluent_syntax::ast::Entry;

use crate::source::{Result, Source, constant_name};

pub(crate) fn list() -> Result<String> {
    let english = ids_in(&Source::read("res/lang/en.ftl")?)?;
    for source in Source::all_in("res/lang", "ftl")? {
        if let Some(id) = ids_in(&source)?.symmetric_difference(&english).next() {
            let cause = if english.contains(id) { "is missing" } else { "is not in en.ftl" };
            return Err(format!("{}: the message `{id}` {cause}", source.path.display()).into());
        }
    }
    let constant =
        |id: &String| format!("pub(crate) const {}: Self = Self({id:?});\n", constant_name(id));
    Ok(format!("impl Msg {{\n{}}}\n", english.iter().map(constant).collect::<String>()))
}

fn ids_in(source: &Source) -> Result<BTreeSet<String>> {
    let line_at = |offset: usize| source.text[..offset].matches('\n').count() + 1;
    let resource = fluent_syntax::parser::parse(source.text.as_str())
        .map_err(|(_, errors)| source.error(line_at(errors[0].pos.start), &errors[0]))?;
    let mut ids = BTreeSet::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && !ids.insert(message.id.name.to_owned())
        {
            let offset = message.id.name.as_ptr().addr() - source.text.as_ptr().addr();
            return Err(source.error(line_at(offset), "this message is given twice"));
        }
    }
    Ok(ids)
}
