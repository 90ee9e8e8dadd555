use serde::{Deserialize, Serialize};

use crate::base::Checksum;
use crate::games::quiz::rules::Options;
use crate::store::SaveFile;

/// Enough for the largest real banks, and well within the size of a save.
const MOST_SEEN: usize = 20_000;

/// What the quiz keeps between runs, besides the leaderboard.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memory {
    pub(super) options: Options,
    /// Of the last player.
    pub(super) name: String,
    /// The identities of the questions that have been asked, the latest last.
    pub(super) seen: Vec<Checksum>,
}

impl SaveFile for Memory {
    const FILE_NAME: &str = "quiz.json";
    const VERSION: u32 = 1;
}

impl Memory {
    pub(super) fn add_seen(&mut self, asked: &[Checksum]) {
        self.seen.retain(|question| !asked.contains(question));
        self.seen.extend(asked);
        self.seen.drain(..self.seen.len().saturating_sub(MOST_SEEN));
    }
}
