//! A press that was meant for one screen does not act on the next.

use crate::support::quiz_files::with_questions;
use crate::support::{Sandbox, Screen};

/// Five presses a second, with a look at the screen after each.
fn mash(key: &str, seconds: usize) -> String {
    format!("tap {key};wait 10;text;").repeat(5 * seconds)
}

/// Each scene once, in the order in which they came.
fn scenes(screens: &[Screen]) -> Vec<&str> {
    let mut scenes: Vec<_> = screens.iter().map(|screen| screen.scene.as_str()).collect();
    scenes.dedup();
    scenes
}

#[test]
fn mashing_never_skips_the_trophy_and_one_press_after_it_is_the_rematch() {
    // Player 2 sits on its own bomb.
    for key in ["Space", "Backspace"] {
        let script = format!("wait 140;tap Space;{}wait 45;tap Return;text", mash(key, 20));
        let screens = Sandbox::new().play("ducks --wins 1 --level duel", &script);
        assert_eq!(
            scenes(&screens),
            ["ducks/round", "ducks/slow-motion", "ducks/final-result", "ducks/round"]
        );
        assert_eq!(screens[screens.len() - 2].scene, "ducks/final-result");
    }
}

#[test]
fn no_other_key_takes_the_trophy_away_in_the_thick_of_mashing_and_nor_does_steady_tapping() {
    let at_the_trophy =
        |screens: &[Screen]| screens.iter().position(|screen| screen.scene == "ducks/final-result");
    let play = |script: String| {
        Sandbox::new().play("ducks --wins 1 --level duel", &format!("wait 140;{script}"))
    };
    let presses = at_the_trophy(&play(mash("Space", 20))).unwrap();
    for key in ["Backspace", "Return"] {
        let screens = play(format!("{}tap {key};text", "tap Space;wait 10;".repeat(presses + 10)));
        assert_eq!(screens[0].scene, "ducks/final-result");
    }
    assert_eq!(
        play("tap Space;wait 30;text;".repeat(40)).last().unwrap().scene,
        "ducks/final-result"
    );
}

#[test]
fn between_rounds_a_masher_sees_the_score_for_two_seconds_and_holds_nobody_up() {
    let screens =
        Sandbox::new().play("ducks --level duel", &format!("wait 140;{}", mash("Space", 12)));
    assert_eq!(screens.iter().filter(|screen| screen.scene == "ducks/round-result").count(), 11);
    assert_eq!(screens.last().unwrap().scene, "ducks/round");

    let script = format!("wait 140;{}tap Return;text", mash("Space", 20));
    let screens = Sandbox::new().play("ducks --wins 1 --level duel", &script);
    assert_eq!(screens.last().unwrap().scene, "ducks/round");
}

#[test]
fn space_skips_neither_the_battles_result_nor_the_potions_score() {
    let battle = Sandbox::new().play(
        "battle",
        &format!("tap Return;tap R;tap Space;tap Space;tap F;tap F;{}", mash("Space", 120)),
    );
    assert_eq!(scenes(&battle), ["battle/fight", "battle/result"]);

    let sandbox = Sandbox::new();
    sandbox.write("rules.json", r#"{"modes": [{"id": "a", "miss_costs_life": true}], "lives": 1}"#);
    let potions = sandbox
        .play("potions --rules rules.json", &format!("tap Return;hold W;{}", mash("Space", 60)));
    assert_eq!(scenes(&potions), ["potions/play", "potions/game-over"]);
}

#[test]
fn a_pads_press_on_go_on_answers_no_unread_question() {
    const ORDERED: &str = "plug pad1;tap Return;tap Return;tap C;tap A;tap D;tap B";
    let is_open = |screen: &Screen| screen.scene == "quiz/question" && screen.says("Give up");
    // The first question comes by itself after 90 ticks, just before the press.
    let late =
        with_questions().play("quiz", &format!("{ORDERED};wait 95;tap pad1:south;wait 200;text"));
    assert!(is_open(&late[0]), "{late:?}");

    let script = format!(
        "{ORDERED};wait 150;tap B;{}wait 30;tap pad1:south;wait 5;tap pad1:south;wait 200;text;\
         tap pad1:dpad_down;tap pad1:south;wait 100;text",
        mash("pad1:south", 4)
    );
    let screens = with_questions().play("quiz", &script);
    let [.., verdict, next, answered] = &screens[..] else { panic!() };
    assert!(verdict.says("Go on") && is_open(next) && answered.says("Go on"), "{screens:?}");
}

#[test]
fn a_guests_double_tap_only_joins_and_a_lone_players_starts() {
    let after =
        |script: &str| Sandbox::new().play("", &format!("plug pad1;{script};text")).remove(0).scene;
    assert_eq!(after("tap Return;tap Return;tap Space;wait 8;tap Space"), "ducks/lobby");
    assert_eq!(after("tap Return;tap pad1:south;wait 8;tap pad1:south"), "ducks/lobby");
    assert_eq!(after("tap Return;tap Return;tap Space;tap Space;tap Return"), "ducks/round");
    assert_eq!(after("tap Return;tap Return;tap Space;wait 30;tap Space"), "ducks/round");
    assert_eq!(after("tap pad1:south;tap pad1:south;tap pad1:south"), "ducks/round");
}

#[test]
fn another_players_bomb_key_does_not_undo_a_pause() {
    let script = format!("wait 140;tap Space;tap Escape;{}tap Return;text", mash("Space", 3));
    assert_eq!(
        scenes(&Sandbox::new().play("ducks --wins 1", &script)),
        ["ducks/pause", "ducks/round"]
    );
}

#[test]
fn the_end_of_a_playtest_paints_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "l.json",
        serde_json::json!({"name": "l", "tiles": ["#####", "#1.2#", "#####"]}).to_string(),
    );
    let screens = sandbox.play("edit l.json", &format!("tap T;{}", mash("Return", 15)));
    assert_eq!(scenes(&screens), ["ducks/playtest", "ducks/editor"]);
    assert!(!sandbox.path("saves/editor-draft.json").exists());
}
