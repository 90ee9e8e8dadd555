//! A table whose columns are known beforehand, with or without a header.

use unicode_normalization::UnicodeNormalization;

use super::{Cells, FileError, Grid, Quotes, Row, TextFile};
use crate::lang::Text;

const MOST_TITLE_CELLS: usize = 4;
const END_MARKERS: [&str; 5] = ["end", "eof", "vege", "vége", "VÉGE"];

/// What a header may call a column, as [`simplified`] spells it.
pub(crate) type Column = &'static [&'static str];

#[derive(Debug)]
pub(crate) enum Meaning<T> {
    Value(T),
    Header,
    /// A title, an empty row or an end marker.
    Filler,
    Broken(Text),
}

pub(crate) struct Table<'a, T> {
    pub(crate) rows: Vec<(Row<'a>, Meaning<T>)>,
    /// For each column, its place in a row.
    pub(crate) places: Vec<Option<usize>>,
    file: &'a TextFile,
}

impl<'a, T> Table<'a, T> {
    /// `parse` gets a trimmed cell for each column, in their order whatever the file's is.
    pub(crate) fn read(
        file: &'a TextFile,
        columns: &[Column],
        parse: impl Fn(&[&str]) -> Result<T, Text>,
    ) -> Result<Self, FileError> {
        let grid = Grid::read(file, Quotes::Csv)?;
        let mut places: Vec<_> = (0..columns.len()).map(Some).collect();
        let (mut meanings, mut width) = (Vec::new(), columns.len());
        for row in &grid.rows {
            let cells = row.cells();
            let parsed = grid.understand(row, &cells, |cells| {
                let needed = places.iter().flatten().max().map_or(0, |last| last + 1);
                grid.check_width(cells, needed, width)?;
                let cell = |place: &Option<usize>| place.map_or("", |place| cells.at(place));
                parse(&places.iter().map(cell).collect::<Vec<_>>())
            });
            meanings.push(match parsed {
                Ok(value) => Meaning::Value(value),
                Err(_) if cells.are_filler() => Meaning::Filler,
                Err(_) if is_header(&cells, columns) => {
                    (places, width) = (places_under(&cells, columns), cells.width());
                    Meaning::Header
                }
                Err(cause) => Meaning::Broken(cause),
            });
        }
        excuse_titles(&grid.rows, &mut meanings);
        Ok(Self { rows: grid.rows.into_iter().zip(meanings).collect(), places, file })
    }

    pub(crate) fn has_header(&self) -> bool {
        self.rows.iter().any(|(_, meaning)| matches!(meaning, Meaning::Header))
    }

    /// What was understood, and why the other rows were not.
    pub(crate) fn into_values(self) -> (Vec<T>, Vec<FileError>) {
        let (mut values, mut skipped) = (Vec::new(), Vec::new());
        for (row, meaning) in self.rows {
            match meaning {
                Meaning::Value(value) => values.push(value),
                Meaning::Broken(cause) => skipped.push(self.file.skipped_row(row.line, cause)),
                Meaning::Header | Meaning::Filler => {}
            }
        }
        (values, skipped)
    }
}

impl Cells<'_> {
    /// The row is empty, is a line of dashes, or marks the end.
    pub(crate) fn are_filler(&self) -> bool {
        let is_marker = |cell: &&str| {
            let word = cell.trim_matches(|mark: char| mark.is_ascii_punctuation() || mark == ' ');
            END_MARKERS.iter().any(|marker| marker.eq_ignore_ascii_case(word))
        };
        let markers = self.filled().filter(is_marker).count();
        let is_rule = |cell: &str| cell.contains("--") && cell.trim_matches(['-', ':']).is_empty();
        !self.0.is_empty() && (2 * markers >= self.filled().count() || self.filled().all(is_rule))
    }

    /// A short row above a header is one. With no header, only a lone cell at the top is.
    pub(crate) fn may_be_title(&self, has_header: bool) -> bool {
        (1..=if has_header { MOST_TITLE_CELLS } else { 1 }).contains(&self.filled().count())
    }
}

/// In lower case, with no accents, spaces or punctuation.
pub(crate) fn simplified(cell: &str) -> String {
    cell.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn excuse_titles<T>(rows: &[Row], meanings: &mut [Meaning<T>]) {
    let is_start = |meaning: &Meaning<T>| matches!(meaning, Meaning::Value(_) | Meaning::Header);
    let Some(start) = meanings.iter().position(is_start) else { return };
    let has_header = matches!(meanings[start], Meaning::Header);
    for (row, meaning) in rows.iter().zip(&mut meanings[..start]) {
        if row.cells().may_be_title(has_header) {
            *meaning = Meaning::Filler;
        }
    }
}

fn is_header(cells: &Cells, columns: &[Column]) -> bool {
    let names: Vec<_> = cells.filled().take(64).map(simplified).collect();
    let is_known = |name: &&String| columns.iter().any(|column| column.contains(&name.as_str()));
    let has_number = names.iter().any(|name| name.parse::<u64>().is_ok());
    !has_number && names.iter().filter(is_known).count() >= names.len().div_ceil(2).max(3)
}

/// A column under a name that we know is where that name is. The others take, in their usual
/// order, the places with other names.
fn places_under(header: &Cells, columns: &[Column]) -> Vec<Option<usize>> {
    let names: Vec<_> = header.iter().map(simplified).collect();
    let place_of = |column: &Column| names.iter().position(|name| column.contains(&name.as_str()));
    let known: Vec<_> = columns.iter().map(place_of).collect();
    let is_spare = |&place: &usize| !names[place].is_empty() && !known.contains(&Some(place));
    let mut spare: Vec<_> = (0..names.len()).filter(is_spare).collect();
    let mut last = None;
    let settle = |&place: &Option<usize>| {
        let place = place.or_else(|| {
            let next = spare.iter().position(|&free| Some(free) > last).unwrap_or(0);
            (!spare.is_empty()).then(|| spare.remove(next))
        });
        last = place.or(last);
        place
    };
    known.iter().map(settle).collect()
}
