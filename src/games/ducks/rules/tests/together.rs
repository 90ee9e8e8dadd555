//! One test for each row of the table of effects that meet.

use super::Item::*;
use super::*;

fn in_either_order(first: Item, second: Item, check: impl Fn(&mut Play)) {
    check(&mut Play::lane_with(&[first, second]));
    check(&mut Play::lane_with(&[second, first]));
}

#[test]
fn a_timed_effect_again_starts_its_timer_over() {
    for item in [Invincible, Ghost, Slow, ShortReach, NoBombs, AutoBombs] {
        let mut play = Play::with(LANE, json!({"start_bombs": 0}), 1);
        play.give(&[item]).until(100).give(&[item]).run(1000);
        assert_eq!(
            play.find(|event| matches!(event, Event::EffectOver { .. }).then_some(())),
            [(580, ())]
        );
    }
}

#[test]
fn skates_or_a_detonator_again_add_nothing() {
    assert_eq!(Play::lane_with(&[Skates, Skates]).ticks_a_tile(), 12);
    assert_eq!(Play::lane_with(&[Skates, Skates, Slow]).ticks_a_tile(), 16);
    let mut play = Play::lane_with(&[Detonator, Detonator]);
    assert_eq!(play.tap(BOMB).walk(RIGHT, 3).tap(BOMB).explosions(), [(50, at(1, 1))]);
}

#[test]
fn barrier_again_adds_three_and_extra_bomb_none() {
    for (items, count) in [(&[Barrier, ExtraBomb][..], 3), (&[Barrier; 2], 6), (&[Barrier; 3], 9)] {
        let mut play = Play::lane_with(items);
        (0..12).for_each(|_| _ = play.tap(BARRIER).walk(RIGHT, 1));
        assert_eq!(play.barriers_built().len(), count);
    }
}

#[test]
fn skates_then_slow_is_normal_speed_while_the_curse_lasts() {
    let mut play = Play::lane_with(&[Skates, Slow]);
    assert_eq!((play.ticks_a_tile(), play.until(481).ticks_a_tile()), (16, 12));
}

#[test]
fn slow_then_skates_stays_slow_while_the_curse_lasts() {
    let mut play = Play::lane_with(&[Slow, Skates]);
    assert_eq!((play.ticks_a_tile(), play.until(481).ticks_a_tile()), (24, 12));
    assert_eq!(play.give(&[Slow]).ticks_a_tile(), 16, "the next curse finds it on skates");
    assert_eq!(Play::lane_with(&[Slow, Skates, Slow]).ticks_a_tile(), 24);
}

#[test]
fn a_ghost_floats_faster_on_skates_and_slower_when_cursed() {
    for (item, ticks) in [(Skates, 12), (Slow, 24)] {
        in_either_order(Ghost, item, |play| {
            assert_eq!(play.ticks_a_tile(), ticks);
            assert!(play.duck().has(Effect::Ghost));
        });
    }
}

#[test]
fn short_reach_hides_extra_reach_until_it_ends() {
    in_either_order(ShortReach, ExtraReach, |play| {
        assert_eq!(play.tap(BOMB).reaches_out(), [1]);
        assert_eq!(play.walk(RIGHT, 2).until(481).tap(BOMB).reaches_out(), [3]);
    });
}

#[test]
fn no_bombs_hides_extra_bomb_and_extra_reach_until_it_ends() {
    for (item, afterwards) in [(ExtraBomb, vec![2, 2]), (ExtraReach, vec![3])] {
        in_either_order(NoBombs, item, |play| {
            assert_eq!(play.tap(BOMB).bombs_laid(), []);
            assert_eq!(
                play.until(481).tap(BOMB).walk(RIGHT, 1).tap(BOMB).reaches_out(),
                afterwards
            );
        });
    }
}

#[test]
fn no_bombs_beats_auto_bombs_and_short_reach() {
    for item in [AutoBombs, ShortReach] {
        in_either_order(NoBombs, item, |play| {
            assert_eq!(play.tap(BOMB).until(480).bombs_laid(), [])
        });
    }
}

#[test]
fn under_no_bombs_the_key_sets_off_fuseless_bombs_and_lit_ones_burn_on() {
    let mut play = Play::lane_with(&[ExtraBomb; 2]);
    play.tap(BOMB).give(&[Detonator]).walk(RIGHT, 3).tap(BOMB).walk(RIGHT, 3).give(&[NoBombs]);
    assert_eq!(play.until(120).tap(BOMB).run(100).explosions(), [(120, at(4, 1)), (150, at(1, 1))]);
    assert_eq!(Play::lane_with(&[NoBombs, Detonator]).tap(BOMB).bombs_laid(), []);
}

#[test]
fn the_key_sets_off_a_lit_bomb_under_auto_bombs_unless_no_bombs_holds_too() {
    for (curses, tick) in [(&[AutoBombs][..], 50), (&[AutoBombs, NoBombs], 150)] {
        let mut play = Play::on(LANE);
        play.tap(BOMB).give(&[Detonator]).give(curses).walk(RIGHT, 3).tap(BOMB).run(150);
        assert_eq!(play.explosions()[0], (tick, at(1, 1)));
    }
}

#[test]
fn auto_bombs_lays_the_extra_bombs_too() {
    in_either_order(AutoBombs, ExtraBomb, |play| {
        assert_eq!(play.walk(RIGHT, 4).bombs_laid(), [(0, at(1, 1)), (8, at(2, 1))]);
    });
}

#[test]
fn under_auto_bombs_the_key_sets_off_whatever_is_out() {
    in_either_order(AutoBombs, Detonator, |play| {
        play.give(&[ExtraBomb; 3]).walk(RIGHT, 1).until(200).tap(BOMB);
        assert_eq!(play.explosions(), [(200, at(1, 1)), (200, at(2, 1))]);
    });
}

#[test]
fn with_a_detonator_an_extra_bomb_goes_out_before_the_key_detonates() {
    in_either_order(Detonator, ExtraBomb, |play| {
        assert_eq!(play.tap(BOMB).tap(BOMB).walk(RIGHT, 4).tap(BOMB).explosions(), []);
        assert_eq!(play.until(200).tap(BOMB).explosions(), [(200, at(1, 1)), (200, at(5, 1))]);
    });
}

#[test]
fn with_a_detonator_the_first_press_after_the_last_bomb_builds_nothing() {
    in_either_order(Detonator, Barrier, |play| {
        play.tap(ONLY_KEY).walk(RIGHT, 3).tap(ONLY_KEY);
        assert_eq!((play.explosions(), play.barriers_built()), (vec![(50, at(1, 1))], vec![]));
    });
}

#[test]
fn barriers_are_built_under_no_bombs_and_a_pressed_key_beats_auto_bombs() {
    for (curse, key) in [(NoBombs, BARRIER), (NoBombs, ONLY_KEY), (AutoBombs, BARRIER)] {
        in_either_order(curse, Barrier, |play| {
            assert_eq!(play.tap(key).barriers_built(), [(0, at(1, 1))]);
            assert_eq!(play.bombs_laid(), []);
        });
    }
    let mut play = Play::on(&["#####", "#12.#", "#####"]);
    play.world.give(P2, Barrier);
    play.walk(RIGHT, 1).give(&[AutoBombs]).hold_for(P2, BARRIER, 1);
    assert_eq!(
        (play.barriers_built().len(), play.bombs_laid().len()),
        (1, 0),
        "another duck's key too"
    );
}

#[test]
fn a_ghost_puts_bombs_and_barriers_on_free_floor_only() {
    let rows = &["#########", "#.....#2#", "#1#x..###", "#.....#", "#######"];
    let mut play = Play::on(rows);
    play.give(&[Ghost, Barrier]).walk(RIGHT, 1).give(&[AutoBombs]);
    play.tap(BARRIER).tap(BOMB).walk(RIGHT, 1).tap(BARRIER).tap(BOMB).walk(RIGHT, 1);
    assert_eq!((play.barriers_built(), play.bombs_laid()), (vec![], vec![(48, at(4, 2))]));
    for item in [Barrier, AutoBombs] {
        let mut play = Play::with(rows, json!({"start_bombs": 9}), 1);
        play.give(&[item, Ghost]).walk(RIGHT, 1).tap(BARRIER).walk(RIGHT, 1).tap(BARRIER);
        assert!(
            play.barriers_built().iter().chain(&play.bombs_laid()).all(|(_, tile)| tile.x == 1)
        );
    }
}

#[test]
fn an_invincible_ghost_has_both_but_still_dies_inside_a_wall() {
    for order in [[Invincible, Ghost], [Ghost, Invincible]] {
        let mut play = Play::on(&["#######", "#...#2#", "#1#.###", "#...#", "#####"]);
        play.give(&order).tap(BOMB).until(200).give(&[Invincible]).walk(RIGHT, 1).run(400);
        assert_eq!(play.death(), Some((480, Cause::Wall)));
    }
}

#[test]
fn an_invincible_ducks_auto_bombs_do_it_no_harm() {
    in_either_order(Invincible, AutoBombs, |play| {
        assert_eq!((play.until(480).explosions().len(), play.death()), (2, None));
    });
}
