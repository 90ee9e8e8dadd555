use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Document, File, FileError, FileKey, Limit, Storage};
use crate::lang::{Msg, Text};

/// Something kept between runs, as one JSON object with a `version` key.
pub(crate) trait SaveFile: Serialize + DeserializeOwned + Default {
    const FILE_NAME: &str;
    const VERSION: u32;
}

/// For a screen that saves several values at once: those it left alone stay as they are saved.
pub(crate) fn take_change<T: PartialEq + Clone>(saved: &mut T, before: &T, now: &T) {
    if now != before {
        saved.clone_from(now);
    }
}

/// What the player must be told. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SaveTrouble {
    pub(crate) notice: Text,
    /// For standard error.
    pub(crate) details: FileError,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// The saves, which other copies of the program may be using too. So there is no way to write a
/// whole one, only to change it. One that could not be read is never overwritten.
pub(crate) struct Saves {
    storage: Rc<dyn Storage>,
    untouchable: Vec<&'static str>,
    troubles: Vec<SaveTrouble>,
    /// The files that the player knows cannot be written; `None` if that is all of them.
    known_unwritable: Option<Vec<String>>,
}

impl Saves {
    pub(crate) fn open(storage: Rc<dyn Storage>) -> Self {
        let mut saves =
            Self { storage, untouchable: vec![], troubles: vec![], known_unwritable: Some(vec![]) };
        // Better to hear of it now than after an evening's scores.
        if let Err(details) = saves.storage.prepare() {
            saves.report(Msg::NOTICE_UNWRITABLE, details);
            saves.known_unwritable = None;
        }
        saves
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub(crate) fn has<T: SaveFile>(&self) -> bool {
        self.storage.has(&FileKey::saved(T::FILE_NAME))
    }

    /// The saved value, or the default if there is none that can be used.
    pub(crate) fn load<T: SaveFile>(&mut self) -> T {
        let key = FileKey::saved(T::FILE_NAME);
        if self.untouchable.contains(&T::FILE_NAME) || !self.storage.has(&key) {
            return T::default();
        }
        let file = self.storage.read(&key, Limit::RECORDED);
        match file.and_then(|file| file.check_size(Limit::RECORDED).map(|()| file)) {
            Err(details) => self.leave_alone::<T>(Msg::NOTICE_UNREADABLE, details),
            Ok(file) => match parse(&file) {
                Ok(content) => return content,
                Err(_) if is_newer::<T>(&file) => {
                    let details = FileError::new(T::FILE_NAME, Msg::FILE_NEWER_SAVE);
                    self.leave_alone::<T>(Msg::NOTICE_NEWER, details);
                }
                Err(details) => match self.set_aside::<T>(&file) {
                    Ok(copy) => self.report(Msg::NOTICE_DAMAGED.quoting("file", copy), details),
                    Err(_) => self.leave_alone::<T>(Msg::NOTICE_UNREADABLE, details),
                },
            },
        }
        T::default()
    }

    /// Makes `change` to what is saved at this moment.
    pub(crate) fn update<T: SaveFile>(&mut self, change: impl Fn(&mut T)) {
        if self.rewrite(&change).is_ok() {
            return;
        }
        // It may have been damaged, or saved by a newer version, since it was loaded.
        self.load::<T>();
        if let Err(details) = self.rewrite(&change) {
            self.report_unwritable(T::FILE_NAME, details);
        }
    }

    /// Once a run for each file.
    pub(crate) fn report_unwritable(&mut self, file: &str, details: FileError) {
        if let Some(known) = &mut self.known_unwritable
            && known.iter().all(|known| known != file)
        {
            known.push(file.to_owned());
            self.report(Msg::NOTICE_NOT_SAVED.quoting("file", file), details);
        }
    }

    pub(crate) fn report(&mut self, notice: impl Into<Text>, details: FileError) {
        self.troubles.push(SaveTrouble { notice: notice.into(), details });
    }

    pub(crate) fn take_troubles(&mut self) -> Vec<SaveTrouble> {
        std::mem::take(&mut self.troubles)
    }

    fn rewrite<T: SaveFile>(&self, change: impl Fn(&mut T)) -> Result<(), FileError> {
        if self.untouchable.contains(&T::FILE_NAME) {
            return Ok(());
        }
        self.storage.update(&FileKey::saved(T::FILE_NAME), Limit::RECORDED, &mut |file| {
            let mut content = file.as_ref().map_or_else(|| Ok(T::default()), parse)?;
            change(&mut content);
            Ok(Some(to_bytes(&content)))
        })
    }

    fn leave_alone<T: SaveFile>(&mut self, notice: Msg, details: FileError) {
        self.untouchable.push(T::FILE_NAME);
        self.report(notice.quoting("file", T::FILE_NAME), details);
    }

    /// Keeps a copy, whose name it returns, and starts the save afresh.
    fn set_aside<T: SaveFile>(&self, damaged: &File) -> Result<String, FileError> {
        let names =
            (1_u64..).map(|number| FileKey::saved(format!("{}.damaged-{number}", T::FILE_NAME)));
        let copy = self.storage.create(names, &damaged.bytes)?;
        let renewed =
            self.storage.update(&FileKey::saved(T::FILE_NAME), Limit::RECORDED, &mut |now| {
                // Another run may have got here first, and have saved since.
                Ok(now
                    .is_some_and(|now| now.bytes == damaged.bytes)
                    .then(|| to_bytes(&T::default())))
            });
        if renewed.is_err() {
            self.storage.remove(&copy)?;
        }
        renewed.map(|()| copy.file_name())
    }
}

fn document_of(file: &File) -> Result<Document, FileError> {
    Document::new(file.text(Limit::RECORDED)?)
}

fn is_newer<T: SaveFile>(file: &File) -> bool {
    document_of(file).is_ok_and(|document| document.root().is_newer_than(T::VERSION))
}

fn parse<T: SaveFile>(file: &File) -> Result<T, FileError> {
    let document = document_of(file)?;
    document.root().refuse_if_newer_than(T::VERSION)?;
    document.root().parse::<Versioned<serde_json::Value>>()?;
    document.root().parse()
}

fn to_bytes<T: SaveFile>(content: &T) -> Vec<u8> {
    let json = serde_json::to_string_pretty(&Versioned { version: T::VERSION, content });
    (json.expect("a save is an object with text for its keys") + "\n").into_bytes()
}
