use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::FileError;
use crate::lang::{Msg, Text};

pub(super) const MAX_LINES: usize = 500_000;
const OPENING_LINES: usize = 60;

/// `country` is the top-level domain of where the text is likely to be from.
pub(crate) fn encoding_of(bytes: &[u8], country: Option<&[u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country, Utf8Detection::Allow)
}

/// A byte-order mark outranks the guess. With no hint, short Hungarian and Croatian texts are often
/// taken for Western ones.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes, Some(b"hu")).decode(bytes).0
}

/// A text file as people save it, decoded, and with plain `\n` line ends.
#[derive(Debug)]
pub(crate) struct TextFile {
    name: String,
    text: String,
}

impl TextFile {
    /// Refuses what was never text.
    pub(crate) fn checked(name: &str, text: &str) -> Result<Self, FileError> {
        if text.contains('\0') {
            return Err(FileError::new(name, Msg::FILE_NOT_TEXT));
        }
        Ok(Self::new(name, text.trim_start_matches('\u{feff}')))
    }

    pub(crate) fn new(name: &str, text: &str) -> Self {
        let mut plain = String::with_capacity(text.len());
        let mut lines = text.split('\r');
        plain.extend(lines.next());
        lines.for_each(|line| plain.extend(["\n", line.strip_prefix('\n').unwrap_or(line)]));
        Self { name: name.to_owned(), text: plain }
    }

    /// Enough to tell what kind of file it is.
    pub(crate) fn opening(&self) -> Self {
        let text = self
            .text
            .split_inclusive('\n')
            .filter(|line| !line.trim().is_empty())
            .take(OPENING_LINES)
            .collect();
        Self { name: self.name.clone(), text }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// For a file that is read line by line.
    pub(crate) fn lines(&self) -> Result<Vec<&str>, FileError> {
        let lines: Vec<_> = self.text.lines().take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(self.error(Msg::FILE_TOO_MANY_LINES.quoting("limit", MAX_LINES)));
        }
        Ok(lines)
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
        let is_wrapped = [('{', '}'), ('[', ']')]
            .into_iter()
            .any(|(open, close)| text.starts_with(open) && text.ends_with(close));
        is_wrapped || text.lines().take(3).map(str::trim_start).any(opens_json)
    }

    pub(crate) fn error(&self, cause: impl Into<Text>) -> FileError {
        FileError::new(&self.name, cause)
    }

    pub(crate) fn error_in_line(&self, line: usize, cause: impl Into<Text>) -> FileError {
        self.error(cause).at(Msg::FILE_LINE.quoting("line", line))
    }

    pub(crate) fn skipped_row(&self, line: usize, cause: impl Into<Text>) -> FileError {
        self.error_in_line(line, cause).within(Msg::FILE_ROW_SKIPPED)
    }
}

#[cfg(test)]
mod tests {
    use crate::store::{File, Limit};

    fn decoded(bytes: &[u8]) -> Result<String, String> {
        let file = File::new("f.txt", bytes.into()).text(Limit::EDITED);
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
            &utf16,
        ];
        for bytes in forms {
            assert_eq!(decoded(bytes).as_deref(), Ok("tó\nőz"));
        }
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        assert!(decoded(b"\x89PNG\0\0").unwrap_err().starts_with("f.txt: not a text file"));
        assert!(decoded(&vec![b' '; Limit::EDITED.bytes()]).is_ok());
        assert!(decoded(&vec![b' '; Limit::EDITED.bytes() + 1]).unwrap_err().contains("1 MiB"));
    }
}
