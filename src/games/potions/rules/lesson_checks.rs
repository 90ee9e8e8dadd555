//! The mistakes in a rules file's lessons and secret recipes.

use super::checks::inner_recipe;
use super::{Effect, Goal, Lesson, Rules, Terms};
use crate::lang::Msg;
use crate::store::{FileError, Id, Node};

const MOST_VESSELS: usize = 9;
const MOST_LISTED: usize = 200;

impl Rules {
    /// `file` is what these rules were read from.
    pub(crate) fn check_lessons(&self, file: &Node) -> Result<(), FileError> {
        let secret_ids = self.secret_recipes.iter().map(|entry| &entry.id);
        file.check_ids("secret_recipes", 0..=200, secret_ids)?;
        file.check_ids("lessons", 0..=200, self.lessons.iter().map(|entry| &entry.id))?;
        for (index, lesson) in self.lessons.iter().enumerate() {
            let entry = file.key("lessons").entry(index);
            self.check_names(lesson, &entry.key("game"))?;
            self.check_can_be_brewed(lesson, &entry.key("game"), file)?;
            let about = |cause: Msg| cause.quoting("id", &lesson.id);
            if let Some(key) = self.obstacle_to(lesson) {
                return Err(entry
                    .key("goal")
                    .error(about(Msg::FILE_LESSON_GOAL).quoting("key", key)));
            }
            if self.kind_called(lesson.id.as_str()).is_some() {
                return Err(entry.key("id").error(about(Msg::FILE_LESSON_IS_MODE)));
            }
            let Terms { poison_percent, power_up_percent, bat_percent, rainbow_percent, .. } =
                lesson.game;
            if poison_percent + power_up_percent + bat_percent + rainbow_percent > 100 {
                return Err(entry.key("game").error(about(Msg::FILE_LESSON_SHARES)));
            }
        }
        Ok(())
    }

    fn check_names(&self, lesson: &Lesson, game: &Node) -> Result<(), FileError> {
        let terms = &lesson.game;
        game.check_count("vessels", terms.vessels.len(), 0..=MOST_VESSELS)?;
        let check = |parent: &Node, key: &str, ids: &[Id], is_known: &dyn Fn(&Id) -> bool| {
            parent.check_count(key, ids.len(), 0..=MOST_LISTED)?;
            let Some(place) = ids.iter().position(|id| !is_known(id)) else { return Ok(()) };
            let cause = Msg::FILE_LESSON_UNKNOWN.quoting("id", &lesson.id);
            Err(parent.key(key).entry(place).error(cause.quoting("name", &ids[place])))
        };
        check(game, "recipes", &terms.recipes, &|id| self.recipe_called(id).is_some())?;
        check(game, "vessels", &terms.vessels, &|id| self.vessels.iter().any(|v| v.id == *id))?;
        check(game, "power_ups", &terms.power_ups, &|id| {
            self.power_ups.iter().any(|p| p.id == *id)
        })?;
        check(game, "strays", &terms.strays, &|id| self.ingredients.iter().any(|i| i.id == *id))?;
        let is_brewed = |id: &Id| self.recipes_of(terms).any(|index| self.recipe(index).id == *id);
        let wants = terms.customers.as_ref().map_or(&[][..], |customers| &customers.wants);
        check(&game.key("customers"), "wants", wants, &is_brewed)
    }

    /// A secret recipe is checked when a lesson uses it, so one that is left over spoils nothing.
    fn check_can_be_brewed(
        &self,
        lesson: &Lesson,
        game: &Node,
        file: &Node,
    ) -> Result<(), FileError> {
        let terms = &lesson.game;
        let chosen: Vec<_> = self.recipes_of(terms).collect();
        let recipes: Vec<_> = chosen.iter().map(|&index| self.recipe(index)).collect();
        let largest = self.vessels_of(terms).map(|kind| kind.capacity).max().unwrap_or(0);
        let flying = self.power_ups_of(terms).filter(|_| terms.power_up_percent > 0);
        let extras =
            flying.flat_map(|(_, power_up)| &power_up.effects).map(|effect| match effect {
                Effect::VesselSize(more) => *more,
                _ => 0,
            });
        let room = (largest + extras.max().unwrap_or(0)) as usize;
        for (place, (&index, recipe)) in chosen.iter().zip(&recipes).enumerate() {
            if let Some(secret) = index.checked_sub(self.recipes.len()) {
                self.check_ingredients(recipe, "secret_recipes", secret, file)?;
            }
            let cause = match inner_recipe(place, &recipes) {
                Some(other) => Msg::FILE_RECIPE_INSIDE.quoting("other", &other.id),
                None if recipe.size() > room => {
                    Msg::FILE_RECIPE_SIZE.quoting("size", recipe.size()).quoting("room", room)
                }
                None => continue,
            };
            return Err(game.key("recipes").error(cause.quoting("id", &recipe.id)));
        }
        Ok(())
    }

    /// The key that keeps the goal out of reach.
    fn obstacle_to(&self, Lesson { goal, game, .. }: &Lesson) -> Option<&'static str> {
        match *goal {
            Goal::Orders(_) if game.customers.is_none() => Some("game.customers"),
            Goal::Multiplier(needed) if needed > self.multiplier.most => Some("multiplier.most"),
            Goal::Combinations(_) if game.combination_ticks == 0 => Some("game.combination_ticks"),
            _ => None,
        }
    }
}
