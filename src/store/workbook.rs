//! The sheets of an `.xlsx` or `.ods` file, as the tables that they would be saved as.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read, Seek};

use calamine::{Data, DataType, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::text_file::MAX_LINES;
use super::{File, FileError, Limit, TextFile, spreadsheet_row};
use crate::lang::Msg;

/// What lies further right is not read.
const MOST_COLUMNS: usize = 64;
const PLAIN_FORMATS: [&str; 4] = ["General", "0", "@", "h:mm"];

/// Its name, and its rows.
type Sheet = (String, Vec<Vec<String>>);
/// The texts of the numbers and dates that a sheet may show otherwise, such as `0.25` for ¼.
type Unformatted = BTreeSet<String>;

impl File {
    /// The old `.xls` counts too, so that it is refused for the right reason.
    pub(crate) fn is_workbook(&self) -> bool {
        self.bytes.starts_with(b"PK\x03\x04") || self.bytes.starts_with(b"\xd0\xcf\x11\xe0")
    }

    /// A line of a table is the row of that number in its sheet.
    pub(crate) fn sheets(&self) -> Result<(Vec<TextFile>, Unformatted), FileError> {
        self.check_size(Limit::TABLE)?;
        let damaged = |_| FileError::new(&self.name, Msg::FILE_NOT_A_WORKBOOK);
        let size = unpacked_size(&self.bytes).map_err(|error| damaged(error.into()))?;
        Limit::UNPACKED.check(&self.name, size)?;
        let sheets = match Xlsx::new(Cursor::new(&self.bytes)) {
            Ok(excel) => excel_sheets(excel),
            Err(_) => open_document_sheets(Cursor::new(&self.bytes)),
        };
        let (sheets, unformatted) = sheets.map_err(damaged)?;
        let is_alone = sheets.len() == 1;
        let table = |(title, rows): Sheet| {
            let name =
                if is_alone { self.name.clone() } else { format!("{} [{title}]", self.name) };
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            let line = |mut cells: Vec<String>| {
                cells.resize(if cells.is_empty() { 1 } else { width }, String::new());
                spreadsheet_row(&cells)
            };
            let bytes: Vec<_> = rows.into_iter().flat_map(line).collect();
            TextFile::checked(&name, &String::from_utf8_lossy(&bytes))
        };
        Ok((sheets.into_iter().map(table).collect::<Result<_, _>>()?, unformatted))
    }
}

/// By unpacking it, since the sizes that it states may be false. It stops just past the limit.
fn unpacked_size(bytes: &[u8]) -> io::Result<usize> {
    let (mut archive, mut size) = (ZipArchive::new(Cursor::new(bytes))?, 0);
    for part in 0..archive.len() {
        let room = Limit::UNPACKED.bytes() as u64 + 1 - size;
        size += io::copy(&mut archive.by_index(part)?.take(room), &mut io::sink())?;
    }
    Ok(size as usize)
}

/// Cell by cell, so that a stray one in a far corner costs nothing.
fn excel_sheets(
    mut workbook: Xlsx<impl Read + Seek>,
) -> Result<(Vec<Sheet>, Unformatted), calamine::Error> {
    let (mut sheets, mut unformatted) = (Vec::new(), Unformatted::new());
    for title in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&title) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            other => other?,
        };
        let mut rows = Vec::new();
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let code = format.map_or("General", |format| &format.format_code);
            let value = match Data::from(cell.get_value().clone()) {
                Data::Float(share) if code.ends_with('%') => {
                    Data::String(format!("{}%", decimal(100.0 * share)))
                }
                other => other,
            };
            if matches!(value, Data::Float(_) | Data::DateTime(_)) && !PLAIN_FORMATS.contains(&code)
            {
                unformatted.insert(text_of(&value));
            }
            put(&mut rows, cell.get_position(), &value);
        }
        sheets.push((title, rows));
    }
    Ok((sheets, unformatted))
}

/// Its reader does not tell a cell's format, so any date or fraction may have had one.
fn open_document_sheets(
    bytes: impl Read + Seek,
) -> Result<(Vec<Sheet>, Unformatted), calamine::Error> {
    let (mut sheets, mut unformatted) = (Vec::new(), Unformatted::new());
    for (title, range) in Ods::new(bytes)?.worksheets() {
        let ((top, left), mut rows) = (range.start().unwrap_or_default(), Vec::new());
        for (row, column, value) in range.used_cells() {
            if value.is_datetime_iso()
                || value.get_float().is_some_and(|number| number.fract() != 0.0)
            {
                unformatted.insert(text_of(value));
            }
            put(&mut rows, (top + row as u32, left + column as u32), value);
        }
        sheets.push((title, rows));
    }
    Ok((sheets, unformatted))
}

fn put(rows: &mut Vec<Vec<String>>, (row, column): (u32, u32), value: &Data) {
    // One row past the limit is enough for the table to be refused.
    let (row, column) = ((row as usize).min(MAX_LINES), column as usize);
    if column < MOST_COLUMNS && *value != Data::Empty {
        rows.resize(rows.len().max(row + 1), Vec::new());
        let cells = &mut rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text_of(value).replace(['\r', '\n'], " ");
    }
}

fn text_of(value: &Data) -> String {
    match value {
        // Its plain text would be a count of days.
        Data::DateTime(moment) if moment.is_datetime() => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        Data::DateTime(span) => {
            let seconds = (span.as_f64() * 86_400.0).round() as i64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        Data::DurationIso(span) => span.replace(['P', 'T', 'S'], "").replace(['H', 'M'], ":"),
        Data::Float(number) => decimal(*number),
        other => other.to_string(),
    }
}

/// To the fifteen digits that a spreadsheet shows, which hide the noise of its arithmetic.
fn decimal(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}
