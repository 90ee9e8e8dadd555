//! One segment on one machine: a `ggrs` session, and the world as this machine guesses it to be.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder,
    SessionState,
};

use super::protocol::{HOST, MachineId, Packed, Segment, pack, unpack};
use crate::base::Tick;
use crate::games::ducks::rules::{Event, Inputs, World};

pub(super) const INPUT_DELAY: usize = 2;
/// Between two guests a press takes two trips, so this is enough for a ping of about 250 ms.
const MOST_PREDICTED: usize = 16;
/// The countdown before a round. A segment that starts in mid-round has none.
pub(crate) const LEAD_IN: Tick = 135;
/// `ggrs` repeats a lost message after 200 ms by the wall clock. While it waits, we do so sooner.
const REPEAT_EVERY: Tick = 4;
/// A machine that is ahead gives up one tick in this many.
const YIELD_EVERY: Tick = 8;
/// How long an event that was rolled back may take to happen again and still be the same one.
const DEJA_VU: Tick = 30;

struct Config;

impl ggrs::Config for Config {
    type Input = Packed;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = World;
    type Address = MachineId;
}

/// The socket that `ggrs` gets. Only sealed, bounded messages from members are ever put into it.
#[derive(Default)]
struct Mail {
    incoming: Vec<(MachineId, Message)>,
    outgoing: Vec<(MachineId, Message)>,
    recent: BTreeMap<MachineId, VecDeque<Message>>,
}

struct Socket(Rc<RefCell<Mail>>);

impl ggrs::NonBlockingSocket<MachineId> for Socket {
    fn send_to(&mut self, message: &Message, &to: &MachineId) {
        self.0.borrow_mut().outgoing.push((to, message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<(MachineId, Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

/// The world that is rolled back, and which of its events the player has already had.
pub(crate) struct Rollback {
    pub(crate) world: World,
    told: Vec<(Tick, Event)>,
    /// Told, and then undone. Most will happen again, and must not be told twice.
    undone: Vec<(Tick, Event)>,
}

impl Rollback {
    pub(crate) fn new(world: World) -> Self {
        Self { world, told: Vec::new(), undone: Vec::new() }
    }

    pub(crate) fn load(&mut self, world: World) {
        self.undone.extend(self.told.extract_if(.., |(tick, _)| *tick >= world.tick()));
        self.world = world;
    }

    /// Returns the events that are news.
    pub(crate) fn step(&mut self, inputs: &Inputs) -> Vec<Event> {
        let (now, mut events) = (self.world.tick(), self.world.step(inputs));
        [&mut self.told, &mut self.undone]
            .into_iter()
            .for_each(|list| list.retain(|(tick, _)| tick + DEJA_VU > now));
        self.told.extend(events.iter().map(|&event| (now, event)));
        events.retain(|event| {
            self.undone
                .iter()
                .position(|(_, old)| old == event)
                .map(|place| self.undone.swap_remove(place))
                .is_none()
        });
        events
    }
}

pub(super) struct Prediction {
    pub(super) segment: Segment,
    pub(super) rollback: Rollback,
    pub(super) is_desynced: bool,
    session: P2PSession<Config>,
    mail: Rc<RefCell<Mail>>,
    /// In the order of their `ggrs` handles.
    machines: Vec<MachineId>,
    own: usize,
    lead_in: Tick,
    frame: i32,
    /// What the frames from `first_unconfirmed` on were last played with.
    played: VecDeque<Packed>,
    first_unconfirmed: i32,
    /// This machine's inputs that the delay still holds back, and the frame of the newest.
    delayed: (VecDeque<Packed>, i32),
    age: Tick,
    is_waiting: bool,
}

impl Prediction {
    /// `None` for a machine with no part in the segment.
    pub(super) fn start(segment: Segment, own: MachineId, world: World) -> Option<Self> {
        let mut machines: Vec<_> = segment.owners.into_iter().chain([HOST]).collect();
        machines.sort_unstable();
        machines.dedup();
        let mut builder = SessionBuilder::<Config>::new()
            .with_num_players(machines.len())
            .ok()?
            .with_input_delay(INPUT_DELAY)
            .with_max_prediction_window(MOST_PREDICTED)
            .with_desync_detection_mode(DesyncDetection::On { interval: 30 })
            // The host alone decides who has dropped: `ggrs` can leave the others disagreeing on when.
            .with_disconnect_timeout(Duration::from_hours(24));
        for (handle, &machine) in machines.iter().enumerate() {
            builder = builder
                .add_player(
                    if machine == own { PlayerType::Local } else { PlayerType::Remote(machine) },
                    handle,
                )
                .ok()?;
        }
        let (mail, own) = (Rc::default(), machines.iter().position(|&machine| machine == own)?);
        Some(Self {
            segment,
            lead_in: if world.tick() == 0 { LEAD_IN } else { 0 },
            rollback: Rollback::new(world),
            is_desynced: false,
            session: builder.start_p2p_session(Socket(Rc::clone(&mail))).ok()?,
            mail,
            machines,
            own,
            frame: 0,
            played: VecDeque::new(),
            first_unconfirmed: 0,
            delayed: (VecDeque::from([0; INPUT_DELAY]), -1),
            age: 0,
            is_waiting: true,
        })
    }

    pub(super) fn deliver(&mut self, from: MachineId, message: Message) {
        self.mail.borrow_mut().incoming.push((from, message));
    }

    pub(super) fn take_outgoing(&mut self) -> Vec<(MachineId, Message)> {
        let Mail { outgoing, recent, .. } = &mut *self.mail.borrow_mut();
        // One message of each kind: `Message` shows its kind only in how it is encoded.
        let kind = |message: &Message| {
            bincode::serialize(message).ok().and_then(|bytes| bytes.get(2).copied())
        };
        for (to, message) in outgoing.iter() {
            let recent = recent.entry(*to).or_default();
            recent.retain(|old| kind(old) != kind(message));
            recent.push_back(message.clone());
        }
        if self.is_waiting && self.age.is_multiple_of(REPEAT_EVERY) {
            let (sync_request, input) = (Some(0), Some(2));
            let wanted = if self.frame == 0 { sync_request } else { input };
            let repeats = recent.iter().flat_map(|(&to, messages)| {
                messages.iter().map(move |message| (to, message.clone()))
            });
            outgoing.extend(repeats.filter(|(_, message)| kind(message) == wanted));
        }
        std::mem::take(outgoing)
    }

    /// How far the segment has got, with its countdown.
    pub(super) fn frame(&self) -> Tick {
        self.frame.cast_unsigned() + LEAD_IN - self.lead_in
    }

    /// One tick. `steer` gets the world as it should be when what it returns takes effect. Returns
    /// the events that are news, and the inputs that have been confirmed.
    pub(super) fn tick(
        &mut self,
        steer: impl FnOnce(&World) -> Inputs,
    ) -> (Vec<Event>, Vec<Packed>) {
        self.age += 1;
        self.session.poll_remote_clients();
        self.is_desynced |=
            self.session.events().any(|event| matches!(event, GgrsEvent::DesyncDetected { .. }));
        let yields = self.session.frames_ahead() >= 2 && self.age.is_multiple_of(YIELD_EVERY);
        if self.session.current_state() != SessionState::Running || yields {
            return Default::default();
        }
        if self.delayed.1 < self.frame {
            let own = pack(steer(&self.foreseen())) & self.mask(self.own);
            self.delayed.0.pop_front();
            self.delayed.0.push_back(own);
            self.delayed.1 = self.frame;
        }
        let own = self.delayed.0.back().copied().unwrap_or(0);
        let requests =
            self.session.add_local_input(self.own, own).and_then(|()| self.session.advance_frame());
        let before = self.frame;
        let events =
            requests.into_iter().flatten().flat_map(|request| self.fulfil(request)).collect();
        self.is_waiting = self.frame == before;
        (events, self.take_confirmed())
    }

    fn mask(&self, handle: usize) -> Packed {
        Packed::from_le_bytes(
            self.segment.owners.map(|owner| if owner == self.machines[handle] { 0x7f } else { 0 }),
        )
    }

    fn foreseen(&self) -> World {
        let (mut world, others) = (
            self.rollback.world.clone(),
            self.played.back().map_or(0, |all| all & !self.mask(self.own)),
        );
        for (frame, own) in (self.frame..).zip(&self.delayed.0) {
            if frame.cast_unsigned() >= self.lead_in {
                world.step(&unpack(others | own));
            }
        }
        world
    }

    fn fulfil(&mut self, request: GgrsRequest<Config>) -> Vec<Event> {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let world = &self.rollback.world;
                cell.save(frame, Some(world.clone()), Some(u64::from(world.checksum()).into()));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                if let Some(world) = cell.load() {
                    self.rollback.load(world);
                }
                self.played.truncate((frame - self.first_unconfirmed) as usize);
                self.frame = frame;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let all = inputs
                    .iter()
                    .enumerate()
                    .fold(0, |all, (handle, (input, _))| all | input & self.mask(handle));
                self.played.push_back(all);
                self.frame += 1;
                if self.frame.cast_unsigned() > self.lead_in {
                    return self.rollback.step(&unpack(all));
                }
            }
        }
        Vec::new()
    }

    fn take_confirmed(&mut self) -> Vec<Packed> {
        let (first, end) =
            (self.first_unconfirmed, (self.session.confirmed_frame() + 1).min(self.frame));
        self.first_unconfirmed = end.max(first);
        let confirmed =
            (first..).zip(self.played.drain(..(self.first_unconfirmed - first) as usize));
        confirmed
            .filter(|(frame, _)| frame.cast_unsigned() >= self.lead_in)
            .map(|(_, inputs)| inputs)
            .collect()
    }
}
