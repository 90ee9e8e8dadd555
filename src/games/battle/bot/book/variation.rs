//! Making up purchases, and making one out of another.

use std::cmp::Reverse;

use crate::base::Random;
use crate::games::battle::rules::{Attribute, Force, Rules, Side, Troop, Ware};

/// Each stack's kind of unit and its cost, the dearest first.
pub(super) fn by_cost(force: &Force, rules: &Rules) -> Vec<(usize, u64)> {
    let cost = |troop: &Troop| (troop.unit, troop.count * u64::from(rules.units[troop.unit].gold));
    let mut stacks: Vec<_> = force.army.iter().map(cost).collect();
    stacks.sort_by_key(|&(_, cost)| Reverse(cost));
    stacks
}

/// The same hero, with every stack grown or shrunk by the same share to use up `gold`. `None` if
/// that leaves no army.
pub(super) fn fitted(mut force: Force, rules: &Rules, gold: u64) -> Option<Force> {
    let before = force.army_cost(rules);
    let now = gold.checked_sub(force.cost(rules) - before)?;
    for troop in &mut force.army {
        troop.count = (troop.count * now / before).max(1);
    }
    let (stacks, excess) = (by_cost(&force, rules), force.cost(rules).saturating_sub(gold));
    let &(largest, _) = stacks.first()?;
    force.sell(Ware::Unit(largest), excess.div_ceil(rules.units[largest].gold.into()));
    for (unit, _) in stacks {
        force.buy(Ware::Unit(unit), u64::MAX, gold, Side::Left, rules);
    }
    (!force.army.is_empty() && force.cost(rules) <= gold).then_some(force)
}

/// A warrior or a caster, since heroes half way between are poor, with a few kinds of unit.
pub(super) fn made_up(rules: &Rules, gold: u64, random: &mut Random) -> Option<Force> {
    let (mut force, is_caster) = (Force::default(), random.chance(50));
    let [first, second] = match is_caster {
        true => [Attribute::Power, Attribute::Knowledge],
        false => [Attribute::Attack, Attribute::Defence],
    };
    force.hero[first] = rules.most_points;
    force.hero[second] += random.below(rules.most_points);
    for _ in 0..random.below(2) + u32::from(is_caster) {
        let spell = random.pick(0..rules.spells.len())?;
        let knowledge = rules.spells[spell].mana.div_ceil(rules.knowledge_mana);
        force.hero[Attribute::Knowledge] = force.hero[Attribute::Knowledge].max(knowledge);
        force.buy(Ware::Spell(spell), 1, u64::MAX, Side::Left, rules);
    }
    for _ in 0..random.between(1, 3) {
        let unit = random.pick(0..rules.units.len())?;
        let count = gold / u64::from(rules.units[unit].gold);
        force.buy(Ware::Unit(unit), count, u64::MAX, Side::Left, rules);
    }
    fitted(force, rules, gold)
}

/// With a few things changed at random. `None` if it comes to nothing that could be bought.
pub(super) fn varied(
    force: &Force,
    rules: &Rules,
    gold: u64,
    random: &mut Random,
) -> Option<Force> {
    let mut force = force.clone();
    for _ in 0..random.between(1, 3) {
        match random.pick(Ware::all(rules).collect::<Vec<_>>().into_iter())? {
            Ware::Point(attribute) => {
                let points = force.hero[attribute].saturating_add_signed(random.between(-4, 4));
                force.hero[attribute] = points.clamp(1, rules.most_points);
            }
            spell @ Ware::Spell(_) if force.owned(spell) > 0 => _ = force.sell(spell, 1),
            spell @ Ware::Spell(_) => _ = force.buy(spell, 1, u64::MAX, Side::Left, rules),
            Ware::Unit(unit) => resize(&mut force, unit, rules, gold, random),
        }
    }
    if force.spells.is_empty() {
        (force.hero[Attribute::Power], force.hero[Attribute::Knowledge]) = (1, 1);
    }
    fitted(force, rules, gold)
}

/// To nothing, to a handful that draws a blow, or by up to a third of the purse either way.
fn resize(force: &mut Force, unit: usize, rules: &Rules, gold: u64, random: &mut Random) {
    let ware = Ware::Unit(unit);
    let step = gold * u64::from(random.below(33)) / 100 / u64::from(rules.units[unit].gold);
    let count = match random.below(6) {
        0 => 0,
        1 => 1,
        2 | 3 => force.owned(ware) + step,
        _ => force.owned(ware).saturating_sub(step),
    };
    force.sell(ware, u64::MAX);
    force.buy(ware, count, u64::MAX, Side::Left, rules);
}
