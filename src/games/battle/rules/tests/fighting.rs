use super::BlowKind::{Breath, Melee, Retaliation, Shot};
use super::*;

#[test]
fn the_worked_example_of_griffins_and_peasants() {
    let griffins = side(json!({"attack": 7, "defence": 3}), &[("griffin", 13, [5, 5])]);
    let mut table =
        table(griffins, side(json!({"defence": 10}), &[("peasant", 42, [6, 5])]), &[7, 1]);
    assert_eq!(table.attack(6, 5), [(Melee, 77), (Retaliation, 8)]);
    let left: Vec<_> =
        table.battle.stacks.iter().map(|stack| (stack.count(), stack.top_health())).collect();
    assert_eq!(left, [(13, 22), (17, 1)]);
}

#[test]
fn the_worked_example_of_a_wounded_stack_of_archers() {
    let mut battle =
        table(plain(&[("archer", 100, [0, 0])]), plain(&[("peasant", 1, [9, 9])]), &[]).battle;
    let mut hurt = |damage| {
        battle.hurt(0, damage);
        (battle.stacks[0].health, battle.stacks[0].count(), battle.stacks[0].top_health())
    };
    assert_eq!([hurt(0), hurt(5), hurt(14)], [(700, 100, 7), (695, 100, 2), (681, 98, 2)]);
}

#[test]
fn halves_round_up_and_a_critical_hit_doubles_the_rounded_damage() {
    // 3 × 1 × 1.1 × 0.5 is 1.65, and 10 × 1 × 1.1 × 0.5 is 5.5.
    for (count, luck, damage) in [(3, 0, 2), (10, 0, 6), (3, 20, 4), (10, 20, 12)] {
        let peasants = side(json!({"luck": luck, "morale": 10}), &[("peasant", count, [0, 0])]);
        let mut table = table(peasants, side(json!({"defence": 10}), &[("demon", 9, [1, 1])]), &[]);
        assert_eq!(table.attack(1, 1)[0], (Melee, damage));
    }
}

#[test]
fn a_retaliation_has_its_own_roll_and_luck_and_is_halved_upwards() {
    // Nine archers are left: 9 × 3 × 1.1 × 0.95 is 28.2, and 9 × 2 × 1.1 × 0.95 is 18.8.
    for (roll, luck, damage) in [(3, 0, 14), (2, 0, 10), (2, 20, 19)] {
        let archers = side(json!({"luck": luck}), &[("archer", 10, [1, 0])]);
        let mut table = table(plain(&[("griffin", 1, [0, 0])]), archers, &[7, roll]);
        assert_eq!(table.attack(1, 0), [(Melee, 7), (Retaliation, damage)]);
    }
}

#[test]
fn rolls_cover_the_range_and_luck_comes_five_percent_a_point() {
    let mut table = table(
        side(json!({"luck": 6}), &[("griffin", 1, [0, 0])]),
        plain(&[("demon", 1, [5, 5])]),
        &[],
    );
    let blows: Vec<_> = (0..4000).map(|_| table.battle.blow(0, Melee, &mut table.dice)).collect();
    assert!(
        (0..12).all(|roll| blows.iter().any(|blow| blow.roll == roll) == (5..=10).contains(&roll))
    );
    assert!(blows.iter().filter(|blow| blow.critical).count().abs_diff(1200) < 80);
}

#[test]
fn a_stack_retaliates_once_a_round_but_a_griffin_every_time() {
    for (unit, expected) in [("demon", [2, 1]), ("griffin", [2, 2])] {
        let pair =
            side(json!({"morale": 10}), &[("peasant", 900, [0, 0]), ("archer", 900, [0, 1])]);
        let mut table = table(pair, plain(&[(unit, 900, [1, 0])]), &[]);
        for _ in 0..2 {
            assert_eq!([table.attack(1, 0).len(), table.attack(1, 0).len()], expected);
            table.end_round();
            table.battle.stacks.iter_mut().for_each(|stack| stack.health = stack.full_health);
        }
    }
}

#[test]
fn archers_shoot_anyone_unanswered_until_an_enemy_is_next_to_them() {
    let archers = || plain(&[("archer", 10, [0, 0])]);
    assert_eq!(
        table(archers(), plain(&[("peasant", 99, [11, 9])]), &[4]).attack(11, 9),
        [(Shot, 42)]
    );
    let mut pinned =
        table(archers(), plain(&[("peasant", 99, [11, 9]), ("peasant", 99, [1, 1])]), &[4]);
    assert_eq!(pinned.refuses(Command::Attack(at(11, 9))), Refusal::Pinned);
    assert_eq!(pinned.attack(1, 1), [(Melee, 42), (Retaliation, 45)]);
}

#[test]
fn others_attack_only_enemies_next_to_them() {
    let mut table = table(
        plain(&[("griffin", 1, [0, 0]), ("peasant", 1, [0, 1])]),
        plain(&[("demon", 1, [2, 0])]),
        &[],
    );
    let refusals = [at(2, 0), at(0, 1), at(1, 0)].map(|tile| table.refuses(Command::Attack(tile)));
    assert_eq!(refusals, [Refusal::NotAdjacent, Refusal::NoEnemy, Refusal::NoEnemy]);
}

#[test]
fn a_demon_does_its_highest_damage_and_takes_no_roll() {
    let mut table = table(plain(&[("demon", 10, [0, 0])]), plain(&[("archer", 19, [1, 0])]), &[2]);
    assert_eq!(table.attack(1, 0), [(Melee, 63), (Retaliation, 11)]);
}

#[test]
fn the_surviving_dragons_hit_again_unanswered_but_retaliate_only_once() {
    let mut table = table(
        plain(&[("dragon", 3, [0, 0])]),
        plain(&[("griffin", 11, [1, 0])]),
        &[10, 8, 12, 5, 8],
    );
    assert_eq!(table.attack(1, 0), [(Melee, 31), (Retaliation, 42), (Breath, 25)]);
    assert_eq!(table.attack(0, 0), [(Melee, 52), (Retaliation, 4)]);
}

#[test]
fn the_dead_neither_retaliate_nor_breathe_fire() {
    let dragon = || plain(&[("dragon", 1, [0, 0])]);
    assert_eq!(table(dragon(), plain(&[("peasant", 1, [1, 0])]), &[]).attack(1, 0).len(), 1);
    let mut table = table(dragon(), plain(&[("demon", 99, [1, 0])]), &[]);
    assert_eq!(
        (table.attack(1, 0).len(), table.battle.outcome),
        (2, Some(Outcome::Won(Side::Right)))
    );
}

#[test]
fn the_hugest_stacks_do_not_overflow() {
    let hero = json!({"attack": 10, "luck": 20});
    let mut table = table(
        side(hero, &[("griffin", MOST_UNITS, [0, 0])]),
        plain(&[("dragon", MOST_UNITS, [1, 0])]),
        &[],
    );
    table.dice = SeededDice::new(1, &[10, 8]);
    table.play(Command::Wait);
    assert_eq!(
        table.attack(1, 0),
        [(Melee, 38 * MOST_UNITS), (Retaliation, 209 * MOST_UNITS / 1000)]
    );

    let giant = json!({"id": "giant", "gold": 1, "damage": [1_000_000, 1_000_000], "health": 1_000_000, "speed": 1, "initiative": 1});
    let rules = parse_rules(&json!({"units": [giant], "attack_percent": 100})).unwrap();
    let giants = |x| side(json!({"attack": 10, "luck": 20}), &[("giant", MOST_UNITS, [x, 0])]);
    assert_eq!(table_by(rules, giants(0), giants(1), &[]).attack(1, 0), [(Melee, u64::MAX)]);
}
