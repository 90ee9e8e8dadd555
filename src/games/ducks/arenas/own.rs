//! The player's own levels, kept in the saves folder as `levels/NAME.json`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::Arena;
use crate::games::ducks::rules::Level;
use crate::store::{Document, FileError, Saves, write_atomically};

const MOST_LISTED: usize = 500;
const MOST_LETTERS: usize = 40;

pub(crate) fn folder(saves: &Saves) -> Option<PathBuf> {
    Some(saves.folder()?.join("levels"))
}

/// In the order of their names.
pub(crate) fn files(saves: &Saves) -> Vec<PathBuf> {
    let paths =
        folder(saves).and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let mut files: Vec<_> = paths
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|found| found == "json"))
        .collect();
    files.sort();
    files.truncate(MOST_LISTED);
    files
}

/// Those that can be played, each with what the lobby's save calls it.
pub(crate) fn arenas(saves: &Saves) -> Vec<(String, Arena)> {
    let arena = |path: PathBuf| {
        let level = Arc::new(Level::parse(&Document::read(&path).ok()?.root()).ok()?);
        Some((format!("levels/{}", path.file_name()?.display()), Arena { id: None, level }))
    };
    files(saves).into_iter().filter_map(arena).collect()
}

/// The file of the level with this name, or else a free one. Any name at all makes a safe file name.
pub(crate) fn path_for(name: &str, folder: &Path) -> PathBuf {
    let has_this_name = |path: &Path| {
        Document::read(path).is_ok_and(|file| {
            file.root().parse::<serde_json::Value>().is_ok_and(|level| level["name"] == name)
        })
    };
    candidates(name, folder)
        .find(|path| !path.exists() || has_this_name(path))
        .expect("the numbers never run out")
}

fn candidates(name: &str, folder: &Path) -> impl Iterator<Item = PathBuf> {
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
    (1u64..).map(move |number| {
        folder.join(if number == 1 {
            format!("{stem}.json")
        } else {
            format!("{stem}-{number}.json")
        })
    })
}

/// Copies a level into the folder unless it is there already. It never replaces another.
pub(crate) fn import(file: &Path, saves: &mut Saves) -> Result<Level, FileError> {
    let level = Level::parse(&Document::read(file)?.root())?;
    if arenas(saves).iter().all(|(_, known)| *known.level != level) {
        saves.write_with(|saves| {
            let folder = saves.join("levels");
            fs::create_dir_all(&folder)?;
            let free = candidates(&level.name, &folder)
                .find(|path| !path.exists())
                .expect("the numbers never run out");
            write_atomically(&free, &fs::read(file)?)
        });
    }
    Ok(level)
}
