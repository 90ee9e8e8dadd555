//! The last twenty matches, kept among the saves as `replays/match-N.replay`.

use std::cmp::Reverse;
use std::time::Duration;

use super::Replay;
use crate::store::{FileError, FileKey, Limit, Listed, Saves, Storage};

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
pub(crate) fn entries(storage: &dyn Storage) -> Vec<Entry> {
    let entry =
        |Listed { key, age, .. }| Entry { name: key.stem(), age, replay: read(&key, storage) };
    files(storage).into_iter().take(LISTED).map(entry).collect()
}

/// Writes a match under its key, which it is given the first time.
pub(crate) fn keep(saves: &mut Saves, key: &mut Option<FileKey>, bytes: &[u8]) {
    let storage = saves.storage();
    let written = match key {
        Some(key) => storage.write(key, bytes),
        None => storage.create(next_keys(storage), bytes).map(|new| *key = Some(new)),
    };
    if let Err(error) = written.and_then(|()| remove_the_oldest(storage)) {
        saves.report_unwritable(FOLDER, error);
    }
}

fn next_keys(storage: &dyn Storage) -> impl Iterator<Item = FileKey> {
    let newest = files(storage).iter().find_map(|file| number_of(&file.key)).unwrap_or(0);
    (newest + 1..).map(|number| FileKey::saved(FOLDER).child(format!("match-{number:04}.replay")))
}

/// A file that was renamed, is read-only, damaged or from a newer version is not ours to delete.
fn remove_the_oldest(storage: &dyn Storage) -> Result<(), FileError> {
    let numbered = files(storage).into_iter().filter(|file| number_of(&file.key).is_some());
    let is_ours = |file: &Listed| !file.is_read_only && read(&file.key, storage).is_ok();
    numbered.skip(KEPT).filter(is_ours).try_for_each(|file| storage.remove(&file.key))
}

fn read(key: &FileKey, storage: &dyn Storage) -> Result<Replay, FileError> {
    Replay::read(&storage.read(key, Limit::RECORDED)?)
}

fn files(storage: &dyn Storage) -> Vec<Listed> {
    let mut files = storage.list(&FileKey::saved(FOLDER));
    files.retain(|file| file.key.ending().is_some_and(|ending| ending == "replay"));
    files.sort_by_cached_key(|file| (Reverse(number_of(&file.key)), file.key.clone()));
    files
}

fn number_of(key: &FileKey) -> Option<u64> {
    key.stem().strip_prefix("match-")?.parse::<u32>().ok().map(u64::from)
}
