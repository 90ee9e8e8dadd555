//! The ducks' adventure and survival, through the real screens.

use serde_json::{Value, json};

use crate::support::Sandbox;

const WALK_TO_THE_EXIT: &str = "wait 140;hold Right;wait 80;release Right;wait 220";

/// Each has a feather, a frog and the exit straight to the right of the start.
fn with_stages(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in names {
        let level = json!({
            "version": 3, "name": name, "tiles": ["#######", "#1....#", "#2....#", "#######"],
            "things": ["", "..FbfE"], "stage": {"goal": "exit", "par_seconds": 9},
        });
        sandbox.write(&format!("mine/{name}.json"), level.to_string());
    }
    sandbox
}

fn progress(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.read("saves/ducks-adventure.json")).unwrap()
}

#[test]
fn the_stages_are_listed_in_order_with_their_worlds_and_bosses() {
    let stages = Sandbox::new().run("list stages").json();
    let brief =
        |stage: &Value| (stage["id"].clone(), stage["world"].clone(), stage["boss"].clone());
    assert_eq!(stages.len(), 35);
    assert_eq!(brief(&stages[0]), (json!("1-1"), json!(1), json!(false)));
    assert_eq!(brief(&stages[34]), (json!("5-7"), json!(5), json!(true)));
}

#[test]
fn a_tournament_counts_the_clears_and_refuses_what_it_cannot_play() {
    let sandbox = Sandbox::new();
    let result =
        &sandbox.run("tournament campaign --players hard,hard --stage 1-1 --rounds 3").json()[0];
    assert_eq!((&result["rounds"], &result["cleared"]), (&json!(3), &json!({"1-1": 3})));
    sandbox
        .run("tournament campaign --players hard --stage 9-9")
        .assert_failed(2, "use one of 1-1, 1-2");
    sandbox
        .run("tournament campaign --players easy,easy,easy,easy,easy")
        .assert_failed(2, "1 to 4 ducks");
    sandbox
        .run("tournament ducks --players easy,easy --stage 1-1")
        .assert_failed(2, "another game");
    let survival =
        &sandbox.run("tournament ducks --mode survival --players easy --rounds 2").json()[0];
    assert_eq!(survival["waves"].as_array().unwrap().len(), 2);
}

#[test]
fn the_lobby_leads_through_a_story_that_can_be_skipped_to_the_first_stage() {
    let script = "tap Q;wait 60;text;tap Return;text;tap Escape;wait 40;tap Right;text;tap Return;tap Return;wait 30;text";
    let screens = Sandbox::new().play("ducks", script);
    screens[0].assert("ducks/story", &["A fine morning"]);
    screens[1].assert("ducks/story", &["Baron Fox"]);
    screens[2].assert("ducks/map", &["Lily Pond", "1-1", "0/105"]);
    screens[3].assert("ducks/stage", &["1-1", "Blast every monster."]);
}

#[test]
fn a_cleared_stage_is_saved_at_once_with_its_medals_and_the_kit_carries_over() {
    let sandbox = with_stages(&["a10", "a9"]);
    let first = sandbox
        .play("campaign mine --players 1", &format!("text;tap Return;{WALK_TO_THE_EXIT};text"));
    first[0].assert("ducks/map", &["1-1 · a9"]);
    first[1].assert("ducks/cleared", &["Time: 0:01"]);
    let journey = &progress(&sandbox)["journeys"][0];
    assert_eq!(
        journey["cleared"]["a9"]["medals"],
        json!({"time": true, "no_deaths": true, "feather": true})
    );

    let script = format!("text;tap Return;{WALK_TO_THE_EXIT};tap Return;wait 60;text");
    let second = sandbox.play("campaign mine --players 1 --record last.replay", &script);
    second[0].assert("ducks/map", &["1-2 · a10", "3/6"]);
    second[1].assert("ducks/map", &["6/6"]);
    assert_eq!(
        progress(&sandbox)["journeys"][0]["kits"]["1"],
        json!(["extra_bomb", "extra_bomb", "frog"])
    );
    assert!(sandbox.run("replay last.replay --verify").json()[0]["ticks"].as_u64() > Some(50));
}

#[test]
fn one_press_tries_again_and_a_death_costs_only_its_medal() {
    let sandbox = with_stages(&["one"]);
    sandbox.write(
        "saves/ducks-adventure.json",
        r#"{"version": 1, "preferences": {"difficulty": "hard"}}"#,
    );
    let script =
        format!("wait 140;tap Return;wait 260;text;tap Return;wait 2;text;{WALK_TO_THE_EXIT}");
    let screens = sandbox.play("campaign mine --stage one", &script);
    screens[0].assert("ducks/failed", &["Try again"]);
    screens[1].assert("ducks/stage", &["0:00"]);
    let medals = &progress(&sandbox)["journeys"][0]["cleared"]["one"]["medals"];
    assert_eq!(*medals, json!({"time": true, "no_deaths": false, "feather": true}));
}

#[test]
fn friends_and_a_companion_drop_in_and_out_between_stages() {
    let sandbox = with_stages(&["one", "two"]);
    let script = format!(
        "tap Return;{WALK_TO_THE_EXIT};tap Return;wait 60;tap Space;plug pad1;tap pad1:south;tap Down;tap Down;tap Right;\
         tap Escape;tap Return;wait 20;text;{WALK_TO_THE_EXIT};tap Return;wait 60;tap E;text"
    );
    let screens = sandbox.play("campaign mine --players 1", &script);
    screens[0].assert("ducks/stage", &["Player 1", "Player 2", "Player 3", "Bot 4"]);
    screens[1].assert("ducks/map", &["Player 1", "Player 3", "Bot 2"]);
}

#[test]
fn each_profile_has_its_own_progress_and_only_its_own_prize_hats() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/ducks-adventure.json", include_str!("fixtures/ducks-adventure-1.json"));
    sandbox.write(
        "saves/profiles.json",
        r#"{"version": 1, "profiles": [{"name": "Ann", "hats_won": 1}]}"#,
    );
    let hat = "tap Down;tap Down;tap Down;tap Left;text;tap Escape;wait 40;text";
    let ann = sandbox.play("campaign", &format!("text;tap Up;tap Return;tap Right;{hat}"));
    ann[0].assert("ducks/map", &["1-2", "1/105"]);
    ann[1].assert("people/join", &["Ann", "Explorer"]);
    ann[2].assert("ducks/map", &["Ann", "1-3", "5/105"]);
    sandbox.play("campaign", &format!("tap Up;tap Return;{hat}"))[0]
        .assert("people/join", &["Shark"]);
}

#[test]
fn a_run_of_survival_enters_the_records_of_its_arena() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/ducks-survival.json", include_str!("fixtures/ducks-survival-1.json"));
    let script =
        "wait 400;text;tap Return;wait 280;tap Return;wait 300;text;tap Escape;wait 20;text";
    let screens = sandbox.play("ducks --mode survival --level pond", script);
    screens[0].assert("ducks/waves", &["Wave 1"]);
    screens[1].assert("ducks/overrun", &["Number 2 on this arena"]);
    screens[2].assert("ducks/survival", &["Ann, Bot 2", "Player 1"]);
}

#[test]
fn a_first_run_is_a_record_only_if_it_has_beaten_a_monster() {
    let own_bombs = "wait 400;tap Return;wait 280;tap Return;wait 400;text";
    let alone = Sandbox::new().play("ducks --mode survival", own_bombs);
    alone[0].assert("ducks/overrun", &["blasted: 0"]);
    assert!(!alone[0].says("A new record!"));
    // The bot waits for someone who stands still.
    let pacing = "hold Down;wait 20;release Down;hold Up;wait 20;release Up;wait 200;".repeat(100);
    let with_a_bot = "ducks --mode survival --players 1 --bots 1 --skill easy";
    let helped = Sandbox::new().play(with_a_bot, &(pacing + "text"));
    helped[0].assert("ducks/overrun", &["A new record!"]);
}

#[test]
fn a_stage_is_never_played_as_an_arena_nor_a_campaign_with_a_stage_missing() {
    let sandbox = with_stages(&["one"]);
    assert_eq!(sandbox.run("check mine/one.json").json()[0]["goal"], "exit");
    assert_eq!(sandbox.run("check mine").json()[0]["count"], 1);
    sandbox.run("ducks --level mine/one.json").assert_failed(2, "play it with `campaign`");
    sandbox.run("host --mode survival").assert_failed(2, "cannot be hosted");
    sandbox.write("mine/two.json", include_str!("fixtures/level-2.json"));
    sandbox.run("campaign mine").assert_failed(1, "two.json: line 1, column 1: not a stage");
    sandbox
        .write("empty/notes.txt", "")
        .run("campaign empty")
        .assert_failed(1, "needs 1 to 200 stages");
    sandbox.write("3.json", include_str!("fixtures/level-3.json"));
    assert_eq!(sandbox.run("check 3.json").json()[0]["goal"], "boss");
}

#[test]
fn the_editor_makes_a_stage_that_the_map_offers() {
    let sandbox = Sandbox::new();
    let goal =
        format!("tap Escape;{}tap Return;tap Left;text;tap Escape;tap Escape", "tap Up;".repeat(5));
    let (exit, save) = ("tap E;".repeat(10), "tap Escape;tap Return;type Trek;tap Return");
    let script = format!("tap Q;tap Return;{goal};{exit}tap Right;tap Right;tap Return;{save}");
    sandbox.play("edit", &script)[0].assert("ducks/editor-stage", &["Get to the exit."]);
    let script = format!(
        "wait 60;tap Escape;wait 40;tap Down;tap Up;tap Up;tap Up;tap Right;tap Escape;text;tap Return;tap Return;{WALK_TO_THE_EXIT};text"
    );
    let screens = sandbox.play("campaign", &script);
    screens[0].assert("ducks/map", &["Your own stages", "Trek"]);
    screens[1].assert("ducks/cleared", &[]);
}

#[test]
fn a_new_name_keeps_the_medals_and_is_welcomed_back() {
    let sandbox = with_stages(&["one", "two"]);
    let naming = "tap Up;tap Down;tap Up;tap Return;type Ann;tap Return;tap Escape;wait 20;text";
    let play = format!("tap Return;{WALK_TO_THE_EXIT};tap Return;wait 60");
    let first = sandbox.play("campaign mine", &format!("tap Return;{play};{naming};{play}"));
    first[0].assert("ducks/map", &["Ann", "3/6"]);
    let second = sandbox.play("campaign mine", "text;tap Return;wait 5;text");
    second[0].assert("ducks/map", &["6/6"]);
    second[1].assert("ducks/map", &["Welcome back, Ann", "6/6"]);
}

#[test]
fn each_set_of_keys_gets_its_profile_back_whoever_has_played_since() {
    let sandbox = with_stages(&["one", "two"]);
    let names = "tap Return;type Ann;tap Return;tap Space;tap Space;type Bob;tap Return";
    sandbox.play("campaign mine", &format!("tap Return;tap Up;{names};tap Escape;wait 5"));
    sandbox.play("campaign mine", &format!("tap Return;tap Return;{WALK_TO_THE_EXIT}"));
    let screens = sandbox.play("campaign mine", "tap Space;wait 5;text;tap Return;wait 5;text");
    screens[0].assert("ducks/map", &["Welcome back, Bob"]);
    screens[1].assert("ducks/map", &["Welcome back, Ann"]);
}

#[test]
fn a_run_that_is_left_counts_too() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.json", r#"{"flame_ticks": 900, "start_reach": 30, "start_bombs": 0}"#);
    let level = json!({"name": "lane", "tiles": ["##########", "#1.......#", "#.########", "#.2#######", "##########"]});
    sandbox.write("lane.json", level.to_string());
    let script = "wait 140;tap Return;hold Down;wait 34;release Down;hold Right;wait 500;text";
    sandbox.play("ducks --mode survival --level lane.json --rules rules.json", script)[0]
        .assert("ducks/waves", &[]);
    assert!(sandbox.read("saves/ducks-survival.json").contains("levels/lane"));
}
