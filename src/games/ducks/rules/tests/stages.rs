//! Stages as files.

use super::*;

fn refusal(file: Value) -> String {
    parse_level(file).unwrap_err().to_string()
}

#[test]
fn a_stage_that_could_not_be_played_as_it_is_written_is_refused_with_the_cause() {
    let phase = json!({"health": 1, "attacks": ["sneeze"], "pause_ticks": 1, "warning_ticks": 30, "rest_ticks": 1});
    let cases = [
        ("..E", json!({"goal": "exit"}), "a stage needs a starting tile"),
        ("1..", json!({"goal": "exit"}), "(stage): Exit: this stage needs one (E in a file)"),
        ("1.E", json!({"goal": "monsters"}), "this goal needs a monster"),
        ("1EE", json!({"goal": "exit"}), "tile [3, 1]: Exit: a stage can have only one"),
        ("1#E", json!({"goal": "exit"}), "tile [3, 1]: Exit (E): no way leads there"),
        ("1EK", json!({"goal": "exit"}), "Key (K): it does not go with this goal"),
        ("1Mw", json!({"goal": "monsters"}), "Den (M): it does not go with this goal"),
        ("1E#G", json!({"goal": "escort"}), "no way leads from there to the exit"),
        ("1.B.", json!({"goal": "boss"}), "it needs 3×3 tiles"),
        ("1#w", json!({"goal": "monsters"}), "tile [3, 1]: no flame could ever reach"),
        ("1#L", json!({"goal": "beacons"}), "Beacon (L): no way leads there"),
        ("1S#H", json!({"goal": "flood"}), "High ground (H): no way leads there"),
        ("1.Z", json!({"goal": "exit"}), "unknown thing 'Z'"),
        ("1.E", json!({"goal": "exit", "flood": {}}), "Spring: this stage needs one"),
        ("1.E", json!({"goal": "race"}), "`race`"),
        ("1.E", json!({"goal": "exit", "wind": 3}), "`wind`"),
        ("1.E", json!({"goal": "boss", "boss": {"kind": "toad", "phases": [phase]}}), "`sneeze`"),
        ("1.E", json!({"goal": "boss", "boss": {"kind": "toad", "phases": []}}), "1 to 4"),
        ("1ME", json!({"goal": "exit", "dens": {"monsters": []}}), "1 to 32"),
    ];
    for (row, stage, cause) in cases {
        let found = refusal(stage_file(&[row], stage));
        assert!(found.starts_with("level.json: line ") && found.contains(cause), "{found}");
    }
}

#[test]
fn a_later_version_is_refused_and_what_it_needs_is_named() {
    let later = |stage| {
        let mut file = stage_file(&["1.E"], stage);
        file["version"] = 4.into();
        refusal(file)
    };
    assert!(later(json!({"goal": "exit"})).ends_with("this one reads version 3"));
    let found = later(json!({"goal": "race"}));
    assert!(found.contains("a newer Explo-Ducks") && found.contains("`race`"), "{found}");
}

#[test]
fn only_a_stage_or_a_new_monster_raises_the_version() {
    let version = |row: &str| json!(level(&["######", row, "######"]))["version"].clone();
    assert_eq!([version("#1w.2#"), version("#1g.2#")], [1, 3]);
    let stage = parse_level(stage_file(&["1XE"], json!({"goal": "key", "kit": ["kick"]}))).unwrap();
    assert_eq!(json!(stage)["version"], 3);
    assert_eq!(parse_level(json!(stage)), Ok(stage));
}

#[test]
fn in_earlier_versions_the_new_keys_are_still_peoples_own() {
    let file = json!({"version": 2, "name": "x", "tiles": ["####", "#12#", "####"], "stage": "draft", "things": 3});
    assert_eq!(parse_level(file).unwrap().stage, None);
}

#[test]
fn a_stage_that_claims_an_earlier_version_is_not_played_without_its_goal() {
    let mut file = stage_file(&["12E"], json!({"goal": "exit"}));
    file["version"] = 2.into();
    assert!(refusal(file).contains(r#"(stage): not a stage: that needs "version": 3"#));
}
