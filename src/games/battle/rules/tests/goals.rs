//! The ways in which a battle can end, beside one army's death.

use super::*;

const LEFT_WON: Option<Outcome> = Some(Outcome::Won(Side::Left));
const RIGHT_WON: Option<Outcome> = Some(Outcome::Won(Side::Right));

/// A dragon and its hero's strike of 100, against stacks at [5, 0], [6, 0] and so on.
fn against(army: Value, more: Value) -> Table {
    let mut right = json!({"army": army});
    for (x, stack) in (5..).zip(right["army"].as_array_mut().unwrap()) {
        stack["at"] = json!([x, 0]);
    }
    campaign_table(side(json!({"attack": 10}), &[("dragon", 1, [0, 0])]), right, more)
}

fn peasant(more: Value) -> Value {
    let mut stack = json!({"unit": "peasant", "count": 1});
    stack.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    stack
}

#[test]
fn whoever_surrenders_loses_with_the_army_alive() {
    let mut table = against(json!([peasant(json!({}))]), json!({}));
    table.play(Command::Wait);
    assert_eq!(
        table.play(Command::Surrender),
        [Event::Surrendered(Side::Right), Event::Over(Outcome::Won(Side::Left))]
    );
    assert_eq!((table.health(), table.refuses(Command::Surrender)), (vec![40, 3], Refusal::Over));
}

#[test]
fn a_side_loses_with_its_vital_stack_and_a_structure_alone_holds_no_field() {
    for (army, outcome) in [
        (json!([peasant(json!({"vital": true})), peasant(json!({}))]), LEFT_WON),
        (json!([peasant(json!({})), peasant(json!({"vital": true}))]), None),
        (json!([peasant(json!({})), {"unit": "gate", "count": 1}]), LEFT_WON),
    ] {
        let mut table = against(army, json!({}));
        table.play(Command::Strike(at(5, 0)));
        assert_eq!(table.battle.outcome, outcome);
    }
}

#[test]
fn a_time_limit_ends_the_battle_after_its_last_round() {
    for (winner, outcome) in [("left", LEFT_WON), ("right", RIGHT_WON)] {
        let mut table =
            against(json!([peasant(json!({}))]), json!({"limit": {"rounds": 2, "winner": winner}}));
        (0..3).for_each(|_| drop(table.play(Command::Wait)));
        assert_eq!(table.battle.outcome, None);
        table.play(Command::Wait);
        assert_eq!((table.battle.outcome, table.battle.round), (outcome, 2));
    }
}

#[test]
fn a_late_stack_comes_in_its_round_beside_whoever_has_its_tile() {
    let mut table = against(json!([peasant(json!({})), peasant(json!({"arrives": 3}))]), json!({}));
    table.play(Command::Move(at(6, 0)));
    table.end_round();
    assert_eq!((table.health(), table.battle.stacks[2].lost()), (vec![40, 3, 0], 0));
    table.play(Command::Wait);
    assert_eq!(
        table.play(Command::Wait)[1..],
        [Event::Round(3), Event::Arrived { stack: 2, at: at(7, 0) }]
    );
    assert_eq!(table.battle.coming_turns().count(), 3);
}

#[test]
fn a_side_that_is_wiped_out_gets_its_next_wave_at_once_and_no_later_one() {
    let waves = [json!({}), json!({"arrives": 9}), json!({"arrives": 5})].map(peasant);
    let mut table = against(json!(waves), json!({}));
    table.play(Command::Strike(at(5, 0)));
    assert_eq!((table.battle.outcome, table.health()), (None, vec![40, 0, 0, 3]));
}

#[test]
fn a_stack_that_is_still_to_come_cannot_be_raised() {
    let mut left = plain(&[("dragon", 1, [0, 0]), ("demon", 1, [1, 1])]);
    left["army"][1]["arrives"] = json!(2);
    let mut table = campaign_table(left, plain(&[("peasant", 1, [9, 9])]), json!({}));
    assert_eq!(table.refuses(cast("resurrect", Some(at(1, 1)))), Refusal::NoOwnStack);
}
