//! The storage of a browser: a copy of the saves in memory, which the page loads and writes behind.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use crate::games::quiz::decode_as_ours;
use crate::store::{Change, File, FileError, FileKey, Limit, Listed, Storage};

#[derive(Clone)]
pub(super) struct Stored {
    pub(super) bytes: Vec<u8>,
    /// In milliseconds of the clock.
    pub(super) written: f64,
}

pub(super) struct Memory {
    /// By path. A folder exists for as long as a file is in it.
    pub(super) files: RefCell<BTreeMap<String, Stored>>,
    /// Since the page last asked.
    pub(super) changed: RefCell<BTreeSet<String>>,
    clock: fn() -> f64,
}

impl Memory {
    pub(super) fn new(clock: fn() -> f64) -> Self {
        Self { files: RefCell::default(), changed: RefCell::default(), clock }
    }

    fn put(&self, key: &FileKey, stored: Stored) -> Result<(), FileError> {
        let forbidden =
            || FileError::unwritable(key.file_name(), &ErrorKind::PermissionDenied.into());
        let path = path_of(key).ok_or_else(forbidden)?;
        self.changed.borrow_mut().insert(path.clone());
        self.files.borrow_mut().insert(path, stored);
        Ok(())
    }

    fn get(&self, key: &FileKey) -> Result<Stored, FileError> {
        let stored = path_of(key).and_then(|path| self.files.borrow().get(&path).cloned());
        stored.ok_or_else(|| FileError::unreadable(self.place_of(key), &ErrorKind::NotFound.into()))
    }

    fn names_in(&self, folder: &FileKey) -> BTreeSet<String> {
        let Some(path) = path_of(folder) else { return BTreeSet::new() };
        let above = if path.is_empty() { path } else { path + "/" };
        let name = |path: &String| Some(path.strip_prefix(&above)?.split('/').next()?.to_owned());
        self.files.borrow().keys().filter_map(name).collect()
    }
}

/// `None` outside the saves, where a browser has nothing.
fn path_of(key: &FileKey) -> Option<String> {
    let is_saved = key.locate(None).is_none();
    let path = key.locate(Some(Path::new(""))).filter(|_| is_saved)?;
    Some(path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}

/// As a desktop would read it.
pub(super) fn file_of(name: &str, bytes: Vec<u8>) -> File {
    File { decode: decode_as_ours, ..File::new(name, bytes) }
}

impl Storage for Memory {
    fn prepare(&self) -> Result<(), FileError> {
        Ok(())
    }

    fn key_for(&self, typed: &str) -> FileKey {
        FileKey::saved(typed.trim())
    }

    fn place_of(&self, key: &FileKey) -> String {
        path_of(key).unwrap_or_else(|| key.file_name())
    }

    fn look_up(&self, key: &FileKey) -> Option<Listed> {
        let written = self.files.borrow().get(&path_of(key)?).map(|file| file.written);
        let age = written.map_or(0.0, |written| (self.clock)() - written);
        (written.is_some() || !self.names_in(key).is_empty()).then(|| Listed {
            key: key.clone(),
            is_folder: written.is_none(),
            is_read_only: false,
            age: Duration::from_millis(age as u64),
        })
    }

    fn list(&self, folder: &FileKey) -> Vec<Listed> {
        self.names_in(folder).iter().filter_map(|name| self.look_up(&folder.child(name))).collect()
    }

    fn read(&self, key: &FileKey, limit: Limit) -> Result<File, FileError> {
        let mut bytes = self.get(key)?.bytes;
        bytes.truncate(limit.bytes() + 1);
        Ok(file_of(&self.place_of(key), bytes))
    }

    fn write(&self, key: &FileKey, bytes: &[u8]) -> Result<(), FileError> {
        self.put(key, Stored { bytes: bytes.to_vec(), written: (self.clock)() })
    }

    /// The page lets only one tab run at a time, so there is nothing to lock.
    fn update(&self, key: &FileKey, limit: Limit, change: Change) -> Result<(), FileError> {
        let Some(new) = change(self.read(key, limit).ok())? else { return Ok(()) };
        limit.check(&self.place_of(key), new.len())?;
        self.write(key, &new)
    }

    fn rename(&self, from: &FileKey, to: &FileKey) -> Result<(), FileError> {
        if self.look_up(to).is_some() {
            return Err(FileError::unwritable(self.place_of(to), &ErrorKind::AlreadyExists.into()));
        }
        self.put(to, self.get(from)?)?;
        self.remove(from)
    }

    fn remove(&self, key: &FileKey) -> Result<(), FileError> {
        let removed = path_of(key).filter(|path| self.files.borrow_mut().remove(path).is_some());
        self.changed.borrow_mut().extend(removed);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_behaves_as_a_folder_and_notes_what_must_be_stored() {
        let memory = Memory::new(|| 5000.0);
        let (storage, key): (&dyn Storage, _) = (&memory, FileKey::saved);
        for path in ["settings.json", "levels/a.json", "levels/b.json", "levels-2/deep/c.json"] {
            storage.write(&key(path), path.as_bytes()).unwrap();
        }
        let paths: Vec<_> = storage.saved_files().into_iter().map(|(path, _)| path).collect();
        assert_eq!(
            paths,
            ["levels-2/deep/c.json", "levels/a.json", "levels/b.json", "settings.json"]
        );
        assert!(storage.is_folder(&key("levels")) && !storage.has(&key("level")));
        assert!(!storage.has(&FileKey::named("settings.json")));

        memory.changed.take();
        memory.files.borrow_mut().get_mut("levels/a.json").unwrap().written = 1000.0;
        assert!(storage.rename(&key("levels/a.json"), &key("levels/b.json")).is_err());
        storage.rename(&key("levels/a.json"), &key("levels/c.json")).unwrap();
        storage.update(&key("settings.json"), Limit::EDITED, &mut |_| Ok(None)).unwrap();
        assert_eq!(storage.look_up(&key("levels/c.json")).unwrap().age.as_secs(), 4);
        assert_eq!(Vec::from_iter(memory.changed.take()), ["levels/a.json", "levels/c.json"]);
    }
}
