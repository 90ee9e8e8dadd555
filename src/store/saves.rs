use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text_file::{MAX_BYTES, read_bounded};
use super::{Document, FileError, TextFile, write_atomically};

/// Something kept between runs, as one JSON object with a `version` key.
pub(crate) trait SaveFile: Serialize + DeserializeOwned + Default {
    const FILE_NAME: &str;
    const VERSION: u32;
}

/// What the player must be told. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveTrouble {
    Damaged {
        kept_as: String,
        error: FileError,
    },
    Unreadable {
        file: &'static str,
        error: FileError,
    },
    Newer {
        file: &'static str,
    },
    Unwritable {
        error: FileError,
    },
    /// A file outside the folder, which the player asked for by name.
    NotWritten {
        error: FileError,
    },
}

impl SaveTrouble {
    /// The details, for standard error.
    pub(crate) fn into_error(self) -> FileError {
        match self {
            Self::Damaged { error, .. }
            | Self::Unreadable { error, .. }
            | Self::Unwritable { error }
            | Self::NotWritten { error } => error,
            Self::Newer { file } => {
                FileError::new(Path::new(file), "from a newer version, so it is left as it is")
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// The saves folder. It never overwrites a file that it could not read.
pub(crate) struct Saves {
    /// `None` where the system has no folder to offer.
    folder: Option<PathBuf>,
    untouchable: Vec<&'static str>,
    troubles: Vec<SaveTrouble>,
    reported_unwritable: bool,
}

impl Saves {
    pub(crate) fn open(folder: Option<PathBuf>) -> Self {
        let mut saves =
            Self { folder, untouchable: vec![], troubles: vec![], reported_unwritable: false };
        // Better to hear of it now than after an evening's scores.
        saves.write_with(|folder| tempfile::tempfile_in(folder).map(drop));
        saves
    }

    /// The saved value, or the default if there is none that can be used.
    pub(crate) fn load<T: SaveFile>(&mut self) -> T {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(T::FILE_NAME)) else {
            return T::default();
        };
        self.read(&path).unwrap_or_else(|trouble| {
            if !matches!(trouble, SaveTrouble::Damaged { .. }) {
                self.untouchable.push(T::FILE_NAME);
            }
            self.troubles.push(trouble);
            T::default()
        })
    }

    pub(crate) fn store<T: SaveFile>(&mut self, content: &T) {
        if self.untouchable.contains(&T::FILE_NAME) {
            return;
        }
        self.write_with(|folder| {
            let json = serde_json::to_string_pretty(&Versioned { version: T::VERSION, content })?;
            write_atomically(&folder.join(T::FILE_NAME), (json + "\n").as_bytes())
        });
    }

    /// For a file that the player asked for by name.
    pub(crate) fn export(&mut self, path: &Path, bytes: &[u8]) {
        if let Err(cause) = write_atomically(path, bytes) {
            self.troubles
                .push(SaveTrouble::NotWritten { error: FileError::unwritable(path, &cause) });
        }
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(crate) fn take_troubles(&mut self) -> Vec<SaveTrouble> {
        std::mem::take(&mut self.troubles)
    }

    fn read<T: SaveFile>(&self, path: &Path) -> Result<T, SaveTrouble> {
        let file = T::FILE_NAME;
        if !path.exists() {
            return Ok(T::default());
        }
        let bytes = read_bounded(path, MAX_BYTES).map_err(|error| SaveTrouble::Unreadable {
            file,
            error: FileError::new(path, error),
        })?;
        let document = TextFile::decode(path, &bytes).and_then(Document::new);
        if document.as_ref().is_ok_and(|document| document.root().is_newer_than(T::VERSION)) {
            return Err(SaveTrouble::Newer { file });
        }
        let content = document.and_then(|document| {
            document.root().parse::<Versioned<serde_json::Value>>()?;
            document.root().parse()
        });
        content.map_err(|error| match set_aside(path) {
            Ok(kept_as) => SaveTrouble::Damaged { kept_as, error },
            Err(_) => SaveTrouble::Unreadable { file, error },
        })
    }

    /// Hands the folder to `write`, and reports the first failure of the run.
    pub(crate) fn write_with(&mut self, write: impl FnOnce(&Path) -> io::Result<()>) {
        let written = match &self.folder {
            Some(folder) => fs::create_dir_all(folder)
                .and_then(|()| write(folder))
                .map_err(|error| FileError::unwritable(folder, &error)),
            None => Err(FileError::new(Path::new("saves"), "no home folder; pass --saves DIR")),
        };
        if let Err(error) = written
            && !std::mem::replace(&mut self.reported_unwritable, true)
        {
            self.troubles.push(SaveTrouble::Unwritable { error });
        }
    }
}

/// Renames the file to a name that is not taken, and returns that name.
fn set_aside(path: &Path) -> io::Result<String> {
    let name = path.file_name().unwrap_or_default().display();
    let mut names = (1..u32::MAX).map(|number| format!("{name}.damaged-{number}"));
    let free = names.find(|name| !path.with_file_name(name).exists());
    let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, path.with_file_name(&free))?;
    Ok(free)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Score {
        best: u32,
    }

    impl SaveFile for Score {
        const FILE_NAME: &str = "score.json";
        const VERSION: u32 = 2;
    }

    /// Loads, stores a new score, and returns what was loaded and reported.
    fn visit(folder: &Path) -> (Score, Vec<SaveTrouble>) {
        let mut saves = Saves::open(Some(folder.to_owned()));
        let loaded = saves.load();
        saves.store(&Score { best: 7 });
        (loaded, saves.take_troubles())
    }

    #[test]
    fn a_save_carries_its_version_and_comes_back() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("new/saves");
        assert_eq!(visit(&folder), (Score::default(), vec![]));
        assert_eq!(visit(&folder), (Score { best: 7 }, vec![]));
        assert!(fs::read_to_string(folder.join("score.json")).unwrap().contains("\"version\": 2"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no drafts are left behind");
    }

    #[test]
    fn each_damaged_save_is_kept_under_a_name_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let damages = ["{\"version\": 2, \"be", "{\"best\": 1}", "", "{\"version\":2,\"best\":-1}"];
        for damage in damages {
            fs::write(folder.path().join("score.json"), damage).unwrap();
            let (loaded, troubles) = visit(folder.path());
            assert_eq!(loaded, Score::default());
            assert!(matches!(troubles[..], [SaveTrouble::Damaged { .. }]), "{troubles:?}");
        }
        for (number, damage) in (1..).zip(damages) {
            let kept = folder.path().join(format!("score.json.damaged-{number}"));
            assert_eq!(fs::read_to_string(kept).unwrap(), damage);
        }
    }

    #[test]
    fn a_newer_save_is_left_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let (path, newer) = (folder.path().join("score.json"), r#"{"version": 3, "best": "lots"}"#);
        fs::write(&path, newer).unwrap();
        assert_eq!(visit(folder.path()).1, [SaveTrouble::Newer { file: "score.json" }]);
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }

    #[test]
    fn an_unwritable_folder_is_reported_once() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (_, troubles) = visit(&file.path().join("saves"));
        assert!(matches!(troubles[..], [SaveTrouble::Unwritable { .. }]), "{troubles:?}");
    }
}
