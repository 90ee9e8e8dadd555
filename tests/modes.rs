//! Modes, carts and house rules, through the real scenes and the command line.

use serde_json::{Value, json};

use crate::support::Sandbox;

const MODES: [&str; 5] = ["classic", "frenzy", "paint", "egg", "football"];
const TO_HOUSE_RULES: &str = "tap Down;tap Down;tap Down;tap Down;tap Right;tap Return";
/// From there, with a round long enough for the library.
const PLAY: &str = "tap Escape;tap Up;tap Return;wait 800";

fn recorded_rules(sandbox: &Sandbox, number: u32) -> Value {
    let dump = sandbox.run(&format!("check --dump saves/replays/match-{number:04}.replay"));
    dump.json()[0]["rules"].clone()
}

#[test]
fn the_modes_are_listed_and_a_wrong_one_is_refused_with_their_names() {
    let sandbox = Sandbox::new();
    let lines = sandbox.run("list modes").json();
    assert_eq!(
        lines.iter().map(|line| &line["id"]).collect::<Vec<_>>(),
        [&MODES[..], &["survival"]].concat()
    );
    for command in ["ducks", "host --bind 127.0.0.1", "tournament ducks --players easy,easy"] {
        sandbox.run(&format!("{command} --mode golf")).assert_failed(2, "football");
    }
}

#[test]
fn bots_play_a_match_of_each_mode_to_its_end_and_its_replay_verifies() {
    let sandbox = Sandbox::new();
    sandbox.write("rules", json!({"round_ticks": 900, "catch_up": true}).to_string());
    for mode in MODES {
        let call = format!(
            "ducks --mode {mode} --party --players 0 --bots 3 --wins 2 --rules rules --record game"
        );
        sandbox.play(&call, "wait 40000;text")[0]
            .assert("ducks/final-result", &["wins the match!"]);
        assert!(sandbox.run("replay game --verify").json()[0]["ticks"].as_u64() > Some(900));
    }
}

#[test]
fn the_lobby_s_mode_reaches_the_match_and_is_remembered() {
    let sandbox = Sandbox::new();
    let screens = sandbox.play("ducks", "tap Left;tap Down;tap Down;text;tap Return;text");
    screens[0].assert("ducks/modes", &["Frenzy", "Paint", "Golden egg", "Football"]);
    screens[1].assert("ducks/lobby", &["Paint"]);
    let three_presses = sandbox.play("", "tap Return;tap Return;tap Return;text");
    three_presses[0].assert("ducks/round", &["Your flames paint the floor"]);
}

#[test]
fn every_house_rule_reaches_the_match_and_is_remembered() {
    let sandbox = Sandbox::new();
    let rules = "tap Left;tap Down;".to_owned() + &"tap Right;tap Down;".repeat(6);
    let handicaps = "tap Return;tap Right;tap Down;tap Left;tap Left;tap Escape";
    sandbox.play("ducks", &format!("tap Return;{TO_HOUSE_RULES};{rules}{handicaps};{PLAY}"));
    let expected = json!({
        "round_ticks": 5400, "start_items": ["extra_bomb", "extra_reach", "skates"], "item_percent": 50,
        "friendly_fire": false, "revenge_carts": "always", "kill_revives": true, "catch_up": true,
        "handicaps": [1, -2, 0, 0, 0, 0, 0, 0],
    });
    let played = recorded_rules(&sandbox, 1);
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(played[key], *value, "{key}"));
    sandbox.play("", "tap Return;tap Return;tap Return;wait 800");
    assert_eq!(recorded_rules(&sandbox, 2), played);
}

#[test]
fn a_set_is_saved_under_a_name_found_again_and_deleted() {
    let sandbox = Sandbox::new();
    let save = "tap Right;tap Up;tap Up;tap Return;type <b>Péntek\"/;tap Return;tap Up;text";
    let screens = sandbox.play("ducks", &format!("{TO_HOUSE_RULES};{save};tap Right;text"));
    screens[0].assert("ducks/house-rules", &["3:00", "<b>Péntek\"/"]);
    screens[1].assert("ducks/house-rules", &["2:00"]);

    let unsaved = "tap Left;tap Up;tap Up;tap Up";
    let delete = "tap Left;tap Down;tap Down;tap Return;tap Down;tap Return;text";
    let screens = sandbox.play(
        "ducks",
        &format!("{TO_HOUSE_RULES};{unsaved};tap Right;tap Right;text;tap Right;text;{delete}"),
    );
    screens[0].assert("ducks/house-rules", &["3:00", "Péntek"]);
    screens[1].assert("ducks/house-rules", &["1:30", "Not saved"]);
    screens[2].assert("ducks/house-rules", &["3:00", "Not saved"]);
    assert!(!sandbox.read("saves/house-rules.json").contains("ntek"));
}

#[test]
fn rules_that_were_not_saved_are_still_there_after_choosing_the_usual_ones() {
    let sandbox = Sandbox::new();
    let to_sets = "tap Up;tap Up;tap Up";
    let script = format!("{TO_HOUSE_RULES};tap Right;{to_sets};tap Return;text");
    sandbox.play("ducks", &script)[0].assert("ducks/house-rules", &["2:00"]);
    let script = format!("{TO_HOUSE_RULES};{to_sets};tap Right;text");
    sandbox.play("ducks", &script)[0].assert("ducks/house-rules", &["3:00", "Not saved"]);
}

#[test]
fn a_handicap_follows_a_name_to_another_seat() {
    let sandbox = Sandbox::new();
    let profiles =
        json!({"version": 1, "profiles": [{"name": "Anna", "colour": "pink", "hat": 3}]});
    sandbox.write("saves/profiles.json", profiles.to_string());
    let give = format!(
        "tap Tab;wait 40;tap Return;wait 40;tap Right;tap Escape;wait 40;{TO_HOUSE_RULES};{}tap Return;tap Right;text",
        "tap Up;".repeat(4)
    );
    sandbox.play("ducks", &give)[0].assert("ducks/handicaps", &["Anna", "Hearts: 1"]);
    let swap =
        "tap Tab;wait 40;tap Return;tap Space;wait 40;tap D;tap Escape;wait 40;tap Return;wait 800";
    sandbox.play("ducks", swap);
    assert_eq!(recorded_rules(&sandbox, 1)["handicaps"], json!([0, 1, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn the_lobby_s_right_column_is_walked_as_it_is_drawn() {
    let to_house = TO_HOUSE_RULES.strip_suffix("Return").unwrap();
    let script = format!("{to_house}Down;tap Return;text;tap Escape;tap Up;tap Return;text");
    let screens = Sandbox::new().play("ducks", &script);
    assert_eq!([&screens[0].scene, &screens[1].scene], ["ducks/replays", "ducks/house-rules"]);
}

#[test]
fn a_rule_book_of_version_1_opens_and_edited_values_still_make_a_replay() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/house-rules.json", include_str!("fixtures/house-rules-1.json"));
    let script =
        format!("tap Return;{TO_HOUSE_RULES};tap Up;tap Up;tap Up;tap Right;text;tap Right;{PLAY}");
    sandbox.play("ducks", &script)[0]
        .assert("ducks/house-rules", &["Friday", "1:00", "Sporty", "75%", "Handicaps: 2"]);
    let rules = recorded_rules(&sandbox, 1);
    assert_eq!((&rules["item_percent"], &rules["handicaps"][0]), (&json!(100), &json!(3)));
}

#[test]
fn a_dead_player_lobs_from_a_cart_and_a_kill_brings_them_back() {
    let sandbox = Sandbox::new();
    let level = json!({"name": "t", "tiles": ["#######", "#1#####", "#2#####", "#######", "#####3#", "#######"]});
    let rules = json!({"kill_revives": true, "start_reach": 0});
    sandbox.write("level", level.to_string()).write("rules", rules.to_string());
    let script = "wait 140;tap Return;wait 270;tap Return;wait 140;text";
    sandbox.play("ducks --party --players 3 --level level --rules rules", script)[0]
        .assert("ducks/round", &["I'm back!"]);
}

#[test]
fn sim_has_teams_the_catch_up_and_scores() {
    let sandbox = Sandbox::new();
    let mut scenario = json!({
        "level": {"name": "t", "tiles": ["#######", "#213#4#", "#######"]}, "ticks": 200,
        "teams": [7, 7, 1, 2], "wins": [2, 2, 2, 1],
        "rules": {"goal": "frenzy", "friendly_fire": false, "catch_up": true},
        "give": [{"tick": 0, "player": 1, "item": "turtle"}],
        "inputs": [{"tick": 0, "player": 1, "hold": ["bomb"]}],
    });
    let state = sandbox
        .write("scenario", scenario.to_string())
        .run("sim ducks scenario")
        .json()
        .pop()
        .unwrap();
    let column = |key: &str| {
        json!(state["ducks"].as_array().unwrap().iter().map(|duck| &duck[key]).collect::<Vec<_>>())
    };
    assert_eq!(
        [column("alive"), column("score"), column("hearts")],
        [json!([true, true, false, true]), json!([1, 1, 0, 0]), json!([0, 0, 0, 1])]
    );
    scenario["teams"] = json!([1, 2]);
    sandbox
        .write("scenario", scenario.to_string())
        .run("sim ducks scenario")
        .assert_failed(1, "(teams): expected a number for each of the 4 ducks");
}
