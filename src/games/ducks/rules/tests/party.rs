use super::*;
use crate::store::RulesFile;

pub(super) fn with_hazards(rows: &[&str], hazards: &[&str], party: bool) -> Play {
    let level = parse_level(json!({"name": "t", "tiles": rows, "hazards": hazards})).unwrap();
    Play::of(World::new(
        &level,
        rules(json!({"party": party, "item_percent": 0})),
        &level.free_for_all(),
        1,
    ))
}

pub(super) fn lane(hazards: &str) -> Play {
    with_hazards(LANE, &["", hazards], true)
}

#[test]
fn classic_has_no_hazards_and_none_of_the_party_items() {
    assert_eq!(
        with_hazards(LANE, &["", "#>~~A..A"], false).run(30).hold(RIGHT, 48).run(30).position(),
        (64, 16)
    );
    let has_kick =
        |party| Rules::standard().with_party(party).stock().any(|(item, _)| item == Item::Kick);
    assert_eq!((has_kick(false), has_kick(true)), (false, true));
}

#[test]
fn monsters_can_be_switched_off() {
    assert_eq!(
        Play::with(&["#####", "#1w2#", "#####"], json!({"monsters": false}), 1).world.monsters(),
        []
    );
}

#[test]
fn a_kicked_bomb_slides_until_something_is_in_its_way() {
    for (row, rest) in [("#1.......#2#", 8), ("#1.....x.#2#", 6), ("#1....2....#", 5)] {
        let mut play = Play::on(&["############", row, "############"]);
        play.give(&[Item::Kick, Item::Invincible])
            .walk(RIGHT, 1)
            .tap(BOMB)
            .walk(LEFT, 1)
            .hold(RIGHT, 1);
        assert_eq!(play.run(11).world.bombs()[0].place, Place::centre_of(at(4, 1)));
        assert_eq!(play.run(150).explosions(), [(166, at(rest, 1))]);
    }
}

#[test]
fn only_a_duck_with_the_power_up_kicks() {
    let mut play = Play::on(LANE);
    assert_eq!(
        play.walk(RIGHT, 1).tap(BOMB).walk(LEFT, 1).hold(RIGHT, 200).explosions(),
        [(166, at(2, 1))]
    );
}

#[test]
fn a_bomb_kicked_into_a_flame_goes_off() {
    let mut play = Play::on(&["##########", "#1......2#", "##########"]);
    play.world.give(P2, Item::Invincible);
    play.give(&[Item::Kick])
        .hold_for(P2, BOMB, 1)
        .until(100)
        .walk(RIGHT, 1)
        .tap(BOMB)
        .walk(LEFT, 1);
    assert_eq!(
        play.until(145).hold(RIGHT, 1).run(40).explosions(),
        [(150, at(8, 1)), (165, at(6, 1))]
    );
}

#[test]
fn a_duck_can_kick_against_a_belt() {
    let mut play = lane("#...<");
    play.world.place_bomb(P1, at(5, 1));
    assert!(play.give(&[Item::Kick]).hold(RIGHT, 90).world.bombs()[0].tile().x > 5);
}

#[test]
fn a_drill_burns_through_boxes_but_not_walls() {
    let mut play = Play::on(&["#########", "#1xxx#x2#", "#########"]);
    play.give(&[Item::Pierce]).give(&[Item::ExtraReach; 4]).tap(BOMB).run(200);
    assert_eq!(
        [2, 3, 4, 6].map(|x| play.terrain(x, 1)),
        [Terrain::Floor, Terrain::Floor, Terrain::Floor, Terrain::Box]
    );
}

#[test]
fn a_second_press_lays_the_spare_bombs_in_a_line() {
    let laid = |items: &[Item], tiles| {
        let mut play = Play::lane_with(items);
        play.give(&[Item::ExtraBomb; 3]).walk(RIGHT, tiles).tap(BOMB).tap(BOMB);
        play.bombs_laid().iter().map(|(_, tile)| tile.x).collect::<Vec<_>>()
    };
    assert_eq!(
        (laid(&[Item::LineBomb], 1), laid(&[Item::LineBomb], 11)),
        (vec![2, 3, 4, 5], vec![12, 13])
    );
    assert_eq!(laid(&[], 1), [2]);
}

#[test]
fn ice_carries_a_duck_straight_on_whatever_it_presses() {
    assert_eq!(lane("#.~~~").hold(RIGHT, 8).hold(LEFT, 40).run(60).position(), (72, 16));
    let mut play = lane("#.~~~~~~~~~~~~");
    assert_eq!(play.hold(RIGHT, 8).run(300).position(), (13 * 16, 16));
    assert_eq!(play.hold(LEFT, 1).run(300).position(), (24, 16), "from rest it can set off again");
}

#[test]
fn a_belt_carries_ducks_and_bombs_and_can_be_walked_against() {
    assert_eq!(lane("#>>>").run(32).position(), (32, 16));
    assert_eq!(lane("#>>>").run(300).duck().tile(), at(4, 1));
    assert_eq!(lane("#<<<<<").hold(RIGHT, 64).duck().tile(), at(3, 1));
    let mut play = lane("#.<<");
    assert_eq!(play.hold(RIGHT, 40).hold(BOMB | RIGHT, 200).explosions(), [(190, at(1, 1))]);
}

#[test]
fn a_tunnel_leads_to_its_other_mouth_unless_a_bomb_is_on_that() {
    let mut play = lane("#.A.....A");
    assert_eq!(play.hold(RIGHT, 8).run(50).position(), (8 * 16, 16));
    assert_eq!(play.tap(BOMB).walk(LEFT, 6).duck().tile(), at(2, 1));
}

#[test]
fn a_ghost_floats_over_hazards() {
    assert_eq!(
        lane("#>~A.A").give(&[Item::Ghost]).run(30).hold(RIGHT, 40).run(30).position(),
        (56, 16)
    );
}

#[test]
fn bad_hazards_are_refused_with_their_place() {
    let cases = [
        ("#.A", "tunnel A needs exactly two mouths"),
        ("~", "must lie on floor"),
        ("#.E", "a cannon must stand on a wall"),
        ("W", "and face floor or a box"),
        ("#.+K+", "a cart must stand at the end of a track"),
        ("#.!", "unknown hazard"),
    ];
    for (row, cause) in cases {
        let error = parse_level(json!({"name": "t", "tiles": LANE, "hazards": ["", row]}))
            .unwrap_err()
            .to_string();
        assert!(error.contains("(hazards[1]): tile [") && error.contains(cause), "{error}");
    }
}
