//! The people and bots that this machine brings to a room.

use std::collections::BTreeMap;

use super::cast::{BotSkill, Card, Local};
use crate::input::{Seat, Seats};
use crate::net::room::{Entrant, encode};
use crate::stage::{Identity, Shared};

/// A person's key is their seat at home, and the bots' come after those.
const FIRST_BOT: u8 = Seats::COUNT as u8;
const SETS_OF_KEYS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Crew {
    /// So many play if nobody has joined. They get the sets of keys in order, and any pads.
    guests: usize,
    only_watches: bool,
    bots: BTreeMap<u8, BotSkill>,
    teams: BTreeMap<u8, u8>,
}

impl Crew {
    pub(crate) fn of_guests(guests: usize) -> Self {
        Self { guests, ..Self::default() }
    }

    pub(super) fn watching() -> Self {
        Self { only_watches: true, ..Self::default() }
    }

    /// Whoever has this seat at home, as a game's own screen has them.
    pub(crate) fn seat(&mut self, seat: usize, bot: Option<BotSkill>, team: Option<u8>) {
        let key = seat as u8 + if bot.is_some() { FIRST_BOT } else { 0 };
        self.set_bot(key, bot);
        self.set_team(key, team);
    }

    pub(crate) fn add_bot(&mut self, skill: BotSkill) {
        let free = (0..FIRST_BOT).rev().find(|seat| !self.bots.contains_key(&(FIRST_BOT + seat)));
        free.into_iter().for_each(|seat| self.seat(seat.into(), Some(skill), None));
    }

    /// `None` takes it away.
    pub(super) fn set_bot(&mut self, key: u8, skill: Option<BotSkill>) {
        self.bots.remove(&key);
        self.bots.extend(skill.map(|skill| (key, skill)));
    }

    pub(super) fn set_team(&mut self, key: u8, team: Option<u8>) {
        self.teams.remove(&key);
        self.teams.extend(team.map(|team| (key, team)));
    }

    pub(super) fn team_of(&self, key: u8) -> Option<u8> {
        self.teams.get(&key).copied()
    }

    pub(super) fn skill_of(&self, key: u8) -> Option<BotSkill> {
        self.bots.get(&key).copied()
    }

    pub(super) fn stop_watching(&mut self) {
        (self.only_watches, self.guests) = (false, self.guests.max(1));
    }

    pub(super) fn people(&self, shared: &Shared) -> Vec<Local> {
        let guest = |seat| Local {
            who: Identity::guest(seat),
            devices: Seat::unclaimed((seat < SETS_OF_KEYS).then_some(seat)),
        };
        let joined = shared
            .company
            .people()
            .map(|one| Local { who: one.who, devices: Seat::with(one.device) });
        match shared.company.is_empty() {
            _ if self.only_watches => Vec::new(),
            true => (0..self.guests).map(guest).collect(),
            false => joined.collect(),
        }
    }

    pub(super) fn entrants(&self, shared: &Shared) -> Vec<Entrant> {
        let people = self.people(shared).into_iter().map(|Local { who, .. }| {
            let usual = Identity::guest(who.seat());
            let looks =
                Some((who.colour, who.hat)).filter(|&looks| looks != (usual.colour, usual.hat));
            (who.seat() as u8, Card { name: who.name, looks, bot: None })
        });
        let bots = self
            .bots
            .iter()
            .map(|(&key, &skill)| (key, Card { bot: Some(skill), ..Card::default() }));
        people
            .chain(bots)
            .map(|(key, card)| Entrant { key, card: encode(&card), team: self.team_of(key) })
            .collect()
    }
}
