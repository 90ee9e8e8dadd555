//! After death: the carts, and what scatters.

use super::*;
use crate::games::ducks::Arena;

const COURT: &[&str] = &[
    "###########",
    "#..1......#",
    "#.#.#.#.#.#",
    "#....2....#",
    "#.#.#.#.#.#",
    "#........3#",
    "###########",
];

/// With the first duck dead by its own bomb, and in its cart if it gets one.
fn after_death(changes: Value, items: &[Item]) -> Play {
    let mut play = Play::changed(COURT, changes);
    play.give(items).tap(BOMB).until(300);
    play
}

fn cart_tile(play: &Play) -> Tile {
    play.world.rim().tile(play.world.post_of(play.world.avenger(P1).unwrap()))
}

/// From the top wall onto the second duck.
fn take_revenge(play: &mut Play) -> &mut Play {
    let rules = play.world.rules().revenge.clone();
    play.hold(RIGHT, 2 * rules.cart_ticks).hold(BOMB, rules.aim_step_ticks + 2).run(200)
}

#[test]
fn carts_come_under_party_or_by_their_key_but_not_in_classic() {
    let has_cart = |changes| after_death(changes, &[]).world.avenger(P1).is_some();
    assert!(!has_cart(json!({})) && !has_cart(json!({"party": true, "revenge_carts": "never"})));
    assert!(has_cart(json!({"party": true})) && has_cart(json!({"revenge_carts": "always"})));
}

#[test]
fn one_key_takes_a_cart_round_corners_and_any_key_leads_where_it_points() {
    let mut play = after_death(json!({"party": true}), &[]);
    let pace = play.world.rules().revenge.cart_ticks;
    assert_eq!(cart_tile(&play), at(3, 0));
    assert_eq!(cart_tile(play.hold(RIGHT, 9 * pace).run(9)), at(10, 2));
    assert_eq!(cart_tile(play.hold(UP, pace).run(1)), at(10, 1));
    assert_eq!(cart_tile(play.hold(LEFT, 3 * pace)), at(8, 0));
}

#[test]
fn a_cart_never_drives_against_the_key() {
    let mut play = after_death(json!({"party": true}), &[]);
    assert_eq!(cart_tile(play.hold(UP, 100)), at(3, 0));
    assert_eq!(cart_tile(play.hold(LEFT, 400).run(1).hold(LEFT, 100)), at(0, 6));
}

#[test]
fn holding_aims_further_and_a_cart_must_reload() {
    let mut play = after_death(json!({"party": true}), &[]);
    let rules = play.world.rules().revenge.clone();
    assert_eq!(play.tap(BOMB).tap(BOMB).run(40).bomb_tiles(), [at(3, 2)]);
    play.run(rules.reload_ticks).hold(BOMB, 3 * rules.aim_step_ticks).run(40);
    assert_eq!(play.bomb_tiles(), [at(3, 5)]);
}

#[test]
fn a_kill_brings_a_duck_back_only_with_the_switch_on() {
    let mut play = after_death(json!({"party": true}), &[]);
    assert_eq!(take_revenge(&mut play).kills(), [(P1, Some(P1)), (P2, Some(P1))]);
    assert_eq!(play.run(200).ending().unwrap().1, Some(Team(P3)));

    let mut play = after_death(json!({"party": true, "kill_revives": true}), &[Item::ExtraReach]);
    take_revenge(&mut play).run(400);
    assert_eq!(
        (play.duck().is_alive(), play.duck().tile(), play.duck().reach),
        (true, at(5, 3), 2)
    );
    assert!(
        play.ending().is_none()
            && play.world.avenger(P1).is_none()
            && play.world.avenger(P2).is_some()
    );
}

#[test]
fn a_key_that_is_held_as_a_duck_comes_back_lays_no_bomb() {
    let mut play = Play::changed(COURT, json!({"goal": "frenzy"}));
    play.tap(BOMB).until(160).hold(BOMB, 600);
    assert!(play.duck().is_alive() && play.bombs_laid().len() == 1);
}

#[test]
fn carts_and_their_bombs_leave_once_one_team_is_left_or_the_time_is_up() {
    let mut play = after_death(json!({"party": true}), &[]);
    let pace = play.world.rules().revenge.cart_ticks;
    play.hold_for(P3, BOMB, 1).hold(RIGHT, 2 * pace).until(400).tap(BOMB).run(400);
    assert_eq!((play.explosions().len(), play.ending().unwrap().1), (2, Some(Team(P2))));
    assert_eq!(after_death(json!({"party": true, "round_ticks": 290}), &[]).world.avengers(), []);
}

#[test]
fn every_arena_s_rim_is_a_closed_walk_from_which_bombs_land_inside() {
    let odd = level(&["  ###   #", " #.1.#", "#..#..#", " #.2.#", "  ###"]);
    for level in Arena::built_in().iter().map(|arena| &*arena.level).chain([&odd]) {
        let world = World::new(level, Rules::standard(), &level.free_for_all(), 1);
        assert!(world.rim().posts() >= 12, "{}", level.name);
        for post in 0..world.rim().posts() {
            let (dx, dy) = world.rim().offset(post, post + 1);
            assert_eq!(
                (dx.abs().max(dy.abs()), level.terrain[world.rim().tile(post)]),
                (1, Terrain::OuterWall)
            );
            assert!(world.is_open(world.lob_target(post, 7).unwrap()));
        }
    }
}

#[test]
fn what_a_duck_picked_up_scatters_under_party_but_not_its_kit() {
    let on_the_floor = |party| {
        let picked = [Item::ExtraReach, Item::ExtraReach, Item::Kick, Item::Slow];
        let play = after_death(json!({"party": party, "start_items": ["skates"]}), &picked);
        let mut items: Vec<_> =
            play.world.cells().iter().filter_map(|(_, cell)| cell.visible_item()).collect();
        items.sort();
        items
    };
    assert_eq!(on_the_floor(true), [Item::ExtraReach, Item::ExtraReach, Item::Kick]);
    assert_eq!(on_the_floor(false), []);
}
