use std::ops::{BitOr, BitOrAssign};

use super::MAX_PLAYERS;
use crate::base::Direction;

/// What every player holds during one tick, by [`Player::index`](super::Player::index).
pub(crate) type Inputs = [Buttons; MAX_PLAYERS];

/// The buttons that one player holds. The rules work out presses by themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Buttons(pub(crate) u8);

impl Buttons {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const UP: Self = Self(1);
    pub(crate) const DOWN: Self = Self(1 << 1);
    pub(crate) const LEFT: Self = Self(1 << 2);
    pub(crate) const RIGHT: Self = Self(1 << 3);
    pub(crate) const BOMB: Self = Self(1 << 4);
    pub(crate) const BARRIER: Self = Self(1 << 5);
    /// Not a button: this player has no barrier key, so the bomb key stands in for it.
    pub(crate) const BARRIER_UNBOUND: Self = Self(1 << 6);

    pub(crate) fn toward(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::UP,
            Direction::Down => Self::DOWN,
            Direction::Left => Self::LEFT,
            Direction::Right => Self::RIGHT,
        }
    }

    pub(crate) fn has(self, button: Self) -> bool {
        self.0 & button.0 != 0
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
