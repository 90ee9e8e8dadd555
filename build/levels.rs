//! A folder of levels, as a table of names and texts. The tests put each through the full level checks.

use crate::source::{Result, Source};

pub(crate) fn list(folder: &str) -> Result<String> {
    let mut table = String::new();
    for source in Source::all_in(folder, "json")? {
        let level = source.json()?;
        if !level["name"].is_string() || !level["tiles"].is_array() {
            return Err(source.error(1, "a level needs a `name` and a list of `tiles`"));
        }
        table += &format!("({:?}, {:?}),\n", source.stem(), source.text);
    }
    Ok(format!("&[\n{table}]\n"))
}
