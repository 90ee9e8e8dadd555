//! The show's leaderboard.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::store::SaveFile;

/// Those below are forgotten.
const MOST_ROWS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShowResult {
    pub(crate) name: String,
    /// The one that was paid. Currencies differ, so it is this that ranks.
    pub(crate) rung: u32,
    pub(crate) prize: u32,
    pub(crate) currency: String,
    pub(crate) right_answers: u32,
    pub(crate) seconds: u32,
}

impl ShowResult {
    /// Lower is better.
    fn standing(&self) -> impl Ord + use<> {
        (Reverse(self.rung), Reverse(self.right_answers), self.seconds)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShowBoard {
    /// The best first, and one for a name.
    pub(crate) results: Vec<ShowResult>,
}

impl SaveFile for ShowBoard {
    const FILE_NAME: &str = "quiz-show.json";
    const VERSION: u32 = 1;
}

impl ShowBoard {
    /// `None` if the name has as good a result already.
    pub(crate) fn rank_for(&self, new: &ShowResult) -> Option<u32> {
        let ahead = || self.results.iter().filter(|old| old.standing() <= new.standing());
        ahead().all(|old| old.name != new.name).then(|| ahead().count() as u32 + 1)
    }

    pub(crate) fn enter(&mut self, new: &ShowResult) {
        if let Some(rank) = self.rank_for(new) {
            self.results.retain(|old| old.name != new.name);
            self.results.insert(rank as usize - 1, new.clone());
            self.results.truncate(MOST_ROWS);
        }
    }
}
