use serde::{Deserialize, Serialize};

use super::Seats;
use crate::base::{Checksum, Direction};

/// One connection of a pad. The same pad gets a new id each time it is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PadId(pub(crate) u32);

impl PadId {
    /// Far above any that a host gives out.
    const FIRST_PHONE: u32 = 1 << 30;
    /// It has no buttons of its own, but it can shake.
    pub(crate) const TOUCH_SCREEN: Self = Self(Self::FIRST_PHONE - 1);

    pub(crate) fn of_phone(place: usize) -> Self {
        Self(Self::FIRST_PHONE + place as u32)
    }

    pub(crate) fn is_a_phone(self) -> bool {
        (0..Seats::COUNT).any(|place| self == Self::of_phone(place))
    }
}

/// A pad's lasting number, from 0. It gets the same one back when it is plugged in again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PadSlot(pub(crate) usize);

/// What the settings call a pad. Pads of one model go by the order in which they were plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PadName(Checksum);

/// A request to shake a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rumble {
    pub(crate) pad: PadId,
    pub(crate) percent: u8,
    pub(crate) milliseconds: u32,
}

impl Rumble {
    /// In milliseconds. A phone's motor has one strength, so a weaker shake is a shorter one.
    pub(crate) fn as_buzz(self) -> u32 {
        self.milliseconds * (50 + u32::from(self.percent) / 2) / 100
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadAxis {
    StickX,
    StickY,
    LeftTrigger,
    RightTrigger,
}

/// Face buttons go by position, since brands disagree about the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    Start,
    Select,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStickClick,
    RightStickClick,
    Cross(Direction),
    Stick(Direction),
    /// From 0. Only a phone has them, in the quiz.
    Answer(u8),
}

const NAMES: [(PadButton, &str); 24] = [
    (PadButton::South, "south"),
    (PadButton::East, "east"),
    (PadButton::West, "west"),
    (PadButton::North, "north"),
    (PadButton::Start, "start"),
    (PadButton::Select, "select"),
    (PadButton::LeftShoulder, "left_shoulder"),
    (PadButton::RightShoulder, "right_shoulder"),
    (PadButton::LeftTrigger, "left_trigger"),
    (PadButton::RightTrigger, "right_trigger"),
    (PadButton::LeftStickClick, "left_stick_click"),
    (PadButton::RightStickClick, "right_stick_click"),
    (PadButton::Cross(Direction::Up), "dpad_up"),
    (PadButton::Cross(Direction::Down), "dpad_down"),
    (PadButton::Cross(Direction::Left), "dpad_left"),
    (PadButton::Cross(Direction::Right), "dpad_right"),
    (PadButton::Stick(Direction::Up), "stick_up"),
    (PadButton::Stick(Direction::Down), "stick_down"),
    (PadButton::Stick(Direction::Left), "stick_left"),
    (PadButton::Stick(Direction::Right), "stick_right"),
    (PadButton::Answer(0), "answer_a"),
    (PadButton::Answer(1), "answer_b"),
    (PadButton::Answer(2), "answer_c"),
    (PadButton::Answer(3), "answer_d"),
];

impl PadButton {
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(button, _)| *button)
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES.iter().find(|(button, _)| *button == self).map_or("", |(_, name)| name)
    }
}

impl PadAxis {
    /// Half of full travel.
    const PRESS_AT: i32 = 16_000;
    /// Well below [`Self::PRESS_AT`], so that a stick resting on the threshold does not chatter.
    const RELEASE_AT: i32 = 11_000;

    /// The buttons that this axis stands for, each with the sign of the values that press it.
    pub(super) fn buttons(self) -> &'static [(PadButton, i32)] {
        use Direction::{Down, Left, Right, Up};
        match self {
            Self::StickX => &[(PadButton::Stick(Left), -1), (PadButton::Stick(Right), 1)],
            Self::StickY => &[(PadButton::Stick(Up), -1), (PadButton::Stick(Down), 1)],
            Self::LeftTrigger => &[(PadButton::LeftTrigger, 1)],
            Self::RightTrigger => &[(PadButton::RightTrigger, 1)],
        }
    }

    /// A trigger or a throttle rests at one end of its axis, and must not seem to be pushed there.
    pub(crate) fn travel(value: i16, at_rest: i16) -> i32 {
        let (value, at_rest) = (i32::from(value), i32::from(at_rest));
        if Self::is_down(at_rest.abs(), false) { (value - at_rest) / 2 } else { value }
    }

    pub(crate) fn is_down(travel: i32, was_down: bool) -> bool {
        travel >= if was_down { Self::RELEASE_AT } else { Self::PRESS_AT }
    }
}

/// Every pad seen since the start, so that one that returns is recognised.
#[derive(Debug, Default)]
pub(super) struct Pads(Vec<KnownPad>);

#[derive(Debug)]
struct KnownPad {
    identity: String,
    connection: Option<PadId>,
}

impl Pads {
    pub(super) fn connect(&mut self, id: PadId, identity: &str) {
        if self.slot_of(id).is_some() {
            return;
        }
        match self.0.iter_mut().find(|pad| pad.connection.is_none() && pad.identity == identity) {
            Some(returning) => returning.connection = Some(id),
            None => self.0.push(KnownPad { identity: identity.to_owned(), connection: Some(id) }),
        }
    }

    pub(super) fn disconnect(&mut self, slot: PadSlot) {
        self.0[slot.0].connection = None;
    }

    pub(super) fn slot_of(&self, id: PadId) -> Option<PadSlot> {
        self.0.iter().position(|pad| pad.connection == Some(id)).map(PadSlot)
    }

    pub(super) fn connection(&self, slot: PadSlot) -> Option<PadId> {
        self.0[slot.0].connection
    }

    pub(super) fn name_of(&self, slot: PadSlot) -> Option<PadName> {
        let identity = &self.0.get(slot.0)?.identity;
        let twins_before = self.0[..slot.0].iter().filter(|pad| pad.identity == *identity).count();
        Some(PadName(Checksum::of_texts([identity.as_str(), &twins_before.to_string()])))
    }

    pub(super) fn connected(&self) -> impl Iterator<Item = PadSlot> {
        (0..self.0.len()).map(PadSlot).filter(|&slot| self.connection(slot).is_some())
    }
}
