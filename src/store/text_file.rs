use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::encoding;

/// The largest text file that is read.
pub(super) const MAX_BYTES: u64 = MIB;
/// For tables, which can be far longer than any other file.
pub(super) const MAX_LARGE_BYTES: u64 = 32 * MIB;
const MIB: u64 = 1024 * 1024;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {}{cause}", place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default())]
pub(crate) struct FileError {
    file: String,
    place: Option<String>,
    cause: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { file: path.display().to_string(), place: None, cause: printable(cause) }
    }

    pub(crate) fn prefixed(self, words: &str) -> Self {
        Self { cause: format!("{words}; {}", self.cause), ..self }
    }

    /// With the file's name in place of its path, and no cause.
    pub(crate) fn in_brief(&self) -> String {
        let name = Path::new(&self.file).file_name().unwrap_or_default().display();
        format!("{name}, {}", self.place.as_deref().unwrap_or_default())
    }

    pub(crate) fn with_name_only(&self) -> Self {
        let name = Path::new(&self.file).file_name().map(|name| name.display().to_string());
        Self { file: name.unwrap_or_else(|| self.file.clone()), ..self.clone() }
    }

    pub(super) fn unreadable(path: &Path, cause: &io::Error) -> Self {
        Self::new(path, format!("cannot be read: {cause}"))
    }

    pub(crate) fn unwritable(path: &Path, cause: &io::Error) -> Self {
        // The error's own text would name a temporary file.
        match cause.kind() {
            io::ErrorKind::NotFound => {
                Self::new(path, "cannot be written: there is no such folder")
            }
            kind => Self::new(path, format!("cannot be written: {kind}")),
        }
    }
}

/// Causes quote users' text, which must neither steer the terminal nor flood it.
fn printable(cause: impl ToString) -> String {
    const MAX_CHARACTERS: usize = 600;
    let mut shown = String::new();
    for (index, character) in cause.to_string().chars().enumerate() {
        match character {
            _ if index == MAX_CHARACTERS => return shown + "…",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

/// A text file as people save it, decoded, and with plain `\n` line ends.
#[derive(Debug)]
pub(crate) struct TextFile {
    name: String,
    text: String,
}

impl TextFile {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        Self::decode(
            path,
            &read_bounded(path, MAX_BYTES).map_err(|e| FileError::unreadable(path, &e))?,
        )
    }

    pub(crate) fn read_large(path: &Path) -> Result<Self, FileError> {
        let bytes = read_bounded(path, MAX_LARGE_BYTES);
        Self::decode_large(path, &bytes.map_err(|e| FileError::unreadable(path, &e))?)
    }

    pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        Self::decode_within(MAX_BYTES, path, bytes)
    }

    pub(super) fn decode_large(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        Self::decode_within(MAX_LARGE_BYTES, path, bytes)
    }

    fn decode_within(limit: u64, path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > limit {
            return Err(FileError::new(
                path,
                format!("too large: the limit is {} MiB", limit / MIB),
            ));
        }
        let text = encoding::decode(bytes);
        if text.contains('\0') {
            return Err(FileError::new(path, "not a text file; save it as UTF-8"));
        }
        Ok(Self::new(&path.display().to_string(), text.trim_start_matches('\u{feff}')))
    }

    pub(crate) fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Whether it opens as a JSON object or list does, perhaps under a stray line or two. A row
    /// of a table may start with a bracket too, but then a name or a number goes on from it.
    pub(crate) fn looks_like_json(&self) -> bool {
        let opens_json = |line: &str| {
            let inside = line.strip_prefix(['{', '[']).map(str::trim_start);
            inside.is_some_and(|inside| {
                inside.is_empty() || inside.starts_with(['"', '{', '[', '}', ']'])
            })
        };
        let text = self.text.trim();
        let is_wrapped = text.starts_with(['{', '[']) && text.ends_with(['}', ']']);
        is_wrapped || text.lines().take(3).map(str::trim_start).any(opens_json)
    }

    pub(crate) fn error(&self, cause: impl ToString) -> FileError {
        FileError { file: self.name.clone(), place: None, cause: printable(cause) }
    }

    pub(crate) fn skipped_row(&self, line: usize, cause: &str) -> FileError {
        self.error_at(format!("line {line}"), format!("row skipped: {cause}"))
    }

    pub(crate) fn error_at(&self, place: impl ToString, cause: impl ToString) -> FileError {
        let place = Some(printable(place));
        FileError { file: self.name.clone(), place, cause: printable(cause) }
    }
}

/// Reads at most one byte more than is allowed, so that an endless file is refused at once.
pub(super) fn read_bounded(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> Result<String, String> {
        let file = TextFile::decode(Path::new("f.txt"), bytes);
        file.map(|file| file.text).map_err(|error| error.to_string())
    }

    #[test]
    fn every_usual_way_of_saving_reads_the_same() {
        let utf16: Vec<u8> = "\u{feff}tó\r\nőz".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [
            "tó\nőz".as_bytes(),
            "\u{feff}tó\r\nőz".as_bytes(),
            "tó\rőz".as_bytes(),
            b"t\xf3\r\n\xf5z",
            b"t\xa2\r\n\x8bz",
            b"t\xc3\xb3\n\xf5z",
            &utf16,
            &utf16[2..],
        ];
        for bytes in forms {
            assert_eq!(decoded(bytes).as_deref(), Ok("tó\nőz"));
        }
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        assert!(decoded(b"\x89PNG\0\0").unwrap_err().starts_with("f.txt: not a text file"));
        assert!(decoded(&vec![b' '; MAX_BYTES as usize]).is_ok());
        assert!(decoded(&vec![b' '; MAX_BYTES as usize + 1]).unwrap_err().contains("1 MiB"));
    }

    #[test]
    fn quoted_text_cannot_steer_the_terminal() {
        let error = TextFile::new("f", "").error_at("line 1", "no key \x1b[2J");
        assert_eq!(error.to_string(), r"f: line 1: no key \u{1b}[2J");
    }
}
