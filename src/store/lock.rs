use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

const PATIENCE: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_millis(5);

/// Keeps other runs from a read, change and write in this folder, until the result is dropped.
/// The file itself cannot be locked, since an atomic write replaces it.
pub(crate) fn lock_folder(folder: &Path) -> io::Result<File> {
    // Windows cannot open a folder as a file.
    let handle = File::open(folder).or_else(|_| File::create(folder.join(".lock")))?;
    for _ in 0..PATIENCE.as_millis() / RETRY_AFTER.as_millis() {
        match handle.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(RETRY_AFTER),
            // A file system without locks is no reason to lose the result.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(handle),
        }
    }
    Err(io::ErrorKind::ResourceBusy.into())
}
