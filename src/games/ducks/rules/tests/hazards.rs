//! Bushes, darkness, quicksand, tides, cannons, trampolines and carts.

use super::party::{lane, with_hazards};
use super::*;

/// Player 2 stands in player 1's lane, and player 3 keeps the round going.
const SHARED_LANE: &[&str] = &["#################", "#1......2.....#3#", "#################"];

fn party(rows: &[&str], hazards: &[&str]) -> Play {
    with_hazards(rows, hazards, true)
}

fn death_of(play: &Play, victim: Player) -> Option<(Tick, Cause)> {
    let own = |event| match event {
        Event::Death { player, cause } if player == victim => Some(cause),
        _ => None,
    };
    play.find(own).pop()
}

#[test]
fn a_bush_hides_a_duck_until_it_burns_and_then_grows_back() {
    let mut play = lane("#.*");
    assert!(!play.world.hides(play.duck()));
    play.give(&[Item::Invincible]).walk(RIGHT, 1).tap(BOMB);
    assert!(play.world.hides(play.duck()));
    let back = 166 + play.world.rules().flame_ticks + play.world.rules().hazards.regrow_ticks;
    let hidden =
        [166, 167, back - 1, back].map(|tick| play.until(tick).world.is_overgrown(at(2, 1)));
    assert_eq!(hidden, [true, false, false, true]);
}

#[test]
fn darkness_hides_a_duck_that_stands_still_with_no_light_near() {
    let mut play = party(SHARED_LANE, &["", "#?????????????"]);
    let hidden = |play: &Play| [P1, P2].map(|player| play.world.hides(play.world.duck(player)));
    assert_eq!(hidden(&play), [true, true]);
    assert_eq!(hidden(play.walk(RIGHT, 4)), [false, true]);
    assert_eq!(hidden(play.walk(RIGHT, 1)), [false, false], "two steps from a lantern");
    assert_eq!(hidden(play.run(1)), [true, true]);
    assert_eq!(hidden(play.tap(BOMB)), [false, false]);
}

#[test]
fn quicksand_slows_even_skates_and_holds_a_kicked_bomb() {
    assert_eq!(lane("#%").give(&[Item::Skates]).ticks_a_tile(), 32);
    assert_eq!(lane("#%").give(&[Item::Ghost]).ticks_a_tile(), 16);
    let mut play = lane("#....%");
    play.give(&[Item::Kick, Item::Invincible]).walk(RIGHT, 1).tap(BOMB).walk(LEFT, 1);
    assert_eq!(play.hold(RIGHT, 200).explosions(), [(166, at(5, 1))]);
}

#[test]
fn high_tide_douses_bombs_and_stops_flames_and_low_tide_does_neither() {
    let mut play = lane("#==");
    play.until(300).tap(BOMB).until(500).tap(BOMB).until(720);
    assert_eq!(play.find(|event| matches!(event, Event::Doused { .. }).then_some(())), [(420, ())]);
    assert_eq!((play.bombs_laid().len(), play.explosions(), play.death()), (1, vec![], None));
    assert_eq!(play.tap(BOMB).run(160).death(), Some((870, Cause::Flame { by: P1 })));

    let mut play = lane("#.=");
    play.until(400).tap(BOMB).walk(RIGHT, 1).run(200);
    assert_eq!((play.flames(), play.death()), (vec![(550, at(1, 1))], None));
}

#[test]
fn the_tide_puts_out_a_flame_that_is_burning() {
    let mut play = lane("#=");
    play.give(&[Item::Invincible]).until(265).tap(BOMB);
    let burns = [420, 421].map(|tick| play.until(tick).world.cells()[at(1, 1)].fire.is_some());
    assert_eq!(burns, [true, false]);
}

#[test]
fn a_cannon_warns_and_then_burns_its_lane_up_to_the_first_box() {
    let rows = &["###########", "#..x.1..#2#", "###########"];
    let mut play = party(rows, &["", "E"]);
    play.until(900);
    assert_eq!(
        play.find(|event| (event == Event::CannonsAim).then_some(())),
        [(390, ()), (870, ())]
    );
    assert_eq!((play.terrain(3, 1), play.death()), (Terrain::Floor, None));
    assert_eq!(play.run(200).death().map(|(_, cause)| cause), Some(Cause::Cannon));
    assert_eq!(with_hazards(rows, &["", "E"], false).run(2000).flames(), []);
}

#[test]
fn cannons_spare_the_last_duck_standing() {
    let mut play = party(&["#######", "#1..#2#", "#######"], &["", "E"]);
    play.until(300).hold_for(P2, BOMB, 1).run(600);
    assert_eq!(play.ending().map(|(_, winner)| winner), Some(Some(Team(P1))));
}

/// A lane for player 1 with a way round a corner under every tile.
fn over_a_passage(row: &str, hazards: &str) -> Play {
    let rows = ["#############", &format!("{row:#<11}2#"), "#.........###", "###########"];
    party(&rows, &["", hazards])
}

#[test]
fn a_trampoline_throws_a_duck_three_tiles_or_else_two_or_four() {
    for (row, end) in [("#1.##..", 5), ("#1.#.x.", 4), ("#1.###.", 6), ("#1.####", 2)] {
        assert_eq!(
            over_a_passage(row, "#.O").hold(RIGHT, 8).run(60).duck().tile(),
            at(end, 1),
            "{row}"
        );
    }
    let mut play = over_a_passage("#1.......", "#.O..O");
    assert_eq!(play.hold(RIGHT, 8).run(90).duck().tile(), at(8, 1), "it bounces on");
}

#[test]
fn a_trampoline_throws_nobody_where_a_bomb_could_not_free_them() {
    let end_with = |below: &str| {
        let mut play = party(&["##########", "#1.x...x2#", below, "##########"], &["", "#.O"]);
        play.hold(RIGHT, 8).run(60).duck().tile()
    };
    assert_eq!([end_with("##########"), end_with("######.###")], [at(2, 1), at(5, 1)]);
}

#[test]
fn a_duck_in_the_air_is_safe_and_can_lay_nothing_until_it_lands() {
    let mut play = over_a_passage("#1.......", "#.O");
    play.world.place_bomb(P2, at(6, 1));
    play.until(140).hold(RIGHT, 8).tap(BOMB).run(40);
    assert_eq!((play.death(), play.bombs_laid().len()), (Some((171, Cause::Flame { by: P2 })), 1));
}

#[test]
fn a_cart_runs_to_the_end_of_its_track_through_boxes_and_ducks_and_can_be_ridden_back() {
    let rows = &["###########", "#1..x2.##3#", "######..###", "#########"];
    let mut play = party(rows, &["", "#.K++++", "......++"]);
    play.hold(RIGHT, 8).hold(LEFT | BOMB, 20).run(40);
    assert_eq!(death_of(&play, P2).map(|(_, cause)| cause), Some(Cause::Cart { by: P1 }));
    assert_eq!(
        (play.duck().place, play.terrain(4, 1)),
        (Place::centre_of(at(7, 2)), Terrain::Floor)
    );
    assert_eq!(play.bombs_laid(), []);
    assert_eq!(play.walk(LEFT, 1).hold(RIGHT, 8).run(60).duck().tile(), at(2, 1));

    let mut tally = Tally::first_to(1);
    tally.count_deeds(&play.world, &play.log.iter().map(|(_, event)| *event).collect::<Vec<_>>());
    assert_eq!((tally.deeds(P1).kills, tally.deeds(P1).boxes), (1, 1));
}

#[test]
fn a_cart_sets_off_bombs_and_its_rider_is_safe_until_it_stops() {
    let ride_over = |x| {
        let mut play = lane("#.K+++++++++");
        play.world.place_bomb(P2, at(x, 1));
        play.hold(RIGHT, 8).run(100);
        (play.explosions().len(), play.death().is_some())
    };
    assert_eq!([ride_over(4), ride_over(11)], [(1, false), (1, true)]);
}

#[test]
fn a_cart_misses_ghosts_and_hits_a_duck_that_walks_towards_it_at_any_moment() {
    for delay in 0..16 {
        let mut play = party(SHARED_LANE, &["", "#.K+++++++++"]);
        play.inputs[P2.index()] = LEFT;
        play.run(delay).hold(RIGHT, 8).run(60);
        assert!(death_of(&play, P2).is_some(), "after {delay}");
    }
    let mut play = party(SHARED_LANE, &["", "#.K+++++++++"]);
    play.world.give(P2, Item::Ghost);
    assert_eq!(death_of(play.hold(RIGHT, 8).run(80), P2), None);
}

#[test]
fn a_closing_wall_crushes_a_cart_or_ends_its_track() {
    let rows = ["#########", "#.......#", "#2.....1#", "#.......#", "#########"];
    let file = json!({"name": "t", "tiles": rows, "hazards": ["", "#+++++K"]});
    let level = parse_level(file).unwrap();
    for wait in (0..120).step_by(3) {
        let rules = rules(json!({"party": true, "round_ticks": 1, "showdown_tiles": 0}));
        let mut play = Play::of(World::new(&level, rules, &level.free_for_all(), 1));
        play.walk(LEFT, 1).run(wait).hold(UP, 8).run(2000);
        assert!(play.world.carts().is_empty() && play.ending().is_some(), "after {wait}");
    }
}
