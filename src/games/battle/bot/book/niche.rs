use super::variation::by_cost;
use crate::games::battle::rules::{Force, Rules};

/// The most that a mixed army spends on one stack, of its gold for units.
const LARGEST_STACK_PERCENT: u64 = 80;

pub(super) fn is_mixed(force: &Force, rules: &Rules) -> bool {
    let (_, largest) = by_cost(force, rules)[0];
    largest * 100 <= force.army_cost(rules) * LARGEST_STACK_PERCENT
}

/// What a purchase has to be. Each is bred apart, so that the search does not settle on one idea.
#[derive(Clone, Copy)]
pub(super) enum Niche {
    /// A mixed army with this spell among its own, or with none.
    Mixed(Option<usize>),
    /// Only this kind of unit.
    Only(usize),
    Anything,
}

impl Niche {
    pub(super) fn for_the_book(rules: &Rules) -> Vec<Self> {
        [None]
            .into_iter()
            .chain((0..rules.spells.len()).map(Some))
            .map(Self::Mixed)
            .chain([Self::Anything])
            .collect()
    }

    pub(super) fn for_rivals(rules: &Rules) -> Vec<Self> {
        (0..rules.units.len()).map(Self::Only).chain([Self::Anything]).collect()
    }

    pub(super) fn admits(self, force: &Force, rules: &Rules) -> bool {
        match self {
            Self::Mixed(spell) => {
                is_mixed(force, rules)
                    && spell.map_or(force.spells.is_empty(), |spell| force.spells.contains(&spell))
            }
            Self::Only(unit) => force.army.iter().all(|troop| troop.unit == unit),
            Self::Anything => true,
        }
    }
}
