//! The power-ups that are running, and what their effects add up to.

use super::{Effect, Rules};
use crate::base::Tick;

const SLOWEST_PERCENT: u32 = 10;
pub(super) const FASTEST_PERCENT: u32 = 400;
const MOST_SCORE_PERCENT: u32 = 1_000_000;
const MOST_EXTRA_ROOM: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Running {
    /// Its place in the rules' list.
    pub(crate) power_up: usize,
    pub(crate) ticks_left: Tick,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Powers {
    /// Oldest first.
    pub(crate) running: Vec<Running>,
    effects: Vec<Effect>,
}

impl Powers {
    /// One that is running already starts again; it does not count twice.
    pub(super) fn start(&mut self, power_up: usize, rules: &Rules) {
        self.running.retain(|running| running.power_up != power_up);
        self.running.push(Running { power_up, ticks_left: rules.power_ups[power_up].ticks });
        self.gather_effects(rules);
    }

    /// Returns whether any ran out.
    pub(super) fn tick(&mut self, rules: &Rules) -> bool {
        let before = self.running.len();
        self.running.iter_mut().for_each(|running| running.ticks_left -= 1);
        self.running.retain(|running| running.ticks_left > 0);
        self.gather_effects(rules);
        self.running.len() < before
    }

    fn gather_effects(&mut self, rules: &Rules) {
        let all = self.running.iter().flat_map(|one| &rules.power_ups[one.power_up].effects);
        self.effects = all.copied().collect();
    }

    pub(super) fn speed_percent(&self) -> u32 {
        speed_percent(&self.effects)
    }

    pub(super) fn score_percent(&self) -> u32 {
        self.effects.iter().fold(100, |all, effect| match *effect {
            Effect::ScorePercent(one) => (all.saturating_mul(one) / 100).min(MOST_SCORE_PERCENT),
            _ => all,
        })
    }

    pub(super) fn extra_room(&self) -> usize {
        self.effects.iter().fold(0, |all, effect| match *effect {
            Effect::VesselSize(one) => (all + one).min(MOST_EXTRA_ROOM),
            _ => all,
        }) as usize
    }

    pub(crate) fn is_shielded(&self) -> bool {
        self.effects.contains(&Effect::Shield(true))
    }
}

pub(super) fn speed_percent(effects: &[Effect]) -> u32 {
    effects.iter().fold(100, |all, effect| match *effect {
        Effect::SpeedPercent(one) => (all * one / 100).clamp(SLOWEST_PERCENT, FASTEST_PERCENT),
        _ => all,
    })
}
