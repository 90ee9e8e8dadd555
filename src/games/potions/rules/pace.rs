//! The flight clock, which everything that flies follows. It runs faster as a game goes on.

use super::powers::{FASTEST_PERCENT, speed_percent};
use super::tuning::Pace;
use super::{Rules, Terms};
use crate::base::{TICKS_PER_SECOND, Tick};

/// Time on the flight clock: a thousandth of a tick at the starting pace.
pub(crate) type Moment = i64;

pub(super) const MOMENTS_A_TICK: Moment = 1000;
pub(super) const MOMENTS_A_SECOND: Moment = MOMENTS_A_TICK * TICKS_PER_SECOND as Moment;

#[derive(Clone, Copy, Debug)]
pub(crate) struct FlightClock {
    pub(crate) now: Moment,
    pace: Pace,
    difficulty_percent: u32,
    /// With every power-up that speeds things up running at once.
    worst_power_percent: u32,
}

impl FlightClock {
    pub(super) fn new(rules: &Rules, terms: &Terms) -> Self {
        let each = rules.power_ups.iter().map(|power_up| speed_percent(&power_up.effects).max(100));
        let worst = each.fold(100, |all, one| (all * one).div_ceil(100).min(FASTEST_PERCENT));
        let pace =
            if terms.pace_rises { rules.pace } else { Pace { step_percent: 0, ..rules.pace } };
        Self { now: 0, pace, difficulty_percent: terms.speed_percent, worst_power_percent: worst }
    }

    pub(super) fn advance(&mut self, power_percent: u32) {
        self.now += self.rate(self.now, power_percent);
    }

    /// How fast the game has become, where its start is 100.
    pub(crate) fn pace_percent(&self) -> u32 {
        self.pace_at(self.now)
    }

    /// The most that one tick can add to the clock before `moment`.
    pub(super) fn top_rate_until(&self, moment: Moment) -> Moment {
        self.rate(moment, self.worst_power_percent)
    }

    /// The ticks that are sure to lie between two moments.
    pub(super) fn fewest_ticks(&self, from: Moment, to: Moment) -> Tick {
        ((to - from) / self.top_rate_until(to)).clamp(0, Tick::MAX.into()) as Tick
    }

    fn pace_at(&self, moment: Moment) -> u32 {
        let Pace { step_ticks, step_percent, most_percent } = self.pace;
        let steps = moment / (Moment::from(step_ticks) * MOMENTS_A_TICK);
        (100 + steps * Moment::from(step_percent)).min(most_percent.into()) as u32
    }

    fn rate(&self, moment: Moment, power_percent: u32) -> Moment {
        let percents = [self.pace_at(moment), self.difficulty_percent, power_percent];
        MOMENTS_A_TICK * percents.map(Moment::from).iter().product::<Moment>() / 1_000_000
    }
}
