use super::*;
use crate::games::battle::rules::Casting;

fn caster(spell: &str, stacks: &[(&str, u64, [i32; 2])]) -> Value {
    let mut side = army(stacks);
    side["hero"] = json!({"power": 10, "knowledge": 10, "luck": 0});
    side["spells"] = json!([spell]);
    side
}

/// Over enough seeds for the easy skill's hero to wake.
fn castings(skill: Skill, rules: &Arc<Rules>, left: &Value, right: &Value) -> Vec<Casting> {
    let battle = battle_of(Arc::clone(rules), &json!({"sides": [left, right]}));
    assert_eq!(battle.side_to_act(), Side::Left);
    let casting = |seed| match decide(skill, &battle, &mut Random::new(seed)) {
        Command::Cast(casting) => Some(casting),
        _ => None,
    };
    (0..12).filter_map(casting).collect()
}

#[test]
fn a_spell_that_hurts_its_caster_more_is_cast_only_to_win() {
    // Both spells take 100 or more from every stack here, and nobody can be hit alone.
    let rules = {
        let mut rules = (*rules_with(&[], &[])).clone();
        rules.spells.iter_mut().for_each(|spell| spell.radius = 11);
        Arc::new(rules)
    };
    let cases = [
        ("the enemy loses more", vec![("griffin", 20)], vec![("archer", 50), ("demon", 30)], true),
        ("more gold", vec![("dragon", 20)], vec![("griffin", 30)], false),
        ("more health", vec![("griffin", 20), ("griffin", 1)], vec![("archer", 90)], false),
        ("it wins", vec![("dragon", 20)], vec![("peasant", 2)], true),
        ("it draws", vec![("griffin", 1)], vec![("archer", 12)], false),
        ("it loses", vec![("griffin", 1)], vec![("archer", 90)], false),
    ];
    for (case, own, enemy, is_cast) in cases {
        let in_column = |stacks: &[(&'static str, u64)], x| -> Vec<_> {
            stacks.iter().zip(0..).map(|(&(unit, count), y)| (unit, count, [x, y])).collect()
        };
        for spell in ["armageddon", "fireball"] {
            let (left, right) = (caster(spell, &in_column(&own, 0)), army(&in_column(&enemy, 11)));
            for skill in FIGHTING {
                let casts = !castings(skill, &rules, &left, &right).is_empty();
                assert_eq!(casts, is_cast, "{case}: {spell} at {skill:?}");
            }
        }
    }
}

#[test]
fn a_fireball_is_aimed_past_its_own_stack() {
    let (left, right) =
        (caster("fireball", &[("dragon", 9, [5, 5])]), army(&[("demon", 40, [6, 5])]));
    for skill in THINKING {
        let aim = castings(skill, &Rules::standard(), &left, &right)[0].at.unwrap();
        assert_eq!(aim.x, 7, "{skill:?}");
    }
}

#[test]
fn it_freezes_the_enemy_that_is_about_to_hit_hardest() {
    let frost = json!({"id": "frost", "gold": 1, "mana": 1, "effect": "freeze", "target": "enemy"});
    let left = caster("frost", &[("griffin", 30, [5, 5])]);
    let right = army(&[("demon", 70, [11, 0]), ("peasant", 9, [6, 4]), ("demon", 40, [6, 6])]);
    for skill in THINKING {
        let cast = castings(skill, &rules_with(&[], std::slice::from_ref(&frost)), &left, &right);
        assert_eq!(cast[0].at, Some(Tile::new(6, 6)), "{skill:?}");
    }
}

#[test]
fn it_uses_spells_for_a_whole_side() {
    let spell = |effect, target| json!({"id": "it", "gold": 1, "mana": 1, "effect": effect, "target": target, "amount": 50});
    let (left, right) = (caster("it", &[("griffin", 20, [5, 5])]), army(&[("demon", 60, [6, 5])]));
    let cases = [
        ("damage", "enemies", true),
        ("freeze", "enemies", true),
        ("shield", "allies", true),
        ("damage", "allies", false),
        ("shield", "enemies", false),
    ];
    for (effect, target, is_cast) in cases {
        let rules = rules_with(&[], &[spell(effect, target)]);
        for skill in FIGHTING {
            let casts = !castings(skill, &rules, &left, &right).is_empty();
            assert_eq!(casts, is_cast, "{effect} on {target} at {skill:?}");
        }
    }
}

#[test]
fn it_teleports_for_the_first_blow_and_raises_its_dead() {
    let right = army(&[("archer", 90, [11, 5])]);
    for (spell, lost) in [("teleport", 0), ("resurrect", 500)] {
        let left = caster(spell, &[("griffin", 40, [0, 5])]);
        for skill in THINKING {
            let mut battle = battle_of(Rules::standard(), &json!({"sides": [left, right]}));
            battle.stacks[0].health -= lost;
            assert!(matches!(first_command(skill, battle), Command::Cast(_)), "{spell} {skill:?}");
        }
    }
}
