//! The levels that can be played: those in `levels/`, and the player's own files.

pub(super) mod own;

use std::sync::Arc;

use once_cell::sync::Lazy;
use serde::Serialize;

use super::rules::{Level, Theme};
use crate::store::{Document, FileError};
use crate::ui::{Msg, Text};

/// Stands where an arena's id would, for a new arena each round.
pub(crate) const SHUFFLE: &str = "shuffle";

/// Each file's stem and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The chooser's order. A level that is not listed comes last, under the name in its file.
const TITLES: &[(&str, Msg)] = &[
    ("pond", Msg::ARENA_POND),
    ("reeds", Msg::ARENA_REEDS),
    ("sphinx", Msg::ARENA_SPHINX),
    ("lighthouse", Msg::ARENA_LIGHTHOUSE),
    ("pithead", Msg::ARENA_PITHEAD),
    ("carousel", Msg::ARENA_CAROUSEL),
    ("manor", Msg::ARENA_MANOR),
    ("rink", Msg::ARENA_RINK),
    ("siege", Msg::ARENA_SIEGE),
    ("duel", Msg::ARENA_DUEL),
    ("oasis", Msg::ARENA_OASIS),
    ("crypt", Msg::ARENA_CRYPT),
    ("meadow", Msg::ARENA_MEADOW),
    ("glacier", Msg::ARENA_GLACIER),
    ("temple", Msg::ARENA_TEMPLE),
    ("moat", Msg::ARENA_MOAT),
    ("snowflake", Msg::ARENA_SNOWFLAKE),
    ("keep", Msg::ARENA_KEEP),
    ("galleon", Msg::ARENA_GALLEON),
    ("dunes", Msg::ARENA_DUNES),
    ("rings", Msg::ARENA_RINGS),
    ("geode", Msg::ARENA_GEODE),
    ("mausoleum", Msg::ARENA_MAUSOLEUM),
    ("ramparts", Msg::ARENA_RAMPARTS),
    ("orchard", Msg::ARENA_ORCHARD),
    ("sandbar", Msg::ARENA_SANDBAR),
    ("shaft", Msg::ARENA_SHAFT),
    ("tightrope", Msg::ARENA_TIGHTROPE),
    ("pumpkins", Msg::ARENA_PUMPKINS),
    ("igloo", Msg::ARENA_IGLOO),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arena {
    /// `None` for a player's own file.
    pub(super) id: Option<&'static str>,
    pub(crate) level: Arc<Level>,
}

/// What `list arenas` says of one.
#[derive(Serialize)]
struct Summary {
    id: &'static str,
    theme: Theme,
    width: i32,
    height: i32,
    ducks: usize,
}

impl Arena {
    pub(super) fn built_in() -> &'static [Self] {
        static ARENAS: Lazy<Vec<Arena>> = Lazy::new(|| {
            let load = |&(id, text): &(&'static str, &str)| {
                let level =
                    Document::from_text(id, text).and_then(|file| Level::parse(&file.root()));
                Arena { id: Some(id), level: Arc::new(level.expect("built-in levels are valid")) }
            };
            let mut arenas: Vec<_> = FILES.iter().map(load).collect();
            arenas.sort_by_key(|arena| arena.listing().unwrap_or(usize::MAX));
            arenas
        });
        &ARENAS
    }

    pub(crate) fn with_room_for(ducks: usize) -> impl Iterator<Item = &'static Self> + Clone {
        Self::built_in().iter().filter(move |arena| arena.capacity() >= ducks)
    }

    /// Fixed, so that a command that names no arena keeps its results as arenas are added.
    pub(crate) fn default_for(ducks: usize) -> &'static Self {
        let mut defaults = ["pond", "meadow"].into_iter().filter_map(Self::called);
        defaults.find(|arena| arena.capacity() >= ducks).expect("the meadow seats all eight")
    }

    /// By its id or its English name, in any letter case.
    pub(crate) fn called(name: &str) -> Option<&'static Self> {
        let is_called = |known: &str| name.eq_ignore_ascii_case(known);
        Self::built_in()
            .iter()
            .find(|arena| arena.id.is_some_and(is_called) || is_called(&arena.level.name))
    }

    pub(crate) fn ids() -> impl Iterator<Item = &'static str> {
        Self::built_in().iter().filter_map(|arena| arena.id)
    }

    pub(crate) fn summaries() -> impl Iterator<Item = impl Serialize> {
        let summary = |arena: &'static Self| {
            let Level { theme, terrain, .. } = &*arena.level;
            let (width, height) = (terrain.width(), terrain.height());
            Some(Summary { id: arena.id?, theme: *theme, width, height, ducks: arena.capacity() })
        };
        Self::built_in().iter().filter_map(summary)
    }

    /// From a player's own file.
    pub(crate) fn parse(file: &Document) -> Result<Self, FileError> {
        Ok(Self { id: None, level: Arc::new(Level::parse(&file.root())?) })
    }

    /// As a replay or a host names it. An id that this version does not know is dropped.
    pub(super) fn recorded(id: Option<&str>, level: Arc<Level>) -> Self {
        Self { id: Self::ids().find(|&known| Some(known) == id), level }
    }

    pub(crate) fn capacity(&self) -> usize {
        self.level.starts.len()
    }

    pub(crate) fn is_stage(&self) -> bool {
        self.level.stage.is_some()
    }

    pub(super) fn title(&self) -> Text {
        let of_stage = self.level.stage.as_ref().and_then(|stage| stage.title.clone());
        let own = || of_stage.map_or_else(|| Text::verbatim(&self.level.name), Text::from);
        self.listing().map_or_else(own, |at| TITLES[at].1.into())
    }

    fn listing(&self) -> Option<usize> {
        TITLES.iter().position(|(id, _)| Some(*id) == self.id)
    }
}

#[cfg(test)]
mod tests;
