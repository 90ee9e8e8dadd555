//! The order in which one game asks its questions.

use std::collections::{BTreeMap, BTreeSet};

use super::{Bank, HARDEST, QUESTIONS};
use crate::base::{Checksum, Random};

/// Places in the bank's lists.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    pub(super) orderings: Vec<usize>,
    /// Fewer than fifteen if the bank has no more.
    pub(super) questions: Vec<usize>,
}

impl Deck {
    /// The nearest level comes first. Within it, what earlier games have `seen` comes last, in the
    /// order in which they saw it.
    pub(super) fn deal(
        bank: &Bank,
        difficulty: u32,
        seen: &[Checksum],
        random: &mut Random,
    ) -> Self {
        let recency: BTreeMap<_, _> = seen.iter().zip(0..).collect();
        let mut shuffled = |count: usize| {
            let mut places: Vec<_> = (0..count).collect();
            random.shuffle(&mut places);
            places
        };
        let (mut orderings, mut questions) =
            (shuffled(bank.orderings.len()), shuffled(bank.questions.len()));
        orderings
            .sort_by_cached_key(|&place| recency.get(&bank.orderings[place].identity()).copied());
        questions.sort_by_cached_key(|&place| {
            let question = &bank.questions[place];
            let distance = question.difficulty.min(HARDEST).abs_diff(difficulty);
            (distance, recency.get(&question.identity()).copied())
        });
        let mut taken = BTreeSet::new();
        orderings.retain(|&place| taken.insert(bank.orderings[place].identity()));
        let questions =
            questions.into_iter().filter(|&place| taken.insert(bank.questions[place].identity()));
        Self { orderings, questions: questions.take(QUESTIONS as usize).collect() }
    }
}
