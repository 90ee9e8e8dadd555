use super::*;

const COURSE: &[&str] = &["#############", "#1#......x#2#", "#############"];

fn mounted(rows: &[&str], egg: Item) -> Play {
    let mut play = Play::on(rows);
    play.give(&[egg]);
    play
}

#[test]
fn each_mount_takes_one_hit_and_no_more() {
    for egg in Item::EGGS {
        let mut play = mounted(LANE, egg);
        play.tap(BOMB).until(300);
        assert_eq!((play.death(), play.duck().mount), (None, None), "{egg:?}");
        assert_eq!(play.tap(BOMB).run(200).death(), Some((450, Cause::Flame { by: P1 })));
    }
}

#[test]
fn no_mount_helps_against_a_closing_wall() {
    let mut play = Play::changed(LANE, json!({"round_ticks": 10}));
    assert_eq!(
        play.give(&[Item::Turtle]).run(60).tap(BARRIER).run(20).death(),
        Some((70, Cause::Wall))
    );
}

#[test]
fn the_frog_hops_over_a_wall_and_then_rests() {
    let mut play = mounted(COURSE, Item::Frog);
    assert_eq!(play.tap(UP).tap(BARRIER).run(30).duck().tile(), at(1, 1), "not out of the arena");
    assert_eq!(play.tap(RIGHT).tap(BARRIER).run(30).duck().tile(), at(3, 1));
    assert_eq!(play.tap(BARRIER).run(30).duck().tile(), at(3, 1));
    assert_eq!(play.run(200).tap(BARRIER).run(30).duck().tile(), at(5, 1));
}

#[test]
fn the_ostrich_charges_whatever_is_pressed_and_smashes_the_box_that_stops_it() {
    let mut play = mounted(&["###########", "#1.....x#2#", "###########"], Item::Ostrich);
    play.tap(RIGHT).tap(BARRIER).hold(LEFT, 15).run(15);
    assert_eq!((play.position(), play.terrain(7, 1)), ((6 * 16, 16), Terrain::Floor));
    assert!(!play.duck().is_busy());
}

#[test]
fn the_turtle_sits_out_a_blast_in_its_shell_and_cannot_move_meanwhile() {
    let mut play = mounted(LANE, Item::Turtle);
    play.tap(BOMB).until(140).tap(BARRIER).hold(RIGHT, 40).until(300);
    assert_eq!(
        (play.death(), play.duck().mount, play.position()),
        (None, Some(Mount::Turtle), (16, 16))
    );
}
