use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::base::Tile;
use crate::games::ducks::Arena;
use crate::games::ducks::Campaign;
use crate::games::ducks::rules::{BossKind, Objective, Thing};
use crate::store::Document;

fn read(file: &serde_json::Value) -> Draft {
    Draft::parse(&Document::from_text("t", &file.to_string()).unwrap().root()).unwrap()
}

fn draft(rows: &[&str]) -> Draft {
    read(&json!({"name": "t", "tiles": rows}))
}

fn problems(rows: &[&str]) -> Vec<(Fault, Option<(i32, i32)>)> {
    draft(rows)
        .problems(2)
        .into_iter()
        .map(|problem| (problem.fault, problem.at.map(|at| (at.x, at.y))))
        .collect()
}

#[test]
fn each_problem_is_found_on_its_tiles() {
    assert_eq!(problems(&["#######", "#1...2#", "#######"]), []);
    assert_eq!(problems(&["###.###", "#1...2#", "#######"]), [(Fault::OpenWall, Some((3, 0)))]);
    assert_eq!(problems(&["#######", "#1....#", "#######"]), [(Fault::TooFewStarts, None)]);
    assert_eq!(
        problems(&["#########", "#1.x...2#", "#########"]),
        [(Fault::NoSafeBomb, Some((1, 1)))]
    );
    assert_eq!(
        problems(&["############", "#1...#2...3#", "############"]),
        [(Fault::CutOff, Some((1, 1)))]
    );
    let unknown = problems(&["#######", "#1.?.2#", "#######"]);
    assert!(matches!(unknown[..], [(Fault::Refused(_), Some((3, 1)))]), "{unknown:?}");
    let mut tunnelled = draft(&["#######", "#1...2#", "#######"]);
    tunnelled.paint(Tile::new(2, 1), Brush::Hazard('A'), Mirror::Off);
    assert_eq!(
        tunnelled.problems(2),
        [Problem { fault: Fault::LoneTunnel, at: Some(Tile::new(2, 1)) }]
    );
}

#[test]
fn every_built_in_arena_passes_through_unchanged_and_without_problems() {
    for arena in Arena::built_in() {
        let mut file = json!(*arena.level);
        file["author"] = json!("me");
        let draft = read(&file);
        assert_eq!((draft.problems(2), draft.to_json()), (vec![], file));
    }
}

#[test]
fn mirrors_number_the_ducks_and_turn_the_belts() {
    let mut level = Draft::empty(7, 5);
    level.paint(Tile::new(1, 1), Brush::Start, Mirror::FourWays);
    level.paint(Tile::new(2, 2), Brush::Hazard('>'), Mirror::LeftRight);
    level.paint(Tile::new(3, 1), Brush::Tile('w'), Mirror::TopBottom);
    let file = level.to_json();
    assert_eq!(file["tiles"], json!(["#######", "#1.w.3#", "#.....#", "#4.w.2#", "#######"]));
    assert_eq!(file["hazards"][2], "..>.<..");
}

#[test]
fn fill_stops_at_other_tiles_and_resizing_keeps_the_wall_shut() {
    let mut level = draft(&["######", "#1.#.#", "#..#2#", "#..#.#", "######"]);
    level.fill(Tile::new(2, 2), Brush::Tile('x'), Mirror::Off);
    level.resize(7, 6).unwrap();
    assert_eq!(
        level.to_json()["tiles"],
        json!(["#######", "#1x#..#", "#xx#2.#", "#xx#..#", "#.....#", "#######"])
    );
    assert!(level.resize(18, 14).is_err());
    level.resize(0, 15).unwrap();
    assert_eq!(
        (level.tiles.width(), level.tiles.height(), level.tiles[Tile::new(4, 2)]),
        (5, 15, '#')
    );
}

#[test]
fn undo_goes_all_the_way_back_and_a_stroke_is_one_step() {
    let mut bench = Workbench::blank();
    for step in 0..3000 {
        assert!(bench.change(step % 3 > 0, |draft| draft.name = step.to_string()));
    }
    let last = bench.draft.clone();
    assert_eq!(std::iter::from_fn(|| bench.undo().then_some(())).count(), 1000);
    assert!(!bench.has_unsaved_work());
    while bench.redo() {}
    assert_eq!(bench.draft, last);
}

#[test]
fn generated_arenas_are_sound_symmetric_varied_and_repeatable() {
    let mut seen = BTreeSet::new();
    for seed in 0..200 {
        let (width, height) = (9 + seed as i32 % 9, 9 + seed as i32 % 7);
        let level = generate(width, height, seed, 2);
        assert_eq!(
            (level.problems(2), level.starts().count(), &level),
            (vec![], 4, &generate(width, height, seed, 2))
        );
        let ground =
            |tile| if level.tiles[tile].is_ascii_digit() { '1' } else { level.tiles[tile] };
        assert!(level.tiles.tiles().all(|tile| {
            Mirror::FourWays.images(tile, &level).all(|(image, ..)| ground(image) == ground(tile))
        }));
        seen.insert(level.to_json().to_string());
    }
    assert!(seen.len() > 190, "{}", seen.len());
}

#[test]
fn four_mirrored_tunnel_mouths_are_two_pairs_and_cannons_turn_with_their_mirror() {
    let mut level = Draft::empty(9, 7);
    level.paint(Tile::new(1, 1), Brush::Start, Mirror::FourWays);
    level.paint(Tile::new(3, 3), Brush::Hazard('B'), Mirror::FourWays);
    // A second stroke on the same tiles changes nothing.
    (0..2).for_each(|_| level.paint(Tile::new(2, 2), Brush::Hazard('A'), Mirror::FourWays));
    level.paint(Tile::new(0, 2), Brush::Hazard('E'), Mirror::FourWays);
    let rows = json!(level.to_json()["hazards"].as_array().unwrap()[2..5]);
    assert_eq!(rows, json!(["E.A...C.W", "...B.B...", "E.C...A.W"]));
    assert_eq!(level.problems(2), []);
}

#[test]
fn more_mirrored_tunnels_take_the_colours_that_are_left() {
    let mut level = Draft::empty(9, 7);
    for x in [2, 3] {
        level.paint(Tile::new(x, 2), Brush::Hazard('A'), Mirror::FourWays);
    }
    let rows = json!(level.to_json()["hazards"].as_array().unwrap()[2..5]);
    assert_eq!(rows, json!(["..AC.DB..", ".........", "..BD.CA.."]));
}

#[test]
fn a_large_landmark_has_no_mirror_image_that_would_overlap_it() {
    for (foot, expected) in [((4, 7), [(4, 7), (10, 7)]), ((6, 3), [(6, 3), (6, 10)])] {
        let mut level = Draft::empty(15, 13);
        level.paint(Tile::new(foot.0, foot.1), Brush::Scenery('3'), Mirror::FourWays);
        let feet = level.scenery.iter().filter(|(_, symbol)| **symbol == '3');
        assert_eq!(feet.map(|(at, _)| (at.x, at.y)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_landmark_brings_its_walls_and_goes_with_any_of_them() {
    let mut level = Draft::empty(9, 9);
    level.paint(Tile::new(4, 3), Brush::Scenery('3'), Mirror::TopBottom);
    let column = |level: &Draft, x| -> [String; 2] {
        [&level.tiles, &level.scenery].map(|layer| (0..9).map(|y| layer[Tile::new(x, y)]).collect())
    };
    assert_eq!(column(&level, 4), ["#.##.##.#", "...3..3.."]);
    level.paint(Tile::new(3, 2), Brush::Tile('x'), Mirror::Off);
    assert_eq!(column(&level, 4), ["#.##.##.#", "......3.."]);
}

#[test]
fn no_painting_leaves_a_landmark_or_a_plain_hazard_where_it_cannot_be() {
    let (mut level, mut random) = (Draft::empty(9, 9), crate::base::Random::new(1));
    let can_be_wrong =
        |brush: &Brush| matches!(brush, Brush::Start | Brush::Tile(' ') | Brush::Hazard('A'..='Z'));
    let brushes: Vec<_> = Brush::all()
        .into_iter()
        .filter(|brush| !can_be_wrong(brush) && !matches!(brush, Brush::Thing(_)))
        .chain([Brush::Eraser])
        .collect();
    level.paint(Tile::new(1, 1), Brush::Start, Mirror::LeftRight);
    for _ in 0..2000 {
        let (tile, brush) =
            (Tile::new(random.between(1, 7), random.between(3, 6)), random.pick(brushes.iter()));
        level.paint(tile, *brush.unwrap(), Mirror::LeftRight);
        level.to_level().unwrap();
    }
}

#[test]
fn the_eraser_leaves_bare_floor_inside_a_wall_that_is_still_shut() {
    let mut level = Draft::remix(&Arena::called("siege").unwrap().level, String::new());
    level.tiles.tiles().for_each(|tile| level.paint(tile, Brush::Eraser, Mirror::Off));
    let file = level.to_json();
    assert!(file.get("hazards").is_none() && file.get("scenery").is_none());
    assert_eq!(level.problems(2), [Problem { fault: Fault::TooFewStarts, at: None }]);
}

#[test]
fn a_version_1_file_keeps_its_own_key_called_scenery() {
    let file = json!({"version": 1, "name": "t", "theme": "pond", "tiles": ["###"], "scenery": 7});
    assert_eq!(read(&file).to_json(), file);
}

#[test]
fn painting_a_key_makes_a_stage_and_a_second_key_moves_the_first() {
    let mut draft = Draft::empty(9, 9);
    let strokes = [
        (1, Brush::Start),
        (5, Brush::Tile('x')),
        (3, Brush::Thing(Thing::Key)),
        (5, Brush::Thing(Thing::Key)),
    ];
    strokes.into_iter().for_each(|(x, brush)| draft.paint(Tile::new(x, 1), brush, Mirror::Off));
    assert!(draft.to_level().is_err(), "it has no exit yet");
    draft.paint(Tile::new(7, 7), Brush::Thing(Thing::Exit), Mirror::FourWays);
    let level = draft.to_level().unwrap();
    assert_eq!(level.places_of(Thing::Key).collect::<Vec<_>>(), [Tile::new(5, 1)]);
    assert_eq!((draft.tiles[Tile::new(5, 1)], level.stage.unwrap().goal), ('x', Objective::Key));
}

#[test]
fn a_painted_boss_gets_a_plan_that_can_be_changed_for_anothers() {
    let mut draft = Draft::empty(9, 9);
    draft.paint(Tile::new(1, 1), Brush::Start, Mirror::Off);
    draft.paint(Tile::new(5, 5), Brush::Thing(Thing::Boss), Mirror::Off);
    draft.adjust(Setting::Boss, -1);
    let boss = draft.to_level().unwrap().stage.unwrap().boss.unwrap();
    assert_eq!((boss.kind, boss.phases.len()), (BossKind::Baron, 3));
}

#[test]
fn every_built_in_stage_comes_through_the_editor_unchanged() {
    for stop in &Campaign::built_in().stops {
        let level = &*stop.arena.level;
        assert_eq!(
            Draft::remix(level, level.name.clone()).to_level().unwrap(),
            *level,
            "{}",
            stop.id
        );
    }
}
