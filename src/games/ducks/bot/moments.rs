use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::base::Tick;

/// A time from now, in units of [`TICKS_A_MOMENT`].
pub(super) type Moment = u32;

pub(super) const TICKS_A_MOMENT: Tick = 2;
/// The last moment that a bot thinks of. It stands for all later ones too.
pub(super) const HORIZON: Moment = u128::BITS - 1;

/// A set of moments, a bit each, so that a whole timeline is combined in one operation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Moments(u128);

impl Moments {
    pub(super) const NEVER: Self = Self(0);

    pub(super) fn only(moment: Moment) -> Self {
        Self(1 << moment.min(HORIZON))
    }

    /// From this many ticks from now on, for ever.
    pub(super) fn from_tick(tick: Tick) -> Self {
        Self(u128::MAX << (tick / TICKS_A_MOMENT).min(HORIZON))
    }

    /// Every moment that touches the ticks from `start` up to `end`.
    pub(super) fn during(start: Tick, end: Tick) -> Self {
        let after = u128::MAX.checked_shl(end.div_ceil(TICKS_A_MOMENT)).unwrap_or(0);
        Self::from_tick(start) & !Self(after)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn has(self, moment: Moment) -> bool {
        !(self & Self::only(moment)).is_empty()
    }

    pub(super) fn first(self) -> Option<Moment> {
        (!self.is_empty()).then(|| self.0.trailing_zeros())
    }

    pub(super) fn last(self) -> Option<Moment> {
        self.0.checked_ilog2()
    }

    /// The unbroken run of members that starts at `moment`.
    pub(super) fn run_from(self, moment: Moment) -> Self {
        // Adding one bit carries through the run and clears it.
        Self(self.0 & !self.0.wrapping_add(Self::only(moment).0))
    }

    pub(super) fn later_by(self, moments: Moment) -> Self {
        Self(self.0.checked_shl(moments).unwrap_or(0))
    }

    /// The moments from which a member is between `soonest` and `latest` moments away.
    pub(super) fn within(self, soonest: Moment, latest: Moment) -> Self {
        if self.is_empty() {
            return self;
        }
        // A signed shift repeats the horizon, which stands for what is beyond it.
        let earlier = |by: Moment| (self.0.cast_signed() >> by.min(HORIZON)).cast_unsigned();
        Self((soonest..=latest.min(HORIZON)).fold(0, |all, by| all | earlier(by)))
    }
}

impl BitOr for Moments {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Moments {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Moments {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Moments {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}
