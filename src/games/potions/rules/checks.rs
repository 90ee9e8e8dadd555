//! The mistakes in a rules file that no single value shows.

use super::Rules;
use super::tuning::{Amount, Recipe};
use crate::lang::Msg;
use crate::store::{FileError, Id, Node};

impl Rules {
    /// `file` is what these rules were read from.
    pub(super) fn check_entries(&self, file: &Node) -> Result<(), FileError> {
        file.check_ids("ingredients", 1..=64, self.ingredients.iter().map(|entry| &entry.id))?;
        file.check_ids("recipes", 1..=200, self.recipes.iter().map(|entry| &entry.id))?;
        file.check_ids("vessels", 1..=9, self.vessels.iter().map(|entry| &entry.id))?;
        file.check_ids("power_ups", 0..=32, self.power_ups.iter().map(|entry| &entry.id))?;
        file.check_ids("difficulties", 1..=32, self.difficulties.iter().map(|entry| &entry.id))?;
        file.check_ids("modes", 1..=32, self.modes.iter().map(|entry| &entry.id))?;
        if !(1..=32).contains(&self.speeds.len()) {
            return Err(file.key("speeds").error(Msg::FILE_SPEED_COUNT));
        }
        for (index, power_up) in self.power_ups.iter().enumerate() {
            if !(1..=8).contains(&power_up.effects.len()) {
                let cause = Msg::FILE_EFFECT_COUNT.quoting("id", &power_up.id);
                return Err(file.key("power_ups").entry(index).key("effects").error(cause));
            }
        }
        (0..self.recipes.len()).try_for_each(|index| self.check_recipe(index, file))?;
        (0..self.recipes.len()).try_for_each(|index| self.check_is_distinct(index, file))?;
        (0..self.modes.len()).try_for_each(|index| self.check_mode(index, file))
    }

    fn check_recipe(&self, index: usize, file: &Node) -> Result<(), FileError> {
        let recipe = &self.recipes[index];
        self.check_ingredients(recipe, "recipes", index, file)?;
        let room = self.vessels.iter().map(|vessel| vessel.capacity as usize).max().unwrap_or(0);
        if recipe.size() <= room {
            return Ok(());
        }
        let cause = Msg::FILE_RECIPE_SIZE.quoting("id", &recipe.id).quoting("size", recipe.size());
        // A file may spoil a built-in recipe by what it does to another list.
        let place = match file.has("recipes") {
            true => file.key("recipes").entry(index).key("ingredients"),
            false => file.key("vessels"),
        };
        Err(place.error(cause.quoting("room", room)))
    }

    /// For the recipe at `index` of the file's `list`.
    pub(super) fn check_ingredients(
        &self,
        recipe: &Recipe,
        list: &str,
        index: usize,
        file: &Node,
    ) -> Result<(), FileError> {
        let own = file.key(list).entry(index).key("ingredients");
        let is_known = |name: &str| self.ingredients.iter().any(|known| known.id.as_str() == name);
        if let Some(name) = recipe.ingredients.keys().find(|name| !is_known(name)) {
            let cause = Msg::FILE_UNKNOWN_INGREDIENT.quoting("id", &recipe.id);
            let place = if file.has(list) { own.key(name) } else { file.key("ingredients") };
            return Err(place.error(cause.quoting("name", name)));
        }
        match recipe.size() {
            0 => Err(own.error(Msg::FILE_EMPTY_RECIPE.quoting("id", &recipe.id))),
            _ => Ok(()),
        }
    }

    fn check_is_distinct(&self, index: usize, file: &Node) -> Result<(), FileError> {
        let all: Vec<_> = self.recipes.iter().collect();
        match inner_recipe(index, &all) {
            Some(other) => Err(file.key("recipes").entry(index).error(
                Msg::FILE_RECIPE_INSIDE.quoting("id", &all[index].id).quoting("other", &other.id),
            )),
            None => Ok(()),
        }
    }

    fn check_mode(&self, index: usize, file: &Node) -> Result<(), FileError> {
        let mode = &self.modes[index];
        let is_unknown = |id: &Id| self.recipes.iter().all(|recipe| recipe.id != *id);
        match mode.recipes.iter().position(is_unknown) {
            Some(place) => {
                let (id, name) = (&mode.id, &mode.recipes[place]);
                let cause = Msg::FILE_UNKNOWN_RECIPE.quoting("id", id).quoting("name", name);
                Err(file.key("modes").entry(index).key("recipes").entry(place).error(cause))
            }
            None => Ok(()),
        }
    }
}

/// Another of the recipes that would be finished on the way to the one at `index`.
pub(super) fn inner_recipe<'r>(index: usize, recipes: &[&'r Recipe]) -> Option<&'r Recipe> {
    let recipe = recipes[index];
    let is_inside = |&(place, other): &(usize, &Recipe)| {
        // Of two that are the same, the later one is the mistake.
        let comes_first = other.size() < recipe.size() || place < index;
        comes_first && contains(recipe, other)
    };
    recipes.iter().copied().enumerate().find(is_inside).map(|(_, other)| other)
}

fn contains(outer: &Recipe, inner: &Recipe) -> bool {
    let has = |(name, amount): (&String, &Amount)| {
        outer.ingredients.get(name).is_some_and(|own| own.0 >= amount.0)
    };
    inner.ingredients.iter().all(has)
}
