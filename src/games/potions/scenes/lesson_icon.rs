//! A lesson's picture. It follows from the lesson's terms, so that a new one needs no art.

use crate::games::potions::rules::{Goal, Lesson, Rules};
use crate::games::potions::view::{emblem, grand_bottle, power_tint};
use crate::gfx::Picture;
use crate::gfx::sprites::shop::CUSTOMERS;
use crate::gfx::sprites::{
    AWARD_STREAK, BAT_FLY, BREW_BURST, DRAUGHT_UP, FLY_PARCEL, FLY_POISON, FLY_RAINBOW,
    GLASS_BEAKER, GLASS_CAULDRON, HOP_SPRING, MARK_CATCH, SHAPE_UNKNOWN,
};

/// Of the first thing in it that no earlier lesson has, or else of the last of its potions.
pub(super) fn icon_of(rules: &Rules, index: usize) -> Picture {
    let lesson = &rules.lessons[index];
    let earlier: Vec<_> = rules.lessons[..index].iter().map(|one| features(rules, one)).collect();
    let mut own = features(rules, lesson).into_iter().enumerate();
    let new = own.find_map(|(at, one)| one.filter(|_| earlier.iter().all(|all| all[at].is_none())));
    new.unwrap_or_else(|| grand_bottle(rules, rules.recipes_of(&lesson.game).last().unwrap_or(0)))
}

/// Each in its own place, whether the lesson has it or not.
fn features(rules: &Rules, lesson: &Lesson) -> Vec<Option<Picture>> {
    let terms = &lesson.game;
    let (customers, vessels) = (terms.customers.as_ref(), rules.vessels_of(terms).count());
    let all = [
        (terms.draught, DRAUGHT_UP.frame(0)),
        (terms.bat_percent > 0, BAT_FLY.frame(0)),
        (terms.rainbow_percent > 0, FLY_RAINBOW.frame(0)),
        (terms.wrapped_percent > 0, FLY_PARCEL.frame(0)),
        (terms.hopping_percent > 0, HOP_SPRING.frame(2)),
        (terms.poison_percent > 0, FLY_POISON.frame(0)),
        (terms.combination_ticks > 0, BREW_BURST.frame(2)),
        (terms.miss_costs_life, MARK_CATCH.frame(0)),
        (matches!(lesson.goal, Goal::Multiplier(_)), AWARD_STREAK.frame(0)),
        (customers.is_some(), CUSTOMERS[0].frame(0)),
        (customers.is_some_and(|who| who.patience_seconds > 0), CUSTOMERS[1].frame(2)),
        (customers.is_some_and(|who| who.at_once > 2), CUSTOMERS[2].frame(4)),
        (rules.recipes_of(terms).any(|recipe| rules.is_secret(recipe)), SHAPE_UNKNOWN.frame(0)),
        (vessels > 1, GLASS_BEAKER.frame(1)),
        (vessels > 2, GLASS_CAULDRON.frame(1)),
    ];
    let power_ups = rules.power_ups.iter().enumerate().map(|(index, power_up)| {
        let picture = emblem(power_up).frame(0).tinted(power_tint(rules, index));
        (terms.power_ups.contains(&power_up.id), picture)
    });
    power_ups.chain(all).map(|(has_it, picture)| has_it.then_some(picture)).collect()
}
