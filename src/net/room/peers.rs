//! A node's connections: what each may send, and what is to be sent on them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Action, Address, Millis, Peer, encode};

/// In bytes. A message counts as at least `LEAST_COST`, which also bounds their number.
#[derive(Clone, Copy)]
struct Rate {
    a_second: usize,
    at_once: usize,
    a_message: usize,
}

const LEAST_COST: usize = 128;
const OF_A_GUEST: Rate = Rate { a_second: 64 << 10, at_once: 256 << 10, a_message: 16 << 10 };
const OF_A_HOST: Rate =
    Rate { a_second: 2 << 20, at_once: 8 << 20, a_message: super::MOST_MESSAGE_BYTES };

#[derive(Default)]
pub(super) struct Peers {
    /// What each has spent of its allowance, and when that was.
    open: BTreeMap<Peer, (usize, Millis)>,
    calls: u64,
    /// The room is, or has been, open at one. A room with no internet never is.
    pub(super) expects_relay: bool,
    pub(super) actions: Vec<Action>,
}

impl Peers {
    pub(super) fn add(&mut self, peer: Peer) {
        self.open.insert(peer, (0, 0));
    }

    pub(super) fn has(&self, peer: Peer) -> bool {
        self.open.contains_key(&peer)
    }

    /// Returns whether a message of this length is within the peer's limits.
    pub(super) fn charge(&mut self, peer: Peer, length: usize, now: Millis) -> bool {
        let rate = if matches!(peer, Peer::Caller(_)) { OF_A_GUEST } else { OF_A_HOST };
        let Some((spent, since)) = self.open.get_mut(&peer) else { return false };
        let earned = (now - *since).min(60_000) as usize * (rate.a_second / 1000);
        (*spent, *since) = (spent.saturating_sub(earned) + length.max(LEAST_COST), now);
        length <= rate.a_message && *spent <= rate.at_once
    }

    pub(super) fn dial(&mut self, addresses: Vec<Address>) -> Vec<Peer> {
        let first = self.calls;
        self.calls += addresses.len() as u64;
        let peers: Vec<_> = (first..self.calls).map(Peer::Called).collect();
        peers.iter().for_each(|&peer| self.add(peer));
        let calls = peers.iter().copied().zip(addresses).collect();
        self.actions.push(Action::Dial { calls, expects_relay: self.expects_relay });
        peers
    }

    pub(super) fn send(&mut self, to: Peer, message: &impl Serialize) {
        self.actions.push(Action::Send(to, encode(message)));
    }

    pub(super) fn send_datagram(&mut self, to: Peer, message: &impl Serialize) {
        self.actions.push(Action::Datagram(to, encode(message)));
    }

    pub(super) fn hang_up(&mut self, peer: Peer) {
        self.open.remove(&peer);
        self.actions.push(Action::HangUp(peer));
    }

    pub(super) fn hang_up_after(&mut self, peer: Peer, message: &impl Serialize) {
        self.send(peer, message);
        self.hang_up(peer);
    }
}
