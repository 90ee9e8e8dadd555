//! What the players have learnt: the lessons' stars, the recipe book, and the tips they have had.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::rules::{MOST_STARS, Rules};
use crate::store::SaveFile;

/// One lesson that is too hard does not bar the way.
const OPEN_AHEAD: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// By lesson.
    stars: BTreeMap<String, usize>,
    /// How often each recipe has been brewed.
    brewed: BTreeMap<String, u32>,
    pub(super) tips: BTreeSet<String>,
}

impl SaveFile for Progress {
    const FILE_NAME: &str = "potions-progress.json";
    const VERSION: u32 = 1;
}

impl Progress {
    pub(super) fn all_stars(&self, rules: &Rules) -> Vec<usize> {
        let stars_of = |key| self.stars.get(&key).map_or(0, |&stars| stars.min(MOST_STARS));
        lesson_keys(rules).into_iter().map(stars_of).collect()
    }

    pub(super) fn award(&mut self, rules: &Rules, lesson: usize, stars: usize) {
        let best = self.stars.entry(lesson_keys(rules).swap_remove(lesson)).or_default();
        *best = stars.max(*best);
    }

    pub(super) fn times_brewed(&self, rules: &Rules, recipe: usize) -> u32 {
        self.brewed.get(rules.recipe(recipe).id.as_str()).copied().unwrap_or(0)
    }

    pub(super) fn add_brewed(&mut self, rules: &Rules, recipe: usize, count: u32) {
        let so_far = self.brewed.entry(rules.recipe(recipe).id.to_string()).or_default();
        *so_far = so_far.saturating_add(count);
    }

    /// The recipes that are not in the book yet.
    pub(super) fn undiscovered(&self, rules: &Rules) -> BTreeSet<usize> {
        let all = 0..rules.all_recipes().count();
        all.filter(|&recipe| self.times_brewed(rules, recipe) == 0).collect()
    }
}

/// How many lessons can be played, given the stars of each.
pub(super) fn open_lessons(stars: &[usize]) -> usize {
    let passed = stars.iter().rposition(|&stars| stars > 0).map_or(0, |last| last + 1);
    stars.len().min(passed + OPEN_AHEAD)
}

/// Stars from a file's own lessons must not pass for those of the built-in ones.
fn lesson_keys(rules: &Rules) -> Vec<String> {
    let prefix = if rules.has_own_lessons() { "own/" } else { "" };
    rules.lessons.iter().map(|lesson| format!("{prefix}{}", lesson.id)).collect()
}
