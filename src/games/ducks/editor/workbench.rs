//! The draft being edited, its history, and where it is saved.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Draft;
use crate::games::ducks::arenas::own;
use crate::store::{Document, FileError, SaveFile, Saves, write_atomically};

#[derive(Clone)]
pub(crate) struct Workbench {
    pub(crate) draft: Draft,
    /// Its own file, once it has one.
    pub(crate) path: Option<PathBuf>,
    /// As it was when it was last opened or saved.
    saved: Draft,
    undone: Vec<Draft>,
    done: Vec<Draft>,
}

/// Work that was unsaved when the program ended with no chance to ask.
#[derive(Default, Serialize, Deserialize)]
struct Rescued {
    level: Option<Value>,
}

impl SaveFile for Rescued {
    const FILE_NAME: &str = "editor-draft.json";
    const VERSION: u32 = 1;
}

impl Workbench {
    pub(crate) fn blank() -> Self {
        Self::with(Draft::empty(15, 13), None)
    }

    fn with(draft: Draft, path: Option<PathBuf>) -> Self {
        Self { saved: draft.clone(), draft, path, undone: Vec::new(), done: Vec::new() }
    }

    /// A file that does not exist yet starts blank.
    pub(crate) fn open(path: &Path) -> Result<Self, FileError> {
        let draft = if path.exists() {
            Draft::parse(&Document::read(path)?.root())?
        } else {
            Self::blank().draft
        };
        Ok(Self::with(draft, Some(path.to_owned())))
    }

    /// With the rescued work on it, if there is any.
    pub(crate) fn resumed(saves: &mut Saves) -> Self {
        let text = saves.load::<Rescued>().level.map(|level| level.to_string());
        let draft = text.and_then(|text| {
            Draft::parse(&Document::from_text("the draft", &text).ok()?.root()).ok()
        });
        Self { draft: draft.unwrap_or(Self::blank().draft), ..Self::blank() }
    }

    /// For the editor's end. `was_resumed` lets it clear what it found there.
    pub(crate) fn put_away(&self, was_resumed: bool, saves: &mut Saves) {
        if self.has_unsaved_work() || was_resumed {
            saves.store(&Rescued { level: self.has_unsaved_work().then(|| self.draft.to_json()) });
        }
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.draft != self.saved
    }

    pub(crate) fn discard(&mut self) {
        self.saved = self.draft.clone();
    }

    /// Returns whether anything changed. With `continues`, it is undone together with the last change.
    pub(crate) fn change(&mut self, continues: bool, change: impl FnOnce(&mut Draft)) -> bool {
        let before = self.draft.clone();
        change(&mut self.draft);
        let has_changed = self.draft != before;
        if has_changed {
            self.undone.clear();
            self.done.extend((!continues).then_some(before));
        }
        has_changed
    }

    pub(crate) fn undo(&mut self) -> bool {
        self.done
            .pop()
            .map(|earlier| self.undone.push(std::mem::replace(&mut self.draft, earlier)))
            .is_some()
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.undone
            .pop()
            .map(|later| self.done.push(std::mem::replace(&mut self.draft, later)))
            .is_some()
    }

    /// Where it would be saved. A level from the player's folder that is renamed becomes a new one.
    pub(crate) fn destination(&self, saves: &Saves) -> Option<PathBuf> {
        let folder = own::folder(saves);
        let is_renamed = |path: &&PathBuf| {
            path.parent() == folder.as_deref() && self.draft.name != self.saved.name
        };
        self.path
            .as_ref()
            .filter(|path| !is_renamed(path))
            .cloned()
            .or_else(|| Some(own::path_for(&self.draft.name, &folder?)))
    }

    /// Whether saving there would replace something that was not opened here.
    pub(crate) fn would_overwrite(&self, path: &Path) -> bool {
        let on_disk = Document::read(path).and_then(|file| Draft::parse(&file.root()));
        path.exists() && on_disk.as_ref() != Ok(&self.saved)
    }

    pub(crate) fn save(&mut self, path: &Path) -> Result<(), FileError> {
        let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        let text = format!("{:#}\n", self.draft.to_json());
        folder
            .and_then(|()| write_atomically(path, text.as_bytes()))
            .map_err(|cause| FileError::unwritable(path, &cause))?;
        (self.saved, self.path) = (self.draft.clone(), Some(path.to_owned()));
        Ok(())
    }
}
