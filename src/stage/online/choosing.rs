//! The game that a room is set to, and keeping its settings the same on every machine.

use std::rc::Rc;

use super::Table;
use super::session::Session;
use crate::net::room::{Terms, Wish};
use crate::stage::{Game, GameInfo, Shared};
use crate::store::{File, pack};
use crate::ui::cycle;

pub(super) struct Choosing {
    games: Vec<Rc<dyn Game>>,
    /// Each is laid when its game is first chosen.
    tables: Vec<Option<Box<dyn Table>>>,
    game: usize,
    adopted: Terms,
    /// The host's choices may have changed since the room last heard of them.
    pub(super) is_stale: bool,
}

impl Choosing {
    /// `table` is this game's, if it is not to be as it was last played.
    pub(super) fn new(game: &str, table: Option<Box<dyn Table>>, shared: &mut Shared) -> Self {
        let games = shared.games.clone();
        let game = games.iter().position(|one| one.info().id == game).unwrap_or(0);
        let mut tables: Vec<_> = games.iter().map(|_| None).collect();
        tables[game] = table;
        let mut choosing = Self { games, tables, game, adopted: Terms::default(), is_stale: false };
        choosing.table_of(game, shared);
        choosing
    }

    pub(super) fn table_of(
        &mut self,
        game: usize,
        shared: &mut Shared,
    ) -> Option<&mut Box<dyn Table>> {
        Some(self.tables.get_mut(game)?.get_or_insert_with(|| self.games[game].table(shared)))
    }

    pub(super) fn game(&self) -> usize {
        self.game
    }

    pub(super) fn info(&self) -> &'static GameInfo {
        self.games[self.game].info()
    }

    pub(super) fn table(&self) -> &dyn Table {
        self.tables[self.game].as_deref().expect("it was laid when its game was chosen")
    }

    pub(super) fn table_to_change(&mut self) -> &mut dyn Table {
        self.is_stale = true;
        self.tables[self.game].as_deref_mut().expect("it was laid when its game was chosen")
    }

    pub(super) fn step_game(&mut self, step: i32, shared: &mut Shared) {
        (self.game, self.is_stale) = (cycle(self.game, step, self.games.len()), true);
        self.table_of(self.game, shared);
    }

    pub(super) fn terms(&self) -> Terms {
        let choices = pack(&self.table().choices()).unwrap_or_default();
        Terms { game: self.game as u8, seats: *self.table().seats().end() as u8, choices }
    }

    /// The host tells the room, and a guest follows it.
    pub(super) fn agree_with(&mut self, session: &mut Session, shared: &mut Shared) {
        if session.is_host() {
            if std::mem::take(&mut self.is_stale) {
                session.wish(Wish::Terms(self.terms()));
            }
            self.adopted = Terms::default();
        } else if session.is_in() && self.adopted != session.roster.terms {
            self.adopted = session.roster.terms.clone();
            let document =
                File::new("the host's choices", self.adopted.choices.clone()).recorded_document();
            let (game, choices) =
                (usize::from(self.adopted.game), document.and_then(|file| file.root().parse()));
            if let Some(table) = self.table_of(game, shared) {
                choices.into_iter().for_each(|choices| table.adopt(choices));
                self.game = game;
            }
            // In case it comes to host.
            self.is_stale = true;
        }
    }
}
