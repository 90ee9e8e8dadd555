use crate::base::TICKS_PER_SECOND;
use crate::games::potions::rules::{Effect, Rules};
use crate::games::potions::view::{bottle_frame, emblem, power_tint, recipe_tint};
use crate::gfx::Tint;
use crate::gfx::sprites::shop::CUSTOMERS;
use crate::gfx::sprites::{
    BAT_FLY, DRAUGHT_UP, EMBLEM_BOLT, EMBLEM_STAR, FLY_CURSE, FLY_MUSHROOM, FLY_PARCEL, FLY_POISON,
    FLY_RAINBOW, GLASS_CAULDRON, GLASS_FLASK, HOP_SPRING, MARK_CATCH, MARK_OTHER, POTION_BOTTLE,
};
use crate::stage::{Help, Topic};
use crate::ui::{Msg, Text};

/// The power-ups and recipes are those of the rules file in use.
pub(crate) fn help(rules: &Rules) -> Help {
    let step = rules.multiplier.potions_per_step;
    let basics = vec![
        Topic::new(FLY_MUSHROOM, Msg::HELP_CATCH, Msg::HELP_CATCH_TEXT).tinted(Tint::RED),
        Topic::new(POTION_BOTTLE, Msg::HELP_BREW, Msg::HELP_BREW_TEXT).tinted(Tint::PINK),
        Topic::new(GLASS_FLASK, Msg::HELP_VESSELS, Msg::HELP_VESSELS_TEXT).still(1),
        Topic::new(GLASS_CAULDRON, Msg::AUTO_VESSEL, Msg::HELP_AUTO_TEXT).still(1),
        Topic::new(POTION_BOTTLE, Msg::HELP_SPILL, Msg::HELP_SPILL_TEXT).tinted(Tint::SLATE),
        Topic::new(FLY_POISON, Msg::HELP_POISON, Msg::HELP_POISON_TEXT),
        Topic::new(EMBLEM_STAR, Msg::HELP_STREAK, Msg::HELP_STREAK_TEXT.with("count", step)),
        Topic::new(EMBLEM_BOLT, Msg::HELP_PACE, Msg::HELP_PACE_TEXT),
    ];
    let air = vec![
        Topic::new(MARK_CATCH, Msg::HELP_GREEN, Msg::HELP_GREEN_TEXT),
        Topic::new(MARK_OTHER, Msg::HELP_BLUE, Msg::HELP_BLUE_TEXT),
        Topic::new(FLY_MUSHROOM, Msg::HELP_GREY, Msg::HELP_GREY_TEXT).tinted(Tint::SLATE),
        Topic::new(FLY_RAINBOW, Msg::HELP_RAINBOW, Msg::HELP_RAINBOW_TEXT),
        Topic::new(BAT_FLY, Msg::HELP_BAT, Msg::HELP_BAT_TEXT),
        Topic::new(DRAUGHT_UP, Msg::HELP_DRAUGHT, Msg::HELP_DRAUGHT_TEXT),
        Topic::new(HOP_SPRING, Msg::HELP_HOPPER, Msg::HELP_HOPPER_TEXT).still(2),
        Topic::new(FLY_PARCEL, Msg::HELP_PARCEL, Msg::HELP_PARCEL_TEXT),
    ];
    let seconds = rules.versus.combination_ticks.div_ceil(TICKS_PER_SECOND);
    let together = vec![
        Topic::new(CUSTOMERS[0], Msg::COOP, Msg::COOP_ORDERS).still(0),
        Topic::new(GLASS_FLASK, Msg::PASSES, Msg::COOP_PASSING).still(1),
        Topic::new(POTION_BOTTLE, Msg::RIVALS, Msg::RIVALS_STREAM).tinted(Tint::GREEN),
        Topic::new(FLY_CURSE, Msg::POISON_SENT, Msg::RIVALS_COMBINATION.with("seconds", seconds)),
    ];
    let power_ups = (0..rules.power_ups.len()).map(|index| power_up(rules, index)).collect();
    let recipes = (0..rules.recipes.len()).map(|index| recipe(rules, index)).collect();
    let chapters = [
        (Msg::HELP, basics),
        (Msg::IN_THE_AIR, air),
        (Msg::POWER_UPS, power_ups),
        (Msg::RECIPES, recipes),
        (Msg::TOGETHER, together),
    ];
    Help::new("potions/help", chapters)
}

fn power_up(rules: &Rules, index: usize) -> Topic {
    let power_up = &rules.power_ups[index];
    let effects = power_up.effects.iter().filter_map(|effect| match *effect {
        Effect::SpeedPercent(percent) => Some(Msg::EFFECT_SPEED.with("count", percent)),
        Effect::ScorePercent(percent) => Some(Msg::EFFECT_SCORE.with("count", percent)),
        Effect::VesselSize(more) => Some(Msg::EFFECT_ROOM.with("count", more)),
        Effect::Shield(is_on) => is_on.then(|| Msg::EFFECT_SHIELD.into()),
        Effect::Lives(change) => {
            Some(Msg::LIVES.with("count", Text::verbatim(format!("{change:+}"))))
        }
    });
    let mut text = Text::List(effects.collect());
    if power_up.lasts() {
        let seconds = power_up.ticks.div_ceil(TICKS_PER_SECOND);
        text = Msg::EFFECT_LASTS.with("seconds", seconds).with("effects", text);
    }
    let name = power_up.id.named(power_up.name.as_ref());
    Topic::new(emblem(power_up), name, text).tinted(power_tint(rules, index))
}

fn recipe(rules: &Rules, index: usize) -> Topic {
    let recipe = &rules.recipes[index];
    let parts = rules.ingredients.iter().filter_map(|ingredient| {
        let amount = recipe.ingredients.get(ingredient.id.as_str())?.0;
        let name = ingredient.id.named(ingredient.name.as_ref());
        Some(Msg::TIMES.with("count", amount).with("name", name))
    });
    let text = Msg::RECIPE_TEXT.with("parts", Text::List(parts.collect()));
    Topic::new(
        POTION_BOTTLE,
        recipe.id.named(recipe.name.as_ref()),
        text.with("points", recipe.points),
    )
    .tinted(recipe_tint(rules, index))
    .still(bottle_frame(index))
}
