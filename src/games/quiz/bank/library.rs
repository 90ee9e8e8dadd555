//! What the player has chosen among the banks, and settled about each.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::contents::{Contents, Reading, Refusal};
use super::examine::Found;
use super::source::Wanted;
use crate::base::Checksum;
use crate::store::{File, FileError};
use crate::ui::Msg;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pick {
    /// The source folder's, or the built-in ones if there is none.
    #[default]
    Usual,
    BuiltIn,
    /// By its file's name.
    Shelved(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choice {
    pub(crate) questions: Pick,
    pub(crate) orderings: Pick,
}

impl Choice {
    /// What a file could be chosen for.
    pub(crate) fn kind_of(file: &File, reading: Reading) -> Result<Wanted, FileError> {
        match Contents::of(file, reading)?.identify() {
            Ok(Found::Orderings(_)) => Ok(Wanted::Orderings),
            Ok(Found::Questions(_)) | Err(Refusal::Doubtful(_)) => Ok(Wanted::Questions),
            Ok(Found::Leaderboard(_)) => {
                Err(FileError::new(&file.name, Msg::FILE_IS_A_LEADERBOARD))
            }
            Err(Refusal::Unusable(error)) => Err(error),
        }
    }

    pub(crate) fn of_mut(&mut self, wanted: Wanted) -> &mut Pick {
        match wanted {
            Wanted::Questions => &mut self.questions,
            Wanted::Orderings => &mut self.orderings,
        }
    }

    /// For a file that has left the shelf.
    pub(crate) fn forget(&mut self, name: &str) {
        for pick in [&mut self.questions, &mut self.orderings] {
            if matches!(pick, Pick::Shelved(own) if own == name) {
                *pick = Pick::Usual;
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Library {
    pub(crate) choice: Choice,
    /// How many files have been dropped. It tells a quiz that is open of a new one.
    pub(crate) drops: u32,
    /// By the file's bytes, so that what was settled is never taken for true of another.
    readings: Vec<(Checksum, Reading)>,
    /// The categories that are switched off, by the bank's name.
    pub(crate) left_out: BTreeMap<String, BTreeSet<String>>,
}

impl Library {
    pub(crate) fn reading_of(&self, file: &File) -> Reading {
        let identity = (!self.readings.is_empty()).then(|| identity_of(file));
        let known = self.readings.iter().find(|(known, _)| Some(*known) == identity);
        known.map(|(_, reading)| *reading).unwrap_or_default()
    }

    pub(crate) fn forget(&mut self, name: &str) {
        self.choice.forget(name);
        self.left_out.remove(name);
    }

    pub(crate) fn settle(&mut self, file: &File, reading: Reading) {
        let identity = identity_of(file);
        self.readings.retain(|(known, _)| *known != identity);
        self.readings.push((identity, reading));
    }
}

fn identity_of(file: &File) -> Checksum {
    let mut checksum = Checksum::new();
    for &byte in &file.bytes {
        checksum.add(byte);
    }
    checksum
}
