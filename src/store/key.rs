use std::path::{Path, PathBuf};

/// Names a file or a folder in a [`Storage`](super::Storage), which alone knows where that is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FileKey {
    is_saved: bool,
    /// Not a string, since a file's name need not be Unicode.
    name: PathBuf,
}

impl FileKey {
    /// Among the saves, such as `levels/pond.json`.
    pub(crate) fn saved(name: impl Into<PathBuf>) -> Self {
        Self { is_saved: true, name: name.into() }
    }

    /// Outside the saves, as the player called it.
    pub(crate) fn named(name: impl Into<PathBuf>) -> Self {
        Self { is_saved: false, name: name.into() }
    }

    /// Of the file with that name in this folder.
    pub(crate) fn child(&self, name: impl AsRef<Path>) -> Self {
        Self { name: self.name.join(name), ..*self }
    }

    /// Of the folder that this is in.
    pub(crate) fn folder(&self) -> Self {
        let folder = self.name.parent().filter(|folder| self.is_saved || *folder != Path::new(""));
        Self { name: folder.unwrap_or(Path::new(".")).into(), ..*self }
    }

    pub(crate) fn file_name(&self) -> String {
        self.name.file_name().unwrap_or_default().display().to_string()
    }

    /// The file's name without its ending.
    pub(crate) fn stem(&self) -> String {
        self.name.file_stem().unwrap_or_default().display().to_string()
    }

    pub(crate) fn ending(&self) -> Option<String> {
        self.name.extension().map(|ending| ending.display().to_string())
    }

    /// For a host with a disk. `None` for a save where there is no folder for them.
    pub(crate) fn locate(&self, saves: Option<&Path>) -> Option<PathBuf> {
        if self.is_saved { Some(saves?.join(&self.name)) } else { Some(self.name.clone()) }
    }
}
