//! The adventure: stages in worlds, how far each player has come, and survival's records.

mod crew;
mod progress;
mod records;
mod trial;

#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use once_cell::sync::Lazy;
use serde_json::{Value, json};

pub(crate) use self::crew::{Crew, Difficulty, Preferences};
pub(super) use self::progress::{HAT_PRICES, Medals, Progress, Score};
pub(super) use self::records::{Records, Run};
pub(crate) use self::trial::play_stages;

use super::Arena;
use super::arenas::own;
use super::rules::{BossKind, BossPlan, Level, Stage, Theme, Thing};
use crate::store::{Document, FileError, FileKey, Storage};
use crate::ui::{Msg, Text};

/// Each file's stem and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/stages.rs"));
/// A map has so many stops.
pub(super) const STAGES_A_WORLD: usize = 7;
const MOST_STAGES: usize = 200;

/// One stage of a campaign.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    /// Its file's name, without the ending.
    pub(crate) id: String,
    pub(super) arena: Arena,
}

#[derive(Clone, Debug)]
pub(crate) struct Campaign {
    /// The name of its folder, under which progress is saved. The built-in one's is empty.
    pub(super) key: String,
    /// Never empty.
    pub(crate) stops: Vec<Stop>,
    pub(super) worlds: Vec<Range<usize>>,
}

impl Stop {
    pub(super) fn stage(&self) -> &Stage {
        self.arena.level.stage.as_ref().expect("a campaign holds only stages")
    }

    pub(super) fn has_boss(&self) -> bool {
        self.stage().boss.is_some()
    }

    /// The feather's is the last, and a stage need not have one.
    pub(super) fn medal_count(&self) -> usize {
        2 + self.arena.level.places_of(Thing::Feather).count()
    }

    fn new(id: String, level: Level) -> Self {
        Self { id, arena: Arena { id: None, level: Arc::new(level) } }
    }

    fn read(key: &FileKey, storage: &dyn Storage) -> Result<Self, FileError> {
        let file = storage.document(key)?;
        let level = Level::parse(&file.root())?;
        match level.stage {
            Some(_) => Ok(Self::new(key.stem(), level)),
            None => Err(file.root().error(Msg::FILE_NOT_A_STAGE)),
        }
    }
}

impl Campaign {
    pub(crate) fn built_in() -> &'static Self {
        static CAMPAIGN: Lazy<Campaign> = Lazy::new(|| {
            let stop = |&(id, text): &(&str, &str)| {
                let level =
                    Document::from_text(id, text).and_then(|file| Level::parse(&file.root()));
                Stop::new(id.to_owned(), level.expect("built-in stages are valid"))
            };
            Campaign::of(String::new(), FILES.iter().map(stop).collect())
        });
        &CAMPAIGN
    }

    /// A folder of stages, or one alone. It is played whole or not at all.
    pub(crate) fn read(key: &FileKey, storage: &dyn Storage) -> Result<Self, FileError> {
        let files =
            if storage.is_folder(key) { own::files_in(key, storage) } else { vec![key.clone()] };
        if !(1..=MOST_STAGES).contains(&files.len()) {
            let cause =
                Msg::FILE_STAGE_COUNT.quoting("most", MOST_STAGES).quoting("count", files.len());
            return Err(FileError::new(storage.place_of(key), cause));
        }
        let stops = files.iter().map(|file| Stop::read(file, storage)).collect::<Result<_, _>>()?;
        let name = Some(key.file_name()).filter(|name| !name.is_empty());
        Ok(Self::of(name.unwrap_or_else(|| storage.place_of(key)), stops))
    }

    /// The stages among the player's levels, where the editor saves them, and each folder there.
    pub(super) fn all_own(storage: &dyn Storage) -> Vec<Result<Self, FileError>> {
        let files = own::files(storage);
        let stops: Vec<_> =
            files.iter().filter_map(|file| Stop::read(file, storage).ok()).collect();
        let loose = (!stops.is_empty()).then(|| Ok(Self::of(own::folder().file_name(), stops)));
        let folders = storage.list(&own::folder()).into_iter().filter(|entry| entry.is_folder);
        let mut folders: Vec<_> = folders.map(|entry| entry.key).collect();
        folders.retain(|key| !own::files_in(key, storage).is_empty());
        folders.sort();
        loose.into_iter().chain(folders.iter().map(|key| Self::read(key, storage))).collect()
    }

    /// A world ends with a boss, or when its map is full.
    fn of(key: String, mut stops: Vec<Stop>) -> Self {
        stops.sort_by(|a, b| natord::compare_ignore_case(&a.id, &b.id));
        let (mut worlds, mut start) = (Vec::new(), 0);
        for (end, stop) in (1..).zip(&stops) {
            if stop.has_boss() || end - start == STAGES_A_WORLD || end == stops.len() {
                worlds.push(std::mem::replace(&mut start, end)..end);
            }
        }
        Self { key, stops, worlds }
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.key.is_empty()
    }

    pub(super) fn title(&self) -> Text {
        match self.key.as_str() {
            "" => Msg::ADVENTURE_TITLE.into(),
            key if key == own::folder().file_name() => Msg::OWN_STAGES.into(),
            key => Text::verbatim(key),
        }
    }

    pub(crate) fn place_of(&self, id: &str) -> Option<usize> {
        self.stops.iter().position(|stop| stop.id == id)
    }

    /// From 0.
    pub(super) fn world_of(&self, stop: usize) -> usize {
        self.worlds.partition_point(|world| world.end <= stop)
    }

    pub(super) fn theme_of(&self, world: usize) -> Theme {
        self.stops[self.worlds[world].start].arena.level.theme
    }

    /// Such as `2-5`, whatever its file is called.
    pub(super) fn number_of(&self, stop: usize) -> String {
        let world = self.world_of(stop);
        format!("{}-{}", world + 1, stop - self.worlds[world].start + 1)
    }

    /// What `list stages` prints.
    pub(crate) fn summaries(&self) -> impl Iterator<Item = Value> {
        self.stops.iter().enumerate().map(|(place, stop)| {
            let (level, stage) = (&stop.arena.level, stop.stage());
            json!({
                "id": stop.id, "world": self.world_of(place) + 1, "boss": stop.has_boss(),
                "name": level.name, "goal": stage.goal, "par_seconds": stage.par_seconds,
            })
        })
    }

    /// As the built-in adventure has it.
    pub(super) fn usual_boss(kind: BossKind) -> Option<BossPlan> {
        let mut bosses =
            Self::built_in().stops.iter().filter_map(|stop| stop.stage().boss.as_ref());
        bosses.find(|boss| boss.kind == kind).cloned()
    }
}
