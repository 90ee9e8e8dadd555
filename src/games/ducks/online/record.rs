//! The match as the log has it. Nothing here is ever taken back, but for the guess at its round.

use super::Round;
use crate::base::Tick;
use crate::games::ducks::Plan;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::World;
use crate::net::{Rollback, room};

/// From a round's end to the next one's countdown.
const INTERMISSION: Tick = 260;

pub(crate) struct Record {
    /// Its tally counts a round from the moment that it is decided.
    pub(crate) contest: Contest,
    /// It records. Its own bots are never asked.
    pub(crate) driver: Driver,
    pub(crate) rollback: Rollback<Round>,
    /// From 1.
    pub(crate) round: u32,
    intermission: Tick,
}

impl Record {
    pub(crate) fn new(plan: Plan, seed: u64) -> Self {
        let mut contest = Contest::new(plan, seed);
        let (driver, rollback) = begin_round(&mut contest);
        Self { contest, driver, rollback, round: 1, intermission: 0 }
    }

    pub(crate) fn world(&self) -> &World {
        self.driver.world()
    }

    /// What to show; `None` while the guess has an end of the round that the log has not confirmed.
    pub(crate) fn guess(&self) -> Option<&World> {
        match self.world().outcome() {
            Some(_) => Some(self.world()),
            None => Some(&self.rollback.guess().world).filter(|guess| guess.outcome().is_none()),
        }
    }

    /// A stage has one round, however that ends.
    pub(crate) fn is_decided(&self) -> bool {
        self.contest.tally.champion().is_some()
            || self.world().is_quest() && self.world().outcome().is_some()
    }

    pub(crate) fn add(&mut self, held: &room::Inputs) {
        if self.is_decided() {
            return;
        }
        self.rollback.confirm(held);
        if let Some(inputs) = self.rollback.confirmed().played {
            let (events, world) = (self.driver.apply(inputs), self.driver.world());
            self.contest.tally.count_deeds(world, &events);
            if let Some(outcome) = world.outcome() {
                self.contest.tally.record(outcome);
                self.contest.close_round(&mut self.driver);
            }
        } else if self.world().outcome().is_some() {
            self.intermission += 1;
        }
        if self.intermission == INTERMISSION {
            (self.driver, self.rollback) = begin_round(&mut self.contest);
            (self.round, self.intermission) = (self.round + 1, 0);
        }
    }
}

fn begin_round(contest: &mut Contest) -> (Driver, Rollback<Round>) {
    let driver = contest.next_round();
    let round = Round::new(driver.world().clone(), &contest.plan().lineup);
    (driver, Rollback::new(round))
}
