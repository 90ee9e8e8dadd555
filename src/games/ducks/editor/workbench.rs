//! The draft being edited, its history, and where it is saved.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Draft;
use crate::games::ducks::arenas::own;
use crate::store::{
    Document, File, FileError, FileKey, Limit, SaveFile, Saves, Storage, set_unfinished,
};

#[derive(Clone)]
pub(crate) struct Workbench {
    pub(crate) draft: Draft,
    /// Its own file, once it has one.
    key: Option<FileKey>,
    /// As it was when it was last opened or saved.
    saved: Draft,
    undone: Vec<Draft>,
    done: Vec<Draft>,
}

/// Work that was unsaved when the program ended with no chance to ask.
#[derive(Default, Serialize, Deserialize)]
struct Rescued {
    level: Option<Value>,
    /// Each is offered once those after it have been saved or thrown away.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Value>,
}

impl SaveFile for Rescued {
    const FILE_NAME: &str = "editor-draft.json";
    const VERSION: u32 = 1;
}

impl Workbench {
    pub(crate) fn blank() -> Self {
        Self::starting_from(Draft::empty(15, 13))
    }

    /// With no file yet, so that saving makes one of the player's own.
    pub(crate) fn starting_from(draft: Draft) -> Self {
        Self::with(draft, None)
    }

    fn with(draft: Draft, key: Option<FileKey>) -> Self {
        Self { saved: draft.clone(), draft, key, undone: Vec::new(), done: Vec::new() }
    }

    /// A file that does not exist yet starts blank.
    pub(crate) fn open(key: &FileKey, storage: &dyn Storage) -> Result<Self, FileError> {
        let draft = if storage.has(key) {
            Draft::parse(&storage.document(key)?.root())?
        } else {
            Self::blank().draft
        };
        Ok(Self::with(draft, Some(key.clone())))
    }

    /// With the rescued work on it, if there is any, and that work as it was found.
    pub(crate) fn resumed(saves: &mut Saves) -> (Self, Option<Value>) {
        let found = saves.load::<Rescued>().level;
        let draft = found.as_ref().and_then(|level| {
            Draft::parse(&Document::from_text("the draft", &level.to_string()).ok()?.root()).ok()
        });
        (Self { draft: draft.unwrap_or(Self::blank().draft), ..Self::blank() }, found)
    }

    /// For the editor's end. Unsaved work takes the place of what it `resumed`.
    pub(crate) fn put_away(&self, resumed: Option<&Value>, saves: &mut Saves) {
        let unsaved = self.has_unsaved_work().then(|| self.draft.to_json());
        if unsaved.is_some() || resumed.is_some() {
            saves.update(|Rescued { level, earlier }| {
                set_unfinished(level, earlier, resumed, unsaved.as_ref())
            });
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
            if !continues {
                self.done.push(before);
            }
        }
        has_changed
    }

    pub(crate) fn undo(&mut self) -> bool {
        let Some(earlier) = self.done.pop() else { return false };
        self.undone.push(std::mem::replace(&mut self.draft, earlier));
        true
    }

    pub(crate) fn redo(&mut self) -> bool {
        let Some(later) = self.undone.pop() else { return false };
        self.done.push(std::mem::replace(&mut self.draft, later));
        true
    }

    /// Where it would be saved. A level from the player's folder that is renamed becomes a new one.
    pub(crate) fn destination(&self, storage: &dyn Storage) -> FileKey {
        let is_renamed = self.draft.name != self.saved.name;
        match &self.key {
            Some(key) if !(is_renamed && key.folder() == own::folder()) => key.clone(),
            _ => own::key_for(&self.draft.name, storage),
        }
    }

    /// Returns whether it has saved. Unless it `may_overwrite`, it replaces only what was opened
    /// here.
    pub(crate) fn save(
        &mut self,
        key: &FileKey,
        may_overwrite: bool,
        storage: &dyn Storage,
    ) -> Result<bool, FileError> {
        let is_ours = |file: File| {
            file.document().and_then(|file| Draft::parse(&file.root())).as_ref() == Ok(&self.saved)
        };
        let mut is_saved = false;
        storage.update(key, Limit::EDITED, &mut |found| {
            is_saved = may_overwrite || found.is_none_or(is_ours);
            Ok(is_saved.then(|| format!("{:#}\n", self.draft.to_json()).into_bytes()))
        })?;
        if is_saved {
            (self.saved, self.key) = (self.draft.clone(), Some(key.clone()));
        }
        Ok(is_saved)
    }
}
