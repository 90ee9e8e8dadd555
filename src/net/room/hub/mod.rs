//! The host's part.

mod comings;
mod wishes;

use std::collections::BTreeMap;

use super::feeder::{Feeder, LEAST_LEAD};
use super::node::{Alone, Common};
use super::sequencer::Sequencer;
use super::wire::{Report, Standing, ToGuest, ToHost};
use super::{Advice, Command, Entry, MachineId, Millis, Peer, Roster, SEATS};

/// A new host waits so long for the others, who may have more of the log.
const REGROUPING: Millis = 800;
const VERDICT_AWAITED: Millis = 5000;
const BETWEEN_ROSTERS: Millis = 50;
const BETWEEN_PINGS: Millis = 2000;
/// What a guest still lacks when the host leaves, it gets up to this many stretches of.
const MOST_LAST_STRETCHES: usize = 64;

pub(super) struct Hub {
    guests: BTreeMap<MachineId, Feeder>,
    sequencer: Sequencer,
    /// Those that have gone without a word, and when.
    pub(super) lost: BTreeMap<MachineId, Millis>,
    /// Those that a new host waits for, and until when.
    awaited: (Vec<MachineId>, Millis),
    /// As the guests have it, and since when.
    published: (Roster, Millis),
    /// Each seat's points, with the log's length then, and since when the guests have been waited for.
    verdict: Option<([u8; SEATS], usize, Millis)>,
    pinged_at: Millis,
    emoted_at: BTreeMap<MachineId, Millis>,
}

impl Hub {
    /// For the first host, and for each that takes over.
    pub(super) fn new(common: &mut Common) -> Self {
        let Common { roster, you, now, .. } = common;
        let others = roster.connected().map(|machine| machine.id).filter(|id| id != you);
        let lost: BTreeMap<_, _> = others.map(|id| (id, *now)).collect();
        let awaited: Vec<_> = lost.keys().copied().filter(|&id| id != roster.host).collect();
        for machine in &mut roster.machines {
            machine.is_connected = machine.id == *you || awaited.contains(&machine.id);
        }
        roster.machines.sort_by_key(|machine| (machine.id != *you, machine.id == roster.host));
        (roster.host, roster.term) = (*you, roster.term + 1);
        (roster.at_relay, roster.at_port) = Default::default();
        Self {
            guests: BTreeMap::new(),
            sequencer: Sequencer::new(awaited.iter().copied().chain([*you]), REGROUPING / 2, *now),
            lost,
            awaited: (awaited, *now + REGROUPING),
            published: Default::default(),
            verdict: None,
            pinged_at: *now,
            emoted_at: BTreeMap::new(),
        }
    }

    /// With a relay, a machine takes over only if its own link works, so the later term is the
    /// better. With none it cannot tell, and the first host may be the only one that can be called.
    pub(super) fn standing(&self, roster: &Roster) -> Standing {
        let term = i64::from(roster.term);
        (self.guests.len(), if roster.relay.is_some() { term } else { -term }, roster.host)
    }

    /// Whether so many are missing that the room may be going on elsewhere.
    pub(super) fn may_be_cut_off(&self) -> bool {
        self.lost.len() > self.guests.len() && self.awaited.0.is_empty()
    }

    fn is_regrouping(&self) -> bool {
        !self.awaited.0.is_empty()
    }

    pub(super) fn machine_at(&self, peer: Peer) -> Option<MachineId> {
        self.guests.iter().find(|(_, guest)| guest.peer == peer).map(|(&id, _)| id)
    }

    pub(super) fn hear(&mut self, from: MachineId, message: ToHost, common: &mut Common) {
        self.guests.entry(from).and_modify(|guest| guest.heard_at = common.now);
        match message {
            ToHost::Hello(_) => {}
            ToHost::Report(report) => self.take_report(from, &report, common),
            ToHost::Wish(wish) => self.grant(from, wish, common),
            ToHost::Address(address) => common.roster.set_address(from, address),
            ToHost::Command { of, id, bytes } => {
                let is_stewards = self.sequencer.steward == Some(from);
                // The log must stay as the others left it until they are back. They send it again.
                if let Some(log) =
                    common.log.as_mut().filter(|log| log.id() == of && !self.is_regrouping())
                {
                    log.push(Entry::Command(Command { machine: from, id, is_stewards, bytes }));
                }
            }
            ToHost::Goodbye => {
                self.part_with(from, common);
                let is_playing = common.owners().contains(&Some(from));
                common.roster.machines.retain(|machine| machine.id != from || is_playing);
            }
        }
    }

    fn take_report(&mut self, from: MachineId, report: &Report, common: &mut Common) {
        let guest = self.guests.get_mut(&from);
        let is_newest =
            guest.is_none_or(|guest| guest.hear(report, common.log.as_ref(), common.now));
        let Some(log) = common.log.as_ref().filter(|log| is_newest && log.is_open()) else {
            return;
        };
        if let Some(points) =
            self.sequencer.hear(from, report, log, common.now).filter(|_| !self.is_regrouping())
        {
            self.verdict.get_or_insert((points, log.entries().len(), common.now));
        }
    }

    /// A result stands only once the others have all that led to it, or have truly gone. Otherwise
    /// a host that is cut off would count one result, and the room another.
    fn settle_verdict(&mut self, common: &mut Common) {
        let Some((points, length, since)) = self.verdict else { return };
        let is_known = self.guests.values().all(|guest| guest.has_confirmed(length));
        let is_in_doubt = self.may_be_cut_off() && common.alone != Alone::Surely;
        if is_in_doubt {
            self.verdict = Some((points, length, common.now));
        } else if is_known || common.now > since + VERDICT_AWAITED {
            self.end_match(points, common);
        }
    }

    pub(super) fn advice_for(&self, id: MachineId) -> Advice {
        let lead = self.guests.get(&id).map_or(LEAST_LEAD, Feeder::lead);
        Advice {
            lead,
            is_steward: self.sequencer.steward == Some(id),
            checkpoint: self.sequencer.checkpoint,
        }
    }

    pub(super) fn heard_from(&self, id: MachineId) -> u32 {
        self.sequencer.heard_from(id)
    }

    pub(super) fn advance(&mut self, common: &mut Common) {
        let now = common.now;
        if now > self.awaited.1 {
            std::mem::take(&mut self.awaited.0)
                .into_iter()
                .for_each(|id| self.part_with(id, common));
        }
        self.count_the_missing(common);
        self.settle_verdict(common);
        let goes_on = !self.is_regrouping() && common.alone != Alone::CutOff;
        match common.log.as_mut().filter(|log| log.is_open() && goes_on) {
            Some(log) => self.sequencer.advance(log, common.you, now),
            None => self.sequencer.idle(now),
        }
        self.publish(common);
        for id in self.guests.keys().copied().collect::<Vec<_>>() {
            let (advice, heard) = (self.advice_for(id), self.heard_from(id));
            let feed = |guest: &mut Feeder| {
                guest.feed(common.log.as_ref(), advice, heard, &mut common.peers, now)
            };
            self.guests.entry(id).and_modify(feed);
        }
    }

    fn publish(&mut self, common: &mut Common) {
        if common.now > self.pinged_at + BETWEEN_PINGS {
            self.pinged_at = common.now;
            for machine in &mut common.roster.machines {
                machine.ping_ms = self.guests.get(&machine.id).map_or(0, Feeder::ping_ms);
            }
        }
        if common.now >= self.published.1 + BETWEEN_ROSTERS {
            self.send_roster(common);
        }
    }

    fn send_roster(&mut self, common: &mut Common) {
        if common.roster != self.published.0 {
            self.published = (common.roster.clone(), common.now);
            let message = ToGuest::Roster(Box::new(common.roster.clone()));
            self.guests.values().for_each(|guest| common.peers.send(guest.peer, &message));
        }
    }

    fn flush_log(&mut self, common: &mut Common) {
        let Some(log) = &common.log else { return };
        for guest in self.guests.values_mut() {
            (0..MOST_LAST_STRETCHES).all(|_| guest.send_stretch(log, &mut common.peers));
        }
    }

    /// Leaves the room to the guests.
    pub(super) fn bid_farewell(mut self, common: &mut Common) {
        self.send_roster(common);
        self.flush_log(common);
        self.guests
            .values()
            .for_each(|guest| common.peers.hang_up_after(guest.peer, &ToGuest::Farewell));
    }

    /// Gives way to another host, whom the guests then find by themselves.
    pub(super) fn abdicate(self, common: &mut Common) {
        self.guests.values().for_each(|guest| common.peers.hang_up(guest.peer));
    }
}
