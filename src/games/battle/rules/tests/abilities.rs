//! The abilities and spells that only the campaign's units and heroes have.

use super::*;

fn duel(left: (&str, u64), right: (&str, u64)) -> Table {
    let mut first =
        side(json!({"morale": 10, "knowledge": 10, "power": 2}), &[(left.0, left.1, [0, 0])]);
    first["spells"] = json!(["frost", "plague", "blizzard"]);
    campaign_table(first, plain(&[(right.0, right.1, [1, 0]), ("peasant", 50, [9, 9])]), json!({}))
}

fn conjure(table: &mut Table, spell: &str, at: Option<Tile>) -> Vec<Event> {
    table.play(Command::Cast(Casting::new(table.battle.rules.spell_called(spell).unwrap(), at)))
}

fn kinds(blows: Vec<(BlowKind, u64)>) -> Vec<BlowKind> {
    blows.into_iter().map(|(kind, _)| kind).collect()
}

#[test]
fn a_wolf_gets_no_retaliation_and_a_pikemans_comes_first() {
    assert_eq!(kinds(duel(("wolf", 5), ("griffin", 9)).attack(1, 0)), [BlowKind::Melee]);
    assert_eq!(
        kinds(duel(("demon", 9), ("pikeman", 9)).attack(1, 0)),
        [BlowKind::Retaliation, BlowKind::Melee]
    );
    assert_eq!(kinds(duel(("demon", 1), ("pikeman", 99)).attack(1, 0)), [BlowKind::Retaliation]);
}

#[test]
fn a_skeleton_is_in_cover_anywhere() {
    let left = side(json!({"morale": 10}), &[("archer", 10, [0, 0])]);
    let mut table = campaign_table(left, plain(&[("skeleton", 9, [5, 0])]), json!({}));
    assert_eq!(table.attack(5, 0), [(BlowKind::Shot, 16)]);
}

#[test]
fn a_troll_heals_each_round_up_to_its_size_but_not_from_death() {
    let mut table = duel(("peasant", 1), ("troll", 10));
    for (health, healed) in [(500, 580), (990, 1000), (0, 0)] {
        table.battle.stacks[1].health = health;
        table.end_round();
        assert_eq!(table.health()[1], healed);
    }
}

#[test]
fn the_preview_leaves_out_what_the_next_round_brings() {
    let right = side(json!({"morale": 10}), &[("troll", 10, [5, 0])]);
    let mut table = campaign_table(plain(&[("archer", 10, [0, 0])]), right, json!({}));
    table.play(Command::Wait);
    assert_eq!(table.battle.preview(Command::Attack(at(5, 0))).unwrap()[0].health.usual, 31);
}

#[test]
fn a_frozen_stack_loses_one_turn_and_its_retaliation() {
    let mut table = duel(("demon", 9), ("griffin", 9));
    assert_eq!(
        conjure(&mut table, "frost", Some(at(1, 0)))[1],
        Event::Frozen { stack: 1, turns: 1 }
    );
    let events = table.play(Command::Attack(at(1, 0)));
    assert!(matches!(events[..], [Event::Hit { .. }, Event::LostTurn { stack: 1 }]), "{events:?}");
    table.end_round();
    assert_eq!(kinds(table.attack(1, 0)), [BlowKind::Melee, BlowKind::Retaliation]);
    assert_eq!(table.battle.current(), 1);
}

#[test]
fn a_stack_that_its_own_hero_freezes_loses_this_turn_and_no_more() {
    let mut table = duel(("demon", 9), ("griffin", 9));
    conjure(&mut table, "blizzard", Some(at(0, 0)));
    assert_eq!(table.battle.current(), 2);
    table.end_round();
    assert_eq!(table.battle.current(), 0);
}

#[test]
fn a_plague_touches_every_enemy_and_no_friend() {
    let mut table = duel(("demon", 9), ("griffin", 9));
    conjure(&mut table, "plague", None);
    assert_eq!(table.health(), [135, 250, 130]);
}

#[test]
fn a_structure_has_no_turn_pins_nobody_and_is_not_for_sale() {
    let mut table = duel(("archer", 9), ("gate", 1));
    assert_eq!(table.battle.coming_turns().count(), 2);
    assert_eq!(table.battle.kind_of_attack(0, 2), Ok(BlowKind::Shot));
    assert_eq!(kinds(table.attack(1, 0)), [BlowKind::Melee]);
    let (rules, mut force) = (&table.battle.rules, Force::default());
    assert!(!force.buy(Ware::Unit(table.battle.stacks[1].unit), 1, 9999, Side::Left, rules));
}

#[test]
fn armageddon_passes_an_ash_dragon_by_but_lightning_does_not() {
    let left = side(json!({"morale": 10, "knowledge": 2}), &[("dragon", 9, [0, 0])]);
    let right = plain(&[("ash_dragon", 10, [9, 0]), ("dragon", 10, [9, 9])]);
    let mut table = campaign_table(left, right, json!({}));
    conjure(&mut table, "armageddon", None);
    assert_eq!(table.health(), [350, 480, 390]);
    table.end_round();
    conjure(&mut table, "lightning", Some(at(9, 0)));
    assert_eq!(table.health(), [350, 450, 390]);
}
