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
fn the_largest_level_is_17_by_15() {
    let sized = |width: usize, height: usize| {
        let mut rows = vec!["#".repeat(width); height];
        rows[1].replace_range(1..3, "12");
        parse_level(json!({"name": "big", "tiles": rows})).map_err(|error| error.to_string())
    };
    assert!(sized(17, 15).is_ok());
    assert!(sized(18, 15).unwrap_err().ends_with("too large at 18×15: the limit is 17×15 tiles"));
    assert!(sized(17, 16).is_err());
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
