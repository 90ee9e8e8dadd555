//! What it buys, and how that fares.

use std::collections::BTreeSet;

use super::*;
use crate::games::battle::rules::{Attribute, Force, Ware};

fn purchases(rules: &Arc<Rules>, gold: u64) -> Vec<Force> {
    let (recruiter, mut random) = (Recruiter::new(Arc::clone(rules)), Random::new(1));
    (0..60).map(|_| recruiter.suggestion(gold, Side::Right, &mut random)).collect()
}

/// The built-in rules, with one figure of one unit changed.
fn with_changed(unit: usize, key: &str, value: u32) -> Arc<Rules> {
    let mut units = json!(Rules::standard().units);
    units[unit][key] = json!(value);
    parse_rules(&json!({"units": units})).unwrap()
}

fn percent_spent_on(unit: usize, rules: &Arc<Rules>) -> u64 {
    let all = purchases(rules, 1000);
    let bought: u64 = all.iter().map(|force| force.owned(Ware::Unit(unit))).sum();
    let spent: u64 = all.iter().map(|force| force.army_cost(rules)).sum();
    100 * bought * u64::from(rules.units[unit].gold) / spent
}

#[test]
fn it_wins_a_fair_share_against_every_army_of_one_kind() {
    use Attribute::*;
    let (rules, battles) = (Rules::standard(), scaled(40, 400));
    let heroes =
        [([(Attack, 10), (Defence, 6)], None), ([(Power, 10), (Knowledge, 10)], Some("resurrect"))];
    for (points, spell) in heroes {
        for unit in 0..rules.units.len() {
            let spells = spell.and_then(|id| rules.spell_called(id)).into_iter().collect();
            let mut force = Force { spells, ..Force::default() };
            points.into_iter().for_each(|(attribute, points)| force.hero[attribute] = points);
            force.buy(Ware::Unit(unit), u64::MAX, 1000, Side::Left, &rules);
            let mut tournament = Tournament::new(Arc::clone(&rules), [Skill::Hard; 2], false);
            tournament.army = Some(force);
            let wins = standings(&tournament, battles).wins[1];
            assert!(wins * 100 >= 35 * battles, "{wins} of {battles}: {:?}", tournament.army);
        }
    }
}

#[test]
fn it_draws_among_unlike_purchases_with_every_spell() {
    let (recruiter, mut random) = (Recruiter::new(Rules::standard()), Random::new(1));
    for skill in FIGHTING {
        let all: Vec<_> =
            (0..400).map(|_| recruiter.for_the_computer(skill, Side::Right, &mut random)).collect();
        let kinds = |force: &Force| force.army.iter().map(|troop| troop.unit).collect::<Vec<_>>();
        let styles: BTreeSet<_> = all.iter().map(|force| (&force.spells, kinds(force))).collect();
        let spells: BTreeSet<_> = all.iter().flat_map(|force| &force.spells).collect();
        assert!(styles.len() >= 8 && spells.len() == Rules::standard().spells.len(), "{styles:?}");
    }
}

#[test]
fn any_purse_is_spent_on_an_army_whose_hero_can_cast_its_spells() {
    let rich = parse_rules(&json!({"computer_gold": 1_000_000, "most_points": 4})).unwrap();
    for rules in [Rules::standard(), rich] {
        for gold in [2, 50, 700, 1000, 1300, 1_000_000] {
            for force in purchases(&rules, gold) {
                assert!(!force.army.is_empty() && force.stands_in(Side::Right.camp()));
                assert!(
                    (gold.saturating_sub(30)..=gold).contains(&force.cost(&rules)),
                    "{force:?}"
                );
                assert!(
                    force.spells.iter().all(|&one| rules.spells[one].mana <= force.mana(&rules))
                );
            }
        }
    }
}

#[test]
fn under_changed_rules_it_takes_a_bargain_and_shuns_what_is_overpriced() {
    const PEASANT: usize = 0;
    const GRIFFIN: usize = 2;
    let usual = Rules::standard();
    assert!(percent_spent_on(PEASANT, &usual) < 15 && percent_spent_on(GRIFFIN, &usual) > 15);
    assert!(percent_spent_on(PEASANT, &with_changed(PEASANT, "health", 60)) > 50);
    assert!(percent_spent_on(GRIFFIN, &with_changed(GRIFFIN, "gold", 90)) < 5);
}
