//! What a node makes of all that its transport tells it.

use super::{Caller, Node, Role};
use crate::net::room::search::Finding;
use crate::net::room::wire::{Hello, ToGuest, ToHost};
use crate::net::room::{Door, Millis, Peer, Purpose, Roster, Signal, Trouble, decode};

/// A caller may have noticed a moment sooner than this machine that the host has gone.
const CALLERS_HELD: Millis = 500;
const CALLERS_DROPPED_AFTER: Millis = 20_000;
const MOST_CALLERS: usize = 32;
const TAIL: usize = 120;

impl Node {
    pub(crate) fn hear(&mut self, signal: Signal, now: Millis) {
        self.common.now = now;
        match signal {
            Signal::Listening(address) => {
                self.address.clone_from(&address);
                self.tell_host(ToHost::Address(address));
            }
            Signal::Relay { is_open } => self.note_door(|roster| {
                roster.at_relay = if is_open { Door::Open(()) } else { Door::Stuck }
            }),
            Signal::Port(port) => {
                self.port_trouble = port.clone().err();
                self.note_door(|roster| roster.at_port = port.map_or(Door::Stuck, Door::Open));
            }
            Signal::Connected(peer @ Peer::Caller(_)) if self.callers.len() < MOST_CALLERS => {
                self.common.peers.add(peer);
                self.callers
                    .insert(peer, Caller { since: now, hello: None, is_told_to_wait: false });
            }
            Signal::Connected(peer) if self.common.peers.has(peer) => {
                let hello = ToHost::Hello(self.hello());
                self.common.peers.send(peer, &hello);
            }
            Signal::Connected(peer) => self.common.peers.hang_up(peer),
            Signal::Message(peer, _) | Signal::Closed(peer, _) if !self.common.peers.has(peer) => {}
            Signal::Message(peer, bytes) => {
                let is_allowed = self.common.peers.charge(peer, bytes.len(), now);
                if !is_allowed || self.take_message(peer, &bytes).is_none() {
                    self.lose(peer, Trouble::NoAnswer);
                }
            }
            Signal::Closed(peer, trouble) => self.lose(peer, trouble),
        }
    }

    /// A new room that nobody can get into is of no use.
    fn note_door(&mut self, change: impl FnOnce(&mut Roster)) {
        let (Role::Host(_), roster) = (&self.role, &mut self.common.roster) else { return };
        change(roster);
        let Purpose::Host { needs_relay, .. } = self.request.purpose else { return };
        let (has_no_relay, has_no_port) =
            (roster.at_relay == Door::Stuck, roster.at_port == Door::Stuck);
        let is_new = roster.last_id == 1 && !self.common.peers.expects_relay;
        if is_new && has_no_relay && (needs_relay || has_no_port) {
            self.end(self.port_trouble.clone().filter(|_| !needs_relay).or(Some(Trouble::NoRelay)));
        }
    }

    fn hello(&self) -> Hello {
        let log = self.common.log.as_ref();
        let length = log.map_or(0, |log| log.entries().len());
        Hello {
            ticket: self.request.ticket,
            attempt: self.attempt,
            crew: self.request.crew.clone(),
            address: self.address.clone(),
            bookmark: log.and_then(|log| log.bookmark_at(length)),
            tail: log.map(|log| log.stretch(length.saturating_sub(TAIL), 8 << 10)),
            standing: match &self.role {
                Role::Host(hub) => Some(hub.standing(&self.common.roster)),
                _ => None,
            },
        }
    }

    /// `None` for one that makes no sense.
    fn take_message(&mut self, peer: Peer, bytes: &[u8]) -> Option<()> {
        if matches!(peer, Peer::Called(_)) {
            return self.take_answer(peer, decode(bytes)?);
        }
        match (decode(bytes)?, self.callers.get_mut(&peer), &mut self.role) {
            (ToHost::Hello(hello), Some(caller), _) => caller.hello = Some(hello),
            (message, None, Role::Host(hub)) => {
                hub.hear(hub.machine_at(peer)?, message, &mut self.common)
            }
            _ => return None,
        }
        Some(())
    }

    fn take_answer(&mut self, peer: Peer, message: ToGuest) -> Option<()> {
        let now = self.common.now;
        let search = self.search.as_mut().filter(|search| search.has_called(peer));
        match (message, search, &mut self.role) {
            (ToGuest::Welcome { you, roster, log }, Some(_), _) => {
                (roster.is_sound()
                    && you != 0
                    && you != roster.host
                    && roster.machine(you).is_some())
                .then_some(())?;
                self.follow(peer, you, *roster, log)
            }
            (ToGuest::Searching, Some(search), _) => search.note(peer, Finding::Searching, now),
            (ToGuest::Elsewhere, Some(search), _)
            | (ToGuest::Refused(_), Some(search), Role::Host(_)) => {
                search.note(peer, Finding::Elsewhere, now);
                self.common.peers.hang_up(peer);
                // Only a machine's own room knows it before it has been in.
                (self.common.you != 0).then_some(())?
            }
            (
                ToGuest::Refused(trouble @ (Trouble::Full | Trouble::Locked | Trouble::Removed)),
                ..,
            ) => self.end(Some(trouble)),
            (ToGuest::Refused(_), ..) => return None,
            // A pulse may overtake the welcome.
            (_, Some(_), _) => {}
            (ToGuest::Farewell, None, Role::Guest(_)) => self.succeed_the_host(),
            (message, None, Role::Guest(guest)) => guest.hear(message, &mut self.common),
            (_, None, _) => return None,
        }
        Some(())
    }

    fn lose(&mut self, peer: Peer, trouble: Trouble) {
        self.common.peers.hang_up(peer);
        self.callers.remove(&peer);
        match &mut self.role {
            Role::Adrift if self.common.you == 0 => return self.end(Some(trouble)),
            Role::Host(hub) => {
                hub.machine_at(peer).into_iter().for_each(|id| hub.lose(id, &mut self.common))
            }
            Role::Guest(guest) if guest.peer == peer => self.role = Role::Adrift,
            _ => {}
        }
        if let Some(search) = &mut self.search {
            search.note(peer, (&trouble).into(), self.common.now);
        }
    }

    pub(super) fn receive_callers(&mut self) {
        let (common, is_searching) = (&mut self.common, self.search.is_some());
        self.callers.retain(|&peer, caller| {
            let waited = common.now - caller.since;
            match (&mut self.role, caller.hello.take()) {
                (Role::Host(hub), Some(hello)) => hub.admit(peer, hello, common),
                (_, Some(_)) if !is_searching && waited > CALLERS_HELD => {
                    common.peers.hang_up_after(peer, &ToGuest::Elsewhere)
                }
                _ if waited > CALLERS_DROPPED_AFTER => common.peers.hang_up(peer),
                (_, hello) => {
                    if hello.is_some()
                        && is_searching
                        && !std::mem::replace(&mut caller.is_told_to_wait, true)
                    {
                        common.peers.send(peer, &ToGuest::Searching);
                    }
                    caller.hello = hello;
                    return true;
                }
            }
            false
        });
    }
}
