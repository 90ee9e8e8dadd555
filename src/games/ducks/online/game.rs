//! One online match on one machine, host or guest.

use super::invitation::Invitation;
use super::prediction::{LEAD_IN, Prediction};
use super::protocol::{HOST, MachineId, Packed, Segment};
use super::record::Record;
use crate::base::{Random, Tick};
use crate::games::ducks::bot::{Bot, Bots, Skill};
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::{Event, Inputs, MAX_PLAYERS, World};
use crate::store::FileError;

/// From a round's end to the next one's countdown.
const INTERMISSION: Tick = 260;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// For sound and effects. Each is told once, however often it is rolled back.
    Event(Event),
    Joined(MachineId),
    Dropped(MachineId),
    /// What the host sent is no match that can be played.
    Unplayable(FileError),
}

pub(crate) struct Game {
    pub(crate) number: u32,
    pub(crate) record: Record,
    pub(crate) is_desynced: bool,
    /// Whose each duck was at the start.
    pub(crate) first_owners: [MachineId; MAX_PLAYERS],
    pub(super) segment: Option<Segment>,
    pub(super) prediction: Option<Prediction>,
    bots: Bots,
    /// Since the record's round was decided.
    intermission: Tick,
}

impl Game {
    pub(super) fn new(number: u32, Invitation { plan, seed, owners }: Invitation) -> Self {
        let record = Record::new(plan, seed);
        Self {
            number,
            record,
            is_desynced: false,
            first_owners: owners,
            segment: None,
            prediction: None,
            bots: Bots::default(),
            intermission: 0,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_desynced || self.record.is_decided()
    }

    /// What to show; `None` while the guess has an end of the round that the log has not confirmed.
    pub(crate) fn world(&self) -> Option<&World> {
        match &self.prediction {
            Some(prediction) if self.record.world().outcome().is_none() => {
                Some(&prediction.rollback.world).filter(|guess| guess.outcome().is_none())
            }
            _ => Some(self.record.world()),
        }
    }

    /// Ticks since the countdown began; `None` while the machines are still finding each other.
    pub(crate) fn countdown(&self) -> Option<Tick> {
        match &self.prediction {
            Some(prediction) => Some(prediction.frame()).filter(|&frame| frame > 0),
            None => {
                Some(self.record.world().tick()).filter(|&tick| tick > 0).map(|tick| LEAD_IN + tick)
            }
        }
    }

    /// Takes up a segment, once the record has got to its start.
    pub(super) fn begin(&mut self, segment: Segment, own: MachineId) {
        if self.record.ticks() == segment.start && self.record.round < segment.round {
            self.record.next_round();
        }
        // A person who has dropped leaves a duck behind, and a bot takes it over.
        let skill = |member: &Member| {
            member
                .bot
                .or((self.first_owners[member.player.index()] != own).then_some(Skill::Normal))
        };
        let mut seeds = Random::new(self.record.world().checksum().into());
        let ours = self
            .record
            .contest
            .plan()
            .lineup
            .0
            .iter()
            .filter(|member| segment.owners[member.player.index()] == own);
        let bots = ours.filter_map(|member| {
            Some(Bot::new(
                member.player,
                skill(member)?,
                seeds.seed() ^ u64::from(member.player.number()),
            ))
        });
        self.bots = Bots(bots.collect());
        (self.segment, self.intermission) = (Some(segment), 0);
        self.prediction = Prediction::start(segment, own, self.record.world().clone());
    }

    /// For the machine that keeps the log: starts a segment if one is due. `owners` are as they
    /// should be.
    pub(super) fn direct(&mut self, owners: [MachineId; MAX_PLAYERS], segments: &mut u32) {
        let is_between_rounds = self.record.world().outcome().is_some();
        self.intermission += Tick::from(is_between_rounds);
        let is_due = if is_between_rounds {
            self.intermission > INTERMISSION
        } else {
            self.segment.is_none_or(|segment| segment.owners != owners)
        };
        if is_due && !self.is_over() {
            *segments += 1;
            let round = self.record.round + u32::from(is_between_rounds);
            self.begin(
                Segment { number: *segments, round, start: self.record.ticks(), owners },
                HOST,
            );
        }
    }

    /// One tick of the guess. Returns its news, and the inputs that `ggrs` has confirmed.
    pub(super) fn predict(&mut self, hands: Inputs) -> (Vec<News>, Vec<Packed>) {
        let Some(prediction) = self.prediction.as_mut().filter(|_| !self.is_desynced) else {
            return Default::default();
        };
        let is_counting_down = prediction.frame() + 2 < LEAD_IN;
        let (events, confirmed) = prediction
            .tick(|world| if is_counting_down { hands } else { self.bots.press(world, hands) });
        self.is_desynced |= prediction.is_desynced;
        (events.into_iter().map(News::Event).collect(), confirmed)
    }

    /// For the machine that keeps the log. What was played after a round's end is left out.
    pub(super) fn play_and_log(&mut self, hands: Inputs) -> Vec<News> {
        let (news, confirmed) = self.predict(hands);
        for inputs in confirmed {
            if self.record.world().outcome().is_none() {
                self.record.add(inputs);
            }
        }
        news
    }

    /// A message from an earlier segment is of no use any more.
    pub(super) fn deliver(&mut self, from: MachineId, segment: u32, message: ggrs::Message) {
        if let Some(prediction) = &mut self.prediction
            && prediction.segment.number == segment
        {
            prediction.deliver(from, message);
        }
    }

    /// With the host gone, this machine keeps the log, and its bots get the others' ducks.
    pub(super) fn go_on_alone(&mut self, own: MachineId) {
        self.first_owners = self.first_owners.map(|owner| if owner == own { HOST } else { 0 });
        (self.segment, self.prediction) = (None, None);
    }
}
