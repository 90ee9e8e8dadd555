/// What a player holds during one tick. It is all that a person or a bot can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// Up is -1 and down is 1.
    pub(crate) steer: i32,
    /// A number key, from 0.
    pub(crate) take: Option<usize>,
    /// The previous vessel is -1 and the next is 1. In a shared laboratory either one passes.
    pub(crate) turn: i32,
    pub(crate) switch_auto: bool,
    /// All that flies is slowed, so that a beginner can read a tip. Only for someone alone.
    pub(crate) is_reading: bool,
}

const UP: u16 = 1;
const DOWN: u16 = 2;
const PREVIOUS: u16 = 4;
const NEXT: u16 = 8;
const AUTO: u16 = 16;
const READING: u16 = 32;
/// Times the number key, from 1.
const NUMBER: u16 = 64;

impl Input {
    /// Without the buttons that were down already.
    pub(super) fn since(self, before: Self) -> Self {
        Self {
            turn: if self.turn == before.turn { 0 } else { self.turn },
            switch_auto: self.switch_auto && !before.switch_auto,
            ..self
        }
    }

    /// As replays hold it.
    pub(crate) fn to_bits(self) -> u16 {
        let flags = [
            (UP, self.steer < 0),
            (DOWN, self.steer > 0),
            (PREVIOUS, self.turn < 0),
            (NEXT, self.turn > 0),
            (AUTO, self.switch_auto),
            (READING, self.is_reading),
        ];
        let number = self.take.map_or(0, |vessel| vessel as u16 + 1);
        flags.iter().filter(|(_, is_set)| *is_set).map(|(bit, _)| bit).sum::<u16>()
            + number * NUMBER
    }

    pub(crate) fn from_bits(bits: u16) -> Self {
        let has = |bit: u16| bits & bit != 0;
        Self {
            steer: i32::from(has(DOWN)) - i32::from(has(UP)),
            take: usize::from(bits / NUMBER).checked_sub(1),
            turn: i32::from(has(NEXT)) - i32::from(has(PREVIOUS)),
            switch_auto: has(AUTO),
            is_reading: has(READING),
        }
    }
}
