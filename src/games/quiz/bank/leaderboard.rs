//! `rangsor.csv`. It is read anew for every use, since a spreadsheet or another game may have
//! saved it meanwhile.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Rows;
use super::cells::{cleaned, whole_number};
use super::sheets::{DIFFICULTY, column};
use crate::games::quiz::rules::Options;
use crate::store::{
    Column, FileError, Meaning, Quotes, Table, TextFile, lock_folder, write_atomically,
};

/// In characters, as typed into the game. A longer name in the file is kept.
pub(crate) const MAX_NAME: usize = 24;

const FILE_NAME: &str = "rangsor.csv";
const HEADER: [&str; 5] = ["Név", "Nyeremény", "Játék idő", "Nehézség", "Szavazás segítség esélye"];
const COLUMNS: [Column; 5] = [
    column(&["nev", "name", "ime"]),
    column(&["nyeremeny", "prize", "nagrada"]),
    column(&["jatekido", "ido", "playtime", "time", "seconds", "vrijeme"]),
    DIFFICULTY,
    column(&["szavazassegitsegeselye", "kozonseg", "audience", "audiencepercent", "publika"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) prize: u32,
    pub(crate) seconds: u32,
    pub(crate) options: Options,
}

impl Entry {
    /// Lower is better.
    fn standing(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.prize), self.seconds)
    }

    fn cells(&self) -> [String; 5] {
        let guard = if needs_guard(&self.name) { "'" } else { "" };
        let Options { difficulty, audience_percent } = self.options;
        let [a, b, c, d] =
            [self.prize, self.seconds, difficulty, audience_percent].map(|n| n.to_string());
        [format!("{guard}{}", self.name), a, b, c, d]
    }
}

/// A spreadsheet would run this name as a formula, or turn it into a number, date or truth value.
fn needs_guard(name: &str) -> bool {
    let name = name.trim_start_matches('\'');
    let is_truth =
        ["true", "false", "igaz", "hamis"].iter().any(|word| name.eq_ignore_ascii_case(word));
    is_truth || name.starts_with(|first: char| "=+-@.$(".contains(first) || first.is_ascii_digit())
}

fn entry(cells: &[&str]) -> Result<Entry, String> {
    let &[name, prize, time, difficulty, audience] = cells else { unreachable!("a cell a column") };
    let name = cleaned(name.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(name));
    let number = |what: &str, cell: &str, units: &[&str], most: u32| {
        let number = whole_number(cell, units).filter(|number| *number <= most);
        number.ok_or_else(|| format!("the {what} is `{cell}`, not a whole number up to {most}"))
    };
    if name.is_empty() {
        return Err("the name is empty".into());
    }
    Ok(Entry {
        name,
        prize: number("prize", prize, &["ft", "huf"], 999_999_999)?,
        seconds: number("play time", time, &["s", "mp"], 999_999_999)?,
        options: Options {
            difficulty: number("difficulty", difficulty, &[], 99)?,
            audience_percent: number("audience's chance", audience, &["%"], 100)?,
        },
    })
}

pub(super) fn table(file: &TextFile) -> Result<Table<'_, Entry>, FileError> {
    Table::read(file, &COLUMNS, Quotes::Csv, entry)
}

#[derive(Clone, Debug)]
pub(crate) struct Leaderboard {
    /// `None` where the system has no folder for saves.
    pub(super) folder: Option<PathBuf>,
}

impl Leaderboard {
    /// Best first, one row for a name at each pair of settings; and the rows not understood.
    pub(crate) fn read(&self) -> Result<(Vec<Entry>, Vec<FileError>), FileError> {
        let file = read_or_empty(&self.folder()?.join(FILE_NAME))?;
        let Rows { values, skipped, .. } = table(&file)?.into_values().into();
        Ok((ranked(values), skipped))
    }

    /// Returns the result's rank at its settings, or `None` if the name has as good a one already.
    pub(crate) fn enter(&self, result: &Entry) -> Result<Option<u32>, FileError> {
        let (folder, result) =
            (self.folder()?, &Entry { name: cleaned(&result.name), ..result.clone() });
        let path = folder.join(FILE_NAME);
        let failed = |cause: io::Error| FileError::unwritable(&path, &cause);
        let _lock =
            fs::create_dir_all(folder).and_then(|()| lock_folder(folder)).map_err(failed)?;
        let file = read_or_empty(&path)?;
        let table = table(&file)?;
        let text = rewritten(&table, result).map_err(failed)?;
        let mut rivals = ranked(table.into_values().0);
        rivals.retain(|old| old.options == result.options && old.standing() <= result.standing());
        if rivals.iter().any(|old| old.name == result.name) {
            return Ok(None);
        }
        write_atomically(&path, &text).map_err(failed)?;
        Ok(Some(rivals.len() as u32 + 1))
    }

    fn folder(&self) -> Result<&Path, FileError> {
        let missing = || FileError::new(Path::new(FILE_NAME), "no home folder; pass --saves DIR");
        self.folder.as_deref().ok_or_else(missing)
    }
}

fn read_or_empty(path: &Path) -> Result<TextFile, FileError> {
    if path.exists() { TextFile::read_large(path) } else { Ok(TextFile::new(FILE_NAME, "")) }
}

fn ranked(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_key(Entry::standing);
    let mut listed = BTreeSet::new();
    entries.retain(|entry| listed.insert((entry.name.clone(), entry.options)));
    entries
}

/// The table with `result` in place of that name's rows. Columns that someone has added are kept,
/// and so is every row that was not understood, letter for letter.
fn rewritten(table: &Table<Entry>, result: &Entry) -> io::Result<Vec<u8>> {
    // The byte-order mark is how spreadsheets know UTF-8.
    let mut out = Vec::from("\u{feff}");
    let write = |out: &mut Vec<u8>, cells: &[String]| {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.delimiter(b';').terminator(csv::Terminator::CRLF).from_writer(out);
        writer.write_record(cells).map_err(io::Error::from).and_then(|()| writer.flush())
    };
    let filled = |mut cells: Vec<String>, entry: &Entry| {
        for (place, cell) in table.places.iter().zip(entry.cells()) {
            let place = place.unwrap_or(cells.len());
            cells.resize(cells.len().max(place + 1), String::new());
            cells[place] = cell;
        }
        cells
    };
    if !table.has_header() {
        write(&mut out, &HEADER.map(String::from))?;
    }
    let mut unwritten = Some(result);
    for row in &table.rows {
        let cells = row.cells.iter().map(|cell| cell.to_string()).collect();
        match &row.meaning {
            Meaning::Value(old) if (&old.name, old.options) != (&result.name, result.options) => {
                write(&mut out, &filled(cells, old))?;
            }
            Meaning::Value(_) => {
                unwritten
                    .take()
                    .map_or(Ok(()), |result| write(&mut out, &filled(cells, result)))?;
            }
            Meaning::Header => write(&mut out, &cells)?,
            // It would tell a spreadsheet of a delimiter that is no longer used.
            Meaning::Filler if row.source.starts_with("sep=") => {}
            Meaning::Filler | Meaning::Broken(_) => {
                out.extend([row.source, "\r\n"].concat().bytes())
            }
        }
    }
    unwritten.map_or(Ok(()), |result| write(&mut out, &filled(Vec::new(), result)))?;
    Ok(out)
}
