use super::*;
use crate::store::RulesFile;

/// With no whims or wrong turns unless `changes` asks for them.
fn steady(rows: &[impl Serialize], changes: Value, seed: u64) -> Play {
    let mut all = json!({"whim_percent": 0, "chaser_whim_percent": 0, "wrong_turn_percent": 0});
    all.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Play::with(rows, all, seed)
}

fn path(play: &mut Play, ticks: Tick) -> Vec<Tile> {
    play.run(ticks).monster_steps().into_iter().map(|(_, tile)| tile).collect()
}

/// In how many of 100 seeds the monster's path passes the test.
fn count(
    rows: &[impl Serialize],
    changes: Value,
    ticks: Tick,
    test: impl Fn(&[Tile]) -> bool,
) -> usize {
    (0..100).filter(|&seed| test(&path(&mut steady(rows, changes.clone(), seed), ticks))).count()
}

/// The ducks are walled in.
fn corridor(kind: char) -> [String; 3] {
    ["#".repeat(13), format!("#{kind}......#1#2#"), "#".repeat(13)]
}

#[test]
fn each_kind_has_its_own_pace_and_goes_straight_on_when_no_duck_can_be_reached() {
    for (kind, ticks) in [('w', 24), ('p', 32), ('h', 18), ('t', 24)] {
        let rows = corridor(kind);
        let mut play = steady(&rows, json!({}), 1);
        let xs = [2, 3, 4, 5, 6, 7, 6, 5];
        let expected: Vec<_> =
            (0..).zip(xs).map(|(n, x)| (ticks / 2 - 1 + n * ticks, at(x, 1))).collect();
        assert_eq!(play.run(8 * ticks).monster_steps(), expected, "{kind}");
    }
}

#[test]
fn a_wanderer_takes_a_random_open_direction_at_an_obstacle() {
    let rows = &["#########", "###.#1#2#", "#w..#####", "###.#", "#####"];
    for turn in [at(3, 1), at(3, 3), at(2, 2)] {
        assert!(
            (20..=48).contains(&count(rows, json!({}), 70, |path| path[2] == turn)),
            "{turn:?}"
        );
    }
}

#[test]
fn now_and_then_a_hunter_turns_for_no_reason_too() {
    let changes = json!({"chaser_whim_percent": Rules::standard().chaser_whim_percent});
    assert!((5..=30).contains(&count(&corridor('h'), changes, 108, |path| path[5] != at(7, 1))));
}

#[test]
fn now_and_then_a_wanderer_turns_for_no_reason() {
    let rows = corridor('w');
    let turned = |seed| path(&mut Play::with(&rows, json!({}), seed), 140)[5] != at(7, 1);
    assert!((20..=60).contains(&(0..100).filter(|&seed| turned(seed)).count()));
}

#[test]
fn a_monster_kills_the_duck_that_shares_its_tile() {
    let mut play = steady(&["########", "#1..w#2#", "########"], json!({}), 1);
    assert_eq!(play.run(100).death(), Some((59, Cause::Monster)));
}

#[test]
fn a_duck_and_a_monster_never_slip_past_each_other() {
    for kind in ['w', 'p', 'h', 't'] {
        for wait in 0..48 {
            let mut play = steady(
                &["############", &format!("#1......{kind}#2#"), "############"],
                json!({}),
                1,
            );
            play.give(&[Item::Skates]).run(wait).hold(RIGHT, 90);
            assert!(play.death().is_some() && play.duck().tile().x < 8, "{kind} after {wait}");
        }
    }
}

#[test]
fn no_monster_enters_a_bombs_tile_however_late_the_bomb_comes() {
    for kind in ['w', 'p', 'h', 't'] {
        for wait in 0..26 {
            let mut play = steady(&["#######", &format!("#1.{kind}#2#"), "#######"], json!({}), 1);
            assert!(
                !path(play.run(wait).tap(BOMB), 140).contains(&at(1, 1)),
                "{kind} after {wait}"
            );
        }
    }
}

#[test]
fn boxes_and_barriers_block_monsters() {
    assert_eq!(steady(&["########", "#1x.h#2#", "########"], json!({}), 1).run(500).death(), None);
    let mut play = steady(&["########", "#1..h#2#", "########"], json!({}), 1);
    assert_eq!(play.give(&[Item::Barrier]).tap(BARRIER).run(500).death(), None);
}

#[test]
fn a_monster_in_a_flame_dies() {
    let mut play = steady(&["#######", "#1.w#2#", "#######"], json!({}), 1);
    play.give(&[Item::Invincible]).tap(BOMB).run(200);
    assert_eq!(
        play.find(|event| matches!(event, Event::MonsterDeath { .. }).then_some(())).len(),
        1
    );
    assert_eq!(play.world.monsters(), []);
}

/// From [1, 2] the phaser can only go right, to a run of three obstacles with side openings.
const PHASING: &[&str] =
    &["###########", "####.###1##", "#p.#x#..###", "####.####2#", "###########"];

#[test]
fn a_phaser_sometimes_crosses_a_whole_run_of_obstacles_without_turning() {
    let crossing = [2, 3, 4, 5, 6].map(|x| at(x, 2));
    let crossed = count(PHASING, json!({}), 160, |path| path == crossing);
    assert!((25..=55).contains(&crossed), "{crossed}");
    assert_eq!(count(PHASING, json!({}), 60, |path| path[1] == at(1, 2)), 100 - crossed);
}

#[test]
fn a_phaser_needs_a_free_tile_behind_the_obstacles() {
    let rows = &["#########", "######1##", "#p.xx####", "#######2#", "#########"];
    assert_eq!(
        count(rows, json!({"phase_percent": 100}), 400, |path| path.iter().all(|t| t.x <= 2)),
        100
    );
}

#[test]
fn a_phaser_waits_while_a_bomb_blocks_its_way_out() {
    let rows = &["##########", "########2#", "#p.xx1..##", "##########", "##########"];
    let mut play = steady(rows, json!({"phase_percent": 100}), 1);
    play.give(&[Item::Detonator]).until(60).tap(BOMB).walk(RIGHT, 2);
    assert_eq!(path(&mut play, 500), [at(2, 2), at(3, 2), at(4, 2)]);
    play.world.bombs.clear();
    assert_eq!(path(&mut play, 20).last(), Some(&at(5, 2)));
}

#[test]
fn a_phaser_does_not_set_off_towards_a_bomb() {
    let rows = &["##########", "########2#", "#p.xx1..##", "##########", "##########"];
    let mut play = steady(rows, json!({"phase_percent": 100}), 1);
    play.give(&[Item::Detonator]).tap(BOMB).walk(RIGHT, 2);
    assert!(path(&mut play, 500).iter().all(|tile| tile.x <= 2));
}

#[test]
fn a_phaser_that_is_shut_in_finds_its_way_out() {
    let rows = &["#########", "######1##", "#px..####", "#######2#", "#########"];
    assert_eq!(count(rows, json!({}), 200, |path| path.contains(&at(3, 2))), 100);
}

#[test]
fn at_an_obstacle_a_hunter_sets_off_along_the_shortest_path_to_the_nearest_duck() {
    // Duck 2 is closer as the crow flies, and duck 1 closer on foot.
    let rows = &[
        "#########",
        "#1......#",
        "#######.#",
        "#2#h....#",
        "#.#####.#",
        "#.#####.#",
        "#.......#",
        "#########",
    ];
    assert_eq!(
        count(rows, json!({}), 300, |path| path[4] == at(7, 2) && path.contains(&at(1, 1))),
        100
    );
}

/// The duck is down a side street.
fn side_street(kind: char) -> [String; 5] {
    ["#########", &format!("#{kind}....#2#"), "###.#####", "  #1#", "  ###"].map(String::from)
}

#[test]
fn a_hunter_runs_past_a_fork_where_a_tracker_decides() {
    for (kind, third) in [('h', at(4, 1)), ('t', at(3, 2))] {
        let rows = side_street(kind);
        assert_eq!(count(&rows, json!({}), 70, |path| path[2] == third), 100);
    }
}

#[test]
fn a_tracker_sometimes_takes_a_wrong_turn() {
    let (rows, changes) =
        (side_street('t'), json!({"wrong_turn_percent": Rules::standard().wrong_turn_percent}));
    let right = count(&rows, changes, 70, |path| path[2] == at(3, 2));
    assert!((68..=92).contains(&right), "{right}");
}
