//! Looking for the room's host by calling the doors, and every member, again and again.

use super::peers::Peers;
use super::{Address, Millis, Peer, Trouble};

pub(super) const SHORTEST_PAUSE: Millis = 250;

/// What has last come of calling one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// Nobody is there, though this machine's own link works.
    Silent,
    NoLink,
    /// A member that has lost the host too.
    Searching,
    /// A member that has not.
    Elsewhere,
}

impl From<&Trouble> for Finding {
    fn from(trouble: &Trouble) -> Self {
        if matches!(trouble, Trouble::NoRelay | Trouble::NoNetwork(_)) {
            Self::NoLink
        } else {
            Self::Silent
        }
    }
}

struct Target {
    address: Address,
    /// It has the better right to host.
    is_senior: bool,
    call: Option<Peer>,
    finding: Option<Finding>,
}

pub(super) struct Search {
    targets: Vec<Target>,
    pause: Millis,
    idle_since: Option<Millis>,
    pub(super) began_at: Millis,
    /// When this machine's own link was last found to be down.
    pub(super) cut_off_at: Option<Millis>,
}

impl Search {
    /// Each address comes with whether it is a senior's. `pause` is from one round of calls to the next.
    pub(super) fn new(addresses: Vec<(Address, bool)>, pause: Millis, now: Millis) -> Self {
        let target =
            |(address, is_senior)| Target { address, is_senior, call: None, finding: None };
        Self {
            targets: addresses.into_iter().map(target).collect(),
            pause,
            idle_since: None,
            began_at: now,
            cut_off_at: None,
        }
    }

    pub(super) fn has_called(&self, peer: Peer) -> bool {
        self.targets.iter().any(|target| target.call == Some(peer))
    }

    /// A call stays open only to a member that may yet take over.
    pub(super) fn note(&mut self, peer: Peer, finding: Finding, now: Millis) {
        for target in self.targets.iter_mut().filter(|target| target.call == Some(peer)) {
            target.finding = Some(finding);
            target.call.take_if(|_| finding != Finding::Searching);
            self.idle_since = Some(now);
        }
        if finding == Finding::NoLink {
            self.cut_off_at = Some(now);
        }
    }

    pub(super) fn advance(&mut self, peers: &mut Peers, now: Millis) {
        // Calls that cannot leave the machine trouble nobody.
        let pause = if self.is_cut_off() { self.pause.min(SHORTEST_PAUSE) } else { self.pause };
        if self.idle_since.is_some_and(|since| now < since + pause) {
            return;
        }
        let idle: Vec<_> = self.targets.iter_mut().filter(|target| target.call.is_none()).collect();
        if !idle.is_empty() {
            let calls = peers.dial(idle.iter().map(|target| target.address.clone()).collect());
            idle.into_iter().zip(calls).for_each(|(target, call)| target.call = Some(call));
        }
    }

    pub(super) fn is_cut_off(&self) -> bool {
        let findings = || self.targets.iter().filter_map(|target| target.finding);
        findings().next().is_some() && findings().all(|finding| finding == Finding::NoLink)
    }

    pub(super) fn has_found_nobody(&self) -> bool {
        self.targets.iter().all(|target| target.finding == Some(Finding::Silent))
    }

    pub(super) fn has_nobody_senior(&self) -> bool {
        let has_company =
            self.targets.iter().any(|target| target.finding == Some(Finding::Searching));
        self.targets.iter().all(|target| match target.finding {
            // It is the relay that has gone, then.
            Some(Finding::NoLink) if has_company => true,
            Some(Finding::Silent) => true,
            Some(Finding::Elsewhere) => false,
            _ => !target.is_senior,
        })
    }

    /// Hangs up on all but the one that has been found.
    pub(super) fn end(self, found: Option<Peer>, peers: &mut Peers) {
        let calls = self.targets.into_iter().filter_map(|target| target.call);
        calls.filter(|&call| Some(call) != found).for_each(|call| peers.hang_up(call));
    }
}
