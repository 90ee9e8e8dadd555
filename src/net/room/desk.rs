//! A node's dealings with its own arcade, which may stall for any length of time.

use std::collections::VecDeque;

use super::log::Log;
use super::wire::{Change, Report, ToHost};
use super::{Advice, Beat, Contact, Inputs, MachineId, MatchId, Millis, Roster, Update};

/// An arcade that has been silent for this long is told nothing until it is back.
const STALLED_AFTER: Millis = 500;
const MOST_CHANGES: usize = 16;
const MOST_MENTIONS: usize = 16;
const MOST_COMMANDS: usize = 64;
const BETWEEN_REPEATS: Millis = 1000;

struct Unlogged {
    of: MatchId,
    id: u64,
    bytes: Vec<u8>,
    sent_at: Option<Millis>,
}

#[derive(Default)]
pub(super) struct Desk {
    pub(super) updates: Vec<Update>,
    beat_at: Millis,
    /// The arcade has been told of the log, and of so many of its entries.
    told_entries: Option<usize>,
    told_fixtures: u32,
    told_roster: Option<Roster>,
    told_advice: Advice,
    told_contact: Contact,
    mentions: Vec<Update>,
    /// The latest, and those that the host has not confirmed.
    hands: Option<Inputs>,
    changes: VecDeque<Change>,
    serial: u32,
    commands: Vec<Unlogged>,
    last_command: u64,
}

impl Desk {
    /// Commands are numbered on from here.
    pub(super) fn new(last_command: u64) -> Self {
        Self { last_command, ..Self::default() }
    }

    pub(super) fn take_beat(
        &mut self,
        Beat { fixtures, progress, hands }: Beat,
        now: Millis,
    ) -> Report {
        self.beat_at = now;
        if self.told_entries.is_none() || fixtures != self.told_fixtures {
            return Report::default();
        }
        if let Some((tick, hands)) = hands.filter(|&(_, hands)| self.hands != Some(hands)) {
            (self.hands, self.serial) = (Some(hands), self.serial + 1);
            self.changes.push_back(Change { serial: self.serial, tick, hands });
            self.changes.drain(..self.changes.len().saturating_sub(MOST_CHANGES));
        }
        Report { progress, changes: self.changes.iter().copied().collect(), ..Report::default() }
    }

    pub(super) fn confirm(&mut self, serial: u32) {
        self.changes.retain(|change| change.serial > serial);
    }

    /// A new host knows neither what is held nor what was commanded.
    pub(super) fn start_afresh(&mut self) {
        self.hands = None;
        self.changes.clear();
        self.commands.iter_mut().for_each(|command| command.sent_at = None);
    }

    pub(super) fn forget_log(&mut self) {
        self.told_entries = None;
        self.start_afresh();
    }

    pub(super) fn take_command(&mut self, of: MatchId, bytes: Vec<u8>) {
        self.last_command = self.last_command.wrapping_add(1);
        self.commands.push(Unlogged { of, id: self.last_command, bytes, sent_at: None });
        self.commands.drain(..self.commands.len().saturating_sub(MOST_COMMANDS));
    }

    /// Each is sent again and again until the log has it.
    pub(super) fn commands_due(
        &mut self,
        log: Option<&Log>,
        you: MachineId,
        now: Millis,
    ) -> Vec<ToHost> {
        let is_awaited = |one: &Unlogged, log: &Log| {
            log.id() == one.of && log.is_open() && !log.has_command(you, one.id)
        };
        self.commands.retain(|one| log.is_some_and(|log| is_awaited(one, log)));
        let due = self
            .commands
            .iter_mut()
            .filter(|one| one.sent_at.is_none_or(|at| now > at + BETWEEN_REPEATS));
        let send = |one: &mut Unlogged| {
            one.sent_at = Some(now);
            ToHost::Command { of: one.of, id: one.id, bytes: one.bytes.clone() }
        };
        due.map(send).collect()
    }

    /// For news that is not part of how things stand.
    pub(super) fn mention(&mut self, update: Update) {
        self.mentions.truncate(MOST_MENTIONS - 1);
        self.mentions.push(update);
    }

    pub(super) fn is_attended(&self, now: Millis) -> bool {
        now <= self.beat_at + STALLED_AFTER
    }

    pub(super) fn tell_of_room(&mut self, you: MachineId, roster: &Roster) {
        if self.told_roster.as_ref() != Some(roster) {
            self.told_roster = Some(roster.clone());
            self.updates.push(Update::Roster(you, Box::new(roster.clone())));
        }
    }

    pub(super) fn tell_of_match(&mut self, log: &Log, advice: Advice) {
        if self.told_entries.is_none() {
            self.updates.push(Update::Fixture(log.fixture.clone()));
            (self.told_fixtures, self.told_advice) =
                (self.told_fixtures.wrapping_add(1), Advice::default());
        }
        let told = self.told_entries.replace(log.entries().len()).unwrap_or(0);
        if std::mem::replace(&mut self.told_advice, advice) != advice {
            self.updates.push(Update::Advice(advice));
        }
        if told < log.entries().len() {
            self.updates.push(Update::Entries(log.entries()[told..].to_vec()));
        }
    }

    pub(super) fn tell_the_rest(&mut self, contact: Contact) {
        if std::mem::replace(&mut self.told_contact, contact) != contact {
            self.updates.push(Update::Contact(contact));
        }
        self.updates.append(&mut self.mentions);
    }
}
