//! Finding the question files, and asking for those that cannot be opened.

use super::{Leaderboard, Rows, built_in, encoding, sheets};
use crate::games::quiz::rules::Bank;
use crate::store::{FileError, FileKey, Limit, Storage, TextFile};
use crate::ui::Language;

const USUAL_FOLDER: &str = "source";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Questions,
    Orderings,
}

impl Wanted {
    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Questions => "loim.csv",
            Self::Orderings => "sorok.csv",
        }
    }
}

pub(crate) struct Source {
    /// The built-in questions stand in until a file has been read.
    pub(crate) bank: Bank,
    pub(crate) leaderboard: Leaderboard,
    /// The files still to be asked for, and why.
    pub(crate) missing: Vec<(Wanted, FileError)>,
    pub(crate) skipped: Vec<FileError>,
}

impl Source {
    pub(crate) fn open(given: Option<&FileKey>, storage: &dyn Storage, language: Language) -> Self {
        let usual = Some(FileKey::named(USUAL_FOLDER)).filter(|usual| storage.is_folder(usual));
        let (folder, files) = match given.cloned().or(usual) {
            None => (None, Vec::new()),
            Some(file) if is_a_file(&file, storage) => {
                (Some(file.folder()), vec![(Wanted::Questions, file)])
            }
            Some(folder) => {
                let files = [Wanted::Questions, Wanted::Orderings];
                let files = files.map(|wanted| (wanted, folder.child(wanted.file_name())));
                (Some(folder), files.into())
            }
        };
        let mut source = Self {
            bank: built_in(language),
            leaderboard: Leaderboard::in_folder(
                folder.as_ref().filter(|folder| storage.is_folder(folder)),
            ),
            missing: Vec::new(),
            skipped: Vec::new(),
        };
        for (wanted, key) in files {
            if let Err(error) = source.load(wanted, &key, storage) {
                source.missing.push((wanted, error));
            }
        }
        source
    }

    /// Tries what was typed as the first missing file.
    pub(crate) fn try_typed(&mut self, typed: &str, storage: &dyn Storage) -> bool {
        let Some(&(wanted, _)) = self.missing.first() else { return true };
        let mut key = storage.key_for(typed);
        if storage.is_folder(&key) {
            key = key.child(wanted.file_name());
        }
        match self.load(wanted, &key, storage) {
            Ok(()) => drop(self.missing.remove(0)),
            Err(error) => self.missing[0].1 = error,
        }
        self.missing.first().is_none_or(|(still, _)| *still != wanted)
    }

    fn load(
        &mut self,
        wanted: Wanted,
        key: &FileKey,
        storage: &dyn Storage,
    ) -> Result<(), FileError> {
        let file = encoding::text_of(&storage.read(key, Limit::TABLE)?)?;
        match wanted {
            Wanted::Questions => {
                self.bank.questions = self.keep(sheets::questions(&file)?, &file)?.into()
            }
            Wanted::Orderings => {
                self.bank.orderings = self.keep(sheets::orderings(&file)?, &file)?.into()
            }
        }
        Ok(())
    }

    fn keep<T>(&mut self, rows: Rows<T>, file: &TextFile) -> Result<Vec<T>, FileError> {
        let Rows { values, skipped, .. } = rows.or_refuse(file)?;
        self.skipped.extend(skipped);
        Ok(values)
    }
}

/// Of one that does not exist, only the name can tell.
fn is_a_file(key: &FileKey, storage: &dyn Storage) -> bool {
    storage.look_up(key).map_or(key.ending().is_some(), |found| !found.is_folder)
}
