use super::*;

const FIELD: &[&str] = &[
    "###########",
    "#.......#2#",
    "#.......###",
    "#.......#",
    "#...1...#",
    "#.......#",
    "#.......#",
    "#.......#",
    "#########",
];

#[test]
fn one_press_lays_one_bomb_on_the_ducks_tile() {
    let mut play = Play::lane_with(&[Item::ExtraBomb]);
    play.hold(RIGHT, 9).hold(RIGHT | BOMB, 60);
    assert_eq!(play.bombs_laid(), [(9, at(2, 1))]);
}

#[test]
fn presses_come_before_movement() {
    assert_eq!(Play::on(LANE).hold(RIGHT, 7).hold(RIGHT | BOMB, 1).bombs_laid(), [(7, at(1, 1))]);
}

#[test]
fn a_duck_has_one_bomb_at_a_time_and_gets_it_back() {
    let mut play = Play::on(LANE);
    play.tap(BOMB).walk(RIGHT, 4).tap(BOMB).until(151).tap(BOMB);
    assert_eq!(play.bombs_laid(), [(0, at(1, 1)), (151, at(5, 1))]);
}

#[test]
fn no_bomb_goes_on_a_bomb_a_barrier_or_a_flame() {
    let items = [Item::ExtraBomb, Item::Barrier, Item::Invincible];
    assert_eq!(Play::lane_with(&items).tap(BOMB).tap(BOMB).bombs_laid().len(), 1);
    assert_eq!(Play::lane_with(&items).tap(BARRIER).tap(BOMB).bombs_laid(), []);
    assert_eq!(Play::lane_with(&items).tap(BOMB).until(160).tap(BOMB).bombs_laid().len(), 1);
}

#[test]
fn whoever_is_on_a_new_bomb_can_walk_off_but_not_back() {
    let mut play = Play::on(&["######", "#12..#", "######"]);
    play.walk(RIGHT, 1).hold_for(P2, BOMB, 1);
    assert_eq!(play.hold(RIGHT, 7).hold(LEFT, 7).hold(RIGHT, 10).position(), (42, 16));
    assert_eq!(play.hold(LEFT, 30).position(), (42, 16));
}

#[test]
fn the_flame_travels_two_tiles_each_way_after_150_ticks() {
    let mut play = Play::on(FIELD);
    let ring =
        |tick, n| [at(4, 4 - n), at(4, 4 + n), at(4 - n, 4), at(4 + n, 4)].map(|t| (tick, t));
    let expected = [&[(150, at(4, 4))][..], &ring(153, 1), &ring(156, 2)].concat();
    assert_eq!(play.tap(BOMB).run(200).flames(), expected);
}

#[test]
fn a_bomb_keeps_the_reach_that_it_was_laid_with() {
    assert_eq!(Play::on(LANE).tap(BOMB).give(&[Item::ExtraReach]).run(200).flames().len(), 3);
}

#[test]
fn a_tile_is_deadly_for_exactly_24_ticks() {
    // The tile [3, 1] catches fire at tick 156, and the duck steps onto it on its eighth tick.
    for (arrival, dies) in [(179, true), (180, false)] {
        let mut play = Play::on(LANE);
        play.tap(BOMB).walk(RIGHT, 3).until(arrival - 7).hold(LEFT, 8).run(30);
        assert_eq!(play.death(), dies.then_some((arrival, Cause::Flame { by: P1 })));
    }
}

#[test]
fn a_duck_can_outrun_the_tip_of_a_flame() {
    let mut play = Play::on(LANE);
    assert_eq!(play.tap(BOMB).walk(RIGHT, 2).until(149).hold(RIGHT, 8).run(60).death(), None);
}

#[test]
fn walls_stop_the_flame_and_stand() {
    let mut play = Play::on(&["######", "#....#", "#1#.2#", "#....#", "######"]);
    play.tap(BOMB).run(200);
    assert!(play.flames().iter().all(|(_, tile)| tile.x == 1));
    assert_eq!(play.terrain(2, 2), Terrain::Wall);
}

#[test]
fn a_box_stops_the_flame_stays_solid_while_it_burns_and_then_shows_its_power_up() {
    let changes = json!({"item_percent": 100, "item_weights": {"skates": 1}});
    let mut play = Play::with(&["#######", "#1xx.2#", "#######"], changes, 1);
    play.give(&[Item::Invincible]).tap(BOMB).hold(RIGHT, 175);
    assert_eq!(play.flames(), [(150, at(1, 1)), (153, at(2, 1))]);
    assert_eq!((play.position(), play.terrain(2, 1)), ((16, 16), Terrain::Box));
    assert_eq!(play.world.cells()[at(2, 1)].visible_item(), None);
    play.run(1).walk(RIGHT, 1);
    assert!(play.log.contains(&(177, Event::Item { item: Item::Skates, at: at(2, 1) })));
    assert!(play.log.contains(&(185, Event::Pickup { player: P1, item: Item::Skates })));
    assert_eq!(play.world.cells()[at(2, 1)].visible_item(), None);
}

#[test]
fn a_second_flame_neither_passes_a_burning_box_nor_harms_what_is_in_it() {
    let mut play = Play::with(&["#######", "#1x2..#", "#######"], json!({"item_percent": 100}), 1);
    play.give(&[Item::Invincible]).tap(BOMB).until(20).hold_for(P2, BOMB, 1).until(220);
    assert_eq!(play.flames().iter().filter(|(_, tile)| tile.x <= 2).count(), 2);
    assert!(play.world.cells()[at(2, 1)].visible_item().is_some());
}

#[test]
fn a_barrier_is_destroyed_stops_the_flame_and_holds_nothing() {
    let mut play = Play::with(LANE, json!({"item_percent": 100}), 1);
    play.give(&[Item::Barrier, Item::Invincible]).walk(RIGHT, 1).tap(BARRIER).walk(RIGHT, 1);
    play.tap(BOMB).run(200);
    assert!(play.flames().iter().all(|(_, tile)| tile.x >= 2));
    assert_eq!(play.terrain(2, 1), Terrain::Floor);
    assert_eq!(play.world.cells()[at(2, 1)].visible_item(), None);
}

#[test]
fn a_flame_sets_off_a_bomb_in_the_tick_that_it_reaches_it() {
    let mut play = Play::lane_with(&[Item::ExtraBomb; 2]);
    play.tap(BOMB).walk(RIGHT, 2).tap(BOMB).walk(RIGHT, 2).tap(BOMB).walk(RIGHT, 3).run(200);
    assert_eq!(play.explosions(), [(150, at(1, 1)), (156, at(3, 1)), (162, at(5, 1))]);
    assert_eq!(play.flames().last(), Some(&(168, at(7, 1))));
}

#[test]
fn a_tile_that_two_flames_cross_burns_until_the_later_is_out() {
    let mut play = Play::lane_with(&[Item::ExtraBomb]);
    play.tap(BOMB).walk(RIGHT, 2).tap(BOMB).walk(RIGHT, 3).run(200);
    assert!(play.log.contains(&(159 + 24, Event::FlameOut { at: at(2, 1) })));
}

#[test]
fn a_bomb_kills_its_owner_and_anyone_else() {
    let mut play = Play::on(&["#####", "#1.2#", "#####"]);
    assert_eq!(play.tap(BOMB).run(200).death(), Some((150, Cause::Flame { by: P1 })));
    assert_eq!(play.world.duck(P2).died_at, Some(156));
}

#[test]
fn a_power_up_in_a_flame_is_lost_and_does_not_stop_it() {
    let mut play = Play::on(LANE);
    play.world.cells[at(2, 1)].item = Some(Item::Skates);
    play.give(&[Item::Invincible]).tap(BOMB).until(146).hold(RIGHT, 60);
    assert!(play.log.contains(&(153, Event::ItemLost { item: Item::Skates, at: at(2, 1) })));
    assert!(!play.duck().skates, "timers come before pickups");
    assert_eq!(play.flames().len(), 3);
}

#[test]
fn the_timings_come_from_the_rules_file() {
    let changes =
        json!({"fuse_ticks": 40, "flame_step_ticks": 5, "flame_ticks": 7, "start_reach": 1});
    let mut play = Play::with(LANE, changes, 1);
    assert_eq!(play.tap(BOMB).run(99).flames(), [(40, at(1, 1)), (45, at(2, 1))]);
    assert!(play.log.contains(&(52, Event::FlameOut { at: at(2, 1) })));
}
