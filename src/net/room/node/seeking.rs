//! When a node looks for the host, or a host for its guests, and what it makes of the answers.

use super::{Alone, Common, Node, Role};
use crate::net::room::search::{SHORTEST_PAUSE, Search};
use crate::net::room::{Address, Machine, Millis, Peer, Purpose, Trouble};

/// A host that may be cut off calls the missing so often, for so long once its link works.
const BETWEEN_PROBES: Millis = 2000;
const PROBING: Millis = 30_000;
/// Whatever the others say, a machine whose link works hosts for itself after this long.
const PATIENCE: Millis = 12_000;
const GIVEN_UP_AFTER: Millis = 300_000;
const FIRST_ANSWER_WITHIN: Millis = 15_000;

impl Node {
    pub(super) fn begin_search(&mut self, addresses: Vec<(Address, bool)>, pause: Millis) {
        self.attempt = self.attempt.wrapping_add(1);
        self.search = Some(Search::new(addresses, pause, self.common.now));
    }

    pub(super) fn end_search(&mut self, found: Option<Peer>) {
        self.search.take().into_iter().for_each(|search| search.end(found, &mut self.common.peers));
    }

    /// The members of whom this holds, and with `tries_door` the door that this machine came in by.
    pub(super) fn addresses(
        &self,
        tries_door: bool,
        is_wanted: impl Fn(&Machine) -> bool,
    ) -> Vec<(Address, bool)> {
        let Common { roster, you, .. } = &self.common;
        let own_place = roster.machines.iter().position(|machine| machine.id == *you);
        let others =
            roster.machines.iter().enumerate().filter(|(_, one)| one.id != *you && is_wanted(one));
        let members = others.map(|(place, one)| {
            (Address::Member(one.address.clone()), Some(place) < own_place || one.id == roster.host)
        });
        let door = match &self.request.purpose {
            Purpose::Join(door) if tries_door => Some((door.clone(), true)),
            _ => None,
        };
        members.chain(door).collect()
    }

    pub(super) fn look_for_host(&mut self) {
        let now = self.common.now;
        let has_a_host = matches!(&self.role, Role::Guest(guest) if !guest.has_lost_the_host(now));
        match (&self.role, &self.search) {
            (Role::Host(_), _) => self.look_for_the_missing(),
            _ if has_a_host => self.end_search(None),
            (_, None) => self
                .begin_search(self.addresses(true, |machine| machine.is_connected), SHORTEST_PAUSE),
            (_, Some(_)) if self.common.you == 0 && now > FIRST_ANSWER_WITHIN => {
                self.end(Some(Trouble::NoAnswer))
            }
            (_, Some(_)) if self.common.you == 0 => {}
            (_, Some(search)) if now > search.began_at + GIVEN_UP_AFTER => {
                self.end(Some(Trouble::LinkLost))
            }
            (_, Some(search)) => {
                let is_overdue = now > search.cut_off_at.unwrap_or(search.began_at) + PATIENCE;
                if search.has_nobody_senior() || is_overdue {
                    self.take_over();
                }
            }
        }
        if let Some(search) = &mut self.search {
            search.advance(&mut self.common.peers, now);
        }
    }

    /// If it is the host that has been cut off, the others have gone on without it.
    fn look_for_the_missing(&mut self) {
        let (Role::Host(hub), now) = (&self.role, self.common.now) else { return };
        let (may_be_cut_off, latest_loss) =
            (hub.may_be_cut_off(), hub.lost.values().copied().max());
        if may_be_cut_off && latest_loss > self.probed_at {
            let missing = self.addresses(true, |machine| hub.lost.contains_key(&machine.id));
            self.end_search(None);
            self.begin_search(missing, BETWEEN_PROBES);
            self.probed_at = latest_loss;
        }
        let is_over =
            |search: &Search| now > search.cut_off_at.unwrap_or(search.began_at) + PROBING;
        if !may_be_cut_off || self.search.as_ref().is_some_and(is_over) {
            self.end_search(None);
        }
        self.common.alone = match &self.search {
            Some(search) if search.is_cut_off() && now > search.began_at + GIVEN_UP_AFTER => {
                return self.end(Some(Trouble::LinkLost));
            }
            Some(search) if search.is_cut_off() => Alone::CutOff,
            Some(search) if !search.has_found_nobody() => Alone::Perhaps,
            None if !may_be_cut_off => Alone::Perhaps,
            _ => Alone::Surely,
        };
    }
}
