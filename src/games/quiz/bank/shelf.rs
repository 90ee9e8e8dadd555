//! The copies of the banks that have been dropped on the window.

use crate::store::{File, FileError, FileKey, Limit, Storage};

/// Among the saves.
const SHELF: &str = "questions";

pub(crate) fn key(name: &str) -> FileKey {
    FileKey::saved(SHELF).child(FileKey::named(name).file_name())
}

pub(crate) fn names(storage: &dyn Storage) -> Vec<String> {
    let files = storage.list(&FileKey::saved(SHELF)).into_iter().filter(|found| !found.is_folder);
    let mut names: Vec<_> = files.map(|found| found.key.file_name()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_key(|name| name.to_lowercase());
    names
}

/// Keeps a copy unless there is one, and returns its name. It never replaces another file.
pub(crate) fn add(file: &File, storage: &dyn Storage) -> Result<String, FileError> {
    let is_same = |name: &String| {
        storage.read(&key(name), Limit::TABLE).is_ok_and(|kept| kept.bytes == file.bytes)
    };
    if let Some(known) = names(storage).into_iter().find(is_same) {
        return Ok(known);
    }
    let original = FileKey::named(&file.name);
    let ending = original.ending().map(|ending| format!(".{ending}")).unwrap_or_default();
    let stem = original.stem().trim_start_matches('.').to_owned();
    let numbered = |number: u64| match number {
        1 => key(&format!("{stem}{ending}")),
        _ => key(&format!("{stem} ({number}){ending}")),
    };
    Ok(storage.create((1..).map(numbered), &file.bytes)?.file_name())
}
