use super::*;

/// Stacks of 400 and 150 health on the left, and of 300 and 150 on the right.
fn mages() -> Table {
    let left =
        side(json!({"power": 2, "knowledge": 3}), &[("dragon", 10, [4, 4]), ("demon", 10, [0, 0])]);
    table(
        left,
        side(json!({"defence": 10}), &[("griffin", 10, [6, 6]), ("demon", 10, [7, 5])]),
        &[],
    )
}

#[test]
fn each_damaging_spell_hits_whom_it_should_whatever_the_defence() {
    let cases = [
        (cast("lightning", Some(at(6, 6))), [400, 150, 240, 150], 25),
        (cast("fireball", Some(at(5, 5))), [360, 150, 260, 150], 21),
        (cast("fireball", Some(at(11, 0))), [400, 150, 300, 150], 21),
        (cast("armageddon", None), [380, 130, 280, 130], 22),
    ];
    for (command, health, mana) in cases {
        let mut table = mages();
        table.play(command);
        assert_eq!((table.health(), table.battle.heroes[0].mana), (health.to_vec(), mana));
    }
    assert_eq!(mages().refuses(cast("lightning", Some(at(0, 0)))), Refusal::NoEnemy);
    assert_eq!(mages().refuses(cast("fireball", Some(at(12, 0)))), Refusal::NoTile);
}

#[test]
fn a_spell_must_be_owned_and_mana_does_not_come_back() {
    let mut table = table(
        plain(&[("dragon", 9, [0, 0])]),
        json!({"army": [{"unit": "griffin", "count": 9, "at": [9, 9]}]}),
        &[],
    );
    for _ in 0..2 {
        table.play(cast("lightning", Some(at(9, 9))));
        table.end_round();
    }
    assert_eq!(table.refuses(cast("lightning", Some(at(9, 9)))), Refusal::NoMana);
    table.play(Command::Wait);
    assert_eq!(table.refuses(cast("lightning", Some(at(0, 0)))), Refusal::NotOwned);
}

#[test]
fn resurrection_gives_health_back_up_to_the_starting_size() {
    for (damage, health) in [(130, 370), (30, 400), (0, 400)] {
        let mut table = mages();
        table.battle.hurt(0, damage);
        assert_eq!(table.refuses(cast("resurrect", Some(at(6, 6)))), Refusal::NoOwnStack);
        table.play(cast("resurrect", Some(at(4, 4))));
        assert_eq!(table.health()[0], health);
    }
}

#[test]
fn a_dead_stack_returns_if_its_tile_is_free_and_takes_its_turn() {
    let mut table = mages();
    table.battle.hurt(1, 999);
    table.battle.stacks[2].at = at(0, 0);
    assert_eq!(table.refuses(cast("resurrect", Some(at(0, 0)))), Refusal::Taken);
    table.battle.stacks[2].at = at(6, 6);
    table.play(cast("resurrect", Some(at(0, 0))));
    assert_eq!(
        (table.battle.stacks[1].count(), table.battle.coming_turns().nth(2)),
        (7, Some((1, true)))
    );
}

#[test]
fn a_teleport_takes_an_own_stack_to_any_free_tile() {
    let teleport = |from, to| Command::Cast(Casting { to, ..Casting::new(4, Some(from)) });
    let mut table = mages();
    let wrong = [
        teleport(at(6, 6), Some(at(1, 1))),
        teleport(at(0, 0), Some(at(6, 6))),
        teleport(at(0, 0), None),
    ];
    assert_eq!(
        wrong.map(|command| table.refuses(command)),
        [Refusal::NoOwnStack, Refusal::Taken, Refusal::NoTile]
    );
    table.play(teleport(at(0, 0), Some(at(11, 9))));
    assert_eq!((table.battle.stacks[1].at, table.battle.heroes[0].mana), (at(11, 9), 18));
}

#[test]
fn a_shield_lessens_all_damage_for_three_rounds() {
    let mut table = mages();
    table.play(cast("shield", Some(at(4, 4))));
    let mut lost_in_a_round = |_| {
        let before = table.health()[0];
        table.play(Command::Wait);
        table.play(Command::Strike(at(4, 4)));
        table.end_round();
        before - table.health()[0]
    };
    assert_eq!([1, 2, 3, 4].map(&mut lost_in_a_round), [6, 6, 6, 10]);
}

#[test]
fn resurrect_raises_whichever_dead_stack_on_a_tile_is_named_and_else_the_largest() {
    let raise = |unit: Option<&str>| {
        let left = plain(&[("dragon", 1, [0, 0]), ("archer", 2, [1, 1]), ("demon", 9, [2, 2])]);
        let mut table = table(left, plain(&[("peasant", 1, [9, 9])]), &[]);
        for stack in &mut table.battle.stacks[1..3] {
            (stack.at, stack.health) = (at(1, 1), 0);
        }
        let unit = unit.and_then(|id| table.battle.rules.unit_called(id));
        let command = Command::Cast(Casting { unit, ..Casting::new(2, Some(at(1, 1))) });
        table.battle.apply(command, &mut AverageDice, &mut Unheard).map(|()| table.health())
    };
    assert_eq!(raise(Some("archer")), Ok(vec![40, 14, 0, 3]));
    assert_eq!(raise(Some("demon")), Ok(vec![40, 0, 50, 3]));
    assert_eq!(raise(None), raise(Some("demon")));
    assert_eq!(raise(Some("griffin")), Err(Refusal::NoOwnStack));
}
