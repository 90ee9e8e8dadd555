//! The friend on the telephone.

use crate::base::Random;

pub(crate) const FRIENDS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confidence {
    Sure,
    Fairly,
    Guessing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// Which of them picked up.
    pub(crate) friend: u32,
    pub(crate) answer: usize,
    pub(crate) confidence: Confidence,
}

/// Who does not know picks any answer. How sure they sound tells a lot, but not all.
pub(super) fn advise(
    standing: &[usize],
    correct: usize,
    percent: u32,
    random: &mut Random,
) -> Advice {
    let knows = random.chance(percent);
    let confidence = match (knows, random.below(100)) {
        (true, roll) if roll < percent.max(50) => Confidence::Sure,
        (false, ..4) => Confidence::Sure,
        (true, _) | (false, ..30) => Confidence::Fairly,
        (false, _) => Confidence::Guessing,
    };
    let guess = random.pick(standing.iter().copied()).filter(|_| !knows);
    Advice { friend: random.below(FRIENDS), answer: guess.unwrap_or(correct), confidence }
}
