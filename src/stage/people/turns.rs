//! Whose turn it is, in the games that are for one or two.

use super::Identity;
use crate::input::Seats;
use crate::stage::{Scoring, Shared};

impl Shared {
    /// Who plays next, and against whom if the game needs a second. Unless someone has been picked,
    /// they are those who have played it least tonight. Guests stand in where too few have joined.
    pub(crate) fn whose_turn(&self, scoring: &Scoring) -> [Identity; 2] {
        let mut queue = self.queue_for(scoring);
        let free = (0..Seats::COUNT).filter(|&seat| self.company.get(seat).is_none());
        queue.extend(free.map(Identity::guest));
        [queue[0], queue[1]]
    }

    /// All who have joined, in the order of their turns.
    pub(crate) fn queue_for(&self, scoring: &Scoring) -> Vec<Identity> {
        let picked = self.company.picked.as_ref().filter(|(game, _)| *game == scoring.game.id);
        let picked = picked.map_or(&[][..], |(_, seats)| seats);
        let mut queue: Vec<_> = self.company.people().map(|person| person.who).collect();
        queue.sort_by_cached_key(|&who| {
            let place = picked.iter().position(|&seat| seat == who.seat());
            (place.unwrap_or(picked.len()), self.evening.times_played(scoring.game.id, who))
        });
        queue
    }

    /// Until the next result is reported.
    pub(crate) fn give_turn(&mut self, scoring: &Scoring, to: &[Identity]) {
        self.company.picked = Some((scoring.game.id, to.iter().map(|who| who.seat()).collect()));
    }

    /// Whether there are two to play each other, and one has not been picked to play alone.
    pub(crate) fn has_two_up(&self, scoring: &Scoring) -> bool {
        let picked = self.company.picked.as_ref().filter(|(game, _)| *game == scoring.game.id);
        self.company.people().count() > 1 && picked.is_none_or(|(_, seats)| seats.len() > 1)
    }

    pub(crate) fn pass_turn(&mut self) {
        self.company.picked = None;
    }
}
