//! Splitting one row of a table into cells, and joining them again.
//!
//! A CSV library will not do for reading: in real files a quote mark is often just a quote mark,
//! and one that is never closed must not swallow the rows after it.

use std::borrow::Cow;

#[derive(Debug, Default)]
pub(super) struct Split<'a> {
    pub(super) texts: Vec<Cow<'a, str>>,
    /// A cell was in quotes for a reason: it has a doubled quote or the delimiter inside.
    pub(super) needed_quoting: bool,
    /// A quote mark stands where quoting would not leave one.
    pub(super) has_bare_quote: bool,
    pub(super) has_open_quote: bool,
}

/// Quote marks are text.
pub(super) fn split_plain(row: &str, delimiter: char) -> Vec<Cow<'_, str>> {
    row.split(delimiter).map(Cow::from).collect()
}

/// A cell that is properly quoted loses its quotes, and any other is taken as it stands.
pub(super) fn split_quoted(row: &str, delimiter: char) -> Split<'_> {
    let (mut cells, mut rest) = (Split::default(), Some(row));
    while let Some(text) = rest {
        let quoted = text.trim_start_matches(' ').strip_prefix('"').map(up_to_closing_quote);
        let proper =
            quoted.flatten().and_then(|(inside, after)| match after.trim_start_matches(' ') {
                "" => Some((inside, None)),
                after => Some((inside, Some(after.strip_prefix(delimiter)?))),
            });
        if let Some((inside, after)) = proper {
            cells.needed_quoting |= inside.contains(['"', delimiter]);
            let has_quotes = inside.contains('"');
            cells.texts.push(if has_quotes {
                inside.replace("\"\"", "\"").into()
            } else {
                inside.into()
            });
            rest = after;
        } else {
            let (cell, after) =
                text.split_once(delimiter).map_or((text, None), |(a, b)| (a, Some(b)));
            cells.has_open_quote |= quoted == Some(None);
            cells.has_bare_quote |= cell.matches('"').count() > 1;
            cells.texts.push(cell.into());
            rest = after;
        }
    }
    cells
}

/// For a line that begins inside a quoted cell: what follows the cell, if it ends in this line.
pub(super) fn closes_a_quote(line: &str) -> Option<&str> {
    up_to_closing_quote(line).map(|(_, after)| after.trim_start_matches(' '))
}

/// What comes before the first quote mark that is not doubled, and what comes after it.
fn up_to_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        match &text[quote + 1..] {
            after if after.starts_with('"') => from = quote + 2,
            after => return Some((&text[..quote], after)),
        }
    }
}

/// As a Hungarian spreadsheet saves it.
pub(crate) fn spreadsheet_row(cells: &[String]) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.delimiter(b';').terminator(csv::Terminator::CRLF).from_writer(vec![]);
    writer.write_record(cells).expect("writing to memory cannot fail");
    writer.into_inner().expect("writing to memory cannot fail")
}
