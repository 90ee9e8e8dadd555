//! Chance lives outside the battle, so whoever is given a battle to look at cannot see it coming.

use std::collections::VecDeque;

use crate::base::Random;

pub(crate) trait Dice {
    /// In hundredths, so that an average can be exact.
    fn roll(&mut self, lowest: u32, highest: u32) -> u32;

    fn is_critical(&mut self, percent: u32) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeededDice {
    random: Random,
    /// These come first.
    given: VecDeque<u32>,
}

impl SeededDice {
    pub(crate) fn new(seed: u64, given: &[u32]) -> Self {
        Self { random: Random::new(seed), given: given.iter().copied().collect() }
    }
}

impl Dice for SeededDice {
    fn roll(&mut self, lowest: u32, highest: u32) -> u32 {
        100 * self
            .given
            .pop_front()
            .unwrap_or_else(|| lowest + self.random.below(highest - lowest + 1))
    }

    fn is_critical(&mut self, percent: u32) -> bool {
        self.random.chance(percent)
    }
}

/// The middle of every roll, and the likelier side of luck.
pub(crate) struct AverageDice;

impl Dice for AverageDice {
    fn roll(&mut self, lowest: u32, highest: u32) -> u32 {
        50 * (lowest + highest)
    }

    fn is_critical(&mut self, percent: u32) -> bool {
        percent > 50
    }
}

/// Each blow in turn is as strong as it can be if its bit is set, and as weak as it can be if not.
pub(super) struct ExtremeDice(pub(super) u8);

impl Dice for ExtremeDice {
    fn roll(&mut self, lowest: u32, highest: u32) -> u32 {
        100 * if self.0 & 1 == 1 { highest } else { lowest }
    }

    /// Every blow ends with this.
    fn is_critical(&mut self, percent: u32) -> bool {
        let is_strong = self.0 & 1 == 1;
        self.0 >>= 1;
        if is_strong { percent > 0 } else { percent >= 100 }
    }
}
