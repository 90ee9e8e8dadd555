//! Spending gold and placing the army, for the computer and for "suggest an army".

use super::deploy;
use crate::base::Random;
use crate::games::battle::rules::{
    Ability, Attribute, Effect, Force, Rules, Side, Target, Terrain, Ware,
};

/// A hero multiplies an army, so neither is worth much alone. These are shares of the gold.
const MOST_FOR_SPELLS_PERCENT: u64 = 22;
const HERO_PERCENT: (i32, i32) = (17, 24);
const CASTS_WANTED: u32 = 2;

pub(crate) fn recruit(rules: &Rules, gold: u64, side: Side, random: &mut Random) -> Force {
    let mut force = Force::default();
    let mut units: Vec<_> = (0..rules.units.len())
        .filter(|&unit| u64::from(rules.units[unit].gold) <= gold && rules.units[unit].fights())
        .collect();
    random.shuffle(&mut units);
    // Bought first, so that the hero cannot leave nothing for an army.
    force.buy(Ware::Unit(units[0]), 1, gold, side, rules);
    let spent = force.cost(rules);

    let mut spells: Vec<_> = (0..rules.spells.len()).collect();
    random.shuffle(&mut spells);
    let budget = (spent + gold * MOST_FOR_SPELLS_PERCENT / 100).min(gold);
    for spell in spells.into_iter().take(random.between(1, 2) as usize) {
        let can_be_cast = rules.spells[spell].mana <= rules.most_points * rules.knowledge_mana;
        force.buy(Ware::Spell(spell), can_be_cast.into(), budget, side, rules);
    }
    let share = random.between(HERO_PERCENT.0, HERO_PERCENT.1) as u64;
    let budget = (force.cost(rules) + gold * share / 100).min(gold);
    train(&mut force, rules, budget, side, random);
    force.spells.retain(|&spell| {
        rules.spells[spell].mana <= force.hero[Attribute::Knowledge] * rules.knowledge_mana
    });

    // A spell that hits every stack hurts least the side that has fewest.
    let hits_all = force.spells.iter().any(|&spell| rules.spells[spell].target == Target::Everyone);
    units.truncate(if hits_all { 2 } else { random.between(3, 5) as usize });
    let weights: Vec<_> = units
        .iter()
        .map(|&unit| {
            random.between(2, 5) as u64 + 2 * u64::from(rules.units[unit].can(Ability::Shoots))
        })
        .collect();
    let (left, total) = (gold - force.cost(rules), weights.iter().sum::<u64>());
    for (&unit, weight) in units.iter().zip(weights) {
        let count = left * weight / total / u64::from(rules.units[unit].gold);
        force.buy(Ware::Unit(unit), count, gold, side, rules);
    }
    units.sort_by_key(|&unit| std::cmp::Reverse(rules.units[unit].gold));
    for unit in units {
        force.buy(Ware::Unit(unit), u64::MAX, gold, side, rules);
    }
    deploy(&mut force, rules, side, side.camp(), &Terrain::default(), random);
    force
}

fn train(force: &mut Force, rules: &Rules, budget: u64, side: Side, random: &mut Random) {
    let spells = || force.spells.iter().map(|&spell| &rules.spells[spell]);
    let mana_wanted = spells().map(|spell| spell.mana * CASTS_WANTED).max().unwrap_or(0);
    let needs_power = spells().any(|spell| matches!(spell.effect, Effect::Damage | Effect::Heal));
    while force.mana(rules) < mana_wanted
        && force.buy(Ware::Point(Attribute::Knowledge), 1, budget, side, rules)
    {}
    let power = if needs_power { 4 + random.below(5) } else { 0 };
    let tastes = [
        (Attribute::Attack, 5 + random.below(6)),
        (Attribute::Defence, 3 + random.below(6)),
        (Attribute::Power, power),
        (Attribute::Knowledge, power / 4),
        (Attribute::Morale, random.below(2)),
        (Attribute::Luck, random.below(3)),
    ];
    loop {
        let open =
            tastes.into_iter().filter(|&(attribute, _)| force.hero[attribute] < rules.most_points);
        let Some(attribute) = random.pick_weighted(open) else { return };
        if !force.buy(Ware::Point(attribute), 1, budget, side, rules) {
            return;
        }
    }
}
