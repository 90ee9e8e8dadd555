//! Going from one part to another.

use super::{Node, Role};
use crate::net::room::guest::Guest;
use crate::net::room::hub::Hub;
use crate::net::room::log::Log;
use crate::net::room::search::SHORTEST_PAUSE;
use crate::net::room::wire::{Sequel, ToHost};
use crate::net::room::{Action, Address, Entry, MachineId, Peer, Purpose, Roster, Trouble, Update};

impl Node {
    pub(super) fn open_room(&mut self, mut roster: Roster) {
        match roster.admit(self.request.ticket, &self.request.crew, |_| false) {
            Ok(you) => {
                self.enter(you, roster);
                self.take_over();
            }
            Err(trouble) => self.end(Some(trouble)),
        }
    }

    fn enter(&mut self, you: MachineId, roster: Roster) {
        if self.common.you == 0 {
            // A relay that only a peer has named is never called.
            let came_by_code = matches!(self.request.purpose, Purpose::Join(Address::Code(_)));
            let uses_relay = came_by_code || roster.relay.is_some() && roster.relay == self.relay;
            self.common.peers.actions.push(Action::Listen { secret: roster.secret, uses_relay });
        }
        (self.common.you, self.common.roster) = (you, roster);
    }

    pub(super) fn take_over(&mut self) {
        self.end_search(None);
        self.step_down();
        self.role = Role::Host(Box::new(Hub::new(&mut self.common)));
        (self.probed_at, self.common.alone) = Default::default();
        self.common.desk.start_afresh();
        self.common.peers.actions.push(Action::OpenDoors(self.common.roster.code));
    }

    pub(super) fn follow(&mut self, peer: Peer, you: MachineId, roster: Roster, log: Sequel) {
        let was_hosting = matches!(self.role, Role::Host(_));
        let had_no_link = self.search.as_ref().is_some_and(|search| search.cut_off_at.is_some());
        if was_hosting || had_no_link || self.common.roster.host == roster.host {
            self.common.desk.mention(Update::WasCutOff);
        }
        match log {
            Sequel::GoesOn => self.common.desk.start_afresh(),
            Sequel::Replaced(fixture) => self.common.replace_log(Log::new(fixture)),
            Sequel::Over => self.common.log.iter_mut().for_each(|log| _ = log.push(Entry::End)),
        }
        self.end_search(Some(peer));
        self.step_down();
        self.enter(you, roster);
        self.role = Role::Guest(Guest::new(peer, self.common.now));
    }

    pub(super) fn succeed_the_host(&mut self) {
        self.end_search(None);
        self.step_down();
        let (owners, roster) = (self.common.owners(), &mut self.common.roster);
        let host = roster.host;
        roster.machine_mut(host).into_iter().for_each(|machine| machine.is_connected = false);
        roster.machines.retain(|machine| machine.id != host || owners.contains(&Some(host)));
        self.begin_search(self.addresses(false, |machine| machine.is_connected), SHORTEST_PAUSE);
    }

    fn step_down(&mut self) {
        match std::mem::replace(&mut self.role, Role::Adrift) {
            Role::Host(hub) => {
                hub.abdicate(&mut self.common);
                self.common.peers.actions.push(Action::CloseDoors);
            }
            Role::Guest(guest) => self.common.peers.hang_up(guest.peer),
            Role::Adrift | Role::Ended => {}
        }
    }

    pub(super) fn end(&mut self, trouble: Option<Trouble>) {
        self.end_search(None);
        match std::mem::replace(&mut self.role, Role::Ended) {
            Role::Host(hub) => hub.bid_farewell(&mut self.common),
            Role::Guest(guest) => self.common.peers.hang_up_after(guest.peer, &ToHost::Goodbye),
            Role::Adrift | Role::Ended => {}
        }
        self.common.desk.updates.extend(trouble.map(Update::Ended));
    }
}
