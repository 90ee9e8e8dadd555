//! All that the arcade can do with files. The host supplies it.

use std::time::Duration;

use super::{Document, File, FileError, FileKey, Limit};

pub(crate) struct Listed {
    pub(crate) key: FileKey,
    pub(crate) is_folder: bool,
    pub(crate) is_read_only: bool,
    /// Since it was last written.
    pub(crate) age: Duration,
}

/// Gets the file as it is now, if there is one. Returns its new bytes, or `None` to leave it alone.
/// It must not use the storage itself.
pub(crate) type Change<'a> = &'a mut dyn FnMut(Option<File>) -> Result<Option<Vec<u8>>, FileError>;

pub(crate) trait Storage {
    /// Readies the place for saves, or says why nothing can be kept there.
    fn prepare(&self) -> Result<(), FileError>;

    /// For the name of a file or folder that the player has typed.
    fn key_for(&self, typed: &str) -> FileKey;

    /// Where the player can find the file.
    fn place_of(&self, key: &FileKey) -> String;

    fn look_up(&self, key: &FileKey) -> Option<Listed>;

    /// In no order. A folder that does not exist is empty.
    fn list(&self, folder: &FileKey) -> Vec<Listed>;

    /// It stops one byte past the limit, so that an endless file is refused at once.
    fn read(&self, key: &FileKey, limit: Limit) -> Result<File, FileError>;

    /// After a crash the file holds either the old bytes or the new ones.
    fn write(&self, key: &FileKey, bytes: &[u8]) -> Result<(), FileError>;

    /// Reads, changes and writes, with no other copy of the program writing in between. What would
    /// be beyond the limit, and so could not be read again, is not written.
    fn update(&self, key: &FileKey, limit: Limit, change: Change) -> Result<(), FileError>;

    /// It keeps its age, and never replaces another file.
    fn rename(&self, from: &FileKey, to: &FileKey) -> Result<(), FileError>;

    /// It is no error if the file has gone already.
    fn remove(&self, key: &FileKey) -> Result<(), FileError>;
}

impl dyn Storage + '_ {
    pub(crate) fn has(&self, key: &FileKey) -> bool {
        self.look_up(key).is_some()
    }

    pub(crate) fn is_folder(&self, key: &FileKey) -> bool {
        self.look_up(key).is_some_and(|found| found.is_folder)
    }

    pub(crate) fn document(&self, key: &FileKey) -> Result<Document, FileError> {
        self.read(key, Limit::EDITED)?.document()
    }

    /// Writes under the first of `keys` that is free, and returns it. It never replaces a file.
    pub(crate) fn create(
        &self,
        keys: impl Iterator<Item = FileKey>,
        bytes: &[u8],
    ) -> Result<FileKey, FileError> {
        for key in keys.filter(|key| !self.has(key)) {
            let mut is_free = false;
            self.update(&key, Limit::TABLE, &mut |rival| {
                is_free = rival.is_none();
                Ok(is_free.then(|| bytes.to_vec()))
            })?;
            if is_free {
                return Ok(key);
            }
        }
        unreachable!("callers number their keys without end")
    }
}
