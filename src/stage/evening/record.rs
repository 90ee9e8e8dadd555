//! The evening's matches, as they are saved. Places and points follow from them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Report;
use crate::stage::{Identity, Nickname};
use crate::store::SaveFile;

/// Beyond these, the oldest no longer count.
const MOST_MATCHES: usize = 500;
const POINTS_BY_PLACE: [u32; 3] = [5, 3, 2];
const POINTS_FOR_PLAYING: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) who: Identity,
    pub(super) score: u32,
    #[serde(default)]
    pub(super) deeds: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Match {
    pub(super) game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    terms: Option<String>,
    pub(super) entries: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<u32>,
}

/// Where a score stands among a match's different scores.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    above: usize,
    below: usize,
}

impl Finish {
    pub(super) fn is_win(self) -> bool {
        self.above == 0 && self.below > 0
    }

    pub(super) fn is_last(self) -> bool {
        self.above > 0 && self.below == 0
    }

    /// A place is only worth something to who has beaten someone.
    pub(super) fn points(self) -> u32 {
        let earned = POINTS_BY_PLACE.get(self.above).filter(|_| self.below > 0);
        earned.copied().unwrap_or(POINTS_FOR_PLAYING)
    }
}

impl Report {
    /// What each person earns by it.
    pub(crate) fn points(&self) -> Vec<(Identity, u32)> {
        let played = Match::of(self);
        played.entries.iter().map(|entry| (entry.who, played.finish(entry).points())).collect()
    }
}

impl Match {
    pub(super) fn of(report: &Report) -> Self {
        let entries = report.placings.iter().map(|placing| Entry {
            who: placing.who,
            score: placing.score,
            deeds: (placing.deeds.iter().filter(|(_, count)| *count > 0))
                .map(|&(id, count)| (id.to_owned(), count))
                .collect(),
        });
        Self {
            game: report.scoring.game.id.to_owned(),
            terms: report.terms.clone(),
            entries: entries.collect(),
            rivals: report.rivals.clone(),
        }
    }

    pub(super) fn entry_of(&self, who: Identity) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.who.is(who))
    }

    pub(super) fn finish(&self, entry: &Entry) -> Finish {
        let people = self.entries.iter().map(|other| other.score);
        let scores: BTreeSet<_> = people.chain(self.rivals.iter().copied()).collect();
        let below = scores.range(..entry.score).count();
        Finish { above: scores.len() - below - 1, below }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::stage) struct Evening {
    pub(super) matches: Vec<Match>,
}

impl SaveFile for Evening {
    const FILE_NAME: &str = "evening.json";
    const VERSION: u32 = 1;
}

impl Evening {
    /// Someone's first go at a game for one meets the others' first goes, and so on.
    pub(super) fn add(&mut self, new: &Match) {
        let awaits_it = |old: &&mut Match| {
            new.terms.is_some()
                && (&old.game, &old.terms) == (&new.game, &new.terms)
                && new.entries.iter().all(|entry| old.entry_of(entry.who).is_none())
        };
        match self.matches.iter_mut().find(awaits_it) {
            Some(old) => old.entries.extend(new.entries.iter().cloned()),
            None => self.matches.push(new.clone()),
        }
        self.matches.drain(..self.matches.len().saturating_sub(MOST_MATCHES));
    }

    /// Not in a match where someone has that name already.
    pub(super) fn rename(&mut self, is_them: impl Fn(Identity) -> bool, name: Nickname) {
        for Match { entries, .. } in &mut self.matches {
            if entries.iter().all(|entry| entry.who.name != Some(name)) {
                let theirs = entries.iter_mut().filter(|entry| is_them(entry.who));
                theirs.for_each(|entry| entry.who.name = Some(name));
            }
        }
    }

    /// Their scores still hold their places, as a bot's do.
    pub(super) fn strike(&mut self, name: Nickname) {
        for Match { entries, rivals, .. } in &mut self.matches {
            let theirs = entries.extract_if(.., |entry| entry.who.name == Some(name));
            rivals.extend(theirs.map(|entry| entry.score));
        }
        self.matches.retain(|one| !one.entries.is_empty());
    }

    /// Each of their matches in turn.
    pub(super) fn matches_of(&self, who: Identity) -> impl Iterator<Item = (&Match, &Entry)> {
        self.matches.iter().filter_map(move |one| Some((one, one.entry_of(who)?)))
    }

    pub(in crate::stage) fn times_played(&self, game: &str, who: Identity) -> usize {
        self.matches_of(who).filter(|(one, _)| one.game == game).count()
    }
}
