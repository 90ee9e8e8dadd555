//! Finding the question files, and asking for those that cannot be opened.

use std::path::{Path, PathBuf};

use super::{Leaderboard, Rows, built_in, sheets};
use crate::games::quiz::rules::Bank;
use crate::store::{FileError, TextFile};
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
    pub(crate) fn open(given: Option<&Path>, saves: Option<&Path>, language: Language) -> Self {
        let place = given.or(Some(Path::new(USUAL_FOLDER)).filter(|usual| usual.is_dir()));
        let (folder, files) = match place {
            None => (None, Vec::new()),
            Some(file) if is_a_file(file) => {
                (folder_of(file), vec![(Wanted::Questions, file.to_owned())])
            }
            Some(folder) => {
                let files = [Wanted::Questions, Wanted::Orderings];
                (Some(folder), files.map(|wanted| (wanted, folder.join(wanted.file_name()))).into())
            }
        };
        let folder = folder.filter(|folder| folder.is_dir()).or(saves).map(PathBuf::from);
        let mut source = Self {
            bank: built_in(language),
            leaderboard: Leaderboard { folder },
            missing: Vec::new(),
            skipped: Vec::new(),
        };
        for (wanted, path) in files {
            if let Err(error) = source.load(wanted, &path) {
                source.missing.push((wanted, error));
            }
        }
        source
    }

    /// Tries what was typed as the first missing file. A file manager puts quotes round a path.
    pub(crate) fn try_path(&mut self, typed: &str) -> bool {
        let Some(&(wanted, _)) = self.missing.first() else { return true };
        let mut path = PathBuf::from(typed.trim().trim_matches(['"', '\'']));
        if let (Ok(rest), Some(home)) = (path.strip_prefix("~"), std::env::home_dir()) {
            path = home.join(rest);
        }
        if path.is_dir() {
            path.push(wanted.file_name());
        }
        match self.load(wanted, &path) {
            Ok(()) => drop(self.missing.remove(0)),
            Err(error) => self.missing[0].1 = error,
        }
        self.missing.first().is_none_or(|(still, _)| *still != wanted)
    }

    fn load(&mut self, wanted: Wanted, path: &Path) -> Result<(), FileError> {
        let file = TextFile::read_large(path)?;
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
fn is_a_file(path: &Path) -> bool {
    if path.exists() { !path.is_dir() } else { path.extension().is_some() }
}

fn folder_of(file: &Path) -> Option<&Path> {
    file.parent().map(|folder| if folder == Path::new("") { Path::new(".") } else { folder })
}
