use std::collections::BTreeMap;

use super::packet::{self, Heard, Packet};
use super::{Connector, Link, NetworkError, Notice, PeerId};
use crate::base::{TICKS_PER_SECOND, Tick};

const FORGOTTEN_AFTER: Tick = 3 * TICKS_PER_SECOND;
const MOST_GAMES: usize = 4;

/// Keeps asking the local network who is hosting.
pub(crate) struct Search {
    link: Box<dyn Link>,
    everyone: PeerId,
    found: BTreeMap<PeerId, (Notice, Tick)>,
    age: Tick,
}

impl Search {
    pub(crate) fn start(connector: &dyn Connector) -> Result<Self, NetworkError> {
        let (link, everyone) = connector.broadcast()?;
        Ok(Self { link, everyone, found: BTreeMap::new(), age: 0 })
    }

    pub(crate) fn tick(&mut self) {
        if self.age.is_multiple_of(TICKS_PER_SECOND / 2) {
            packet::send(&mut *self.link, &Packet::Search, self.everyone);
        }
        self.age += 1;
        self.found.retain(|_, (_, heard_at)| self.age - *heard_at < FORGOTTEN_AFTER);
        for (heard, from, _) in packet::receive(&mut *self.link) {
            if let Heard::Packet(Packet::Found(notice)) = heard
                && (self.found.len() < MOST_GAMES || self.found.contains_key(&from))
            {
                self.found.insert(from, (notice, self.age));
            }
        }
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = (PeerId, &Notice)> {
        self.found.iter().map(|(&address, (notice, _))| (address, notice))
    }
}
