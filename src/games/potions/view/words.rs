//! What things are called.

use crate::games::potions::plan::Plan;
use crate::games::potions::rules::{Goal, Kind, Rules, World};
use crate::ui::{Msg, Text};

pub(crate) fn recipe_name(rules: &Rules, recipe: usize) -> Text {
    let recipe = rules.recipe(recipe);
    recipe.id.named(recipe.name.as_ref()).into()
}

pub(crate) fn difficulty_name(rules: &Rules, difficulty: usize) -> Text {
    let difficulty = &rules.difficulties[difficulty];
    difficulty.id.named(difficulty.name.as_ref()).into()
}

pub(crate) fn goal_text(goal: Goal) -> Text {
    let (message, count) = match goal {
        Goal::Potions(count) => (Msg::GOAL_POTIONS, count),
        Goal::Orders(count) => (Msg::GOAL_ORDERS, count),
        Goal::Score(count) => (Msg::GOAL_SCORE, count),
        Goal::Multiplier(count) => (Msg::GOAL_MULTIPLIER, count),
        Goal::Combinations(count) => (Msg::GOAL_COMBINATIONS, count),
    };
    message.with("count", count)
}

/// For the countdown.
pub(super) fn caption(plan: &Plan, world: &World) -> Text {
    match (world.lesson(), plan.variant.kind) {
        (Some(lesson), _) => goal_text(lesson.goal),
        (_, Kind::Coop) => Msg::CALL_COOP.into(),
        (_, Kind::Versus) => Msg::CALL_RIVALS.into(),
        _ if world.terms().miss_costs_life => Msg::CALL_CATCH_ALL.into(),
        _ => Msg::CALL_CATCH_GREEN.into(),
    }
}
