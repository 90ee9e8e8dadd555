//! The player's own levels, kept among the saves as `levels/NAME.json`.

use unicode_normalization::UnicodeNormalization;

use super::Arena;
use crate::games::ducks::rules::Level;
use crate::store::{File, FileError, FileKey, Storage};

const MOST_LISTED: usize = 500;
const MOST_LETTERS: usize = 40;

pub(crate) fn folder() -> FileKey {
    FileKey::saved("levels")
}

/// In the order of their names.
pub(crate) fn files(storage: &dyn Storage) -> Vec<FileKey> {
    files_in(&folder(), storage).into_iter().take(MOST_LISTED).collect()
}

/// Hidden files, such as those that macOS leaves on a stick, are no levels.
pub(crate) fn files_in(folder: &FileKey, storage: &dyn Storage) -> Vec<FileKey> {
    let mut files: Vec<_> = storage.list(folder).into_iter().map(|file| file.key).collect();
    files.retain(|key| key.ending().is_some_and(|ending| ending.eq_ignore_ascii_case("json")));
    files.retain(|key| !key.file_name().starts_with('.'));
    files.sort();
    files
}

/// Those that a match can be played on, each with what the lobby's save calls it.
pub(crate) fn arenas(storage: &dyn Storage) -> Vec<(String, Arena)> {
    levels(storage).into_iter().filter(|(_, arena)| !arena.is_stage()).collect()
}

fn levels(storage: &dyn Storage) -> Vec<(String, Arena)> {
    let arena = |key: FileKey| {
        let arena = Arena::parse(&storage.document(&key).ok()?).ok()?;
        Some((format!("levels/{}", key.file_name()), arena))
    };
    files(storage).into_iter().filter_map(arena).collect()
}

/// The file of the level with this name, or else a free one. Any name at all makes a safe file name.
pub(crate) fn key_for(name: &str, storage: &dyn Storage) -> FileKey {
    let has_this_name = |key: &FileKey| {
        storage.document(key).is_ok_and(|file| {
            file.root().parse::<serde_json::Value>().is_ok_and(|level| level["name"] == name)
        })
    };
    candidates(name)
        .find(|key| !storage.has(key) || has_this_name(key))
        .expect("the numbers never run out")
}

fn candidates(name: &str) -> impl Iterator<Item = FileKey> {
    let letters: String =
        name.nfkd().filter(char::is_ascii).take(MOST_LETTERS).collect::<String>().to_lowercase();
    let words: Vec<_> = letters
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem = words.join("-");
    // Windows keeps short names such as `con` and `com1` for its devices.
    let stem = if stem.len() > 4 {
        stem
    } else {
        format!("level-{stem}").trim_end_matches('-').to_owned()
    };
    (1u64..).map(move |number| match number {
        1 => folder().child(format!("{stem}.json")),
        _ => folder().child(format!("{stem}-{number}.json")),
    })
}

/// Copies a level into the folder unless it is there already. It never replaces another.
pub(crate) fn import(file: &File, storage: &dyn Storage) -> Result<Level, FileError> {
    let level = Level::parse(&file.document()?.root())?;
    if levels(storage).iter().all(|(_, known)| *known.level != level) {
        storage.create(candidates(&level.name), &file.bytes)?;
    }
    Ok(level)
}
