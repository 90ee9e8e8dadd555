use std::fmt;
use std::io::{self, ErrorKind};

use crate::lang::{Language, Msg, Text, printable};

const MOST_QUOTED: usize = 600;

/// What is wrong with a file, and where. It displays in English, for standard error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileError {
    file: String,
    place: Option<Text>,
    cause: Text,
}

impl FileError {
    pub(crate) fn new(file: impl ToString, cause: impl Into<Text>) -> Self {
        Self { file: file.to_string(), place: None, cause: cause.into() }
    }

    pub(crate) fn unreadable(file: impl ToString, cause: &io::Error) -> Self {
        let reason = Text::English(cause.to_string(), Box::new(reason_for(cause).into()));
        Self::new(file, Msg::FILE_UNREADABLE.with("reason", reason))
    }

    pub(crate) fn unwritable(file: impl ToString, cause: &io::Error) -> Self {
        // The error's own text would name a temporary file.
        let reason = match cause.kind() {
            ErrorKind::NotFound => Msg::FILE_NO_FOLDER.into(),
            kind => Text::English(kind.to_string(), Box::new(reason_for(cause).into())),
        };
        Self::new(file, Msg::FILE_UNWRITABLE.with("reason", reason))
    }

    pub(super) fn at(self, place: Text) -> Self {
        Self { place: Some(place), ..self }
    }

    /// With its cause as the `$cause` of another message.
    pub(crate) fn within(self, outer: Msg) -> Self {
        Self { cause: outer.with("cause", self.cause), ..self }
    }

    /// With the other's cause as a detail of its own.
    pub(crate) fn detailed_by(self, other: Self) -> Self {
        Self {
            cause: Msg::FILE_DETAIL.with("cause", self.cause).with("detail", other.cause),
            ..self
        }
    }

    /// With the file's name in place of its path.
    pub(crate) fn with_name_only(&self) -> Self {
        let name = self.file.rsplit(['/', '\\']).find(|part| !part.is_empty());
        Self { file: name.unwrap_or(&self.file).to_owned(), ..self.clone() }
    }

    /// The file's name and the place.
    pub(crate) fn in_brief(&self) -> Text {
        let parts = [Some(Text::Verbatim(self.with_name_only().file)), self.place.clone()];
        Text::List(parts.into_iter().flatten().collect()).map_quotes(quoted)
    }

    /// For the screen.
    pub(crate) fn to_text(&self) -> Text {
        let text = match self.place.clone() {
            Some(place) => Msg::FILE_ERROR_AT.with("place", place),
            None => Msg::FILE_ERROR.into(),
        };
        text.quoting("file", &self.file).with("cause", self.cause.clone()).map_quotes(quoted)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: ", printable(&self.file))?;
        if let Some(place) = &self.place {
            write!(formatter, "{}: ", quoted(&place.translate(Language::En)))?;
        }
        formatter.write_str(&quoted(&self.cause.translate(Language::En)))
    }
}

impl std::error::Error for FileError {}

fn reason_for(error: &io::Error) -> Msg {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Msg::FILE_MISSING,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Msg::FILE_FORBIDDEN,
        ErrorKind::IsADirectory => Msg::FILE_IS_A_FOLDER,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Msg::FILE_DISK_FULL,
        ErrorKind::ResourceBusy => Msg::FILE_BUSY,
        _ => Msg::FILE_SYSTEM_FAULT,
    }
}

/// Causes quote users' text, which must neither steer the terminal nor flood it.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_steer_the_terminal_or_the_screen() {
        let error = FileError::new("f\u{202e}", Text::verbatim("no \x1b[2J\u{2067}"));
        let expected = r"f\u{202e}: no \u{1b}[2J\u{2067}";
        assert_eq!(error.to_string(), expected);
        assert_eq!(error.to_text().translate(Language::Hu), expected);
    }
}
