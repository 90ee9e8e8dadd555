use std::io::{self, Write};
use std::path::Path;

use super::FileError;

/// Replaces the file in one step: after a crash it holds either the old bytes or the new ones.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would replace a device or a pipe, where the user wants it written to.
    if is_special(path) {
        return std::fs::write(path, bytes);
    }
    // An ordinary file, where `tempfile` would make one that only its owner can read.
    let mut draft = tempfile::Builder::new()
        .make_in(folder_of(path), |draft| std::fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// For hearing of it before the work rather than after. What is at `path` is left alone.
pub(crate) fn check_writable(path: &Path) -> Result<(), FileError> {
    let probe = match path {
        _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ if is_special(path) => Ok(()),
        _ => tempfile::tempfile_in(folder_of(path)).map(drop),
    };
    probe.map_err(|cause| FileError::unwritable(path, &cause))
}

fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
