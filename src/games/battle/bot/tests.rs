use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::base::Tile;
use crate::games::battle::play_tournament;
use crate::games::battle::rules::tests::{parse_rules, plain, side, table};
use crate::games::battle::rules::{Ability, Attribute, MOST_UNITS, Rules, Side, Tiles};
use crate::store::RulesFile;

/// Where the first stack is after its turn, with a hero that has already acted.
fn destination(skill: Skill, left: serde_json::Value, right: serde_json::Value) -> Tile {
    let mut table = table(left, right, &[]);
    table.battle.heroes[0].has_acted = true;
    table.play(decide(skill, &table.battle, &mut Random::new(1)));
    table.battle.stacks[0].at
}

#[test]
fn armies_are_affordable_varied_usable_and_placed_in_the_camp() {
    let (rules, mut seen) = (Rules::standard(), BTreeSet::new());
    for (seed, gold) in (0..300).zip([700, 1000, 1300].into_iter().cycle()) {
        let side = Side::BOTH[seed as usize % 2];
        let force = recruit(&rules, gold, side, &mut Random::new(seed));
        assert!(
            (gold - 30..=gold).contains(&force.cost(&rules)) && force.army.len() >= 2,
            "{force:?}"
        );
        assert!(force.spells.iter().all(|&spell| rules.spells[spell].mana <= force.mana(&rules)));
        assert!(
            force.hero[Attribute::Attack]
                + force.hero[Attribute::Defence]
                + force.hero[Attribute::Power]
                > 5
        );
        let tiles: Tiles = force.army.iter().map(|troop| troop.at).collect();
        assert_eq!((tiles & side.camp()).iter().count(), force.army.len());
        if let Some(archers) =
            force.army.iter().find(|troop| rules.units[troop.unit].can(Ability::Shoots))
        {
            assert!(force.army.iter().any(|guard| steps_between(guard.at, archers.at) == 1));
            assert_eq!(archers.at, side.tile(0, archers.at.y));
        }
        seen.insert(format!("{force:?}"));
    }
    assert_eq!(seen.len(), 300);
}

#[test]
fn only_the_easy_skill_hands_a_stronger_enemy_the_first_blow() {
    for (skill, steps_up) in [(Skill::Easy, true), (Skill::Normal, false), (Skill::Hard, false)] {
        let left = side(json!({"attack": 10}), &[("griffin", 4, [0, 5])]);
        let to = destination(skill, left, plain(&[("demon", 30, [6, 5])]));
        assert_eq!(steps_between(to, Tile::new(6, 5)) == 1, steps_up, "{skill:?}");
    }
}

#[test]
fn a_fast_stack_closes_on_the_enemys_archers() {
    for skill in [Skill::Normal, Skill::Hard] {
        let to = destination(
            skill,
            plain(&[("griffin", 20, [4, 5])]),
            plain(&[("demon", 10, [11, 9]), ("archer", 40, [11, 1])]),
        );
        assert_eq!(steps_between(to, Tile::new(11, 1)), 1, "{skill:?}");
    }
}

#[test]
fn with_the_better_archers_it_stands_in_front_of_them() {
    let left = plain(&[("demon", 20, [3, 2]), ("archer", 60, [0, 5])]);
    assert_eq!(
        destination(Skill::Normal, left, plain(&[("peasant", 200, [11, 5])])),
        Tile::new(1, 5)
    );
}

#[test]
fn hard_wins_most_ends_every_battle_and_casts_every_spell() {
    let mut spells = BTreeSet::new();
    let rounds = crate::soak::scaled(40, 200);
    for (rival, percent) in [(Skill::Random, 97), (Skill::Easy, 80), (Skill::Normal, 60)] {
        let standings =
            play_tournament(&Rules::standard(), [Skill::Hard, rival], rounds, 1, |_, decide| {
                decide()
            });
        assert!(
            standings.wins[0] * 100 >= percent * rounds && standings.unfinished == 0,
            "{rival:?}: {standings:?}"
        );
        spells.extend(standings.casts[0].keys().cloned());
    }
    assert_eq!(spells.len(), 6);
}

#[test]
fn it_copes_with_odd_rules_and_with_huge_stacks() {
    let spell = |id, effect, target| json!({"id": id, "gold": 0, "mana": 0, "effect": effect, "target": target, "amount": 5, "radius": 99});
    let rules = parse_rules(&json!({
        "computer_gold": 1_000_000_000, "point_rise_percent": 100, "most_points": 99,
        "spells": [spell("a", "heal", "area"), spell("b", "teleport", "enemy"), spell("c", "shield", "everyone"), spell("d", "damage", "own")],
    })).unwrap();
    for skill in [Skill::Random, Skill::Easy, Skill::Hard] {
        let standings = play_tournament(&rules, [skill, Skill::Normal], 3, 1, |_, decide| decide());
        assert!(standings.wins[0] + standings.wins[1] > 0);
    }
    for (count, skill) in [(100_000_000, Skill::Hard), (MOST_UNITS, Skill::Normal)] {
        let mut table =
            table(plain(&[("dragon", count, [0, 0])]), plain(&[("archer", count, [9, 0])]), &[]);
        while table.battle.outcome.is_none() && table.battle.round < 20 {
            table.play(decide(skill, &table.battle, &mut Random::new(1)));
        }
        assert!(table.battle.stacks[0].count() < count);
    }
}
