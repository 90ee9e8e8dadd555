//! The list itself, what it can hold, and its save.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::stage::{Game, Identity, Kept, Offering, Players, Shared};
use crate::store::SaveFile;
use crate::ui::{Msg, Text};

pub(super) const MOST_ENTRIES: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    game: String,
    id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Playlist {
    /// `None` until it has been edited.
    entries: Option<Vec<Entry>>,
    /// The place of the one that is played next.
    next: usize,
    /// A game for one or two stays up until everyone has had a go.
    have_played: Vec<Identity>,
}

impl SaveFile for Playlist {
    const FILE_NAME: &str = "playlist.json";
    const VERSION: u32 = 1;
}

/// A match that one of the games offers.
#[derive(Clone)]
pub(super) struct Number {
    pub(super) game: Rc<dyn Game>,
    pub(super) offering: Offering,
}

impl Number {
    pub(super) fn players(&self) -> Players {
        self.game.players_of(&self.offering.id)
    }

    pub(super) fn name(&self) -> Text {
        let title = self.game.info().title;
        match self.offering.name.clone() {
            Some(mode) => Msg::GAME_AND_MODE.with("game", title).with("mode", mode),
            None => title.into(),
        }
    }

    fn entry(&self) -> Entry {
        Entry { game: self.game.info().id.to_owned(), id: self.offering.id.clone() }
    }
}

pub(super) struct Programme {
    /// All that the games offer.
    pub(super) choices: Vec<Number>,
    saved: Kept<Playlist>,
}

impl Programme {
    pub(super) fn load(games: &[Rc<dyn Game>], shared: &mut Shared) -> Self {
        let offered = games.iter().flat_map(|game| {
            let number = |offering| Number { game: Rc::clone(game), offering };
            game.offerings(shared).into_iter().map(number)
        });
        Self { choices: offered.collect(), saved: Kept::load(&mut shared.saves) }
    }

    /// As places in `choices`. An entry that no game offers today is left out.
    pub(super) fn list(&self) -> Vec<usize> {
        let Some(entries) = &self.saved.entries else { return self.usual() };
        let place = |entry: &Entry| self.choices.iter().position(|one| one.entry() == *entry);
        entries.iter().filter_map(place).take(MOST_ENTRIES).collect()
    }

    /// Each mode of the first game, with one match of each other game between them, and then
    /// the rest of those that everyone plays at once.
    fn usual(&self) -> Vec<usize> {
        let game_of = |place: usize| self.choices[place].game.info().id;
        let (first, mut others): (Vec<_>, Vec<_>) =
            (0..self.choices.len()).partition(|&place| game_of(place) == game_of(0));
        others.dedup_by_key(|place| game_of(*place));
        let mut list = Vec::new();
        for mode in first {
            list.push(mode);
            list.extend(others.pop());
        }
        list.extend(others);
        let is_for_all = |place: &usize| self.choices[*place].players() == Players::All;
        let rest = (0..self.choices.len()).filter(is_for_all).filter(|one| !list.contains(one));
        list.extend(rest.collect::<Vec<_>>());
        list
    }

    /// The place in the list of the match that is played next.
    pub(super) fn next(&self) -> usize {
        self.saved.next % self.list().len().max(1)
    }

    pub(super) fn up_next(&self) -> Option<Number> {
        self.list().get(self.next()).map(|&choice| self.choices[choice].clone())
    }

    pub(super) fn set_next(&mut self, place: usize, shared: &mut Shared) {
        self.saved.change(&mut shared.saves, |saved| {
            (saved.next, saved.have_played) = (place, Vec::new())
        });
    }

    /// At the match that is up.
    pub(super) fn has_played(&self, who: Identity) -> bool {
        self.saved.have_played.iter().any(|other| other.is(who))
    }

    pub(super) fn add_players(&mut self, players: &[Identity], shared: &mut Shared) {
        self.saved.change(&mut shared.saves, |saved| saved.have_played.extend(players));
    }

    pub(super) fn edit(&mut self, shared: &mut Shared, change: impl FnOnce(&mut Vec<usize>)) {
        let (mut list, was_up) = (self.list(), self.up_next().map(|number| number.entry()));
        change(&mut list);
        let entries: Vec<_> = list.into_iter().map(|choice| self.choices[choice].entry()).collect();
        self.saved.change(&mut shared.saves, |saved| saved.entries = Some(entries.clone()));
        if self.up_next().map(|number| number.entry()) != was_up {
            self.set_next(self.next(), shared);
        }
    }
}
