//! One machine in a room: it hosts, follows the host, or is looking for one.

mod roles;
mod seeking;
mod signals;

use std::collections::BTreeMap;

use super::desk::Desk;
use super::guest::Guest;
use super::hub::Hub;
use super::log::{Log, Stretch};
use super::peers::Peers;
use super::search::Search;
use super::wire::{Hello, Report, ToHost};
use super::{
    Action, Address, Contact, Door, Listing, MachineId, Millis, Order, Peer, Purpose, Request,
    Roster, SEATS, Trouble, Update, Wish,
};

/// What a node has, whatever its part.
pub(super) struct Common {
    pub(super) now: Millis,
    /// 0 until it is in the room.
    pub(super) you: MachineId,
    pub(super) roster: Roster,
    /// Of the latest match, even if that is over.
    pub(super) log: Option<Log>,
    pub(super) peers: Peers,
    pub(super) desk: Desk,
    pub(super) alone: Alone,
}

/// What a host that has lost most of its guests has found out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Alone {
    #[default]
    Perhaps,
    /// Its link works, and they have gone.
    Surely,
    CutOff,
}

impl Common {
    pub(super) fn is_playing(&self) -> bool {
        self.log.as_ref().is_some_and(Log::is_open)
    }

    pub(super) fn owners(&self) -> [Option<MachineId>; SEATS] {
        self.log
            .as_ref()
            .filter(|log| log.is_open())
            .map(|log| log.fixture.owners)
            .unwrap_or_default()
    }

    pub(super) fn replace_log(&mut self, log: Log) {
        self.log = Some(log);
        self.desk.forget_log();
    }

    pub(super) fn extend_log(&mut self, stretch: Stretch) {
        if let Some(log) = &mut self.log {
            log.extend(stretch);
        }
    }
}

enum Role {
    Host(Box<Hub>),
    Guest(Guest),
    Adrift,
    Ended,
}

/// One who has called, and is not in the room.
struct Caller {
    since: Millis,
    hello: Option<Hello>,
    is_told_to_wait: bool,
}

pub(crate) struct Node {
    request: Request,
    /// The first of this machine's relays.
    relay: Option<String>,
    common: Common,
    role: Role,
    search: Option<Search>,
    attempt: u64,
    /// The latest loss that a search by the host was begun for.
    probed_at: Option<Millis>,
    callers: BTreeMap<Peer, Caller>,
    address: Vec<u8>,
    listing: Option<Listing>,
    port_trouble: Option<Trouble>,
}

impl Node {
    pub(crate) fn new(request: Request, relay: Option<String>) -> Self {
        let (attempt, desk) = (request.nonce as u64, Desk::new(request.nonce as u64));
        let (now, you, roster, log, peers, alone) = Default::default();
        let mut node = Self {
            request,
            relay,
            common: Common { now, you, roster, log, peers, desk, alone },
            role: Role::Adrift,
            search: None,
            attempt,
            probed_at: None,
            callers: BTreeMap::new(),
            address: Vec::new(),
            listing: None,
            port_trouble: None,
        };
        match node.request.purpose.clone() {
            Purpose::Join(door) => {
                node.common.peers.expects_relay = matches!(door, Address::Code(_));
                node.begin_search(vec![(door, true)], Millis::MAX / 2)
            }
            Purpose::Host { code, most_players, terms, .. } => {
                let (relay, secret) =
                    (node.relay.clone().filter(|_| code.is_some()), node.request.nonce);
                node.open_room(Roster {
                    code,
                    most_players,
                    terms,
                    relay,
                    secret,
                    ..Roster::default()
                })
            }
        }
        node
    }

    pub(crate) fn take_actions(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.common.peers.actions)
    }

    pub(crate) fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.common.desk.updates)
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.role, Role::Ended)
    }

    pub(crate) fn obey(&mut self, order: Order, now: Millis) {
        self.common.now = now;
        match order {
            Order::Beat(beat) => {
                let report = self.common.desk.take_beat(beat, now);
                self.tell_host(ToHost::Report(report));
            }
            Order::Wish(wish) => {
                if let Wish::Crew(crew) = &wish {
                    self.request.crew.clone_from(crew);
                }
                self.tell_host(ToHost::Wish(wish));
            }
            Order::Command(of, bytes) => self.common.desk.take_command(of, bytes),
            Order::Leave => self.end(None),
        }
    }

    fn tell_host(&mut self, message: ToHost) {
        let common = &mut self.common;
        match (&mut self.role, message) {
            (Role::Host(hub), message) => {
                hub.hear(common.you, message, common);
                common.desk.confirm(hub.heard_from(common.you));
            }
            (Role::Guest(guest), ToHost::Report(report)) => guest.report(report, common),
            (Role::Guest(guest), message) => common.peers.send(guest.peer, &message),
            (Role::Adrift | Role::Ended, _) => {}
        }
    }

    /// After each order and signal, and sixty times a second.
    pub(crate) fn advance(&mut self, now: Millis) {
        self.common.now = now;
        if self.has_ended() {
            return;
        }
        self.common.peers.expects_relay |= self.common.roster.at_relay == Door::Open(());
        self.look_for_host();
        self.receive_callers();
        if matches!(self.role, Role::Host(_) | Role::Guest(_)) {
            let Common { desk, log, you, .. } = &mut self.common;
            desk.commands_due(log.as_ref(), *you, now)
                .into_iter()
                .for_each(|command| self.tell_host(command));
        }
        match &mut self.role {
            Role::Host(hub) => hub.advance(&mut self.common),
            Role::Guest(guest) => guest.report(Report::default(), &mut self.common),
            Role::Adrift | Role::Ended => {}
        }
        self.list();
        self.tell_arcade();
    }

    fn list(&mut self) {
        let roster = &self.common.roster;
        let listing = (matches!(self.role, Role::Host(_)) && !roster.is_locked).then(|| Listing {
            room: (roster.secret >> 112) as u64,
            game: roster.terms.game,
            card: self.request.crew.first().map(|first| first.card.clone()).unwrap_or_default(),
            taken: roster.connected().map(|machine| machine.players.len() as u8).sum(),
            seats: roster.terms.seats.min(roster.most_players),
            has_password: !self.request.password.is_empty(),
        });
        if listing != self.listing {
            self.listing.clone_from(&listing);
            self.common.peers.actions.push(Action::List(listing));
        }
    }

    fn tell_arcade(&mut self) {
        let Common { desk, roster, log, you, now, .. } = &mut self.common;
        if *you == 0 || !desk.is_attended(*now) {
            return;
        }
        let (advice, is_settled) = match &self.role {
            Role::Host(hub) => (hub.advice_for(*you), true),
            Role::Guest(guest) => (guest.advice, true),
            Role::Adrift | Role::Ended => (Default::default(), false),
        };
        if is_settled {
            desk.tell_of_room(*you, roster);
        }
        log.iter().for_each(|log| desk.tell_of_match(log, advice));
        desk.tell_the_rest(match (&self.search, &self.role) {
            (Some(search), _) if search.is_cut_off() => Contact::OwnLinkDown,
            (_, Role::Host(_)) | (None, _) => Contact::Good,
            (Some(_), _) => Contact::Lost,
        });
    }
}
