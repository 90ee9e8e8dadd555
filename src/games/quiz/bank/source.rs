//! Finding the question files, and asking for those that cannot be opened.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::contents::{Contents, Reading, Refusal};
use super::rows::Rows;
use super::{Charset, Choice, Leaderboard, Library, Pick, built_in, shelf};
use crate::games::quiz::rules::{Bank, Card};
use crate::store::{File, FileError, FileKey, Limit, Storage};
use crate::ui::Language;

const USUAL_FOLDER: &str = "source";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Questions,
    Orderings,
}

impl Wanted {
    const ALL: [Self; 2] = [Self::Questions, Self::Orderings];

    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Questions => "loim.csv",
            Self::Orderings => "sorok.csv",
        }
    }
}

/// The file that the multiple-choice questions are from, or would be if its doubt were settled.
pub(crate) struct Opened {
    pub(crate) key: FileKey,
    pub(crate) file: File,
    pub(crate) reading: Reading,
    pub(crate) encoding: Option<Charset>,
}

pub(crate) struct Source {
    /// `--source`, or the usual folder.
    pub(crate) usual: Option<FileKey>,
    /// What it has of each kind, or what the player has typed instead.
    usual_files: [Option<FileKey>; 2],
    /// From the command line, for those.
    told: Reading,
    pub(crate) choice: Choice,
    pub(crate) leaderboard: Leaderboard,
    /// With all its categories. The built-in questions stand in for a file that was not read.
    whole: Bank,
    pub(crate) opened: Option<Opened>,
    /// The files still to be asked for, and why.
    pub(crate) missing: Vec<(Wanted, Refusal)>,
    pub(crate) skipped: Vec<FileError>,
    pub(crate) remarks: Vec<FileError>,
}

impl Source {
    /// What is `given` outranks what the player chose last time.
    pub(crate) fn open(
        given: Option<&FileKey>,
        told: Reading,
        library: &Library,
        storage: &dyn Storage,
        language: Language,
    ) -> Self {
        let usual = Some(FileKey::named(USUAL_FOLDER)).filter(|usual| storage.is_folder(usual));
        let usual = given.cloned().or(usual);
        let (folder, usual_files) = match &usual {
            None => (None, [None, None]),
            Some(file) if is_a_file(file, storage) => (Some(file.folder()), [usual.clone(), None]),
            Some(folder) => {
                (usual.clone(), Wanted::ALL.map(|one| Some(folder.child(one.file_name()))))
            }
        };
        let mut source = Self {
            usual,
            usual_files,
            told,
            choice: if given.is_some() { Choice::default() } else { library.choice.clone() },
            leaderboard: Leaderboard::in_folder(
                folder.as_ref().filter(|folder| storage.is_folder(folder)),
            ),
            whole: Bank { questions: Arc::default(), orderings: Arc::default() },
            opened: None,
            missing: Vec::new(),
            skipped: Vec::new(),
            remarks: Vec::new(),
        };
        source.load(library, storage, language);
        source
    }

    /// Reads what is chosen afresh.
    pub(crate) fn load(&mut self, library: &Library, storage: &dyn Storage, language: Language) {
        (self.whole, self.opened) = (built_in(language), None);
        (self.missing, self.skipped, self.remarks) = Default::default();
        for wanted in Wanted::ALL {
            let (key, told) = match self.choice.of_mut(wanted).clone() {
                Pick::Usual => (self.usual_files[wanted as usize].clone(), self.told),
                Pick::BuiltIn => continue,
                Pick::Shelved(name) => (Some(shelf::key(&name)), Reading::default()),
            };
            match key.map(|key| self.read(wanted, key, told, library, storage)) {
                // There is no path to ask for: the player never gave one.
                Some(Err(Refusal::Unusable(error)))
                    if *self.choice.of_mut(wanted) != Pick::Usual =>
                {
                    *self.choice.of_mut(wanted) = Pick::BuiltIn;
                    self.remarks.push(error);
                }
                Some(Err(refusal)) => self.missing.push((wanted, refusal)),
                Some(Ok(())) | None => {}
            }
        }
    }

    fn read(
        &mut self,
        wanted: Wanted,
        key: FileKey,
        told: Reading,
        library: &Library,
        storage: &dyn Storage,
    ) -> Result<(), Refusal> {
        let file = storage.read(&key, Limit::TABLE)?;
        let settled = library.reading_of(&file);
        let reading = Reading {
            encoding: told.encoding.or(settled.encoding),
            answers: told.answers.or(settled.answers),
        };
        let contents = Contents::of(&file, reading)?;
        if wanted == Wanted::Orderings {
            self.whole.orderings = self.keep(contents.orderings()?);
            return Ok(());
        }
        let questions = contents.questions();
        if !matches!(questions, Err(Refusal::Unusable(_))) {
            self.opened = Some(Opened { key, file, reading, encoding: contents.encoding });
        }
        self.whole.questions = self.keep(questions?);
        Ok(())
    }

    fn keep<T>(&mut self, Rows { values, skipped, remarks, .. }: Rows<T>) -> Arc<[T]> {
        self.skipped.extend(skipped);
        self.remarks.extend(remarks);
        values.into()
    }

    /// Takes what was typed for the first missing file. It is read by the next [`Self::load`].
    pub(crate) fn take_path(&mut self, typed: &str, storage: &dyn Storage) {
        if let Some(&(wanted, _)) = self.missing.first() {
            let key = storage.key_for(typed);
            let is_folder = storage.is_folder(&key);
            self.usual_files[wanted as usize] =
                Some(if is_folder { key.child(wanted.file_name()) } else { key });
        }
    }

    /// What the player settles in the game outranks the command line.
    pub(crate) fn forget_what_was_told(&mut self) {
        self.told = Reading::default();
    }

    /// For this run, the built-in questions take the place of those that are missing.
    pub(crate) fn do_without_missing(&mut self) {
        for (wanted, _) in std::mem::take(&mut self.missing) {
            *self.choice.of_mut(wanted) = Pick::BuiltIn;
            self.opened.take_if(|_| wanted == Wanted::Questions);
        }
    }

    /// What the library knows the multiple-choice questions by.
    pub(crate) fn name(&self, language: Language) -> String {
        self.opened
            .as_ref()
            .map_or_else(|| language.code().to_owned(), |opened| opened.key.file_name())
    }

    /// With how many multiple-choice questions each has.
    pub(crate) fn categories(&self) -> BTreeMap<&str, u32> {
        let mut counts = BTreeMap::new();
        for question in self.whole.questions.iter() {
            *counts.entry(question.card.category()).or_default() += 1;
        }
        counts
    }

    /// A list that this would leave empty stays whole.
    pub(crate) fn bank_without(&self, categories: &BTreeSet<String>) -> Bank {
        fn narrowed<T: Clone>(all: &Arc<[T]>, is_kept: impl Fn(&T) -> bool) -> Arc<[T]> {
            match all.iter().filter(|one| is_kept(one)).count() {
                kept if kept == 0 || kept == all.len() => Arc::clone(all),
                _ => all.iter().filter(|one| is_kept(one)).cloned().collect(),
            }
        }
        let is_kept = |card: &Card| !categories.contains(card.category());
        Bank {
            questions: narrowed(&self.whole.questions, |question| is_kept(&question.card)),
            orderings: narrowed(&self.whole.orderings, |ordering| is_kept(&ordering.card)),
        }
    }
}

/// Of one that does not exist, only the name can tell.
fn is_a_file(key: &FileKey, storage: &dyn Storage) -> bool {
    storage.look_up(key).map_or(key.ending().is_some(), |found| !found.is_folder)
}
