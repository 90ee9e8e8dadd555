//! Cutting a table into rows and cells, as people and spreadsheets really save one.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::cells::{closes_a_quote, split_plain, split_quoted};
use super::{FileError, TextFile};
use crate::lang::{Msg, Text};

/// The likeliest first.
const DELIMITERS: [char; 5] = [';', '\t', '|', ',', ':'];
/// The delimiter and the usual width are guessed from this many lines.
const SAMPLE_LINES: usize = 200;
/// Fewer cells than this are as likely a sentence with commas in it.
const NARROWEST: usize = 4;
const MAX_ROW_BYTES: usize = 8192;
/// In one row. It keeps a file of stray quote marks from being searched again for each of them.
const MOST_CELLS_WITH_BREAKS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quotes {
    /// As spreadsheets write them.
    Csv,
    /// Or plain text, if more of the file's rows use them so.
    AsTheFileDoes,
}

#[derive(Debug, Default)]
pub(crate) struct Cells<'a>(pub(crate) Vec<Cow<'a, str>>);

impl Cells<'_> {
    /// Trimmed, and empty beyond the row's end.
    pub(crate) fn at(&self, place: usize) -> &str {
        let is_padding = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
        self.0.get(place).map_or("", |cell| cell.trim_matches(is_padding))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.0.len()).map(|place| self.at(place))
    }

    /// Up to the last one that is not empty.
    pub(crate) fn width(&self) -> usize {
        (0..self.0.len()).rfind(|&place| !self.at(place).is_empty()).map_or(0, |last| last + 1)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.iter().filter(|cell| !cell.is_empty())
    }
}

#[derive(Debug)]
pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    pub(crate) source: &'a str,
    delimiter: char,
    quotes_are_text: bool,
}

impl<'a> Row<'a> {
    /// There are none if it is too long. They are cut anew each time, since keeping them for every
    /// row would take several times the file's size.
    pub(crate) fn cells(&self) -> Cells<'a> {
        Cells(match self.quotes_are_text {
            _ if self.source.len() > MAX_ROW_BYTES => Vec::new(),
            true => split_plain(self.source, self.delimiter),
            false => split_quoted(self.source, self.delimiter).texts,
        })
    }
}

pub(crate) struct Grid<'a> {
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) delimiter: char,
    quotes_are_text: bool,
}

impl<'a> Grid<'a> {
    pub(crate) fn read(file: &'a TextFile, quotes: Quotes) -> Result<Self, FileError> {
        let (text, lines) = (file.text(), file.lines()?);
        let (delimiter, width) = guess_shape(&lines);
        let quotes_are_text = quotes == Quotes::AsTheFileDoes && has_bare_quotes(&lines, delimiter);
        let mut grid = Self { rows: Vec::with_capacity(lines.len()), delimiter, quotes_are_text };
        let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
        let mut next = 0;
        while next < lines.len() {
            // The last column is often optional.
            let taken = lines_in_row(&lines[next..], delimiter, width - 1..=width);
            let last = lines[next + taken - 1];
            let source = &text[offset(lines[next])..offset(last) + last.len()];
            let quotes_are_text = quotes_are_text && taken == 1;
            grid.rows.push(Row { line: next + 1, source, delimiter, quotes_are_text });
            next += taken;
        }
        Ok(grid)
    }

    /// A row that makes no sense may use its quote marks the other way than the file does.
    pub(crate) fn understand<T, E: From<Text>>(
        &self,
        row: &Row,
        cells: &Cells,
        parse: impl Fn(&Cells) -> Result<T, E>,
    ) -> Result<T, E> {
        if row.source.len() > MAX_ROW_BYTES {
            return Err(Msg::FILE_ROW_TOO_LONG.quoting("limit", MAX_ROW_BYTES).into());
        }
        parse(cells).or_else(|cause| match row.source.contains('"') {
            true => parse(&Row { quotes_are_text: !self.quotes_are_text, ..*row }.cells())
                .or(Err(cause)),
            false => Err(cause),
        })
    }

    /// Refuses a row that lacks the columns that are `needed`, or goes on beyond the `most`.
    pub(crate) fn check_width(
        &self,
        cells: &Cells,
        needed: usize,
        most: usize,
    ) -> Result<(), Text> {
        match cells.width() {
            count if count < needed => {
                Err(Msg::FILE_TOO_FEW_COLUMNS.quoting("count", count).quoting("needed", needed))
            }
            count if count > most => Err(Msg::FILE_TOO_MANY_COLUMNS
                .quoting("count", count)
                .quoting("needed", most)
                .quoting("delimiter", self.delimiter)),
            _ => Ok(()),
        }
    }
}

/// More than one only if a quote that the first leaves open is properly closed, and that swallows
/// no line that is a `whole` row by itself.
fn lines_in_row(lines: &[&str], delimiter: char, whole: RangeInclusive<usize>) -> usize {
    let is_open = |source: &str| split_quoted(source, delimiter).has_open_quote;
    let is_whole = |line: &str| whole.contains(&split_quoted(line, delimiter).texts.len());
    if !lines[0].contains('"') || !is_open(lines[0]) {
        return 1;
    }
    let mut cells_with_breaks = 0;
    for (taken, line) in (2..).zip(&lines[1..]) {
        // What follows the break in a quoted cell has a quote mark without a partner.
        let is_paired = line.matches('"').count().is_multiple_of(2);
        if is_whole(line) && (is_paired || is_whole(lines[0])) {
            break;
        }
        match closes_a_quote(line) {
            None => continue,
            Some(rest) if rest.is_empty() || rest.starts_with(delimiter) => {
                if !is_open(rest) {
                    return taken;
                }
            }
            Some(_) => break,
        }
        cells_with_breaks += 1;
        if cells_with_breaks == MOST_CELLS_WITH_BREAKS {
            break;
        }
    }
    1
}

/// The first lines, without those that may be prose in the middle of a quoted cell.
fn sample_of<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_fair = |line: &&str| !line.trim().is_empty() && line.len() <= MAX_ROW_BYTES;
    let (mut sample, mut opened_at) = (Vec::new(), None);
    for line in lines.iter().copied().filter(is_fair).take(SAMPLE_LINES) {
        if !line.matches('"').count().is_multiple_of(2) {
            match opened_at.take() {
                Some(length) => sample.truncate(length),
                None => opened_at = Some(sample.len() + 1),
            }
        }
        sample.push(line);
    }
    sample
}

/// The delimiter that makes the most wide rows, and how many cells they usually have.
fn guess_shape(lines: &[&str]) -> (char, usize) {
    let sample = sample_of(lines);
    let joined = sample.join("\n");
    // Line by line, a stray quote mark does no harm; record by record, a line break does none.
    let widths_by = |delimiter: char| {
        let mut strict = csv::ReaderBuilder::new();
        strict.delimiter(delimiter as u8).has_headers(false).flexible(true);
        let records = strict.from_reader(joined.as_bytes()).into_records().flatten();
        let by_lines = sample.iter().map(|line| split_quoted(line, delimiter).texts.len());
        let widths = by_lines.chain(records.map(|record| record.len()));
        (delimiter, widths.filter(|&width| width >= NARROWEST).collect::<Vec<_>>())
    };
    let merit = |(_, widths): &(char, Vec<usize>)| {
        (widths.iter().filter(|&&width| width > NARROWEST).count(), widths.len())
    };
    let best = DELIMITERS.into_iter().rev().map(widths_by).max_by_key(merit);
    let (delimiter, widths) = best.expect("there are five");
    let times = |width: &&usize| (widths.iter().filter(|other| other == width).count(), **width);
    (delimiter, widths.iter().max_by_key(times).copied().unwrap_or(NARROWEST))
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
