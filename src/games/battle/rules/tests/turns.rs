use super::*;

fn round_order(table: &mut Table) -> Vec<usize> {
    let round = table.battle.round;
    std::iter::from_fn(|| {
        let stack = (table.battle.round == round).then(|| table.battle.current())?;
        table.play(Command::Wait);
        Some(stack)
    })
    .collect()
}

#[test]
fn every_stack_acts_once_by_initiative_then_side_then_the_armys_order() {
    let left = [("archer", 1, [0, 0]), ("demon", 1, [0, 1]), ("archer", 1, [0, 2])];
    let right = [("demon", 1, [9, 0]), ("dragon", 1, [9, 1])];
    let mut even = table(plain(&left), plain(&right), &[]);
    assert_eq!([round_order(&mut even), round_order(&mut even)], [[4, 1, 3, 0, 2]; 2]);
    let mut eager = table(side(json!({"morale": 2}), &left), plain(&right), &[]);
    assert_eq!(round_order(&mut eager), [4, 1, 0, 2, 3]);
}

#[test]
fn a_stack_moves_up_to_its_speed_in_eight_directions_and_that_is_its_turn() {
    let mut table = table(plain(&[("demon", 1, [0, 0])]), plain(&[("peasant", 1, [3, 0])]), &[]);
    let refusals = [at(5, 0), at(3, 0), at(0, 0), at(-1, 0), at(12, 0)]
        .map(|to| table.refuses(Command::Move(to)));
    assert_eq!(
        refusals,
        [Refusal::TooFar, Refusal::Taken, Refusal::Taken, Refusal::NoTile, Refusal::NoTile]
    );
    assert_eq!(table.battle.reach(0).iter().count(), 5 * 5 - 2);
    assert_eq!(
        table.battle.path(0, at(4, 4)),
        (0..=4).map(|step| at(step, step)).collect::<Vec<_>>()
    );
    table.play(Command::Move(at(4, 4)));
    assert_eq!((table.battle.stacks[0].at, table.battle.current()), (at(4, 4), 1));
}

#[test]
fn the_way_leads_around_other_stacks_and_never_round_the_edge() {
    let wall: Vec<_> = (0..4).map(|y| ("peasant", 1, [10, y])).collect();
    let battle = table(plain(&[("demon", 1, [11, 0])]), plain(&wall), &[]).battle;
    assert_eq!(
        battle.reach(0).iter().collect::<Vec<_>>(),
        [at(11, 1), at(11, 2), at(11, 3), at(10, 4), at(11, 4)]
    );
    assert_eq!(battle.path(0, at(9, 0)), []);
}

#[test]
fn the_hero_acts_once_a_round_at_any_own_turn_and_the_stack_still_acts() {
    let left = side(json!({"attack": 3}), &[("dragon", 1, [0, 0]), ("peasant", 1, [0, 5])]);
    let mut table = table(left, side(json!({"defence": 10}), &[("griffin", 9, [1, 0])]), &[]);
    table.play(Command::Wait);
    table.play(Command::Wait);
    assert_eq!(table.refuses(Command::Strike(at(0, 0))), Refusal::NoEnemy);
    table.play(Command::Strike(at(1, 0)));
    assert_eq!((table.health(), table.battle.current()), (vec![40, 3, 240], 1));
    assert_eq!(table.refuses(cast("lightning", Some(at(1, 0)))), Refusal::HeroHasActed);
    table.end_round();
    table.play(Command::Strike(at(1, 0)));
}

#[test]
fn the_last_army_standing_wins_and_two_that_die_at_once_draw() {
    let pair = || table(plain(&[("peasant", 1, [0, 0])]), plain(&[("peasant", 1, [1, 0])]), &[]);
    for (command, outcome) in [
        (Command::Strike(at(1, 0)), Outcome::Won(Side::Left)),
        (cast("fireball", Some(at(0, 1))), Outcome::Draw),
    ] {
        let mut table = pair();
        assert_eq!(table.play(command).last(), Some(&Event::Over(outcome)));
        assert_eq!(table.refuses(Command::Wait), Refusal::Over);
    }
}

#[test]
fn a_stack_that_its_own_hero_kills_loses_its_turn() {
    let mut table = table(
        plain(&[("archer", 1, [0, 0]), ("peasant", 9, [0, 9])]),
        plain(&[("peasant", 9, [9, 9])]),
        &[],
    );
    table.play(cast("armageddon", None));
    assert_eq!(round_order(&mut table), [1, 2]);
}
