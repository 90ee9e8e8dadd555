//! The level editor through its real scenes.

use crate::support::Sandbox;
use serde_json::{Value, json};

const FOUR_DUCKS: &str = "tap Q;tap M;tap M;tap M;tap Return";
const SAVE: &str = "tap Escape;tap Return";
const LANE: &str =
    r########"{"name": "Lane", "author": "me", "tiles": ["#######", "#1...2#", "#######"]}"########;

/// The middle of a tile of a new level.
fn on(x: i32, y: i32) -> String {
    format!("{} {}", 152 + 24 * x, 39 + 24 * y)
}

fn level(sandbox: &Sandbox, name: &str) -> Value {
    serde_json::from_str(&sandbox.read(name)).unwrap()
}

#[test]
fn a_level_is_drawn_tried_saved_and_played_from_the_chooser() {
    let sandbox = Sandbox::new();
    let boxes = format!(
        "click 44 20;point {};hold mouse:left;wait 1;point {};release mouse:left;wait 1",
        on(3, 3),
        on(6, 3)
    );
    let script = format!(
        "tap Return;tap Up;tap Up;tap Up;tap Up;tap Return;text;{FOUR_DUCKS};{boxes};text;tap T;wait 200;text;tap T;\
         {SAVE};type ../Tó: \"CON\";tap Return;tap Up;tap Return;wait 1;text;\
         tap Down;tap Down;tap Down;tap Down;tap Return;wait 20;text"
    );
    let screens = sandbox.play("ducks", &script);
    screens[0].assert("ducks/editor", &["needs two starting tiles"]);
    screens[1].assert("ducks/editor", &["ready to play", "Not saved"]);
    screens[2].assert("ducks/playtest", &["Player 1", "Bot 4"]);
    screens[3].assert("ducks/lobby", &["../Tó: \"CON\""]);
    screens[4].assert("ducks/round", &["Round 1: ../Tó: \"CON\""]);
    let tiles = &level(&sandbox, "saves/levels/to-con.json")["tiles"];
    assert_eq!(
        [&tiles[1], &tiles[3], &tiles[9]],
        ["#1...........3#", "#..xxxx.xxxx..#", "#..xxxx.xxxx..#"]
    );
}

#[test]
fn a_gamepad_alone_paints_undoes_names_and_saves() {
    let sandbox = Sandbox::new();
    let presses = "left_shoulder select south right_shoulder right_shoulder dpad_down west left_trigger \
                   start south south dpad_up south";
    let script: String = presses.split(' ').map(|button| format!(";tap pad1:{button}")).collect();
    sandbox.play("edit", &format!("plug pad1{script}"));
    let saved = level(&sandbox, "saves/levels/level-a.json");
    assert_eq!([&saved["name"], &saved["tiles"][1]], ["A", "#1...........2#"]);
}

#[test]
fn no_work_is_lost_without_a_question() {
    let sandbox = Sandbox::new();
    let screens = sandbox.play(
        "edit",
        &format!(
            "{FOUR_DUCKS};tap Escape;tap Up;tap Return;text;tap Return;tap Up;tap Return;text"
        ),
    );
    screens.iter().for_each(|screen| screen.assert("ducks/editor-discard", &["unsaved changes"]));
    // The script's end closed the program with no chance to ask.
    sandbox.play("edit", "text")[0].assert("ducks/editor", &["ready to play", "Not saved"]);

    sandbox.write("saves/levels/level-lane.json", LANE);
    let overwrite = format!("{SAVE};type Lane;tap Return;text");
    sandbox.play("edit", &format!("{overwrite};tap Return"))[0]
        .assert("ducks/editor-overwrite", &["level-lane.json"]);
    assert_eq!(sandbox.read("saves/levels/level-lane.json"), LANE);
}

#[test]
fn a_draft_of_version_1_opens_whole() {
    let (sandbox, draft) = (Sandbox::new(), include_str!("fixtures/editor-draft-1.json"));
    sandbox.write("saves/editor-draft.json", draft).play("edit", SAVE);
    assert_eq!(
        level(&sandbox, "saves/levels/puddle.json"),
        serde_json::from_str::<Value>(draft).unwrap()["level"]
    );
}

#[test]
fn a_named_file_is_saved_in_place_with_its_own_keys() {
    let sandbox = Sandbox::new();
    sandbox
        .write("lane.json", LANE)
        .play("edit lane.json", &format!("tap E;tap Right;tap Right;tap Return;{SAVE}"));
    let saved = level(&sandbox, "lane.json");
    assert_eq!((&saved["tiles"][1], &saved["author"]), (&json!("#1.x.2#"), &json!("me")));
    sandbox
        .write("bad.json", "{\n\"name\": 3}")
        .run("edit bad.json")
        .assert_failed(1, "bad.json: line 2");
}

#[test]
fn a_dropped_level_joins_the_chooser_and_a_bad_one_says_why() {
    let sandbox = Sandbox::new();
    sandbox.write("lane.json", LANE).write("open.json", LANE.replace("#1", ".1"));
    let screens =
        sandbox.play("ducks", "drop lane.json;drop lane.json;drop open.json;wait 20;text");
    screens[0].assert("ducks/lobby", &["“Lane” is now among the arenas", "open.json: line 1"]);
    assert!(screens[0].text.contains(&"Lane".into()));
    assert_eq!(std::fs::read_dir(sandbox.path("saves/levels")).unwrap().count(), 1);
}

fn with_ctrl(letter: char) -> String {
    format!("hold Left Ctrl;tap {letter};release Left Ctrl")
}

#[test]
fn ctrl_z_y_and_s_undo_redo_and_save_and_saving_says_where() {
    let sandbox = Sandbox::new();
    let [undo, redo, save] = ['Z', 'Y', 'S'].map(with_ctrl);
    let paint = "tap E;tap Right;tap Return;tap Right;tap Return;tap Right;tap Return";
    let script = format!("{paint};{undo};{undo};{redo};{save};text");
    let screens = sandbox.write("lane.json", LANE).play("edit lane.json", &script);
    assert_eq!(level(&sandbox, "lane.json")["tiles"][1], "#1xx.2#");
    let place = sandbox.path("lane.json").canonicalize().unwrap();
    screens[0].assert("ducks/editor", &[&format!("Saved as {}", place.display())]);
}

#[test]
fn the_right_button_erases_on_the_level_and_opens_the_menu_beside_it() {
    let sandbox = Sandbox::new();
    let (from, to) = (on(3, 3), on(5, 3));
    let script = format!(
        "tap E;tap F;point {from};hold mouse:right;wait 1;point {to};release mouse:right;wait 1;text;\
         point 580 345;tap mouse:right;text;tap Return"
    );
    let mut rows = vec![format!("#{}#", ".".repeat(13)); 13];
    (rows[0], rows[12]) = ("#".repeat(15), "#".repeat(15));
    let file = json!({"name": "t", "tiles": rows});
    let screens = sandbox.write("t.json", file.to_string()).play("edit t.json", &script);
    assert_eq!([&screens[0].scene, &screens[1].scene], ["ducks/editor", "ducks/editor-menu"]);
    assert_eq!(level(&sandbox, "t.json")["tiles"][3], "#xx...xxxxxxxx#");
}

#[test]
fn a_built_in_arena_is_remixed_into_a_file_of_its_own() {
    let sandbox = Sandbox::new();
    let to_remix = "tap Escape;tap Up;tap Up;tap Up;tap Up;tap Right;tap Return";
    let screens = sandbox.play("edit", &format!("{to_remix};text;{}", with_ctrl('S')));
    screens[0].assert("ducks/editor", &["ready to play"]);
    let remix = level(&sandbox, "saves/levels/reed-beds-remix.json");
    let original: Value = serde_json::from_str(include_str!("../levels/reeds.json")).unwrap();
    assert_eq!([&remix["theme"], &remix["tiles"]], [&original["theme"], &original["tiles"]]);
}
