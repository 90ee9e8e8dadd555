use super::*;

/// A wall, a box and floor lie to the right of player 1, clear of the outer wall.
const OBSTACLES: &[&str] = &["#########", "#.....#2#", "#1#x..###", "#.....#", "#######"];

#[test]
fn extra_bomb_allows_one_more_at_a_time() {
    let mut play = Play::lane_with(&[Item::ExtraBomb]);
    (0..3).for_each(|_| _ = play.tap(BOMB).walk(RIGHT, 1));
    assert_eq!(play.bombs_laid().len(), 2);
}

#[test]
fn extra_reach_takes_flames_one_tile_further() {
    let mut play = Play::lane_with(&[Item::ExtraReach]);
    assert_eq!(play.tap(BOMB).run(200).flames().last(), Some(&(159, at(4, 1))));
}

#[test]
fn untimed_power_ups_last_the_round() {
    let mut play = Play::lane_with(&[Item::Skates, Item::ExtraReach]);
    assert_eq!((play.run(5000).ticks_a_tile(), play.tap(BOMB).reaches_out()), (12, vec![3]));
}

#[test]
fn a_detonators_bombs_wait_for_the_key() {
    let mut play = Play::lane_with(&[Item::Detonator]);
    assert_eq!(play.tap(BOMB).walk(RIGHT, 3).until(900).tap(BOMB).explosions(), [(900, at(1, 1))]);
    assert_eq!(play.bombs_laid().len(), 1, "the press that detonates lays nothing");
}

#[test]
fn a_bomb_laid_before_the_detonator_keeps_its_fuse() {
    let mut play = Play::on(LANE);
    play.tap(BOMB).give(&[Item::Detonator]).walk(RIGHT, 3).tap(BOMB).run(200);
    assert_eq!(play.explosions(), [(150, at(1, 1))]);
}

#[test]
fn a_dead_ducks_bombs_get_a_normal_fuse() {
    let mut play = Play::on(&["##########", "#1.....2.#", "#######.##", "      #3#", "      ###"]);
    play.give(&[Item::Detonator]).tap(BOMB).walk(RIGHT, 5).until(100).hold_for(P2, BOMB, 1);
    play.hold_for(P2, RIGHT, 1).world.give(P3, Item::Invincible);
    play.world.give(P2, Item::Invincible);
    assert_eq!(play.run(400).death(), Some((253, Cause::Flame { by: P2 })));
    assert_eq!(play.explosions()[1], (253 + 150, at(1, 1)));
}

#[test]
fn invincible_wards_off_flames_for_480_ticks() {
    let mut play = Play::lane_with(&[Item::Invincible]);
    assert_eq!(play.until(320).tap(BOMB).run(200).death(), Some((480, Cause::Flame { by: P1 })));
}

#[test]
fn invincible_wards_off_monsters() {
    let mut play = Play::on(&["######", "#1w#2#", "######"]);
    let (tick, cause) = play.give(&[Item::Invincible]).run(600).death().unwrap();
    assert!(tick >= 480 && cause == Cause::Monster, "{tick} {cause:?}");
}

#[test]
fn a_pickup_comes_before_the_deaths_of_its_tick() {
    let mut play = Play::on(&["#######", "#1.w#2#", "#######"]);
    play.world.cells[at(2, 1)].item = Some(Item::Invincible);
    assert_eq!(play.run(10).hold(RIGHT, 8).run(20).death(), None);
}

#[test]
fn a_ghost_passes_walls_boxes_barriers_and_bombs() {
    assert_eq!(Play::on(OBSTACLES).give(&[Item::Ghost]).walk(RIGHT, 3).duck().tile(), at(4, 2));
    for key in [BOMB, BARRIER] {
        let mut play = Play::lane_with(&[Item::Ghost, Item::Barrier]);
        assert_eq!(
            play.walk(RIGHT, 1).tap(key).walk(RIGHT, 1).walk(LEFT, 2).duck().tile(),
            at(1, 1)
        );
    }
}

#[test]
fn not_even_a_ghost_enters_the_outer_wall() {
    for (way, stop) in [(UP, at(1, 1)), (DOWN, at(1, 3)), (LEFT, at(1, 2)), (RIGHT, at(5, 2))] {
        let mut play = Play::on(OBSTACLES);
        assert_eq!(play.give(&[Item::Ghost]).hold(way, 200).duck().place, Place::centre_of(stop));
    }
}

#[test]
fn a_ghost_dies_inside_a_wall_a_box_or_a_barrier_after_480_ticks() {
    for (tiles, key) in [(1, NONE), (2, NONE), (3, BARRIER)] {
        let mut play = Play::on(OBSTACLES);
        play.give(&[Item::Ghost, Item::Barrier]).walk(RIGHT, tiles).tap(key).run(500);
        assert_eq!(play.death(), Some((480, Cause::Wall)));
    }
}

#[test]
fn a_ghost_that_ends_on_a_bomb_may_walk_off() {
    let mut play = Play::lane_with(&[Item::Ghost]);
    assert_eq!(play.until(470).tap(BOMB).until(490).walk(RIGHT, 3).run(200).death(), None);
}

#[test]
fn a_ghost_still_burns() {
    assert!(Play::lane_with(&[Item::Ghost]).tap(BOMB).run(200).death().is_some());
}

#[test]
fn barriers_need_the_power_up_and_bare_floor() {
    assert_eq!(Play::on(LANE).tap(BARRIER).barriers_built(), []);
    let items = [Item::Barrier, Item::Invincible];
    assert_eq!(Play::lane_with(&items).tap(BARRIER).tap(BARRIER).barriers_built(), [(0, at(1, 1))]);
    assert_eq!(
        Play::lane_with(&items).tap(BOMB).tap(BARRIER).until(160).tap(BARRIER).barriers_built(),
        []
    );
}

#[test]
fn three_barriers_stand_at_once_and_a_destroyed_one_can_be_built_again() {
    let mut play = Play::lane_with(&[Item::Barrier]);
    (0..4).for_each(|_| _ = play.tap(BARRIER).walk(RIGHT, 1));
    assert_eq!(play.barriers_built().len(), 3);
    play.tap(BOMB).walk(RIGHT, 3).run(200).tap(BARRIER).walk(RIGHT, 1).tap(BARRIER);
    assert_eq!(play.barriers_built().len(), 4);
}

#[test]
fn the_bomb_key_builds_only_if_the_barrier_key_is_unbound_and_no_bomb_is_left() {
    for (key, barriers) in [(ONLY_KEY, vec![(18, at(2, 1))]), (BOMB, vec![])] {
        let mut play = Play::lane_with(&[Item::Barrier]);
        assert_eq!(play.tap(key).walk(RIGHT, 1).tap(key).barriers_built(), barriers);
        assert_eq!(play.bombs_laid(), [(0, at(1, 1))]);
    }
}

#[test]
fn slow_lasts_480_ticks() {
    let mut play = Play::lane_with(&[Item::Slow]);
    assert_eq!((play.until(480).ticks_a_tile(), play.ticks_a_tile()), (24, 16));
}

#[test]
fn short_reach_makes_new_bombs_reach_one_tile() {
    let mut play = Play::lane_with(&[Item::ExtraBomb]);
    play.tap(BOMB).give(&[Item::ShortReach]).walk(RIGHT, 1).tap(BOMB);
    assert_eq!(play.reaches_out(), [2, 1]);
}

#[test]
fn no_bombs_lays_nothing_until_it_ends() {
    let mut play = Play::lane_with(&[Item::NoBombs]);
    assert_eq!(play.tap(BOMB).until(479).tap(BOMB).tap(BOMB).bombs_laid(), [(481, at(1, 1))]);
}

#[test]
fn auto_bombs_lays_whenever_it_can_until_it_ends() {
    let mut play = Play::lane_with(&[Item::AutoBombs]);
    for tick in [151, 302, 453, 604] {
        play.walk(RIGHT, 3).until(tick);
    }
    let ticks: Vec<_> = play.run(20).bombs_laid().iter().map(|(tick, _)| *tick).collect();
    assert_eq!(ticks, [0, 151, 302, 453]);
}

#[test]
fn boxes_are_stocked_anew_for_each_seed_by_percent_and_weight() {
    let rows = [
        &["#################", "#1xxxxxxxxxxxxx2#"][..],
        &["#xxxxxxxxxxxxxxx#"; 12],
        &["#################"],
    ];
    let stock = |seed| {
        let changes = json!({"item_weights": {"skates": 3, "ghost": 1, "slow": 0}});
        let world = Play::with(&rows.concat(), changes, seed).world;
        world.cells().iter().map(|(_, cell)| cell.item).collect::<Vec<_>>()
    };
    assert_eq!(stock(1), stock(1));
    assert_ne!(stock(1), stock(2));
    let items: Vec<_> = (0..50).flat_map(stock).flatten().collect();
    let share = |item| 100 * items.iter().filter(|&&found| found == item).count() / items.len();
    assert!((33..=37).contains(&(100 * items.len() / (50 * 193))), "{}", items.len());
    assert!((72..=78).contains(&share(Item::Skates)) && share(Item::Slow) == 0);
}
