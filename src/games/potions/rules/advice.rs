//! What a flying thing is good for. The marks on the screen, the automatic choice and the bots all
//! ask here, so they never disagree.

use super::{Alchemist, Cargo, Flier, Lab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    /// It completes the potion in hand.
    Finishes,
    Helps,
    HelpsOther {
        vessel: usize,
    },
    Useless,
}

/// The next thing for which it matters what is in hand.
#[derive(Clone, Copy)]
pub(crate) struct Suggestion {
    pub(crate) flier: Flier,
    /// `None` if it is of use to no vessel.
    pub(crate) vessel: Option<usize>,
}

impl Use {
    pub(crate) fn is_to_catch(self) -> bool {
        matches!(self, Self::Finishes | Self::Helps)
    }

    pub(crate) fn is_of_any_use(self) -> bool {
        self != Self::Useless
    }

    fn with_steps_left(steps: usize) -> Self {
        if steps == 0 { Self::Finishes } else { Self::Helps }
    }
}

impl Lab {
    pub(crate) fn suggestion_for(&self, alchemist: &Alchemist) -> Option<Suggestion> {
        let rack = &alchemist.rack;
        self.ahead_of(alchemist).find_map(|&flier| {
            let vessel = match flier.seen_cargo(self.clock.now)? {
                Cargo::Ingredient(ingredient) => rack.most_helped_by(ingredient),
                Cargo::Rainbow => rack.nearest_to_finished(),
                Cargo::Bat => rack.vessels.iter().position(|vessel| vessel.mix.is_empty()),
                Cargo::Poison | Cargo::PowerUp(_) => return None,
            };
            Some(Suggestion { flier, vessel })
        })
    }

    /// Who has the automatic choice will be holding the best vessel by then. In a shared laboratory
    /// anyone can catch for anyone.
    pub(crate) fn use_of(&self, ingredient: usize, alchemist: &Alchemist) -> Use {
        if self.is_shared() {
            let steps = self.neediest(ingredient, None).map(|(_, steps)| steps);
            return steps.map_or(Use::Useless, Use::with_steps_left);
        }
        let rack = &alchemist.rack;
        let Some(best) = rack.most_helped_by(ingredient) else { return Use::Useless };
        let held = if alchemist.auto { best } else { alchemist.in_hand };
        let steps = rack.steps_after(held, ingredient);
        steps.map_or(Use::HelpsOther { vessel: best }, Use::with_steps_left)
    }

    /// The alchemist whom it helps most, and how many more they would need after it. A mix that is
    /// begun comes first.
    pub(crate) fn neediest(&self, ingredient: usize, but: Option<usize>) -> Option<(usize, usize)> {
        let others = self.alchemists.iter().enumerate().filter(|&(who, _)| Some(who) != but);
        let ranks = others.filter_map(|(who, one)| {
            let steps = one.rack.steps_after(one.in_hand, ingredient)?;
            Some((steps > 0 && one.mix_in_hand().is_empty(), steps, who))
        });
        ranks.min().map(|(_, steps, who)| (who, steps))
    }
}
