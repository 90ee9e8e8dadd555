//! What a game tells the arcade about its matches.

use crate::gfx::Sprite;
use crate::stage::{GameInfo, Identity};
use crate::ui::Msg;

pub(super) const PLAYED: &str = "played";
pub(super) const WON: &str = "won";

/// How many of those who have joined play one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    All,
    /// Or one, against the computer.
    Two,
    One,
}

/// Something that is counted, for the lifetime figures and the awards.
#[derive(Debug)]
pub(crate) struct Deed {
    /// In the saves.
    pub(super) id: &'static str,
    pub(super) name: Msg,
    is_record: bool,
    /// For whoever has the most of it in an evening.
    pub(super) award: Option<(Msg, Sprite)>,
}

impl Deed {
    /// It adds up from match to match.
    pub(crate) const fn total(id: &'static str, name: Msg) -> Self {
        Self { id, name, is_record: false, award: None }
    }

    /// Only the best match counts.
    pub(crate) const fn record(id: &'static str, name: Msg) -> Self {
        Self { is_record: true, ..Self::total(id, name) }
    }

    pub(crate) const fn awarded(self, title: Msg, picture: Sprite) -> Self {
        Self { award: Some((title, picture)), ..self }
    }

    pub(super) fn add(&self, so_far: u32, more: u32) -> u32 {
        if self.is_record { so_far.max(more) } else { so_far.saturating_add(more) }
    }
}

#[derive(Debug)]
pub(crate) struct Scoring {
    pub(crate) game: &'static GameInfo,
    pub(crate) players: Players,
    pub(crate) deeds: &'static [Deed],
}

impl Scoring {
    /// The id and name of each lifetime figure. Who plays alone has nobody to win against yet.
    pub(in crate::stage) fn figures(&self) -> Vec<(&'static str, Msg)> {
        let won = (self.players != Players::One).then_some((WON, Msg::FIGURE_WON));
        let deeds = self.deeds.iter().map(|deed| (deed.id, deed.name));
        [(PLAYED, Msg::FIGURE_PLAYED)].into_iter().chain(won).chain(deeds).collect()
    }
}

/// How one person did.
pub(crate) struct Placing {
    pub(crate) who: Identity,
    /// A higher one is a better place, and equal ones share it.
    pub(crate) score: u32,
    /// By the ids of the game's [`Deed`]s.
    pub(crate) deeds: Vec<(&'static str, u32)>,
}

/// A finished match.
pub(crate) struct Report {
    pub(crate) scoring: &'static Scoring,
    pub(crate) placings: Vec<Placing>,
    /// The scores of bots and of people at other machines. They take places, but get no points.
    pub(crate) rivals: Vec<u32>,
    /// For a game for one: results under the same terms are placed against each other.
    pub(crate) terms: Option<String>,
}
