use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::base::Tile;
use crate::games::ducks::Arena;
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
    assert_eq!(problems(&["#######", "#1.?.2#", "#######"]), [(Fault::Unreadable, None)]);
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
    level.resize(7, 6);
    assert_eq!(
        level.to_json()["tiles"],
        json!(["#######", "#1x#..#", "#xx#2.#", "#xx#..#", "#.....#", "#######"])
    );
    level.resize(0, 99);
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
