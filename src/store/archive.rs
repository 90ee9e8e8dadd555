//! All the saves as one file: a zip of their folder, with a label that gives its version.

use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{File, FileError, FileKey, Limit, Listed, Storage};
use crate::lang::Msg;

const LABEL: &str = "explo-ducks-saves.json";
const VERSION: u32 = 1;
const MOST_FILES: usize = 5000;
/// A campaign's stages lie deepest, in a folder within a folder.
const MOST_DEPTH: usize = 3;
/// They are large, and the game never reads them.
const LEFT_OUT: [&str; 2] = [Archive::BACKUPS, "clips"];
/// On some system, each of these in a name leads out of its folder.
const ESCAPES: [char; 2] = ['\\', ':'];

/// Each file's bytes, by its path among the saves.
#[derive(Clone, Debug)]
pub(crate) struct Archive(Vec<(String, Vec<u8>)>);

impl Archive {
    /// Not `.zip`, which Safari would unpack as it arrives.
    pub(crate) const ENDING: &str = "saves";
    /// The folder of the saves where archives are kept.
    pub(crate) const BACKUPS: &str = "backups";

    pub(crate) fn of(storage: &dyn Storage) -> Result<Self, FileError> {
        let (whole, mut files, mut size) = (storage.place_of(&FileKey::saved("")), Vec::new(), 0);
        for (path, Listed { key, .. }) in storage.saved_files() {
            if LEFT_OUT.iter().any(|folder| path.starts_with(&format!("{folder}/"))) {
                continue;
            }
            let file = storage.read(&key, Limit::TABLE)?;
            file.check_size(Limit::TABLE)?;
            size += file.bytes.len();
            Limit::UNPACKED.check(&whole, size)?;
            files.push((path.replace(ESCAPES, "_"), file.bytes));
            check_count(&whole, files.len())?;
        }
        Ok(Self(files))
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(path, _)| path.as_str())
    }

    /// For a file called `name`. It refuses to be too large to be read again.
    pub(crate) fn to_bytes(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let label = (LABEL.to_owned(), format!("{{\"version\": {VERSION}}}\n").into_bytes());
        let pack = || -> io::Result<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in self.0.iter().filter(|(path, _)| path != LABEL).chain([&label]) {
                zip.start_file(path.as_str(), SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        let bytes = pack().map_err(|cause| FileError::unwritable(name, &cause))?;
        Limit::TABLE.check(name, bytes.len()).map(|()| bytes)
    }

    /// One that is cut off has lost its label, and is known by its name.
    pub(crate) fn is_in(file: &File) -> bool {
        ZipArchive::new(Cursor::new(&file.bytes)).is_ok_and(|zip| root_of(&zip).is_some())
            || FileKey::named(&file.name).ending().is_some_and(|ending| ending == Self::ENDING)
    }

    /// All of it or nothing. Someone may have unpacked it, and zipped the folder again.
    pub(crate) fn read(file: &File) -> Result<Self, FileError> {
        file.check_size(Limit::TABLE)?;
        let damaged = || FileError::new(&file.name, Msg::FILE_NOT_SAVES);
        let mut zip = ZipArchive::new(Cursor::new(&file.bytes)).map_err(|_| damaged())?;
        let root = root_of(&zip).ok_or_else(damaged)?;
        let (mut files, mut size) = (Vec::new(), 0);
        check_count(&file.name, zip.len() - 1)?;
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(|_| damaged())?;
            let name = entry.name().map_err(|_| damaged())?.into_owned();
            let Some(path) = name.strip_prefix(&root).filter(|_| entry.is_file()) else { continue };
            let place = format!("{} [{path}]", file.name);
            if !stays_inside(path) {
                return Err(FileError::new(place, Msg::FILE_OUTSIDE_SAVES));
            }
            let mut bytes = Vec::new();
            let most = Limit::TABLE.bytes() as u64 + 1;
            entry.take(most).read_to_end(&mut bytes).map_err(|_| damaged())?;
            size += bytes.len();
            Limit::TABLE.check(&place, bytes.len())?;
            Limit::UNPACKED.check(&file.name, size)?;
            if path == LABEL {
                File::new(place, bytes).document()?.root().refuse_if_newer_than(VERSION)?;
            } else if !path.split('/').any(|part| part.starts_with('.')) {
                files.push((path.to_owned(), bytes));
            }
        }
        Ok(Self(files))
    }

    /// Files that are not in it stay. Those that it replaces are first kept in an archive of their
    /// own, whose key it returns.
    pub(crate) fn unpack(&self, storage: &dyn Storage) -> Result<Option<FileKey>, FileError> {
        let (mut replaced, mut changes) = (Vec::new(), Vec::new());
        for (path, bytes) in &self.0 {
            let key = FileKey::saved(path);
            match storage.has(&key).then(|| storage.read(&key, Limit::TABLE)).transpose()? {
                Some(old) if old.bytes == *bytes => continue,
                Some(old) => {
                    old.check_size(Limit::TABLE)?;
                    replaced.push((path.clone(), old.bytes));
                }
                None => {}
            }
            changes.push((key, bytes));
        }
        let keys = (1_u64..).map(|number| {
            FileKey::saved(Self::BACKUPS).child(format!("before-import-{number}.{}", Self::ENDING))
        });
        let backup = match replaced.is_empty() {
            true => None,
            false => Some(storage.create(keys, &Self(replaced).to_bytes(Self::BACKUPS)?)?),
        };
        changes.into_iter().try_for_each(|(key, bytes)| storage.write(&key, bytes))?;
        Ok(backup)
    }
}

/// The folder that has the label, with its last slash.
fn root_of(zip: &ZipArchive<Cursor<&Vec<u8>>>) -> Option<String> {
    let roots =
        zip.file_names().flatten().filter_map(|name| Some(name.strip_suffix(LABEL)?.to_owned()));
    roots.filter(|root| root.is_empty() || root.ends_with('/')).min_by_key(String::len)
}

fn stays_inside(path: &str) -> bool {
    let is_plain = |part: &str| !matches!(part.trim(), "" | "." | "..") && !part.contains(ESCAPES);
    path.split('/').count() <= MOST_DEPTH && path.split('/').all(is_plain)
}

fn check_count(name: &str, count: usize) -> Result<(), FileError> {
    let too_many = || FileError::new(name, Msg::FILE_TOO_MANY_FILES.quoting("limit", MOST_FILES));
    if count > MOST_FILES { Err(too_many()) } else { Ok(()) }
}

impl dyn Storage + '_ {
    /// With their paths, in the order of those. Hidden ones are none of ours.
    pub(crate) fn saved_files(&self) -> Vec<(String, Listed)> {
        let (mut files, mut folders) = (Vec::new(), vec![(String::new(), FileKey::saved(""))]);
        while let Some((above, folder)) = folders.pop().filter(|_| files.len() <= MOST_FILES) {
            for found in self.list(&folder) {
                let (name, depth) = (found.key.file_name(), above.matches('/').count() + 1);
                match found.is_folder {
                    _ if name.starts_with('.') => {}
                    true if depth < MOST_DEPTH => {
                        folders.push((format!("{above}{name}/"), found.key))
                    }
                    true => {}
                    false => files.push((format!("{above}{name}"), found)),
                }
            }
        }
        files.sort_by(|(one, _), (other, _)| one.cmp(other));
        files
    }
}
