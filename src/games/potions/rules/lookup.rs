//! Finding things in the rules.

use std::sync::Arc;

use super::tuning::{Recipe, VesselKind};
use super::{Kind, PowerUp, Rules, Terms};
use crate::base::Checksum;
use crate::store::{Id, RulesFile};

/// The keys that have no bearing on the modes for one, and so none on their records.
const NOT_FOR_RECORDS: [&str; 5] = ["coop", "versus", "secret_recipes", "recipe_notes", "lessons"];

impl Rules {
    pub(crate) fn mode_called(&self, id: &str) -> Option<usize> {
        self.modes.iter().position(|mode| mode.id.as_str() == id)
    }

    pub(crate) fn difficulty_called(&self, id: &str) -> Option<usize> {
        self.difficulties.iter().position(|difficulty| difficulty.id.as_str() == id)
    }

    /// With the two for several, unless the file has a mode of its own by their id.
    pub(crate) fn modes_by_id(&self) -> Vec<(String, Kind)> {
        let modes = (0..).zip(&self.modes).map(|(at, mode)| (mode.id.to_string(), Kind::Solo(at)));
        let shared = [("coop", Kind::Coop), ("versus", Kind::Versus)].into_iter();
        let shared = shared.filter(|(id, _)| self.mode_called(id).is_none());
        modes.chain(shared.map(|(id, kind)| (id.to_owned(), kind))).collect()
    }

    pub(crate) fn kind_called(&self, id: &str) -> Option<Kind> {
        self.modes_by_id().into_iter().find(|(known, _)| known == id).map(|(_, kind)| kind)
    }

    pub(crate) fn lesson_called(&self, id: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.id.as_str() == id)
    }

    pub(crate) fn has_own_lessons(&self) -> bool {
        let standard = Self::standard();
        (&self.lessons, &self.secret_recipes) != (&standard.lessons, &standard.secret_recipes)
    }

    /// The built-in lessons are played by the built-in rules: others may lack their recipes.
    pub(crate) fn for_lessons(self: &Arc<Self>) -> Arc<Self> {
        if self.has_own_lessons() { Arc::clone(self) } else { Self::standard() }
    }

    /// The secret recipes are numbered after the others.
    pub(crate) fn all_recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.recipes.iter().chain(&self.secret_recipes)
    }

    pub(crate) fn recipe(&self, index: usize) -> &Recipe {
        self.recipes.get(index).unwrap_or_else(|| &self.secret_recipes[index - self.recipes.len()])
    }

    pub(crate) fn recipe_called(&self, id: &Id) -> Option<usize> {
        self.all_recipes().position(|recipe| recipe.id == *id)
    }

    pub(crate) fn is_secret(&self, recipe: usize) -> bool {
        recipe >= self.recipes.len()
    }

    /// In the order of the rules' lists.
    pub(crate) fn recipes_of(&self, terms: &Terms) -> impl Iterator<Item = usize> {
        let named: Vec<_> = terms.recipes.iter().filter_map(|id| self.recipe_called(id)).collect();
        (0..self.all_recipes().count()).filter(move |&index| match named.is_empty() {
            true => !self.is_secret(index),
            false => named.contains(&index),
        })
    }

    /// In the terms' order, where one may come twice.
    pub(crate) fn vessels_of(&self, terms: &Terms) -> impl Iterator<Item = &VesselKind> + Clone {
        let named = terms.vessels.iter().filter_map(|id| self.vessels.iter().find(|v| v.id == *id));
        named.chain(self.vessels.iter().filter(|_| terms.vessels.is_empty()))
    }

    pub(crate) fn power_ups_of(
        &self,
        terms: &Terms,
    ) -> impl Iterator<Item = (usize, &PowerUp)> + Clone {
        let all = self.power_ups.iter().enumerate();
        all.filter(|(_, one)| terms.power_ups.is_empty() || terms.power_ups.contains(&one.id))
    }

    pub(super) fn slowest_speed(&self) -> u32 {
        self.speeds.iter().map(|speed| speed.0).fold(u32::MAX, u32::min)
    }

    pub(super) fn fastest_speed(&self) -> u32 {
        self.speeds.iter().map(|speed| speed.0).fold(0, u32::max)
    }

    /// What tells changed rules apart; `None` for the built-in ones.
    pub(crate) fn fingerprint(&self) -> Option<Checksum> {
        if std::ptr::eq(self, &*Self::standard()) {
            return None;
        }
        let spelt = |rules: &Self| {
            let mut all = serde_json::json!(rules);
            if let Some(keys) = all.as_object_mut() {
                keys.retain(|key, _| !NOT_FOR_RECORDS.contains(&key.as_str()));
            }
            all.to_string()
        };
        let own = spelt(self);
        (own != spelt(&Self::standard())).then(|| Checksum::of_texts([own.as_str()]))
    }
}
