//! Reading a table as people and spreadsheets really save one.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::cells::{split_plain, split_quoted};
use super::{FileError, TextFile};
use crate::lang::{Msg, Text};

const DELIMITERS: [char; 4] = [';', '\t', '|', ','];
/// The delimiter is guessed from this many rows.
const SAMPLE_ROWS: usize = 200;
const MAX_ROW_BYTES: usize = 8192;
/// A spreadsheet cell may have line breaks in it.
const MAX_LINES_A_ROW: usize = 8;
const MOST_TITLE_CELLS: usize = 4;
const MAX_LINES: usize = 500_000;

pub(crate) struct Column {
    /// What a header may call it: in lower case, with no accents or spaces.
    pub(crate) names: &'static [&'static str],
    pub(crate) is_optional: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quotes {
    /// As spreadsheets write them.
    Csv,
    /// Or plain text, if more of the file's rows use them so.
    AsTheFileDoes,
}

#[derive(Debug)]
pub(crate) enum Meaning<T> {
    Value(T),
    Header,
    /// A title, an empty row or an end marker.
    Filler,
    Broken(Text),
}

#[derive(Debug)]
pub(crate) struct Row<'a, T> {
    pub(crate) line: usize,
    pub(crate) source: &'a str,
    pub(crate) cells: Vec<Cow<'a, str>>,
    pub(crate) meaning: Meaning<T>,
}

impl<T> Row<'_, T> {
    fn is_sound(&self) -> bool {
        matches!(self.meaning, Meaning::Value(_))
    }
}

pub(crate) struct Table<'a, T> {
    pub(crate) rows: Vec<Row<'a, T>>,
    /// For each column, its place in a row.
    pub(crate) places: Vec<Option<usize>>,
    file: &'a TextFile,
}

struct Reader<'c, P> {
    columns: &'c [Column],
    parse: P,
    delimiter: char,
    quotes_are_text: bool,
    places: Vec<Option<usize>>,
    width: usize,
}

impl<'a, T> Table<'a, T> {
    /// `parse` gets a trimmed cell for each column, in their order whatever the file's is.
    pub(crate) fn read(
        file: &'a TextFile,
        columns: &[Column],
        quotes: Quotes,
        parse: impl Fn(&[&str]) -> Result<T, Text>,
    ) -> Result<Self, FileError> {
        let text = file.text();
        let lines: Vec<_> = text.lines().take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(file.error(Msg::FILE_TOO_MANY_LINES.quoting("limit", MAX_LINES)));
        }
        let delimiter = guess_delimiter(&lines, columns);
        let mut reader = Reader {
            columns,
            parse,
            delimiter,
            quotes_are_text: quotes == Quotes::AsTheFileDoes && has_bare_quotes(&lines, delimiter),
            places: (0..columns.len()).map(Some).collect(),
            width: columns.len(),
        };
        let (mut rows, mut next) = (Vec::with_capacity(lines.len()), 0);
        while next < lines.len() {
            let (row, taken) = reader.read_row(text, &lines[next..], next + 1);
            if matches!(row.meaning, Meaning::Header) {
                reader.follow_header(&row.cells);
            }
            rows.push(row);
            next += taken;
        }
        excuse_titles(&mut rows);
        Ok(Self { rows, places: reader.places, file })
    }

    pub(crate) fn has_header(&self) -> bool {
        self.rows.iter().any(|row| matches!(row.meaning, Meaning::Header))
    }

    /// What was understood, and why the other rows were not.
    pub(crate) fn into_values(self) -> (Vec<T>, Vec<FileError>) {
        let (mut values, mut skipped) = (Vec::new(), Vec::new());
        for Row { line, meaning, .. } in self.rows {
            match meaning {
                Meaning::Value(value) => values.push(value),
                Meaning::Broken(cause) => skipped.push(self.file.skipped_row(line, cause)),
                Meaning::Header | Meaning::Filler => {}
            }
        }
        (values, skipped)
    }
}

impl<T, P: Fn(&[&str]) -> Result<T, Text>> Reader<'_, P> {
    /// Returns how many of the lines it took. It takes more than one only if a quote that the first
    /// leaves open is properly closed, they make a sound row, and no two of them are sound alone.
    fn read_row<'a>(&self, text: &'a str, lines: &[&'a str], line: usize) -> (Row<'a, T>, usize) {
        let first = self.read_source(lines[0], line);
        let is_open = |source: &str| split_quoted(source, self.delimiter).has_open_quote;
        if lines[0].len() > MAX_ROW_BYTES || !lines[0].contains('"') || !is_open(lines[0]) {
            return (first, 1);
        }
        let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
        for (taken, last) in (2..=MAX_LINES_A_ROW).zip(&lines[1..]) {
            let joined = self.read_source(&text[offset(lines[0])..offset(last) + last.len()], line);
            // What follows the break in a quoted cell has a quote mark without a partner.
            let stands_alone = self.read_source(last, line).is_sound();
            if stands_alone && (first.is_sound() || last.matches('"').count().is_multiple_of(2)) {
                break;
            }
            if joined.is_sound()
                && !is_open(joined.source)
                && joined.cells.iter().all(|cell| !cell.starts_with('"'))
            {
                return (joined, taken);
            }
        }
        (first, 1)
    }

    fn read_source<'a>(&self, source: &'a str, line: usize) -> Row<'a, T> {
        if source.len() > MAX_ROW_BYTES {
            let meaning = Meaning::Broken(Msg::FILE_ROW_TOO_LONG.quoting("limit", MAX_ROW_BYTES));
            return Row { line, source, cells: Vec::new(), meaning };
        }
        let read = |quotes_are_text| {
            let cells = match quotes_are_text {
                true => split_plain(source, self.delimiter),
                false => split_quoted(source, self.delimiter).texts,
            };
            Row { line, source, meaning: self.understand(&cells), cells }
        };
        let row = read(self.quotes_are_text);
        if row.is_sound() || !source.contains('"') {
            return row;
        }
        Some(read(!self.quotes_are_text)).filter(Row::is_sound).unwrap_or(row)
    }

    fn understand(&self, cells: &[Cow<str>]) -> Meaning<T> {
        let used =
            cells.iter().rposition(|cell| !trimmed(cell).is_empty()).map_or(0, |last| last + 1);
        let is_needed = |(column, _): &(&Column, _)| !column.is_optional;
        let needed =
            self.columns.iter().zip(&self.places).filter(is_needed).filter_map(|(_, at)| *at).max();
        let parsed = match needed.map_or(0, |last| last + 1) {
            _ if used == 0 => return Meaning::Filler,
            needed if used < needed => {
                Err(Msg::FILE_TOO_FEW_COLUMNS.quoting("count", used).quoting("needed", needed))
            }
            _ if used > self.width => Err(Msg::FILE_TOO_MANY_COLUMNS
                .quoting("count", used)
                .quoting("needed", self.width)
                .quoting("delimiter", self.delimiter)),
            _ => {
                let cell = |place: &Option<usize>| {
                    place.and_then(|at| cells.get(at)).map_or("", |cell| trimmed(cell))
                };
                (self.parse)(&self.places.iter().map(cell).collect::<Vec<_>>())
            }
        };
        match parsed {
            Ok(value) => Meaning::Value(value),
            Err(_) if is_header(cells, self.columns) => Meaning::Header,
            Err(_) if is_end_marker(cells) => Meaning::Filler,
            Err(cause) => Meaning::Broken(cause),
        }
    }

    /// A column under a name that we know is where that name is. The others take, in their usual
    /// order, the places with other names.
    fn follow_header(&mut self, cells: &[Cow<str>]) {
        let names: Vec<_> = cells.iter().map(|cell| simplified(cell)).collect();
        let place_of =
            |column: &Column| names.iter().position(|name| column.names.contains(&&**name));
        let known: Vec<_> = self.columns.iter().map(place_of).collect();
        let is_spare = |&place: &usize| !names[place].is_empty() && !known.contains(&Some(place));
        let mut spare: Vec<_> = (0..names.len()).filter(is_spare).collect();
        let mut last = None;
        self.places = known
            .iter()
            .zip(self.columns)
            .map(|(&place, column)| {
                let take = |spare: &mut Vec<usize>| {
                    let next = spare.iter().position(|&free| Some(free) > last);
                    next.or((!column.is_optional && !spare.is_empty()).then_some(0))
                        .map(|next| spare.remove(next))
                };
                let place = place.or_else(|| take(&mut spare));
                last = place.or(last);
                place
            })
            .collect();
        self.width = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    }
}

fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}')
}

fn simplified(cell: &str) -> String {
    cell.nfkd().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

fn is_header(cells: &[Cow<str>], columns: &[Column]) -> bool {
    let names: Vec<_> = cells.iter().take(64).map(|cell| simplified(cell)).collect();
    let known =
        || names.iter().filter(|name| columns.iter().any(|c| c.names.contains(&name.as_str())));
    let has_number = names.iter().any(|name| name.parse::<u64>().is_ok());
    let named = names.iter().filter(|name| !name.is_empty()).count();
    !has_number && known().count() >= named.div_ceil(2).max(3) && known().any(|name| name.len() > 1)
}

fn is_end_marker(cells: &[Cow<str>]) -> bool {
    let names = || cells.iter().map(|cell| simplified(cell)).filter(|name| !name.is_empty());
    let markers = names().filter(|name| matches!(name.as_str(), "end" | "eof" | "vege")).count();
    markers > 0 && 2 * markers >= names().count()
}

/// A short row above the header is a title. With no header, only a lone cell at the top is.
fn excuse_titles<T>(rows: &mut [Row<T>]) {
    let is_start = |row: &Row<T>| matches!(row.meaning, Meaning::Value(_) | Meaning::Header);
    let Some(start) = rows.iter().position(is_start) else { return };
    let has_header = matches!(rows[start].meaning, Meaning::Header);
    for row in &mut rows[..start] {
        let filled = row.cells.iter().filter(|cell| !trimmed(cell).is_empty()).count();
        if filled == 1 || has_header && filled <= MOST_TITLE_CELLS {
            row.meaning = Meaning::Filler;
        }
    }
}

/// The one that makes a header, or else the most rows that are wide enough.
fn guess_delimiter(lines: &[&str], columns: &[Column]) -> char {
    let needed = columns.iter().filter(|column| !column.is_optional).count();
    let is_fair = |line: &&&str| !line.trim().is_empty() && line.len() <= MAX_ROW_BYTES;
    let merit = |&delimiter: &char| {
        let sample = lines.iter().filter(is_fair).take(SAMPLE_ROWS);
        let rows: Vec<_> = sample.map(|line| split_quoted(line, delimiter).texts).collect();
        let wide = rows.iter().filter(|cells| cells.len() >= needed).count();
        (rows.iter().take(20).any(|cells| is_header(cells, columns)), wide)
    };
    DELIMITERS.into_iter().rev().max_by_key(merit).unwrap_or(DELIMITERS[0])
}

fn has_bare_quotes(lines: &[&str], delimiter: char) -> bool {
    let quoting = lines.iter().filter(|line| line.len() <= MAX_ROW_BYTES && line.contains('"'));
    let votes = quoting.map(|line| {
        let cells = split_quoted(line, delimiter);
        let quotes_everything = line.matches('"').count() == 2 * cells.texts.len();
        match (cells.has_bare_quote, cells.needed_quoting || quotes_everything) {
            (true, _) => 1,
            (false, quoted) => -i64::from(quoted),
        }
    });
    votes.sum::<i64>() > 0
}
