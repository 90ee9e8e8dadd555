//! Two copies of the program on one saves folder.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::soak::scaled;

fn start(sandbox: &Sandbox, name: &str, arguments: &str, script: &str) -> Child {
    sandbox.write(name, script.replace(';', "\n"));
    let mut command = sandbox.command(&format!("{arguments} --saves saves --script {name}"));
    command.stdout(Stdio::piped()).spawn().unwrap()
}

/// The first copy plays `before`, and waits on a pipe while the second one runs from start to end.
fn interleave(sandbox: &Sandbox, arguments: &str, [before, after]: [&str; 2], second: &str) {
    assert!(Command::new("mkfifo").arg(sandbox.path("pipe")).status().unwrap().success());
    let mut first = start(sandbox, "first", arguments, &format!("{before};text;shot pipe;{after}"));
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    sandbox.play(arguments, second);
    fs::read(sandbox.path("pipe")).unwrap();
    assert!(first.wait().unwrap().success());
    fs::remove_file(sandbox.path("pipe")).unwrap();
}

fn saved(sandbox: &Sandbox, name: &str) -> Value {
    sandbox.read(&format!("saves/{name}")).parse().unwrap()
}

#[test]
fn each_changed_option_stays() {
    const OPTIONS: &str = "tap Up;tap Up;tap Return";
    let sandbox = Sandbox::new();
    interleave(
        &sandbox,
        "",
        [OPTIONS, "tap Down;tap Left"],
        &format!("{OPTIONS};tap Down;tap Down;tap Left;tap Left"),
    );
    let settings = saved(&sandbox, "settings.json");
    assert_eq!([&settings["music_volume"], &settings["effects_volume"]], [8, 7]);

    interleave(&sandbox, "ducks", ["tap Down;tap Down", "tap Right"], "tap Down;tap Right");
    let lobby = saved(&sandbox, "ducks.json");
    assert_eq!([&lobby["arena"], &lobby["wins"]], [&json!("reeds"), &json!(4)]);

    interleave(&sandbox, "battle", ["tap Down", "tap Right"], "tap Down;tap Down;tap Right");
    let choices = saved(&sandbox, "battle-choices.json");
    assert_eq!([&choices["difficulty"], &choices["opponent"]], ["hard", "hard"]);

    interleave(
        &sandbox,
        "quiz",
        ["tap S", "tap D;tap D;tap Return"],
        "tap S;tap W;tap W;tap Return",
    );
    assert_eq!(
        saved(&sandbox, "quiz.json")["options"],
        json!({"difficulty": 6, "audience_percent": 80})
    );
}

#[test]
fn the_questions_that_each_has_shown_stay_seen() {
    const ONE: &str = "tap Return;tap Return";
    let sandbox = Sandbox::new();
    interleave(
        &sandbox,
        "quiz",
        ["tap Return", "tap Return;tap A;tap A;tap B;tap C;tap D;wait 300"],
        ONE,
    );
    let alone = Sandbox::new();
    alone.play("quiz", ONE);
    let (both, second) = (saved(&sandbox, "quiz.json"), saved(&alone, "quiz.json"));
    assert!(
        both["seen"].as_array().unwrap().contains(&second["seen"][0])
            && both["seen"][1].is_string()
    );
}

#[test]
fn each_unsaved_level_and_unfinished_battle_is_offered_in_its_turn() {
    let sandbox = Sandbox::new();
    interleave(&sandbox, "edit", ["tap E;tap Return", "wait 1"], "tap Q;tap Return");
    let drafts = saved(&sandbox, "editor-draft.json");
    assert!(drafts["earlier"][0]["tiles"].is_array() && drafts["earlier"][0] != drafts["level"]);
    sandbox.play("edit", "tap Escape;tap Up;tap Return;tap Down;tap Return");
    assert_eq!(
        saved(&sandbox, "editor-draft.json"),
        json!({"version": 1, "level": drafts["earlier"][0]})
    );

    const FIGHT: &str = "tap Return;tap R;tap Space;tap Space;wait 400";
    const TO_THE_END: &str = "tap F;tap F;tap C;wait 20000";
    interleave(&sandbox, "battle", ["wait 1", FIGHT], FIGHT);
    let battles = saved(&sandbox, "battle-unfinished.json");
    assert!(
        battles["earlier"][0]["scenario"].is_object() && battles["earlier"][0] != battles["battle"]
    );
    sandbox.play("battle", &format!("tap Return;{TO_THE_END};text"))[0]
        .assert("battle/result", &[]);
    assert_eq!(
        saved(&sandbox, "battle-unfinished.json"),
        json!({"version": 1, "battle": battles["earlier"][0]})
    );
}

#[test]
fn copies_that_end_together_keep_every_record_and_replay() {
    for _ in 0..scaled(3, 40) {
        let sandbox = Sandbox::new();

        thread::scope(|scope| {
            for copy in 0..6 {
                let sandbox = &sandbox;
                scope.spawn(move || {
                    let run = |arguments: &str, script: &str| {
                        assert!(
                            start(sandbox, &format!("script{copy}"), arguments, script)
                                .wait()
                                .unwrap()
                                .success()
                        );
                    };
                    run(&format!("ducks --wins 1 --seed {copy}"), "wait 800");
                    let own = json!({"modes": [{"id": copy.to_string()}]});
                    sandbox.write(&format!("rules{copy}"), own.to_string());
                    run(&format!("potions --rules rules{copy}"), "tap Return");
                });
            }
        });
        assert_eq!(fs::read_dir(sandbox.path("saves/replays")).unwrap().count(), 6);
        assert_eq!(saved(&sandbox, "potions-records.json")["records"].as_array().unwrap().len(), 6);
    }
}

#[test]
fn saves_with_earlier_work_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/editor-draft.json", include_str!("fixtures/editor-draft-1-earlier.json"));
    for name in ["Later", "Earlier"] {
        let screens = sandbox.play("edit", "tap Escape;text;tap Up;tap Return;tap Down;tap Return");
        screens[0].assert("ducks/editor-menu", &[name]);
    }
    sandbox.write(
        "saves/battle-unfinished.json",
        include_str!("fixtures/battle-unfinished-1-earlier.json"),
    );
    for unit in ["Griffin", "Archer"] {
        sandbox.play("battle", "tap Return;tap C;wait 5000;text")[0]
            .assert("battle/result", &[unit]);
    }
}

#[test]
fn both_copies_profiles_figures_and_results_stay() {
    let sandbox = Sandbox::new();
    sandbox.play("potions", "tap Tab;tap Return;tap Return;type Anna;tap Return");
    let as_anna = "tap Tab;tap Return;tap Right;tap Escape";
    let game = "tap Return;wait 9000;tap Escape";
    let as_newcomer = "tap Tab;tap Right;tap Down;tap Return;type Béla;tap Return;tap Escape";
    interleave(
        &sandbox,
        "potions",
        [as_anna, game],
        &format!("{as_anna};{game};{as_newcomer};{game}"),
    );
    let profiles = saved(&sandbox, "profiles.json");
    let played = |index: usize| &profiles["profiles"][index]["figures"]["potions"]["played"];
    assert_eq!([played(0), played(1)], [2, 1], "{profiles}");
    let matches = saved(&sandbox, "evening.json")["matches"].clone();
    assert_eq!([0, 1].map(|index| matches[index]["entries"].as_array().unwrap().len()), [2, 1]);
}
