//! The match as the host's log has it. Nothing here is ever taken back.

use super::protocol::{Packed, unpack};
use crate::base::Tick;
use crate::games::ducks::Plan;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::{Event, World};
use crate::store::Saves;

pub(crate) struct Record {
    /// Its tally counts a round from the moment that it is decided.
    pub(crate) contest: Contest,
    /// Its bots are never asked: their presses are in the log.
    pub(crate) driver: Driver,
    /// From 1.
    pub(crate) round: u32,
    /// Of all rounds, with the checksum after each tick.
    pub(super) log: Vec<(Packed, u64)>,
    is_between_rounds: bool,
}

impl Record {
    pub(super) fn new(plan: Plan, seed: u64) -> Self {
        let mut contest = Contest::new(plan, seed);
        Self {
            driver: contest.next_round(),
            contest,
            round: 1,
            log: Vec::new(),
            is_between_rounds: false,
        }
    }

    pub(crate) fn world(&self) -> &World {
        self.driver.world()
    }

    pub(crate) fn ticks(&self) -> Tick {
        self.log.len() as Tick
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.contest.tally.champion().is_some()
    }

    /// Does nothing unless a round is over and the match is not.
    pub(super) fn next_round(&mut self) {
        if self.is_between_rounds && !self.is_decided() {
            (self.driver, self.round) = (self.contest.next_round(), self.round + 1);
            self.is_between_rounds = false;
        }
    }

    pub(super) fn add(&mut self, packed: Packed) -> Vec<Event> {
        self.next_round();
        if self.is_between_rounds {
            return Vec::new();
        }
        let (events, world) = (self.driver.apply(unpack(packed)), self.driver.world());
        self.contest.tally.count_deeds(world, &events);
        self.log.push((packed, world.checksum().into()));
        if let Some(outcome) = world.outcome() {
            self.contest.tally.record(outcome);
            self.close_round();
        }
        events
    }

    fn close_round(&mut self) {
        self.contest.close_round(&mut self.driver);
        self.is_between_rounds = true;
    }

    /// The rounds so far. With `is_the_end`, one that is under way is kept as it stands.
    pub(crate) fn save(&mut self, is_the_end: bool, saves: &mut Saves) {
        if is_the_end {
            self.close_round();
        }
        self.contest.save(saves);
    }
}
