//! A guest's end of its connection to the host.

use super::feeder::IDLE_PULSE;
use super::log::Log;
use super::node::Common;
use super::wire::{Pulse, Report, ToGuest, ToHost};
use super::{Advice, Millis, Peer, Update};

const SILENCE: Millis = 1000;

pub(super) struct Guest {
    pub(super) peer: Peer,
    pub(super) advice: Advice,
    heard_at: Millis,
    /// The newest pulse's clock, and when it came.
    pulse: Option<(Millis, Millis)>,
    reported_at: Millis,
    serial: u64,
}

impl Guest {
    pub(super) fn new(peer: Peer, now: Millis) -> Self {
        Self {
            peer,
            advice: Advice::default(),
            heard_at: now,
            pulse: None,
            reported_at: 0,
            serial: 0,
        }
    }

    pub(super) fn has_lost_the_host(&self, now: Millis) -> bool {
        now > self.heard_at + SILENCE
    }

    /// For all that leaves this machine in the room and under this host.
    pub(super) fn hear(&mut self, message: ToGuest, common: &mut Common) {
        self.heard_at = common.now;
        match message {
            ToGuest::Roster(roster)
                if roster.is_sound() && roster.machine(common.you).is_some() =>
            {
                common.roster = *roster
            }
            ToGuest::Fixture(fixture) => {
                self.advice.checkpoint = None;
                common.replace_log(Log::new(fixture))
            }
            ToGuest::Stretch(stretch) => common.extend_log(stretch),
            ToGuest::Pulse(Pulse { clock, advice, heard, ticks }) => {
                ticks.into_iter().for_each(|stretch| common.extend_log(stretch));
                if self.pulse.is_none_or(|(newest, _)| clock > newest) {
                    (self.pulse, self.advice) = (Some((clock, common.now)), advice);
                    common.desk.confirm(heard);
                }
            }
            ToGuest::Emote(from, emote) => common.desk.mention(Update::Emote(from, emote)),
            _ => {}
        }
    }

    /// On each of the arcade's ticks in a match, and otherwise often enough to be heard.
    pub(super) fn report(&mut self, report: Report, common: &mut Common) {
        if report.progress.is_none() && common.now < self.reported_at + IDLE_PULSE {
            return;
        }
        (self.reported_at, self.serial) = (common.now, self.serial + 1);
        let report = Report {
            serial: self.serial,
            echo: self.pulse.map(|(clock, came_at)| clock.saturating_add(common.now - came_at)),
            has: common.log.as_ref().map(|log| (log.id(), log.entries().len())),
            ..report
        };
        common.peers.send_datagram(self.peer, &ToHost::Report(report));
    }
}
