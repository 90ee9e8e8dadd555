use serde::{Deserialize, Serialize};

use crate::base::Checksum;
use crate::games::quiz::bank::Library;
use crate::games::quiz::rules::party::Skill;
use crate::games::quiz::rules::{Options, difficulty};
use crate::input::Seats;
use crate::store::{SaveFile, take_change};

/// Enough for the largest real banks, and well within the size of a save.
const MOST_SEEN: usize = 20_000;

/// What the quiz keeps between runs, besides the leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    pub(super) options: Options,
    /// Of the last player.
    pub(super) name: String,
    /// The identities of the questions that have been asked, the latest last.
    pub(crate) seen: Vec<Checksum>,
    pub(crate) library: Library,
    pub(crate) party: PartyChoices,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PartyChoices {
    /// By seat. A person who sits down takes the place of one.
    pub(crate) bots: [Option<Skill>; Seats::COUNT],
    #[serde(deserialize_with = "difficulty")]
    pub(crate) difficulty: u32,
}

impl Default for PartyChoices {
    fn default() -> Self {
        Self { bots: Default::default(), difficulty: Options::default().difficulty }
    }
}

impl SaveFile for Memory {
    const FILE_NAME: &str = "quiz.json";
    const VERSION: u32 = 1;
}

impl Memory {
    /// Only those that the player has changed from `before`.
    pub(super) fn take_options(&mut self, before: Options, now: Options) {
        let Options { difficulty, audience_percent } = &mut self.options;
        take_change(difficulty, &before.difficulty, &now.difficulty);
        take_change(audience_percent, &before.audience_percent, &now.audience_percent);
    }

    pub(crate) fn add_seen(&mut self, asked: &[Checksum]) {
        self.seen.retain(|question| !asked.contains(question));
        self.seen.extend(asked);
        self.seen.drain(..self.seen.len().saturating_sub(MOST_SEEN));
    }
}
