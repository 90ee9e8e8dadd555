//! Guests coming and going.

use super::Hub;
use crate::net::room::feeder::Feeder;
use crate::net::room::node::{Alone, Common};
use crate::net::room::wire::{Hello, Sequel, ToGuest};
use crate::net::room::{MachineId, Millis, Peer};

const DROPPED_AFTER: Millis = 2000;
const RESTARTED_AFTER: Millis = 500;
const FORGOTTEN_AFTER: Millis = 120_000;

impl Hub {
    pub(in crate::net::room) fn admit(&mut self, peer: Peer, hello: Hello, common: &mut Common) {
        let holder = common.roster.holder_of(hello.ticket);
        let is_in = holder
            .and_then(|id| self.guests.get(&id))
            .is_some_and(|guest| guest.attempt == hello.attempt);
        if is_in
            || holder == Some(common.you)
            || hello.standing > Some(self.standing(&common.roster))
        {
            return common.peers.hang_up_after(peer, &ToGuest::Elsewhere);
        }
        // A page that is reloaded may be back before it has been missed.
        let is_silent = |id: &MachineId| {
            self.guests.get(id).is_some_and(|guest| common.now > guest.heard_at + RESTARTED_AFTER)
        };
        let earlier_run =
            common.roster.kin_of(hello.ticket).map(|machine| machine.id).find(is_silent);
        earlier_run.filter(|_| holder.is_none()).into_iter().for_each(|id| self.lose(id, common));
        let owners = common.owners();
        let you = match common
            .roster
            .admit(hello.ticket, &hello.crew, |id| owners.contains(&Some(id)))
        {
            Ok(id) => id,
            Err(trouble) => return common.peers.hang_up_after(peer, &ToGuest::Refused(trouble)),
        };
        common.roster.set_address(you, hello.address);
        self.lost.remove(&you);
        self.sequencer.hear_anew(you);
        let is_awaited = self.awaited.0.extract_if(.., |id| *id == you).count() > 0;
        if let (Some(log), Some(tail), true) = (&mut common.log, hello.tail, is_awaited) {
            log.extend(tail);
        }
        let log = common.log.as_ref();
        let kept = hello.bookmark.filter(|&mark| log.is_some_and(|log| log.begins_with(mark)));
        // Who comes after a match has ended has no need of it.
        let needed = log
            .filter(|log| log.is_open() || hello.bookmark.is_some_and(|mark| mark.of == log.id()));
        let (length, log) = match (kept, needed) {
            (Some(mark), _) => (Some(mark.length), Sequel::GoesOn),
            (None, Some(log)) => (Some(0), Sequel::Replaced(log.fixture.clone())),
            (None, None) => (None, Sequel::Over),
        };
        common
            .peers
            .send(peer, &ToGuest::Welcome { you, roster: Box::new(common.roster.clone()), log });
        let guest = Feeder::new(peer, hello.attempt, length, common.now);
        if let Some(earlier) = self.guests.insert(you, guest) {
            common.peers.hang_up(earlier.peer);
        }
    }

    pub(super) fn part_with(&mut self, id: MachineId, common: &mut Common) {
        self.guests.remove(&id).into_iter().for_each(|guest| common.peers.hang_up(guest.peer));
        self.sequencer.forget(id);
        if let Some(machine) = common.roster.machine_mut(id) {
            (machine.is_connected, machine.is_ready) = (false, false);
        }
    }

    pub(in crate::net::room) fn lose(&mut self, id: MachineId, common: &mut Common) {
        self.part_with(id, common);
        self.lost.insert(id, common.now);
        common.alone = Alone::Perhaps;
    }

    pub(super) fn count_the_missing(&mut self, common: &mut Common) {
        let now = common.now;
        let silent = self.guests.iter().filter(|(_, guest)| now > guest.heard_at + DROPPED_AFTER);
        for id in silent.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.lose(id, common);
        }
        // A host that is cut off must remember the others, to find them again.
        let (owners, keeps_all) = (common.owners(), common.alone == Alone::CutOff);
        let is_forgotten =
            |id, since| now > since + FORGOTTEN_AFTER && !keeps_all && !owners.contains(&Some(id));
        let roster = &mut common.roster;
        roster.machines.retain(|one| {
            !self.lost.get(&one.id).is_some_and(|&since| is_forgotten(one.id, since))
        });
        self.lost.retain(|&id, _| roster.machine(id).is_some());
    }
}
