use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Seeded random numbers that are the same in every version and on every platform.
///
/// Ranges are cut here because `rand` has changed its way of doing so between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1).cast_signed()
    }

    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count() as u32;
        choices.nth(self.below(count) as usize)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Picks in proportion to the weights; `None` if they are all 0.
    pub(crate) fn pick_weighted<T>(
        &mut self,
        choices: impl Iterator<Item = (T, u32)> + Clone,
    ) -> Option<T> {
        let mut ticket = self.below(choices.clone().map(|(_, weight)| weight).sum());
        for (choice, weight) in choices {
            if ticket < weight {
                return Some(choice);
            }
            ticket -= weight;
        }
        None
    }

    /// Tells this state from others without advancing it.
    pub(crate) fn fingerprint(&self) -> i64 {
        self.clone().seed().cast_signed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_pinned() {
        let mut random = Random::new(1);
        let drawn: Vec<u32> = (0..6).map(|_| random.below(1000)).collect();
        assert_eq!(drawn, [811, 747, 100, 746, 184, 590]);
    }

    #[test]
    fn picks_follow_the_weights() {
        let mut random = Random::new(2);
        let mut counts = [0; 3];
        for _ in 0..4000 {
            counts[random.pick_weighted([(0, 3), (1, 0), (2, 1)].into_iter()).unwrap()] += 1;
        }
        assert!((2900..3100).contains(&counts[0]), "{counts:?}");
        assert_eq!(counts[1], 0);
        assert_eq!(random.pick_weighted([('a', 0)].into_iter()), None);
    }
}
