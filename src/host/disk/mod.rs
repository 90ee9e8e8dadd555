//! The storage of a desktop: the saves folder, and the files that the player names.

mod drafts;
mod folder;
mod target;

#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use self::target::Target;
use crate::games::quiz::decode_as_ours;
use crate::lang::Msg;
use crate::store::{Change, File, FileError, FileKey, Limit, Listed, Storage};

pub(crate) struct Disk {
    /// `None` where the system has no folder to offer.
    saves: Option<PathBuf>,
}

impl Disk {
    pub(crate) fn new(saves: Option<PathBuf>) -> Self {
        Self { saves: saves.or_else(folder::usual_saves_folder) }
    }

    /// A file inside the saves folder is a save, however it was named.
    pub(crate) fn key_of(&self, path: &Path) -> FileKey {
        match self.saves.as_ref().and_then(|saves| path.strip_prefix(saves).ok()) {
            Some(inside) => FileKey::saved(inside),
            None => FileKey::named(path),
        }
    }

    fn path_of(&self, key: &FileKey) -> Result<PathBuf, FileError> {
        key.locate(self.saves.as_deref()).ok_or_else(no_saves_folder)
    }
}

impl Storage for Disk {
    fn prepare(&self) -> Result<(), FileError> {
        let saves = self.saves.as_ref().ok_or_else(no_saves_folder)?;
        let probe = fs::create_dir_all(saves).and_then(|()| tempfile::tempfile_in(saves));
        probe.map_err(|cause| FileError::unwritable(saves.display(), &cause))?;
        drafts::clear_from_saves(saves);
        Ok(())
    }

    /// A file manager puts quotes round a path.
    fn key_for(&self, typed: &str) -> FileKey {
        let path = Path::new(typed.trim().trim_matches(['"', '\'']));
        match (path.strip_prefix("~"), env::home_dir()) {
            (Ok(rest), Some(home)) => self.key_of(&home.join(rest)),
            _ => self.key_of(path),
        }
    }

    fn place_of(&self, key: &FileKey) -> String {
        let path = self.path_of(key).ok().and_then(|path| std::path::absolute(path).ok());
        path.map_or_else(|| key.file_name(), |path| path.display().to_string())
    }

    fn look_up(&self, key: &FileKey) -> Option<Listed> {
        let found = fs::metadata(self.path_of(key).ok()?).ok()?;
        let age = found.modified().ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
        Some(Listed {
            key: key.clone(),
            is_folder: found.is_dir(),
            is_read_only: found.permissions().readonly(),
            age,
        })
    }

    fn list(&self, folder: &FileKey) -> Vec<Listed> {
        let Ok(Ok(entries)) = self.path_of(folder).map(fs::read_dir) else { return Vec::new() };
        entries
            .flatten()
            .filter_map(|entry| self.look_up(&folder.child(entry.file_name())))
            .collect()
    }

    fn read(&self, key: &FileKey, limit: Limit) -> Result<File, FileError> {
        read(&self.path_of(key)?, limit)
    }

    fn write(&self, key: &FileKey, bytes: &[u8]) -> Result<(), FileError> {
        write(&self.path_of(key)?, bytes)
    }

    fn update(&self, key: &FileKey, limit: Limit, change: Change) -> Result<(), FileError> {
        let path = self.path_of(key)?;
        let failed = |cause| FileError::unwritable(path.display(), &cause);
        let target = Target::lock(&path).map_err(failed)?;
        let old = if path.exists() { Some(read(&path, limit)?) } else { None };
        let Some(new) = change(old)? else { return Ok(()) };
        limit.check(&path.display().to_string(), new.len())?;
        target.replace(&new).map_err(failed)
    }

    fn rename(&self, from: &FileKey, to: &FileKey) -> Result<(), FileError> {
        let (from, to) = (self.path_of(from)?, self.path_of(to)?);
        let renamed = Target::lock(&to).and_then(|_lock| match to.exists() {
            true => Err(ErrorKind::AlreadyExists.into()),
            false => fs::rename(&from, &to),
        });
        renamed.map_err(|cause| FileError::unwritable(to.display(), &cause))
    }

    fn remove(&self, key: &FileKey) -> Result<(), FileError> {
        let path = self.path_of(key)?;
        match fs::remove_file(&path) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => {
                Err(FileError::unwritable(path.display(), &cause))
            }
            _ => Ok(()),
        }
    }
}

fn no_saves_folder() -> FileError {
    FileError::new("saves", Msg::FILE_NO_HOME)
}

/// It stops one byte past the limit.
pub(crate) fn read(path: &Path, limit: Limit) -> Result<File, FileError> {
    let mut bytes = Vec::new();
    let most = limit.bytes() as u64 + 1;
    match fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
        // The first release took any file in the forms of the quiz's bank, so they must still open.
        Ok(_) => Ok(File { decode: decode_as_ours, ..File::new(path.display(), bytes) }),
        Err(cause) => Err(FileError::unreadable(path.display(), &cause)),
    }
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let written = if is_special(path) {
        fs::write(path, bytes)
    } else {
        Target::lock(path).and_then(|target| target.replace(bytes))
    };
    written.map_err(|cause| FileError::unwritable(path.display(), &cause))
}

/// For hearing of it before the work rather than after. What is at `path` is left alone.
pub(crate) fn check_writable(path: &Path) -> Result<(), FileError> {
    let probe: io::Result<()> = match path {
        _ if path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ if is_special(path) => Ok(()),
        _ => target::probe(path),
    };
    probe.map_err(|cause| FileError::unwritable(path.display(), &cause))
}

/// Renaming would replace a device or a pipe, where the user wants it written to.
fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file()
}
