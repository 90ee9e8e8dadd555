//! The last twenty matches, kept in the saves folder as `replays/match-N.replay`.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Replay;
use crate::store::{FileError, Saves, write_atomically};

const FOLDER: &str = "replays";
const KEPT: usize = 20;
/// Of the files that players have put there themselves, the browser lists no more than fit in this.
const LISTED: usize = 100;

pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) age: Duration,
    pub(crate) replay: Result<Replay, FileError>,
}

/// Newest first.
pub(crate) fn entries(saves: &Saves) -> Vec<Entry> {
    let entry = |path: PathBuf| Entry {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        age: fs::metadata(&path)
            .and_then(|file| file.modified())
            .ok()
            .and_then(|time| time.elapsed().ok())
            .unwrap_or_default(),
        replay: Replay::read(&path),
    };
    saves.folder().map(files_in).unwrap_or_default().into_iter().take(LISTED).map(entry).collect()
}

/// Writes a match under its number, which it is given the first time.
pub(crate) fn shelve(saves: &mut Saves, number: &mut Option<u64>, bytes: &[u8]) {
    saves.write_with(|folder| {
        let newest = || files_in(folder).iter().find_map(|path| number_of(path)).unwrap_or(0);
        let number = *number.get_or_insert_with(|| newest() + 1);
        fs::create_dir_all(folder.join(FOLDER))?;
        write_atomically(&folder.join(FOLDER).join(format!("match-{number:04}.replay")), bytes)?;

        // A file that was renamed, is damaged or is from a newer version is not ours to delete.
        let files = files_in(folder);
        let old = files.iter().filter(|path| number_of(path).is_some()).skip(KEPT);
        old.filter(|path| Replay::read(path).is_ok()).try_for_each(fs::remove_file)
    });
}

fn files_in(saves_folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(saves_folder.join(FOLDER))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == "replay")).collect();
    files.sort_by_cached_key(|path| (Reverse(number_of(path)), path.clone()));
    files
}

fn number_of(path: &Path) -> Option<u64> {
    path.file_stem()?.to_str()?.strip_prefix("match-")?.parse::<u32>().ok().map(u64::from)
}
