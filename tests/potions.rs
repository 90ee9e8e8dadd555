//! PotionMixer through its real scenes.

use crate::support::{Sandbox, Screen};
use serde_json::{Value, json};

/// Long enough to lose by doing nothing.
const LOSE: &str = "wait 40000";
const ONE_RECIPE: &str = r#"{"lives": 9, "ingredients": [{"id": "moss"}], "recipes": [{"id": "tea", "points": 999, "ingredients": {"moss": 1}}]}"#;

fn after(label: &str, screen: &Screen) -> u32 {
    screen.text.iter().skip_while(|text| *text != label).nth(1).unwrap().parse().unwrap()
}

fn in_hand(screens: &[Screen]) -> Vec<&str> {
    let texts = screens.iter().flat_map(|screen| &screen.text);
    texts.filter_map(|text| text.strip_prefix("In hand: ")).collect()
}

/// What each player held in a recorded game, as runs of buttons and ticks.
pub(crate) fn inputs(sandbox: &Sandbox, replay: &str) -> Vec<String> {
    let dump = &sandbox.run(&format!("check --dump {replay}")).json()[0];
    serde_json::from_value(dump["inputs"].clone()).unwrap()
}

#[test]
fn the_launcher_leads_to_a_game_with_everything_in_view() {
    let screens =
        Sandbox::new().play("", "tap Down;tap Down;tap Down;tap Return;text;tap Return;text");
    screens[0].assert("potions/setup", &["Normal", "Best score: 0"]);
    screens[1]
        .assert("potions/play", &["Lives: 3", "Potions", "Score", "Best", "Elixir", "Liquid gold"]);
}

#[test]
fn keys_and_a_pad_change_vessels_and_switch_the_automatic_choice() {
    let keys =
        "tap Return;tap 3;text;tap Space;text;tap Space;text;tap Left;text;tap 9;text;tap A;text";
    let screens = Sandbox::new().play("potions", keys);
    assert_eq!(in_hand(&screens[..5]), ["3", "4", "1", "4", "4"]);
    assert!(screens[4].says("Auto: off") && screens[5].says("Auto: on"));

    let pad = "plug pad1;tap pad1:south;tap pad1:south;text;tap pad1:west;text;tap pad1:north;text;unplug pad1;wait 1;text";
    let screens = Sandbox::new().play("potions", pad);
    assert_eq!(in_hand(&screens[..2]), ["2", "1"]);
    assert!(screens[2].says("Auto: on"));
    screens[3].assert("potions/pause", &["unplugged"]);
}

#[test]
fn w_the_arrow_the_cross_and_the_stick_all_move_the_vessel_alike() {
    let sandbox = Sandbox::new();
    let picture = |key: &str| {
        sandbox.play(
            "potions",
            &format!(
                "plug pad1;tap Return;hold {key};wait 9;release {key};tap X;wait 20;shot a.png"
            ),
        );
        crate::support::read_png(sandbox.path("a.png"))
    };
    let up = picture("W");
    assert!(["Up", "pad1:dpad_up", "pad1:stick_up"].into_iter().all(|key| picture(key) == up));
    assert!(picture("S") == picture("Down") && picture("S") != up && picture("X") != up);
}

#[test]
fn the_mouse_steers_by_the_same_presses_as_the_keys_until_one_of_those_is_used() {
    let sandbox = Sandbox::new();
    let script = "point 300 30;wait 59;point 300 236;wait 9;hold W;wait 2;release W;wait 30";
    sandbox.play("potions --record game", script);
    assert_eq!(inputs(&sandbox, "game"), ["1x23 0x37 2x10 1x2 0x30"]);
}

#[test]
fn a_click_on_a_card_takes_its_vessel_and_does_not_steer() {
    let sandbox = Sandbox::new();
    let screens = sandbox.play("potions --record game", "click 400 270;text;click 200 270;text");
    assert_eq!(in_hand(&screens), ["3", "2"]);
    assert_eq!(inputs(&sandbox, "game"), ["192x1 0x1 128x1 0x1"]);
}

#[test]
fn a_game_counts_down_and_gives_each_tip_once() {
    let sandbox = Sandbox::new();
    let script =
        format!("text;wait 45;text;wait 45;text;wait 45;text;{}", "wait 60;text;".repeat(20));
    let tips = |screens: &[Screen]| {
        let tips = ["fly to the green ring", "Spoilt! Catch only"];
        tips.map(|tip| screens.iter().any(|screen| screen.says(tip)))
    };
    let screens = sandbox.play("potions --mode normal", &script);
    for (screen, count) in screens.iter().zip(["3", "2", "1"]) {
        let call = [count, "Catch what has a green ring"];
        assert!(screen.text.windows(2).any(|pair| pair == call), "{screen:?}");
    }
    assert!(screens[3].says("Go!"));
    assert_eq!(tips(&screens), [true; 2]);
    assert_eq!(tips(&sandbox.play("potions --mode normal", &script)), [false; 2]);
    assert!(tips(&sandbox.play("potions --mode first_catch", &script))[0]);
}

#[test]
fn the_hint_names_the_numbers_of_the_vessels_that_there_are() {
    for (mode, keys) in [("normal", "1-4"), ("tetris", "1-5"), ("two_vessels", "1-2")] {
        let screens = Sandbox::new().play(&format!("potions --mode {mode}"), "text");
        assert!(screens[0].text.windows(2).any(|pair| pair == [keys, "Vessel"]), "{mode}");
    }
}

#[test]
fn a_ninth_recipe_has_no_page_to_itself() {
    let sandbox = Sandbox::new();
    let mut rules = sandbox.run("rules potions").stdout.parse::<Value>().unwrap();
    let ninth = json!({"id": "ninth", "ingredients": {"moss": 3}});
    rules["recipes"].as_array_mut().unwrap().push(ninth);
    sandbox.write("nine.json", rules.to_string());
    let screens = sandbox.play("potions --rules nine.json --mode normal", "text;wait 330;text");
    screens.iter().for_each(|screen| screen.assert("potions/play", &["Elixir", "Ninth"]));

    let script = format!("tap Up;tap Return;{}", "text;tap Right;".repeat(7));
    let pages = sandbox.play("potions --rules nine.json", &script);
    let last = pages.iter().find(|page| page.says("Ninth")).unwrap();
    last.assert("potions/help", &["Love", "Invisibility", "Liquid gold"]);
}

#[test]
fn a_rebound_key_works_and_is_shown() {
    let rebind = "tap Escape;tap Up;tap Up;tap Return;tap Up;tap Up;tap Return;tap Down;tap Down;tap Return;tap N";
    let script =
        format!("tap Return;{rebind};tap Escape;tap Escape;tap Escape;tap Space;text;tap N;text");
    let screens = Sandbox::new().play("potions", &script);
    assert_eq!(in_hand(&screens), ["1", "2"]);
    assert!(screens[1].text.contains(&"N".to_owned()));
}

#[test]
fn a_record_is_announced_and_kept_for_its_mode_and_one_press_plays_again() {
    let sandbox = Sandbox::new();
    let screens =
        sandbox.play("potions", &format!("tap Return;tap A;hold W;{LOSE};text;tap Return;text"));
    screens[0].assert("potions/game-over", &["New record!"]);
    let (score, potions) = (after("Score", &screens[0]), after("Potions", &screens[0]));
    screens[1].assert("potions/play", &["Lives: 3", "Auto: on"]);
    assert_eq!(after("Best", &screens[1]), score);

    let screens =
        sandbox.play("potions", "text;tap Down;tap Right;text;tap Left;tap Down;tap Right;text");
    assert!(screens[0].says(&format!("Best score: {score} · Most potions: {potions}")));
    assert!(screens[1..].iter().all(|screen| screen.says("Best score: 0 ")));
}

#[test]
fn changed_rules_keep_their_own_records_whichever_way_they_come() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/potions-records.json", include_str!("fixtures/potions-records-1.json"));
    sandbox.write("mine.json", ONE_RECIPE);
    let screens = sandbox.play(
        "--rules mine.json",
        &format!("tap Down;tap Down;tap Down;tap Return;tap Return;text;{LOSE};text"),
    );
    screens[0].assert("potions/play", &["Tea"]);
    let score = after("Score", &screens[1]);
    assert!(score > 300);
    sandbox.play("potions", "text")[0]
        .assert("potions/setup", &["Tetris", "Hard", "Best score: 300 · Most potions: 3"]);

    sandbox.write("saves/potions.json", ONE_RECIPE);
    assert!(
        sandbox.play("potions", "text")[0].says(&format!("Changed rules · Best score: {score}"))
    );
}

#[test]
fn a_broken_copy_in_the_saves_stops_only_this_game() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/potions.json", "{\n\"lives\": 0}");
    let place = "potions.json: line 2, column 10 (lives)";
    sandbox.run("potions --saves saves").assert_failed(1, place);
    let screens = sandbox
        .play("", "tap Down;tap Down;tap Down;tap Return;text;tap Escape;tap Up;tap Up;tap Up;tap Return;text");
    screens[0].assert("potions/mistake", &[place]);
    assert_eq!(screens[1].scene, "ducks/lobby");
}

#[test]
fn nine_vessels_and_forty_recipes_all_come_into_view() {
    let sandbox = Sandbox::new();
    let list = |count, entry: fn(usize) -> Value| (0..count).map(entry).collect::<Value>();
    let rules = json!({
        "lives": 99,
        "ingredients": list(41, |n| json!({"id": format!("i{n}")})),
        "recipes": list(40, |n| json!({"id": format!("brew {n}."), "ingredients": {"i0": 3, format!("i{}", n + 1): 4}})),
        "vessels": list(9, |n| json!({"id": format!("v{n}"), "capacity": 12})),
    });
    sandbox.write("big.json", rules.to_string());
    sandbox.write(
        "script.txt",
        format!("tap Return\ntap 9\ntext\ntap A\n{}", "wait 180\ntext\n".repeat(30)),
    );
    let lines = sandbox.run("potions --rules big.json --script script.txt --seed 1").json();
    assert!(lines.iter().all(|line| line.get("flaws").is_none()), "{lines:?}");
    let screens: Vec<_> = lines.iter().map(Screen::from).collect();
    assert_eq!(in_hand(&screens)[0], "9");
    assert!((0..40).all(|n| screens[..6].iter().any(|screen| screen.says(&format!("Brew {n}.")))));
}

#[test]
fn the_command_line_prints_checks_and_plays_the_rules() {
    let sandbox = Sandbox::new();
    sandbox.write("all.json", sandbox.run("rules potions").stdout).write("mine.json", ONE_RECIPE);
    assert_eq!(
        sandbox.run("check all.json").json(),
        [json!({"file": "all.json", "kind": "rules", "game": "potions"})]
    );
    let play = "tournament potions --players perfect --rounds 2 --seed 1";
    let standings = &sandbox.run(&format!("{play} --mode tetris --rules mine.json")).json()[0];
    assert_eq!(
        (&standings["rounds"], &standings["lives_lost"], &standings["ticks"]),
        (&json!(2), &json!(0), &json!(21600))
    );
    assert!(standings["potions"]["tea"].as_u64() > Some(200));
    sandbox.run(&format!("{play} --mode pong")).assert_failed(2, "use one of normal, tetris");
    sandbox.run(&format!("{play} --party")).assert_failed(2, "another game");
    sandbox.run("tournament potions --players random").assert_failed(2, "perfect");
}
