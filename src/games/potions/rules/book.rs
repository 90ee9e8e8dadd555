//! The recipes of one game, and mixes as they compare with them.

use super::{Rules, Terms};
use crate::base::Random;

/// Ingredients by their place in the rules' list, in the order in which they were added.
pub(crate) type Mix = Vec<usize>;

/// A recipe, ready to be compared with a mix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Potion {
    /// Its place in the rules' list.
    pub(crate) recipe: usize,
    pub(crate) mix: Mix,
}

impl Potion {
    pub(crate) fn of(recipe: usize, rules: &Rules) -> Self {
        let amounts = &rules.recipe(recipe).ingredients;
        let portions = rules.ingredients.iter().enumerate().flat_map(|(index, ingredient)| {
            let amount = amounts.get(ingredient.id.as_str()).map_or(0, |amount| amount.0);
            std::iter::repeat_n(index, amount as usize)
        });
        Self { recipe, mix: portions.collect() }
    }

    /// Whether nothing in `mix` is wrong or too much for this potion.
    pub(crate) fn can_come_of(&self, mix: &[usize]) -> bool {
        mix.iter().all(|&ingredient| count(mix, ingredient) <= count(&self.mix, ingredient))
    }

    /// What must still be added to `mix`.
    pub(crate) fn lacking(&self, mix: &[usize]) -> Mix {
        let is_lacking = |&(place, &ingredient): &(usize, &usize)| {
            count(&self.mix[..=place], ingredient) > count(mix, ingredient)
        };
        self.mix.iter().enumerate().filter(is_lacking).map(|(_, &lacking)| lacking).collect()
    }
}

fn count(mix: &[usize], ingredient: usize) -> usize {
    mix.iter().filter(|&&other| other == ingredient).count()
}

/// The potions of one game.
pub(super) fn choose_potions(rules: &Rules, terms: &Terms, random: &mut Random) -> Vec<Potion> {
    let mut chosen: Vec<_> = rules.recipes_of(terms).collect();
    while terms.recipe_count > 0 && chosen.len() > terms.recipe_count as usize {
        chosen.remove(random.below(chosen.len() as u32) as usize);
    }
    chosen.into_iter().map(|recipe| Potion::of(recipe, rules)).collect()
}
