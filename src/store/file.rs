use std::borrow::Cow;

use super::{Document, FileError, TextFile, decode};
use crate::lang::Msg;

/// How large a kind of file may be, in MiB.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit(u32);

impl Limit {
    /// Levels, rules, scenarios and scripts.
    pub(crate) const EDITED: Self = Self(1);
    /// Saves and replays, packed or not.
    pub(crate) const RECORDED: Self = Self(16);
    /// Questions and the leaderboard; and any file whose kind is not yet known.
    pub(crate) const TABLE: Self = Self(32);
    /// All the parts of a workbook.
    pub(crate) const UNPACKED: Self = Self(128);

    pub(crate) fn bytes(self) -> usize {
        self.0 as usize * 1024 * 1024
    }

    pub(crate) fn check(self, file: &str, size: usize) -> Result<(), FileError> {
        if size > self.bytes() {
            return Err(FileError::new(file, Msg::FILE_TOO_LARGE.with("limit", self.0)));
        }
        Ok(())
    }
}

/// A file's bytes, however they came, under a name for the messages.
#[derive(Clone, Debug)]
pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) decode: fn(&[u8]) -> Cow<'_, str>,
}

impl File {
    pub(crate) fn new(name: impl ToString, bytes: Vec<u8>) -> Self {
        Self { name: name.to_string(), bytes, decode }
    }

    pub(crate) fn check_size(&self, limit: Limit) -> Result<(), FileError> {
        limit.check(&self.name, self.bytes.len())
    }

    pub(crate) fn text(&self, limit: Limit) -> Result<TextFile, FileError> {
        self.check_size(limit)?;
        TextFile::checked(&self.name, &(self.decode)(&self.bytes))
    }

    /// As a JSON file of the kinds that people edit.
    pub(crate) fn document(&self) -> Result<Document, FileError> {
        Document::new(self.text(Limit::EDITED)?)
    }
}
