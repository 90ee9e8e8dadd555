//! The temporary files that become saves, and that a kill leaves behind.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::target::lock_folder;

const PREFIX: &str = ".explo-ducks-draft-";

pub(super) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    // An ordinary file, where `tempfile` would make one that only its owner can read.
    tempfile::Builder::new().prefix(PREFIX).make_in(folder, |draft| File::create_new(draft))
}

/// Only for whoever holds the folder's lock: no draft is then in use.
pub(super) fn clear(folder: &Path) {
    remove_if(folder, |name, _| name.starts_with(PREFIX));
}

/// A folder that is busy is left to the run that is writing there.
pub(super) fn clear_from_saves(saves: &Path) {
    for folder in [saves.to_owned(), saves.join("levels"), saves.join("replays")] {
        if let Ok(Some(_lock)) = lock_folder(&folder, Duration::ZERO) {
            clear(&folder);
            remove_if(&folder, is_of_the_first_release);
        }
    }
}

/// Those had a name that any program may use, so their content must be ours as well.
fn is_of_the_first_release(name: &str, path: &Path) -> bool {
    const STARTS: [&[u8]; 3] = [b"{\n  \"version\"", b"\x1f\x8b", b"\xef\xbb\xbf"];
    let is_random = |rest: &str| rest.len() == 6 && rest.chars().all(|c| c.is_ascii_alphanumeric());
    let mut start = Vec::new();
    name.strip_prefix(".tmp").is_some_and(is_random)
        && path.is_file()
        && File::open(path).and_then(|file| file.take(16).read_to_end(&mut start)).is_ok()
        && (start.is_empty() || STARTS.iter().any(|ours| start.starts_with(ours)))
}

fn remove_if(folder: &Path, is_left_over: impl Fn(&str, &Path) -> bool) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let path = entry.path();
        if is_left_over(&entry.file_name().to_string_lossy(), &path) {
            // One that will not go does no harm.
            let _ = fs::remove_file(path);
        }
    }
}
