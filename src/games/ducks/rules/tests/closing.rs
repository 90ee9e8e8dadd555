use super::*;

const ROOM: &[&str] = &["#####", "#1..#", "#.2.#", "#..3#", "#####"];

fn timed(rows: &[&str]) -> Play {
    Play::with(rows, json!({"round_ticks": 100, "showdown_tiles": 0}), 1)
}

fn walls(play: &Play) -> Vec<(Tick, Tile)> {
    play.find(|event| if let Event::Wall { at } = event { Some(at) } else { None })
}

#[test]
fn when_the_clock_runs_out_walls_spiral_in_each_announced_by_its_shadow() {
    let mut play = timed(ROOM);
    let shadows =
        play.run(400).find(|event| if let Event::Shadow { at } = event { Some(at) } else { None });
    let order = [at(1, 1), at(2, 1), at(3, 1), at(3, 2), at(3, 3)];
    assert_eq!(shadows[..5], *Vec::from_iter((100..).step_by(12).zip(order)));
    assert_eq!(walls(&play), Vec::from_iter((160..).step_by(12).zip(order)));
    assert_eq!(play.death(), Some((160, Cause::Wall)));
}

#[test]
fn the_last_walls_come_slowly() {
    let play = Play::with(ROOM, json!({"round_ticks": 100, "showdown_tiles": 3}), 1);
    let ticks: Vec<_> = play.world.coming_walls().map(|(_, tick)| tick).collect();
    assert_eq!(ticks[5..], [220, 232, 304, 376]);
}

#[test]
fn the_walls_stop_once_one_duck_is_left() {
    let mut play = timed(ROOM);
    assert_eq!(play.run(999).ending(), Some((208 + 150, Some(Team(P2)))));
    assert_eq!(play.world.coming_walls().count(), 0);
}

#[test]
fn a_wall_crushes_bombs_monsters_ghosts_and_the_invincible_and_then_stops_them() {
    let mut play = timed(&["#########", "#1#w#2#3#", "#########"]);
    play.give(&[Item::Invincible, Item::Ghost, Item::Detonator]).tap(BOMB).run(999);
    assert_eq!((play.death(), play.explosions()), (Some((160, Cause::Wall)), vec![]));
    assert_eq!((play.world.bombs(), play.world.monsters()), (&[][..], &[][..]));

    let mut play = timed(LANE);
    assert_eq!(
        play.give(&[Item::Ghost]).walk(RIGHT, 2).until(173).hold(LEFT, 10).position(),
        (48, 16)
    );
}

#[test]
fn every_round_ends_in_every_arena_after_two_minutes() {
    for arena in crate::games::ducks::Arena::built_in() {
        let changes = rules(json!({"monsters": false}));
        let mut play = Play::of(World::new(&arena.level, changes, &arena.level.free_for_all(), 1));
        let inside = arena
            .level
            .terrain
            .iter()
            .filter(|(_, t)| !matches!(t, Terrain::Void | Terrain::OuterWall));
        assert_eq!(play.world.coming_walls().count(), inside.count());
        assert!(play.run(11_000).ending().is_some_and(|(tick, _)| tick > 7200));
    }
}

#[test]
fn a_clock_of_zero_is_no_clock() {
    let mut play = Play::with(ROOM, json!({"round_ticks": 0}), 1);
    assert_eq!((play.run(20_000).ending(), play.world.ticks_left()), (None, None));
}
