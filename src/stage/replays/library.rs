//! A game's replays among the saves: its last twenty matches as `match-N.replay`, and those that
//! players have kept as `kept-NAME.replay`.

use std::cmp::Reverse;
use std::time::Duration;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::Recording;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::stage::Shared;
use crate::store::{File, FileError, FileKey, Limit, Listed, Saves, Storage};
use crate::ui::Msg;

/// A match that is abandoned sooner would only push a real one out.
const WORTH_KEEPING: Tick = 10 * TICKS_PER_SECOND;
const RECENT: usize = 20;
/// The browser reads every replay that it lists.
const LISTED: usize = 200;
/// In characters.
pub(crate) const LONGEST_NAME: usize = 24;
const KEPT_PREFIX: &str = "kept-";
/// What some system or other does not take in a file's name.
const RESERVED: &AsciiSet = &CONTROLS
    .add(b'/')
    .add(b'\\')
    .add(b':')
    .add(b'*')
    .add(b'?')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'|')
    .add(b'%');

pub(crate) struct Entry<R> {
    pub(crate) key: FileKey,
    pub(crate) age: Duration,
    pub(crate) replay: Result<R, FileError>,
}

impl<R> Entry<R> {
    /// What a player has called it. Only one with no name ever makes way for newer ones.
    pub(crate) fn name(&self) -> Option<String> {
        let stem = number_of(&self.key).is_none().then(|| self.key.stem())?;
        let decoded = |name| percent_decode_str(name).decode_utf8_lossy().into_owned();
        Some(stem.strip_prefix(KEPT_PREFIX).map_or_else(|| stem.clone(), decoded))
    }
}

/// The recent ones, newest first, and then the others by name.
pub(crate) fn entries<R: Recording>(storage: &dyn Storage) -> Vec<Entry<R>> {
    let entry = |Listed { key, age, .. }| Entry { age, replay: read(&key, storage), key };
    files(R::FOLDER, storage).into_iter().take(LISTED).map(entry).collect()
}

/// Keeps a replay that has been dropped on the window, under the name of its file.
pub(crate) fn take_dropped<R: Recording>(file: &File, shared: &mut Shared) {
    let (storage, stem) = (shared.storage(), FileKey::named(&file.name).stem());
    let stem = percent_decode_str(stem.trim_start_matches(KEPT_PREFIX)).decode_utf8_lossy();
    let name: String = stem.chars().take(LONGEST_NAME).collect();
    let is_same = |other: &Listed| {
        storage.read(&other.key, Limit::RECORDED).is_ok_and(|other| other.bytes == file.bytes)
    };
    let added =
        R::read(file).and_then(|_| match files(R::FOLDER, storage).into_iter().find(is_same) {
            Some(known) => Ok(known.key),
            None => storage.create(kept_keys(FileKey::saved(R::FOLDER), &name), &file.bytes),
        });
    match added {
        Ok(_) => shared.notices.post(Msg::REPLAY_ADDED.quoting("name", name)),
        Err(error) => shared.complain(error),
    }
}

/// With no number first, and then with one.
fn kept_keys(folder: FileKey, name: &str) -> impl Iterator<Item = FileKey> {
    let escaped = |letter: char| match letter.is_ascii() {
        true => utf8_percent_encode(&letter.to_string(), RESERVED).to_string(),
        false => letter.to_string(),
    };
    let name: String = name.chars().map(escaped).collect();
    let numbers = [String::new()].into_iter().chain((2_u64..).map(|number| format!(" {number}")));
    numbers.map(move |number| folder.child(format!("{KEPT_PREFIX}{name}{number}.replay")))
}

/// A name that is taken gets a number. Returns where the replay is now.
pub(crate) fn rename(
    key: &FileKey,
    name: &str,
    storage: &dyn Storage,
) -> Result<FileKey, FileError> {
    let mut keys = kept_keys(key.folder(), name);
    let new = keys.find(|new| new == key || !storage.has(new)).expect("the numbers have no end");
    if new != *key {
        storage.rename(key, &new)?;
    }
    Ok(new)
}

/// Makes it the newest of the recent ones again. Returns where it is now.
pub(crate) fn release<R: Recording>(
    key: &FileKey,
    storage: &dyn Storage,
) -> Result<FileKey, FileError> {
    let new = next_keys(R::FOLDER, storage)
        .find(|new| !storage.has(new))
        .expect("the numbers have no end");
    storage.rename(key, &new).map(|()| new)
}

/// Writes a match where the player has asked for it, if anywhere.
pub(crate) fn export(saves: &mut Saves, key: Option<&FileKey>, bytes: &[u8]) {
    if let Some(Err(error)) = key.map(|key| saves.storage().write(key, bytes)) {
        saves.report(Msg::NOTICE_NOT_WRITTEN, error);
    }
}

pub(crate) fn is_worth_keeping(ticks: Tick, has_a_result: bool) -> bool {
    ticks >= WORTH_KEEPING || has_a_result
}

/// Writes a match under its key, which it is given the first time.
pub(crate) fn store<R: Recording>(saves: &mut Saves, key: &mut Option<FileKey>, bytes: &[u8]) {
    let storage = saves.storage();
    let written = match key {
        Some(key) => storage.write(key, bytes),
        None => storage.create(next_keys(R::FOLDER, storage), bytes).map(|new| *key = Some(new)),
    };
    if let Err(error) = written.and_then(|()| remove_the_oldest::<R>(storage)) {
        saves.report_unwritable(R::FOLDER, error);
    }
}

fn next_keys(folder: &'static str, storage: &dyn Storage) -> impl Iterator<Item = FileKey> {
    let newest = files(folder, storage).iter().find_map(|file| number_of(&file.key)).unwrap_or(0);
    (newest + 1..)
        .map(move |number| FileKey::saved(folder).child(format!("match-{number:04}.replay")))
}

/// A file that was renamed, is read-only, damaged or from a newer version is not ours to delete.
fn remove_the_oldest<R: Recording>(storage: &dyn Storage) -> Result<(), FileError> {
    let numbered =
        files(R::FOLDER, storage).into_iter().filter(|file| number_of(&file.key).is_some());
    let is_ours = |file: &Listed| !file.is_read_only && read::<R>(&file.key, storage).is_ok();
    numbered.skip(RECENT).filter(is_ours).try_for_each(|file| storage.remove(&file.key))
}

fn read<R: Recording>(key: &FileKey, storage: &dyn Storage) -> Result<R, FileError> {
    R::read(&storage.read(key, Limit::RECORDED)?)
}

fn files(folder: &str, storage: &dyn Storage) -> Vec<Listed> {
    let mut files = storage.list(&FileKey::saved(folder));
    files.retain(|file| file.key.ending().is_some_and(|ending| ending == "replay"));
    files.sort_by_cached_key(|file| (Reverse(number_of(&file.key)), file.key.clone()));
    files
}

fn number_of(key: &FileKey) -> Option<u64> {
    key.stem().strip_prefix("match-")?.parse::<u32>().ok().map(u64::from)
}
