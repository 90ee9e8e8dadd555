use super::*;

/// Inside a wall. The ducks that the row lacks are walled in below it.
fn lane(row: &str) -> Play {
    let (wall, spare) =
        ("#".repeat(row.len() + 2), if row.contains('1') { "#2#" } else { "#1#2#" });
    let rows = [
        wall.clone(),
        format!("#{row}#"),
        wall.clone(),
        wall.clone(),
        wall.clone(),
        format!("{spare:#<width$}", width = wall.len()),
        wall,
    ];
    Play::with(&rows, json!({"item_percent": 0, "whim_percent": 0}), 1)
}

fn monster(play: &Play) -> Monster {
    play.world.monsters()[0]
}

#[test]
fn a_gobbler_opens_its_jaws_eats_the_bomb_and_sleeps_through_the_next() {
    let mut play = lane("g.......");
    play.drop_bomb(at(4, 1), 150).run(140);
    assert_eq!((play.ticks_of("tell"), play.ticks_of("monster_trick")), (vec![44], vec![74]));
    assert_eq!((play.bomb_tiles(), monster(&play).mood), (vec![], Mood::Resting));
    play.drop_bomb(at(4, 1), 150).run(160);
    assert_eq!(play.ticks_of("monster_death"), [293]);
}

#[test]
fn a_charger_paws_runs_down_the_lane_and_kills() {
    let mut play = lane("c....1.");
    play.run(100);
    assert_eq!((play.ticks_of("tell"), play.ticks_of("monster_trick")), (vec![0], vec![50]));
    assert_eq!(play.death(), Some((76, Cause::Monster)));
}

#[test]
fn a_charger_shrugs_flames_off_until_it_has_crashed() {
    let mut play = lane("c......1");
    play.drop_bomb(at(2, 1), 5).drop_bomb(at(5, 1), 150).run(140);
    assert_eq!((play.ticks_of("clang"), monster(&play).mood), (vec![8], Mood::Resting));
    assert_eq!(play.run(20).ticks_of("monster_death"), [153]);
}

#[test]
fn a_charger_smashes_the_box_that_stops_it() {
    let mut play = lane("c.1.x..");
    play.give(&[Item::Invincible]).run(100);
    assert_eq!((play.terrain(5, 1), monster(&play).place.tile), (Terrain::Floor, at(4, 1)));
}

#[test]
fn a_knight_braces_against_a_bomb_ahead_and_falls_to_one_behind() {
    let mut play = lane("k.......");
    play.run(45).drop_bomb(at(5, 1), 100).run(110);
    assert_eq!((play.ticks_of("clang"), monster(&play).mood), (vec![151], Mood::Telling));
    play.drop_bomb(at(1, 1), 0).run(10);
    assert_eq!(play.ticks_of("monster_death"), [161]);
}

#[test]
fn a_splitter_becomes_two_droplets_that_outlast_the_flame_but_not_the_next() {
    let mut play = lane("#s.#");
    play.drop_bomb(at(3, 1), 0).run(70);
    let kinds: Vec<_> = play.world.monsters().iter().map(|monster| monster.kind).collect();
    assert_eq!(kinds, [MonsterKind::Droplet; 2]);
    assert_eq!(play.drop_bomb(at(3, 1), 0).run(10).world.monsters(), []);
}

#[test]
fn a_mole_can_be_hurt_only_once_it_has_come_up_near_a_duck() {
    let mut play = lane("m.........1");
    play.drop_bomb(at(3, 1), 5).run(200);
    assert_eq!((monster(&play).mood, monster(&play).place.tile), (Mood::Telling, at(9, 1)));
    play.run(100).drop_bomb(at(8, 1), 0).run(10);
    assert_eq!((play.ticks_of("monster_death"), play.death()), (vec![303], None));
}

#[test]
fn a_spitter_stays_put_and_burns_a_duck_in_its_range_after_a_warning() {
    assert_eq!(lane("f.....1").run(300).log, []);
    assert_eq!(lane("f.x..1").run(300).log, []);
    let mut play = lane("f....1");
    play.run(100);
    assert_eq!((play.ticks_of("tell"), play.death()), (vec![0], Some((83, Cause::Cannon))));
}

#[test]
fn a_hopper_crouches_clears_a_wall_and_must_pant() {
    let mut play = lane("j#..1");
    assert_eq!(monster(play.run(40)).landing(), at(3, 1));
    assert!(monster(play.run(10)).is_out_of_reach());
    play.run(150);
    assert_eq!((monster(&play).mood, monster(&play).place.tile), (Mood::Resting, at(3, 1)));
}

#[test]
fn a_puffer_that_is_hit_swells_and_goes_off_like_a_bomb() {
    let mut play = lane("#u..x");
    play.drop_bomb(at(2, 1), 0).run(100);
    assert_eq!((play.ticks_of("tell"), play.ticks_of("monster_death")), (vec![0], vec![60]));
    assert_eq!(play.ticks_of("box_hit"), [69]);
}

#[test]
fn slower_foes_take_longer_to_walk_and_to_tell() {
    let rows = ["##########", "#f...1#2##", "#w.#######", "##########"];
    let mut play = Play::changed(&rows, json!({"foe_time_percent": 200}));
    play.run(140);
    assert_eq!((play.monster_steps()[0].0, play.ticks_of("monster_trick")), (23, vec![136]));
}
