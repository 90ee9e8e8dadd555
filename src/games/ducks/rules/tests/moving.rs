use super::*;

/// Openings lead down at x = 1, 3 and 5.
const STREETS: &[&str] = &["#########", "#1....#2#", "#.#.#.###", "#.....#  ", "#######  "];

#[test]
fn a_tile_takes_16_ticks_or_12_on_skates_or_24_when_slowed() {
    for (items, ticks) in [(&[][..], 16), (&[Item::Skates], 12), (&[Item::Slow], 24)] {
        assert_eq!(
            Play::lane_with(items).hold(RIGHT, 5 * ticks).duck().place,
            Place::centre_of(at(6, 1))
        );
    }
}

#[test]
fn stops_the_tick_it_is_let_go_and_reverses_at_once() {
    let mut play = Play::on(LANE);
    assert_eq!(play.hold(RIGHT, 5).run(30).position(), (21, 16));
    assert_eq!(play.hold(RIGHT, 1).hold(LEFT, 2).position(), (20, 16));
}

#[test]
fn is_on_the_tile_that_holds_its_centre_and_mirrored_moves_take_equally_long() {
    let rows = &["#########", "#1.....2#", "#########"];
    for (ticks, tiles) in [(7, 0), (8, 1), (23, 1), (24, 2)] {
        let mut play = Play::on(rows);
        play.hold(RIGHT, ticks).hold_for(P2, LEFT, ticks);
        assert_eq!(play.duck().tile(), at(1 + tiles, 1));
        assert_eq!(play.world.duck(P2).tile(), at(7 - tiles, 1));
    }
}

#[test]
fn walls_boxes_barriers_and_bombs_block() {
    assert_eq!(Play::on(LANE).hold(RIGHT, 400).position(), (13 * 16, 16));
    assert_eq!(Play::on(&["######", "#1.x2#", "######"]).hold(RIGHT, 99).position(), (32, 16));
    for key in [BOMB, BARRIER] {
        let mut play = Play::lane_with(&[Item::Barrier]);
        assert_eq!(play.tap(key).walk(RIGHT, 2).hold(LEFT, 60).position(), (32, 16));
    }
}

#[test]
fn ducks_do_not_block_each_other() {
    assert_eq!(Play::on(&["######", "#12..#", "######"]).walk(RIGHT, 3).duck().tile(), at(4, 1));
}

/// Every combination of offset, speed, turn and side, around a crossing of four lanes.
#[test]
fn turning_slides_onto_the_lane_at_full_speed_from_every_offset() {
    let crossing = &[
        "#########",
        "####.##2#",
        "####.####",
        "##..1..##",
        "####.####",
        "####.####",
        "#########",
    ];
    let turns = [(LEFT, UP), (LEFT, DOWN), (RIGHT, UP), (RIGHT, DOWN)];
    let turns = turns.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    for (away, turn) in turns {
        for (items, ticks) in [(&[][..], 16), (&[Item::Skates], 12), (&[Item::Slow], 24)] {
            let direct = Play::on(crossing).give(items).hold(turn, ticks).duck().place;
            for offset in 0..ticks {
                let mut play = Play::on(crossing);
                play.give(items).hold(away, offset).hold(turn, offset + ticks);
                assert_eq!(play.duck().place, direct, "{away:?} for {offset}, then {turn:?}");
            }
        }
    }
}

#[test]
fn what_is_left_of_a_tick_after_the_corner_is_not_lost() {
    let mut play = Play::on(STREETS);
    play.hold(RIGHT, 1).give(&[Item::Skates]).hold(DOWN, 1);
    let expected = Fixed::TILE + Fixed::per_tick(12) - Fixed::per_tick(16);
    assert_eq!(play.duck().place.coordinates(), (Fixed::TILE, expected));
}

#[test]
fn pushing_squarely_at_a_wall_goes_nowhere() {
    assert_eq!(Play::on(STREETS).walk(RIGHT, 1).hold(DOWN, 20).position(), (32, 16));
    assert_eq!(Play::on(LANE).hold(RIGHT, 5).hold(DOWN, 20).position(), (21, 16));
}

#[test]
fn the_newer_direction_wins_where_it_is_open() {
    assert_eq!(Play::on(STREETS).hold(RIGHT, 1).hold(RIGHT | DOWN, 17).position(), (16, 32));
    assert_eq!(Play::on(STREETS).hold(DOWN, 1).hold(RIGHT | DOWN, 17).position(), (32, 16));
    assert_eq!(Play::on(LANE).hold(RIGHT, 40).hold(RIGHT | LEFT, 5).position(), (51, 16));
}

#[test]
fn the_older_direction_carries_the_duck_to_the_next_opening() {
    for lead in 8..24 {
        let mut play = Play::on(STREETS);
        assert_eq!(play.hold(RIGHT, lead).hold(RIGHT | DOWN, 48 - lead).position(), (48, 32));
    }
}

#[test]
fn opposite_directions_at_a_wall_do_not_make_it_shiver() {
    let mut play = Play::on(LANE);
    play.hold(RIGHT, 2).hold(RIGHT | LEFT, 2);
    for _ in 0..4 {
        assert_eq!(play.hold(RIGHT | LEFT, 1).position(), (16, 16));
    }
}
