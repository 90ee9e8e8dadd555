//! How often to draw each purchase, found by fictitious play: each player in turn answers all that
//! the other has played so far.

use std::cmp::Reverse;

use super::niche::is_mixed;
use super::variation::by_cost;
use crate::games::battle::rules::{Force, Rules};

const TURNS: u32 = 2000;

/// The strongest book is nearly all single stacks that are raised again and again, which is dull
/// to fight. So it may be made to answer with several purchases at once, no two alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Variety {
    answers: usize,
    /// Of those, how many may share a spell, how many their main kind of unit, and how many may
    /// have little else than that.
    most_alike: [usize; 3],
}

impl Variety {
    pub(super) const NONE: Self = Self { answers: 1, most_alike: [1; 3] };
    pub(super) const SOME: Self = Self { answers: 5, most_alike: [4; 3] };
    pub(super) const MUCH: Self = Self { answers: 8, most_alike: [3, 3, 1] };
}

/// What an opponent notices of a purchase.
#[derive(PartialEq, Eq)]
struct Style {
    spells: Vec<usize>,
    /// Of its dearest stack.
    main_unit: usize,
    /// Of the next, unless that is only a handful.
    second_unit: Option<usize>,
}

impl Style {
    fn of(force: &Force, rules: &Rules) -> Self {
        let stacks = by_cost(force, rules);
        let second_unit = stacks.get(1).filter(|_| is_mixed(force, rules)).map(|&(unit, _)| unit);
        Self { spells: force.spells.clone(), main_unit: stacks[0].0, second_unit }
    }

    /// In the order of `most_alike`.
    fn likenesses(&self, other: &Self) -> [bool; 3] {
        [
            self.spells.iter().any(|spell| other.spells.contains(spell)),
            self.main_unit == other.main_unit,
            self.second_unit.or(other.second_unit).is_none(),
        ]
    }
}

/// How often each purchase is played.
pub(super) struct Weights {
    /// By the book.
    pub(super) drawn: Vec<u32>,
    /// By a rival who knows the book, and does what troubles it most.
    pub(super) met: Vec<u32>,
}

/// `scores` has a row for each purchase, with its score against each.
pub(super) fn solve(
    purchases: &[Force],
    scores: &[Vec<u32>],
    rules: &Rules,
    variety: Variety,
) -> Weights {
    let styles: Vec<_> = purchases.iter().map(|force| Style::of(force, rules)).collect();
    let [mut drawn, mut met, mut gained, mut conceded] =
        [0; 4].map(|none| vec![none; purchases.len()]);
    for _ in 0..TURNS {
        let Some(rival) = (0..purchases.len()).min_by_key(|&rival| conceded[rival]) else { break };
        met[rival] += 1;
        gained.iter_mut().zip(scores).for_each(|(sum, row)| *sum += row[rival]);
        for answer in answers(&styles, &gained, variety) {
            drawn[answer] += 1;
            conceded.iter_mut().zip(&scores[answer]).for_each(|(sum, score)| *sum += score);
        }
    }
    Weights { drawn, met }
}

fn answers(styles: &[Style], gained: &[u32], variety: Variety) -> Vec<usize> {
    let mut best_first: Vec<_> = (0..styles.len()).collect();
    best_first.sort_by_key(|&purchase| Reverse(gained[purchase]));
    let mut chosen: Vec<usize> = Vec::new();
    for candidate in best_first {
        let (style, others) = (&styles[candidate], chosen.iter().map(|&other| &styles[other]));
        let has_room = |(way, most): (usize, usize)| {
            others.clone().filter(|other| other.likenesses(style)[way]).count() < most
        };
        let is_new = others.clone().all(|other| other != style);
        if chosen.len() < variety.answers
            && is_new
            && variety.most_alike.into_iter().enumerate().all(has_room)
        {
            chosen.push(candidate);
        }
    }
    chosen
}
