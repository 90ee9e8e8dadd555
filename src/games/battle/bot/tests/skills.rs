//! Whole tournaments.

use super::*;
use crate::games::battle::rules::MOST_UNITS;

#[test]
fn each_skill_beats_those_below_it() {
    let battles = scaled(60, 600);
    let ladder = [
        ([Skill::Hard, Skill::Normal], 62),
        ([Skill::Normal, Skill::Easy], 70),
        ([Skill::Easy, Skill::Random], 70),
    ];
    for (players, percent) in ladder {
        for has_terrain in [false, true] {
            let result =
                standings(&Tournament::new(Rules::standard(), players, has_terrain), battles);
            assert!(result.wins[0] * 100 >= percent * battles, "{players:?}: {result:?}");
            assert_eq!(result.unfinished, 0);
        }
    }
}

#[test]
fn every_skill_beats_a_player_who_only_waits() {
    let battles = scaled(30, 600);
    for skill in FIGHTING {
        for has_terrain in [false, true] {
            let players = [skill, Skill::Passive];
            let result =
                standings(&Tournament::new(Rules::standard(), players, has_terrain), battles);
            assert!(
                result.wins[0] == battles && result.median_rounds <= 10,
                "{skill:?}: {result:?}"
            );
        }
    }
}

#[test]
fn it_comes_to_fight_an_equal_who_only_waits() {
    let sides = [army(&[("demon", 50, [0, 5])]), army(&[("demon", 50, [11, 5])])];
    for skill in FIGHTING {
        let mut battle = battle_of(Rules::standard(), &json!({"sides": sides}));
        let events = play(&mut battle, [skill, Skill::Passive], 7);
        assert!(events.iter().any(|event| matches!(event, Event::Hit { by: 0, .. })), "{skill:?}");
    }
}

#[test]
fn it_does_not_throw_its_last_stack_at_an_enemy_who_only_answers() {
    let mut left = army(&[("dragon", 3, [5, 5])]);
    left["hero"]["attack"] = json!(10);
    let scenario = json!({"sides": [left, army(&[("griffin", 40, [6, 5])])]});
    for skill in FIGHTING {
        let mut battle = battle_of(Rules::standard(), &scenario);
        play(&mut battle, [skill, Skill::Passive], 60);
        assert_eq!(battle.outcome, Some(Outcome::Won(Side::Left)), "{skill:?}");
    }
}

#[test]
fn it_copes_with_odd_rules_and_with_huge_stacks() {
    let spell = |id, effect, target| json!({"id": id, "gold": 0, "mana": 0, "effect": effect, "target": target, "amount": 5, "radius": 99});
    let rules = parse_rules(&json!({
        "computer_gold": 1_000_000_000, "point_rise_percent": 100, "most_points": 99,
        "spells": [spell("a", "heal", "area"), spell("b", "teleport", "enemy"), spell("c", "shield", "everyone"), spell("d", "damage", "own")],
    })).unwrap();
    for skill in [Skill::Random, Skill::Easy, Skill::Hard] {
        let tournament = Tournament::new(Arc::clone(&rules), [skill, Skill::Normal], false);
        assert_ne!(standings(&tournament, 3).wins, [0, 0]);
    }
    let sides = [army(&[("dragon", MOST_UNITS, [0, 0])]), army(&[("archer", MOST_UNITS, [9, 0])])];
    for skill in FIGHTING {
        let mut battle = battle_of(Rules::standard(), &json!({"sides": sides}));
        play(&mut battle, [skill; 2], 20);
        assert_eq!(battle.outcome, Some(Outcome::Won(Side::Left)), "{skill:?}");
    }
}
