//! Reading level files and rules files.

use super::*;
use crate::store::RulesFile;

#[test]
fn the_outer_wall_is_on_the_edge_or_next_to_void_and_short_rows_are_padded() {
    let level = level(&["#########", "#1......#", "#.#.###.#", "#...# #2#", "#...# ###", "#####"]);
    let terrain = |x, y| level.terrain[at(x, y)];
    assert_eq!([terrain(0, 2), terrain(4, 3), terrain(5, 2)], [Terrain::OuterWall; 3]);
    assert_eq!(
        [terrain(2, 2), terrain(5, 3), terrain(8, 5)],
        [Terrain::Wall, Terrain::Void, Terrain::Void]
    );
}

#[test]
fn a_level_is_written_as_it_was_read() {
    let original = level(&["########", "#81xwph#", "#t.#####", "####"]);
    assert_eq!(parse_level(json!(original)), Ok(original));
}

#[test]
fn the_largest_levels_are_25_by_13_and_17_by_15() {
    let sized = |width: usize, height: usize| {
        let mut rows = vec!["#".repeat(width); height];
        rows[1].replace_range(1..3, "12");
        parse_level(json!({"name": "big", "tiles": rows})).map_err(|error| error.to_string())
    };
    assert!(sized(17, 15).is_ok() && sized(25, 13).is_ok());
    assert!(sized(18, 14).unwrap_err().ends_with("at 18×14: the limit is 25×13 or 17×15 tiles"));
    assert!(sized(17, 16).is_err() && sized(26, 13).is_err());
}

#[test]
fn a_bad_level_is_refused_with_its_place_and_cause() {
    let cases: [(&[&str], &str); 7] = [
        (
            &["#####", "#1?2#", "#####"],
            "line 5, column 8 (tiles[1]): tile [2, 1]: unknown tile '?'",
        ),
        (
            &["#####", "#1.2.", "#####"],
            "line 5, column 10 (tiles[1]): tile [4, 1]: the outer wall is open",
        ),
        (&["#####", "#1x2#", "## ##"], "tile [2, 1]: the outer wall is open"),
        (&["#####", "#1.2#", "###"], "tile [3, 1]: the outer wall is open"),
        (&["#####", "#1.1#", "#####"], "tile [3, 1]: starting tile 1 is given twice"),
        (
            &["#####", "#1..#", "#####"],
            "line 3, column 12 (tiles): a level needs two starting tiles",
        ),
        (&[], "a level needs two starting tiles"),
    ];
    for (rows, expected) in cases {
        let error = parse_level(json!({"name": "bad", "tiles": rows})).unwrap_err().to_string();
        assert!(error.starts_with("level.json: ") && error.contains(expected), "{error}");
    }
    let newer = parse_level(json!({"version": 99, "name": "n", "tiles": []})).unwrap_err();
    assert!(newer.to_string().contains("(version): made for a newer"), "{newer}");
}

#[test]
fn bad_rules_are_refused_with_their_place_and_cause() {
    let cases = [
        (r#"{"fuse_tick": 9}"#, "(fuse_tick): unknown key `fuse_tick`"),
        (
            r#"{"walk_ticks": 0}"#,
            "column 16 (walk_ticks): invalid value: 0, expected a whole number from 2 to 600",
        ),
        (r#"{"item_percent": "35"}"#, "expected a whole number from 0 to 100"),
        (r#"{"fuse_ticks": 1.5}"#, "invalid value: 1.5"),
        (r#"{"item_weights": {"laser": 1}}"#, "unknown name `laser`"),
        (r#"{"item_weights": {"ghost": -1}}"#, "(item_weights.ghost): invalid value: -1"),
    ];
    for (text, expected) in cases {
        let document = Document::from_text("rules.json", text).unwrap();
        let error = Rules::standard().changed_by(&document.root()).unwrap_err().to_string();
        assert!(error.starts_with("rules.json: line 1, ") && error.contains(expected), "{error}");
    }
}

const COURT: [&str; 5] = ["#######", "#1###2#", "#.###.#", "#.....#", "#######"];

#[test]
fn scenery_is_read_from_version_2_on_and_must_have_walls_to_stand_on() {
    let read = |version: u32, scenery: Value| {
        parse_level(json!({"version": version, "name": "t", "tiles": COURT, "scenery": scenery}))
    };
    let court = read(2, json!(["1", ".,", "...4"])).unwrap();
    assert_eq!(
        [at(0, 0), at(1, 1), at(3, 2)].map(|tile| court.scenery[tile]),
        [Decor::Landmark(0), Decor::Path, Decor::Landmark(3)].map(Some)
    );
    assert_eq!(parse_level(json!(court)), Ok(court));
    assert_eq!(read(1, json!({"by": "me"})), read(2, json!([])), "it was anyone's key");
    let refusals = [
        (json!(["", "", "..3"]), "(scenery[2]): tile [2, 2]: a landmark must stand on wall"),
        (json!(["", ".1"]), "(scenery[1]): tile [1, 1]: a landmark must stand on wall"),
        (json!(["5"]), "(scenery[0]): tile [0, 0]: unknown scenery '5'"),
        (json!([".......,"]), "tile [7, 0]: scenery must lie within the level"),
        (json!("pretty"), "(scenery): "),
    ];
    for (scenery, expected) in refusals {
        let error = read(2, scenery).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_level_is_written_as_version_1_unless_it_needs_more() {
    let written = |key: &str, value: Value| {
        let mut file = json!({"version": 2, "name": "t", "tiles": COURT});
        file[key] = value;
        json!(parse_level(file).unwrap())["version"].as_u64().unwrap()
    };
    assert_eq!([written("theme", json!("castle")), written("hazards", json!(["", ".~"]))], [1, 1]);
    let wide = json!(["#".repeat(18), format!("#12{}", "#".repeat(15)), "#".repeat(18)]);
    let newer = [
        ("theme", json!("mine")),
        ("hazards", json!(["", ".*"])),
        ("scenery", json!([","])),
        ("tiles", wide),
    ];
    assert_eq!(newer.map(|(key, value)| written(key, value)), [2; 4]);
}
