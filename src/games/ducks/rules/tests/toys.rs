//! The punch, the glove, kegs, mines, stacking skates and catching curses.

use super::*;

const WALLED: &[&str] = &["##############", "#1..##.....#2#", "##############"];
const YARD: &[&str] = &[
    "#############",
    "#.........#3#",
    "#.#.#.#.#.###",
    "#1........2##",
    "#.#.#x#.#.###",
    "#.........###",
    "#############",
];

fn party(rows: &[&str], items: &[Item]) -> Play {
    let mut play = Play::changed(rows, json!({"party": true}));
    play.give(items);
    play
}

/// With a bomb at [2, 1], laid on tick 16, and the duck facing it from the left.
fn facing_a_bomb(rows: &[&str], items: &[Item]) -> Play {
    let mut play = party(rows, items);
    play.walk(RIGHT, 1).tap(BOMB).walk(LEFT, 1).tap(RIGHT);
    play
}

#[test]
fn a_punch_sends_a_bomb_over_walls_and_its_fuse_waits() {
    let mut play = facing_a_bomb(WALLED, &[Item::Punch]);
    let flight = play.world.rules().toys.flight_ticks;
    play.tap(BARRIER).tap(BOMB);
    assert_eq!((play.bomb_tiles(), play.world.bombs_in_hand(P1)), (vec![], 0));
    assert_eq!(play.run(300).explosions(), [(16 + 150 + flight + 1, at(6, 1))]);
}

#[test]
fn a_punch_falls_short_of_the_outer_wall_and_is_not_thrown_without_the_item() {
    let mut play = facing_a_bomb(&["#######", "#1..#2#", "#######"], &[Item::Punch]);
    assert_eq!(play.tap(BARRIER).run(40).bomb_tiles(), [at(5, 1)]);
    let mut play = facing_a_bomb(&["#######", "#1..###", "#####2#", "#######"], &[Item::Punch]);
    assert_eq!(play.tap(BARRIER).run(40).bomb_tiles(), [at(3, 1)]);
    assert_eq!(facing_a_bomb(WALLED, &[]).tap(BARRIER).run(40).bomb_tiles(), [at(2, 1)]);
}

#[test]
fn the_second_key_punches_before_it_builds_and_one_key_can_do_it_all() {
    let mut play = facing_a_bomb(WALLED, &[Item::Punch, Item::Barrier]);
    assert_eq!(play.tap(BARRIER).barriers_built(), []);
    assert_eq!(play.tap(BARRIER).barriers_built().len(), 1);
    let mut play = facing_a_bomb(WALLED, &[Item::Punch]);
    assert_eq!(play.tap(ONLY_KEY).run(40).bomb_tiles(), [at(6, 1)]);
}

#[test]
fn a_bomb_bounces_off_one_that_has_come_in_its_way() {
    let mut play = facing_a_bomb(&["##########", "#1..#2...#", "##########"], &[Item::Punch]);
    play.tap(BARRIER).hold_for(P2, BOMB, 1).run(60);
    assert_eq!(play.bomb_tiles(), [at(5, 1), at(6, 1)]);
}

#[test]
fn a_glove_carries_a_bomb_while_the_key_is_held_and_then_throws_it() {
    let mut play = party(WALLED, &[Item::Glove]);
    assert_eq!(play.hold(BOMB, 10).run(1).bomb_tiles(), [at(1, 1)], "the first press only lays it");
    assert_eq!(play.hold(BOMB | RIGHT, 32).bomb_tiles(), []);
    assert_eq!(play.run(40).bomb_tiles(), [at(6, 1)]);
}

#[test]
fn a_bomb_cannot_be_held_for_ever_and_the_glove_and_the_line_replace_each_other() {
    let mut play = party(WALLED, &[Item::LineBomb, Item::Glove]);
    assert_eq!(play.tap(RIGHT).tap(BOMB).hold(BOMB, 400).explosions().len(), 1);
    assert!(!play.duck().line_bomb && !play.give(&[Item::LineBomb]).duck().glove);
}

#[test]
fn the_second_bomb_out_is_a_keg_that_burns_a_square_behind_walls() {
    let mut play = party(YARD, &[Item::Keg, Item::Invincible]);
    play.tap(BOMB).walk(RIGHT, 4).tap(BOMB);
    assert_eq!(
        play.world.bombs().iter().map(|bomb| bomb.kind).collect::<Vec<_>>(),
        [BombKind::Plain, BombKind::Keg]
    );
    play.until(200).log.clear();
    let mut burnt: Vec<_> = play.until(260).flames().into_iter().map(|(_, tile)| tile).collect();
    let mut square: Vec<_> =
        at(5, 3).square(2).filter(|tile| tile.x % 2 == 1 || tile.y % 2 == 1).collect();
    burnt.sort();
    square.sort();
    assert_eq!(burnt, square);
    assert_eq!(play.terrain(5, 4), Terrain::Floor);
}

/// At [7, 3], dug in, with the duck out of the way.
fn mined() -> Play {
    let mut play = party(YARD, &[Item::Mine]);
    play.tap(BOMB).walk(RIGHT, 6).tap(BOMB).walk(UP, 2).walk(LEFT, 1).until(200);
    play
}

#[test]
fn a_mine_digs_in_lets_its_owner_pass_and_springs_under_an_enemy() {
    let mut play = mined();
    assert_eq!((play.world.mines().len(), play.world.bombs_in_hand(P1)), (1, 2));
    play.walk(RIGHT, 1).walk(DOWN, 4).walk(LEFT, 1);
    assert_eq!((play.duck().tile(), play.world.mines().len()), (at(6, 5), 1));
    play.hold_for(P2, LEFT, 48).run(60);
    assert_eq!(play.kills(), [(P2, Some(P1))]);
}

#[test]
fn a_mine_goes_off_in_a_flame_or_at_last_by_itself() {
    let mut play = mined();
    play.hold_for(P2, LEFT, 16)
        .hold_for(P2, BOMB, 1)
        .hold_for(P2, UP, 32)
        .hold_for(P2, LEFT, 16)
        .run(120);
    assert_eq!(play.explosions().last().unwrap().1, at(7, 3));
    let mut play = mined();
    let due = 98 + play.world.rules().toys.mine_ticks;
    assert_eq!(play.run(2000).explosions().last(), Some(&(due, at(7, 3))));
}

#[test]
fn skates_stack_under_party_alone() {
    let paces = |party| {
        let mut play = Play::changed(LANE, json!({"party": party}));
        [(); 5].map(|()| play.give(&[Item::Skates]).ticks_a_tile())
    };
    assert_eq!((paces(true), paces(false)), ([12, 10, 9, 8, 8], [12; 5]));
}

#[test]
fn a_curse_passes_on_by_touch_with_its_time_and_does_not_bounce_back_at_once() {
    let meet = |party| {
        let mut play = Play::changed(&["######", "#1.2.#", "######"], json!({"party": party}));
        play.give(&[Item::NoBombs]).walk(RIGHT, 2).run(20);
        [P1, P2].map(|player| play.world.duck(player).effect_end(Effect::NoBombs))
    };
    assert_eq!((meet(true), meet(false)), ([None, Some(480)], [Some(480), None]));
}

#[test]
fn a_group_s_defaults_are_the_built_in_file_s() {
    assert_eq!(
        rules(json!({"toys": {}, "revenge": {}, "modes": {}, "hazards": {}})),
        Rules::standard()
    );
}
