//! Keeping, renaming, deleting and clipping replays in the game.

use std::fs;

use serde_json::json;

use crate::support::Sandbox;

const TO_REPLAYS: &str = "tap Up;tap Up;tap Up;tap Return";
/// The first duck blows itself up, and the next round begins.
const SHORT_ROUND: &str = "wait 140;tap Return;wait 800;tap Return;";

fn with_three_rounds() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.play("ducks --players 2 --level duel", &SHORT_ROUND.repeat(3));
    sandbox
}

fn files(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_match_that_is_abandoned_within_seconds_takes_no_slot() {
    let sandbox = Sandbox::new();
    sandbox.play("ducks --level duel", "wait 700");
    assert_eq!(files(&sandbox, "saves/replays"), [""; 0]);
    sandbox.play("ducks --level duel", "wait 740");
    sandbox.play("ducks --level duel", "wait 140;tap Return;wait 320");
    assert_eq!(files(&sandbox, "saves/replays"), ["match-0001.replay", "match-0002.replay"]);
}

#[test]
fn a_kept_replay_outlasts_twenty_newer_ones() {
    let sandbox = with_three_rounds();
    let keep = format!("{TO_REPLAYS};tap Right;tap Return;text");
    sandbox.play("ducks", &keep)[0].assert("ducks/replays", &["High Noon", "Don't keep"]);
    sandbox.play("ducks", &keep);
    assert_eq!(files(&sandbox, "saves/replays"), ["match-0001.replay"]);
    sandbox.play("ducks", &keep);
    (0..21).for_each(|_| _ = sandbox.play("ducks --level duel", "wait 740"));
    sandbox.play("ducks", &keep);
    let names = files(&sandbox, "saves/replays");
    assert_eq!(
        (names.len(), &names[..2]),
        (21, &["kept-High Noon 2.replay", "kept-High Noon.replay"].map(String::from)[..])
    );
    assert_eq!(
        sandbox.play("ducks", &format!("{TO_REPLAYS};tap Up;tap Return;tap Return;text"))[0]
            .text
            .iter()
            .filter(|text| *text == "1 / 3")
            .count(),
        1
    );
}

#[test]
fn any_name_stays_a_name() {
    for name in ["../../up", "match-0007", "Győzelem: 100%?", "a\\b*\"c\"", "%41"] {
        let sandbox = with_three_rounds();
        sandbox.play(
            "ducks",
            &format!("{TO_REPLAYS};tap Right;tap Right;tap Return;type {name};tap Return"),
        );
        assert!(
            sandbox.play("ducks", &format!("{TO_REPLAYS};text"))[0].text.contains(&name.into()),
            "{name}"
        );
        let [file] = &files(&sandbox, "saves/replays")[..] else { panic!("{name}") };
        assert!(file.starts_with("kept-") && !file.contains(['\\', ':', '*', '?', '"']), "{file}");
    }
}

#[test]
fn deleting_asks_first_and_works_by_mouse() {
    let sandbox = with_three_rounds();
    let screens = sandbox.play("ducks", &format!("{TO_REPLAYS};wait 20;click 570 326;text;tap Return;text;click 570 326;tap Down;tap Return;text"));
    screens[0].assert("ducks/replay-delete", &[]);
    screens[1].assert("ducks/replays", &["High Noon"]);
    screens[2].assert("ducks/replays", &["Nothing yet"]);
    assert_eq!(files(&sandbox, "saves/replays"), [""; 0]);
}

#[test]
fn the_mouse_chooses_a_row_by_clicking_and_not_by_passing_over_it() {
    let sandbox = with_three_rounds();
    (0..2).for_each(|_| _ = sandbox.play("ducks --level duel", "wait 740"));
    let keep_the_second = "wait 20;click 200 75;point 200 99;click 195 326";
    sandbox.play("ducks", &format!("{TO_REPLAYS};{keep_the_second}"));
    assert_eq!(files(&sandbox, "saves/replays")[1..], ["match-0001.replay", "match-0003.replay"]);
}

#[test]
fn the_viewer_steps_between_rounds() {
    let steps = [
        ("tap Return;tap Down", "2 / 3"),
        ("tap PageDown", "3 / 3"),
        ("tap Down", "3 / 3"),
        ("plug pad1;tap pad1:left_shoulder", "2 / 3"),
        ("tap Up", "1 / 3"),
    ];
    let script = steps.map(|(presses, _)| format!("{presses};text;")).concat();
    let screens = with_three_rounds().play("replay saves/replays/match-0001.replay", &script);
    steps
        .iter()
        .zip(&screens)
        .for_each(|((_, round), screen)| screen.assert("ducks/replay", &[round]));
    screens[0].assert("ducks/replay", &["0:05 / 0:15"]);
}

#[test]
fn one_key_saves_the_last_kill_as_a_gif_and_says_where() {
    let sandbox = Sandbox::new();
    sandbox.write("rules", json!({"monsters": false}).to_string());
    let script = "wait 240;tap G;text;tap Return;wait 400;tap G;wait 90;text;tap G";
    let screens = sandbox.play("ducks --players 3 --rules rules", script);
    screens[0].assert("ducks/round", &["No duck has been roasted yet"]);
    screens[1]
        .assert("ducks/round", &[sandbox.path("saves/clips/kill-0001.gif").to_str().unwrap()]);
    assert_eq!(
        files(&sandbox, "saves/clips"),
        ["kill-0001.gif", "kill-0002.gif"],
        "quitting finishes one"
    );

    let file = fs::File::open(sandbox.path("saves/clips/kill-0001.gif")).unwrap();
    let frames = gif::DecodeOptions::new().read_info(file).unwrap().into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).sum::<u16>(), 400);

    sandbox.play("ducks", &format!("{TO_REPLAYS};tap Left;tap Left;tap Return;wait 90"));
    let bytes =
        |number| fs::read(sandbox.path(&format!("saves/clips/kill-000{number}.gif"))).unwrap();
    assert!(bytes(1) == bytes(3), "the list of replays finds the same kill");
}
