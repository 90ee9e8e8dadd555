//! `rangsor.csv`. It is read anew for every use, since a spreadsheet or another game may have
//! saved it meanwhile.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::cells::{DIFFICULTY, cleaned, whole_number};
use super::encoding::decode_as_ours;
use crate::games::quiz::rules::Options;
use crate::store::{
    Column, File, FileError, FileKey, Limit, Meaning, Storage, Table, TextFile, spreadsheet_row,
};
use crate::ui::Text;

/// In characters, as typed into the game. A longer name in the file is kept.
pub(crate) const MAX_NAME: usize = 24;

const FILE_NAME: &str = "rangsor.csv";
const HEADER: [&str; 5] = ["Név", "Nyeremény", "Játék idő", "Nehézség", "Szavazás segítség esélye"];
const COLUMNS: [Column; 5] = [
    &["nev", "name", "ime"],
    &["nyeremeny", "prize", "nagrada"],
    &["jatekido", "ido", "playtime", "time", "seconds", "vrijeme"],
    DIFFICULTY,
    &["szavazassegitsegeselye", "kozonseg", "audience", "audiencepercent", "publika"],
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

fn entry(cells: &[&str]) -> Result<Entry, Text> {
    let &[name, prize, time, difficulty, audience] = cells else { unreachable!("a cell a column") };
    let name = cleaned(name.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(name));
    let number = |what: &str, cell: &str, units: &[&str], most: u32| {
        let number = whole_number(cell, units).filter(|number| *number <= most);
        number.ok_or_else(|| {
            Text::Verbatim(format!("the {what} is `{cell}`, not a whole number up to {most}"))
        })
    };
    if name.is_empty() {
        return Err(Text::verbatim("the name is empty"));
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

fn text_of(file: File) -> Result<TextFile, FileError> {
    File { decode: decode_as_ours, ..file }.text(Limit::TABLE)
}

pub(super) fn table(file: &TextFile) -> Result<Table<'_, Entry>, FileError> {
    Table::read(file, &COLUMNS, entry)
}

/// A question with numbers for its answers has the shape of a result, so the shape is not enough.
pub(super) fn is_in(file: &TextFile) -> bool {
    let Ok(table) = table(file) else { return false };
    let has_header = table.has_header();
    let (entries, skipped) = table.into_values();
    let is_likely = |entry: &&Entry| !entry.name.contains('?') && entry.options.difficulty <= 15;
    let likely = entries.iter().filter(is_likely).count();
    has_header || likely > 0 && 2 * likely >= entries.len() + skipped.len()
}

#[derive(Clone, Debug)]
pub(crate) struct Leaderboard(FileKey);

impl Leaderboard {
    /// In that folder, or else among the saves.
    pub(super) fn in_folder(folder: Option<&FileKey>) -> Self {
        Self(folder.map_or_else(|| FileKey::saved(FILE_NAME), |folder| folder.child(FILE_NAME)))
    }

    /// Best first, one row for a name at each pair of settings; and the rows not understood.
    pub(crate) fn read(
        &self,
        storage: &dyn Storage,
    ) -> Result<(Vec<Entry>, Vec<FileError>), FileError> {
        if !storage.has(&self.0) {
            return Ok(Default::default());
        }
        let file = text_of(storage.read(&self.0, Limit::TABLE)?)?;
        let (values, skipped) = table(&file)?.into_values();
        Ok((ranked(values), skipped))
    }

    /// Returns the result's rank at its settings, or `None` if the name has as good a one already.
    pub(crate) fn enter(
        &self,
        result: &Entry,
        storage: &dyn Storage,
    ) -> Result<Option<u32>, FileError> {
        let (result, mut rank) = (&Entry { name: cleaned(&result.name), ..result.clone() }, None);
        storage.update(&self.0, Limit::TABLE, &mut |file| {
            let file = match file {
                Some(file) => text_of(file)?,
                None => TextFile::new(FILE_NAME, ""),
            };
            let table = table(&file)?;
            let bytes = rewritten(&table, result);
            rank = rank_among(ranked(table.into_values().0), result);
            Ok(rank.map(|_| bytes))
        })?;
        Ok(rank)
    }
}

fn rank_among(mut rivals: Vec<Entry>, result: &Entry) -> Option<u32> {
    rivals.retain(|old| old.options == result.options && old.standing() <= result.standing());
    rivals.iter().all(|old| old.name != result.name).then_some(rivals.len() as u32 + 1)
}

fn ranked(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_key(Entry::standing);
    let mut listed = BTreeSet::new();
    entries.retain(|entry| listed.insert((entry.name.clone(), entry.options)));
    entries
}

/// The table with `result` in place of that name's rows. Columns that someone has added are kept,
/// and so is every row that was not understood, letter for letter.
fn rewritten(table: &Table<Entry>, result: &Entry) -> Vec<u8> {
    // The byte-order mark is how spreadsheets know UTF-8.
    let mut out = Vec::from("\u{feff}");

    let filled = |mut cells: Vec<String>, entry: &Entry| {
        for (place, cell) in table.places.iter().zip(entry.cells()) {
            let place = place.unwrap_or(cells.len());
            cells.resize(cells.len().max(place + 1), String::new());
            cells[place] = cell;
        }
        cells
    };
    if !table.has_header() {
        out.extend(spreadsheet_row(&HEADER.map(String::from)));
    }
    let mut unwritten = Some(result);
    for (row, meaning) in &table.rows {
        let cells = row.cells().0.iter().map(|cell| cell.to_string()).collect();
        match meaning {
            Meaning::Value(old) if (&old.name, old.options) != (&result.name, result.options) => {
                out.extend(spreadsheet_row(&filled(cells, old)));
            }
            Meaning::Value(_) => {
                if let Some(result) = unwritten.take() {
                    out.extend(spreadsheet_row(&filled(cells, result)));
                }
            }
            Meaning::Header => out.extend(spreadsheet_row(&cells)),
            // It would tell a spreadsheet of a delimiter that is no longer used.
            Meaning::Filler if row.source.starts_with("sep=") => {}
            Meaning::Filler | Meaning::Broken(_) => {
                out.extend([row.source, "\r\n"].concat().bytes())
            }
        }
    }
    if let Some(result) = unwritten {
        out.extend(spreadsheet_row(&filled(Vec::new(), result)));
    }
    out
}
