//! Replacing a file so that nothing changes but its bytes.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::drafts;

const PATIENCE: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_millis(2);
const MOST_LINKS: usize = 40;

/// The real file behind a path. No other run writes in its folder until this is dropped.
pub(super) struct Target {
    path: PathBuf,
    _lock: Option<File>,
}

impl Target {
    pub(super) fn lock(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder_of(path))?;
        let path = follow_links(path)?;
        let lock = lock_folder(folder_of(&path), PATIENCE)?;
        if lock.is_some() {
            drafts::clear(folder_of(&path));
        }
        Ok(Self { path, _lock: lock })
    }

    pub(super) fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let old = writable_metadata(&self.path)?;
        // A new file would part it from its other names.
        if old.as_ref().is_some_and(has_other_names) {
            let mut file = File::options().write(true).open(&self.path)?;
            file.write_all(bytes)?;
            return file.set_len(bytes.len() as u64).and_then(|()| file.sync_all());
        }
        let mut draft = drafts::create(folder_of(&self.path))?;
        if let Some(old) = old {
            copy_access(&old, draft.as_file());
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }
}

/// Fails as replacing the file would.
pub(super) fn probe(path: &Path) -> io::Result<()> {
    let path = follow_links(path)?;
    writable_metadata(&path)?;
    tempfile::tempfile_in(folder_of(&path)).map(drop)
}

/// The file itself cannot be locked, since it is replaced. `None` on a file system without locks,
/// which is no reason to lose a result.
pub(super) fn lock_folder(folder: &Path, patience: Duration) -> io::Result<Option<File>> {
    // Windows cannot open a folder as a file.
    let handle = File::open(folder).or_else(|_| File::create(folder.join(".lock")))?;
    for _ in 0..=patience.as_millis() / RETRY_AFTER.as_millis() {
        match handle.try_lock() {
            Ok(()) => return Ok(Some(handle)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) => thread::sleep(RETRY_AFTER),
        }
    }
    Err(ErrorKind::ResourceBusy.into())
}

/// Unlike `canonicalize`, it also follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(ErrorKind::TooManyLinks.into())
}

/// `None` if there is no file yet. Renaming asks only the folder's permission, so this asks the
/// file's.
fn writable_metadata(path: &Path) -> io::Result<Option<Metadata>> {
    let Ok(old) = fs::metadata(path) else { return Ok(None) };
    if old.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    File::options().write(true).open(path)?;
    Ok(Some(old))
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

/// As far as this user and this file system allow.
fn copy_access(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    let _ = new.set_permissions(old.permissions());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
