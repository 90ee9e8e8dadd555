//! The order in which one game asks its questions.

use std::collections::{BTreeMap, BTreeSet};

use super::{Bank, HARDEST};
use crate::base::{Checksum, Random};

/// Places in the bank's lists.
#[derive(Clone, Debug)]
pub(crate) struct Deck {
    pub(crate) orderings: Vec<usize>,
    /// Fewer than were wanted if the bank has no more.
    pub(crate) questions: Vec<usize>,
}

impl Deck {
    /// A question for each `wanted` difficulty, from the nearest level that has one left. Within
    /// that, what earlier games have `seen` comes last, in the order in which they saw it.
    pub(crate) fn deal(
        bank: &Bank,
        wanted: &[u32],
        seen: &[Checksum],
        random: &mut Random,
    ) -> Self {
        let recency: BTreeMap<_, _> = seen.iter().zip(0..).collect();
        let mut freshest_first = |identities: Vec<Checksum>| {
            let mut all: Vec<_> = identities.into_iter().enumerate().collect();
            random.shuffle(&mut all);
            all.sort_by_cached_key(|(_, identity)| recency.get(identity).copied());
            all
        };
        let mut orderings =
            freshest_first(bank.orderings.iter().map(|one| one.identity()).collect());
        let mut left = freshest_first(bank.questions.iter().map(|one| one.identity()).collect());
        let mut taken = BTreeSet::new();
        orderings.retain(|&(_, identity)| taken.insert(identity));
        let take_nearest = |&level: &u32| {
            let distance =
                |place: usize| bank.questions[place].difficulty.min(HARDEST).abs_diff(level);
            let &(place, identity) = left.iter().min_by_key(|&&(place, _)| distance(place))?;
            left.retain(|&(_, other)| other != identity);
            Some(place)
        };
        Self {
            orderings: orderings.into_iter().map(|(place, _)| place).collect(),
            questions: wanted.iter().map_while(take_nearest).collect(),
        }
    }
}
