//! The host's end of one guest's connection: how slow it is, and how much of the log it has.

use super::log::Log;
use super::peers::Peers;
use super::wire::{Pulse, Report, ToGuest};
use super::{Advice, Entry, Millis, Peer, TICKS_PER_SECOND};

/// Outside a match, and while it stands still.
pub(super) const IDLE_PULSE: Millis = 100;
/// So many ticks are repeated in each pulse until they are confirmed. More go by the sure way.
const MOST_REPEATED: usize = 60;
const DATAGRAM_BYTES: usize = 900;
const STRETCH_BYTES: usize = 16 << 10;
const MOST_UNCONFIRMED: usize = 16_384;
/// With less, the picture would now and then run into the log, whose ticks do not come in step with it.
pub(super) const LEAST_LEAD: u8 = 3;
const MOST_LEAD: u64 = 24;

pub(super) struct Feeder {
    pub(super) peer: Peer,
    pub(super) attempt: u64,
    pub(super) heard_at: Millis,
    serial: u64,
    /// The round trip's mean and its deviation, in eighths of a millisecond.
    trip: Option<(u64, u64)>,
    /// How much of the log it has confirmed, and been sent by the sure way. `None` with no log.
    has: Option<(usize, usize)>,
    /// With the log's length then.
    pulsed: (Millis, usize),
}

impl Feeder {
    /// `length` is how much of the log the guest has already.
    pub(super) fn new(peer: Peer, attempt: u64, length: Option<usize>, now: Millis) -> Self {
        let has = length.map(|length| (length, length));
        Self { peer, attempt, heard_at: now, serial: 0, trip: None, has, pulsed: (0, 0) }
    }

    pub(super) fn begin(&mut self, log: &Log, peers: &mut Peers) {
        peers.send(self.peer, &ToGuest::Fixture(log.fixture.clone()));
        self.has = Some((0, 0));
    }

    /// Returns whether the report is the newest.
    pub(super) fn hear(&mut self, report: &Report, log: Option<&Log>, now: Millis) -> bool {
        if report.serial <= self.serial {
            return false;
        }
        self.serial = report.serial;
        if let Some(echo) = report.echo {
            let sample = 8 * now.saturating_sub(echo).min(1000);
            let (mean, deviation) = self.trip.unwrap_or((sample, 0));
            self.trip =
                Some(((15 * mean + sample) / 16, (15 * deviation + mean.abs_diff(sample)) / 16));
        }
        if let (Some((of, length)), Some(log), Some((confirmed, _))) =
            (report.has, log, &mut self.has)
            && of == log.id()
        {
            *confirmed = length.min(log.entries().len()).max(*confirmed);
        }
        true
    }

    /// Only a report counts, since a caller who is welcomed may yet follow another host.
    pub(super) fn has_confirmed(&self, length: usize) -> bool {
        self.serial > 0 && self.has.is_none_or(|(confirmed, _)| confirmed >= length)
    }

    pub(super) fn ping_ms(&self) -> u16 {
        self.trip.map_or(0, |(mean, _)| (mean / 8) as u16)
    }

    pub(super) fn lead(&self) -> u8 {
        let slow_trip = self.trip.map_or(0, |(mean, deviation)| (mean + 2 * deviation) / 8);
        ((slow_trip * TICKS_PER_SECOND).div_ceil(1000) + 1).clamp(LEAST_LEAD.into(), MOST_LEAD)
            as u8
    }

    pub(super) fn feed(
        &mut self,
        log: Option<&Log>,
        advice: Advice,
        heard: u32,
        peers: &mut Peers,
        now: Millis,
    ) {
        let length = log.map_or(0, |log| log.entries().len());
        let is_behind =
            self.has.is_some_and(|(confirmed, sent)| confirmed.max(sent) + MOST_REPEATED < length);
        let pause = if is_behind { 1000 / TICKS_PER_SECOND } else { IDLE_PULSE };
        if self.pulsed.1 == length && now < self.pulsed.0 + pause {
            return;
        }
        self.pulsed = (now, length);
        let mut ticks = None;
        if let (Some(log), Some((confirmed, sent))) = (log, self.has) {
            let from = confirmed.max(sent);
            let is_a_tick = |entry: &Entry| matches!(entry, Entry::Tick(_));
            if !is_behind && log.entries()[from..].iter().all(is_a_tick) {
                ticks = (from < length).then(|| log.stretch(from, DATAGRAM_BYTES));
            } else if from - confirmed < MOST_UNCONFIRMED {
                self.send_stretch(log, peers);
            }
        }
        peers.send_datagram(self.peer, &ToGuest::Pulse(Pulse { clock: now, advice, heard, ticks }));
    }

    /// Returns whether there was anything left to send.
    pub(super) fn send_stretch(&mut self, log: &Log, peers: &mut Peers) -> bool {
        let Some((confirmed, sent)) = &mut self.has else { return false };
        let stretch = log.stretch(*confirmed.max(sent), STRETCH_BYTES);
        if stretch.runs.is_empty() {
            return false;
        }
        *sent = stretch.end();
        peers.send(self.peer, &ToGuest::Stretch(stretch));
        true
    }
}
