//! The lobby, bots, teams and the end of a round, through the real scenes.

use crate::support::{Sandbox, Screen};

const COUNTDOWN: &str = "wait 140";
const ENDING: &str = "wait 800";

fn lobby_file(sandbox: &Sandbox) -> serde_json::Value {
    serde_json::from_str(&sandbox.read("saves/ducks.json")).unwrap()
}

/// The numbers that follow this label, from left to right.
fn counts(screen: &Screen, label: &str) -> Vec<u32> {
    let pairs = screen.text.windows(2).filter(|pair| pair[0] == label);
    pairs.map(|pair| pair[1].parse().unwrap()).collect()
}

#[test]
fn any_seat_can_be_a_bot_of_any_level_and_the_line_up_is_remembered() {
    let sandbox = Sandbox::new();
    let hard_in_seat_1 = "tap Up;tap Return;tap Right;tap Return";
    let easy_in_seat_8 = "tap Left;tap Return;tap Left;tap Down;tap Right;tap Return";
    let script =
        format!("{hard_in_seat_1};{easy_in_seat_8};tap Down;tap Return;text;tap Return;text");
    let screens = sandbox.play("ducks", &script);
    screens[0].assert("ducks/lobby", &["Bot 1", "Hard", "Player 2", "Bot 8", "Easy"]);
    screens[1].assert("ducks/round", &["Bot 1", "Player 2", "Bot 8"]);
    assert_eq!(lobby_file(&sandbox)["seats"][7]["team"], "A");
    assert_eq!(sandbox.play("", "tap Return;tap Return;tap Return;text")[0], screens[1]);
}

#[test]
fn a_team_wins_together_and_the_results_count_kills_own_goals_and_boxes() {
    let sandbox = Sandbox::new();
    let join = "tap Return;tap Space;tap U";
    let team_up =
        "tap Up;tap Return;tap Right;tap Return;tap Right;tap Return;tap Right;tap Return;tap Down";
    let break_a_box = "hold L;wait 16;release L;tap U";
    let script = format!("{join};{team_up};tap Return;{COUNTDOWN};{break_a_box};{ENDING};text");
    let result = sandbox.play("ducks", &script).remove(0);
    result.assert("ducks/round-result", &["Team A wins the round!"]);
    assert_eq!(result.text.iter().filter(|text| *text == "1 win").count(), 2);
    assert_eq!([counts(&result, "Own goals"), counts(&result, "Boxes")], [[0, 0, 1], [0, 0, 1]]);

    let level = serde_json::json!({"name": "t", "tiles": ["######", "#2.1.#", "####.#", "   ###"]});
    let script = format!("{COUNTDOWN};tap Return;hold Right;hold Down;{ENDING};text");
    let result =
        sandbox.write("level", level.to_string()).play("ducks --level level", &script).remove(0);
    assert_eq!([counts(&result, "Kills"), counts(&result, "Own goals")], [[1, 0], [0, 0]]);
}

#[test]
fn one_team_alone_cannot_start() {
    let script = "tap Return;tap Space;tap Up;tap Return;tap Right;tap Return;tap Right;tap Return;tap Right;tap Return;tap Down;tap Return;text";
    Sandbox::new().play("ducks", script)[0].assert("ducks/lobby", &["A match needs two sides"]);
}

#[test]
fn a_pad_that_is_gone_holds_no_seat_and_a_stray_press_does_not_close_the_lobby() {
    let script = "plug pad1;plug pad2;tap Return;tap Space;tap pad1:south;unplug pad1;tap pad2:east;text;tap Return;text";
    let screens = Sandbox::new().play("ducks", script);
    screens[0].assert("ducks/lobby", &["Player 3", "No gamepad"]);
    assert!(screens[1].scene == "ducks/round" && !screens[1].says("Player 3"));
}

#[test]
fn the_rule_set_and_the_switches_reach_the_match() {
    let sandbox = Sandbox::new();
    let party = "tap Return;tap Down;tap Down;tap Down;tap Right";
    let switches = "tap Down;tap Return;tap Return;tap Down;tap Down;tap Right;tap Return;tap Right;tap Return;tap Escape";
    sandbox.play("ducks", &format!("{party};{switches};tap Up;tap Return;wait 800"));
    let rules = &sandbox.run("check --dump saves/replays/match-0001.replay").json()[0]["rules"];
    assert_eq!((&rules["party"], &rules["monsters"]), (&true.into(), &false.into()));
    let kept: Vec<_> = rules["item_weights"].as_object().unwrap().keys().collect();
    assert_eq!(kept, ["extra_reach", "detonator", "skates", "invincible", "ghost", "barrier"]);
}

#[test]
fn shuffle_changes_the_arena_every_round() {
    let round = format!("text;{COUNTDOWN};tap Return;tap Space;{ENDING};tap Return;");
    let screens = Sandbox::new().play(
        "ducks",
        &format!("tap Return;tap Space;tap Down;tap Left;tap Up;tap Return;{}", round.repeat(5)),
    );
    let arena = |screen: &Screen| {
        screen.text.iter().find_map(|text| Some(text.split_once(": ")?.1.to_owned())).unwrap()
    };
    assert!(screens.windows(2).all(|pair| arena(&pair[0]) != arena(&pair[1])), "{screens:?}");
}

#[test]
fn a_held_button_fast_forwards_only_when_only_bots_are_left() {
    let script = format!(
        "{COUNTDOWN};hold Space;wait 120;text;tap Return;wait 178;release Space;wait 120;text"
    );
    let screens = Sandbox::new().play("ducks --players 1 --bots 3 --skill hard", &script);
    screens[0].assert("ducks/round", &["1:58"]);
    // Two seconds before the bomb, two and a half of fuse, half a second at eight times, and two.
    screens[1].assert("ducks/round", &["1:50", "Hold: faster"]);
    assert!(!screens[0].says("faster"));
}

#[test]
fn the_deciding_moment_is_shown_again_slowly_and_can_be_skipped() {
    let script = |then: &str| format!("{COUNTDOWN};tap Space;wait 420;text;{then};text");
    let play = |then| {
        Sandbox::new()
            .play("ducks --players 2", &script(then))
            .into_iter()
            .map(|screen| screen.scene)
            .collect::<Vec<_>>()
    };
    assert_eq!(play("wait 170"), ["ducks/slow-motion"; 2]);
    assert_eq!(play("wait 200"), ["ducks/slow-motion", "ducks/round-result"]);
    assert_eq!(play("wait 30;tap Space"), ["ducks/slow-motion", "ducks/round-result"]);
}

#[test]
fn bots_alone_play_a_match_to_its_end_with_no_presses() {
    let screens =
        Sandbox::new().play("ducks --players 0 --bots 2 --wins 2 --level duel", "wait 60000;text");
    screens[0].assert("ducks/final-result", &["wins the match!"]);
}

#[test]
fn a_newcomer_leaves_others_their_places_in_teams() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/ducks.json", include_str!("fixtures/ducks-1.json"));
    let lobby = sandbox.play("ducks", "plug pad1;tap U;tap pad1:south;text").remove(0);
    let seated = |name: &str| lobby.text.iter().skip_while(|text| *text != name).nth(1).unwrap();
    assert_eq!([seated("Player 2"), seated("Player 3")], ["IJKL", "Pad 1"]);
}

#[test]
fn a_rules_file_and_a_cancelled_seat_leave_no_trace_in_the_lobby() {
    let sandbox = Sandbox::new();
    let script = "tap Return;tap Up;tap Right;tap Return;tap Escape;text";
    let lobby =
        sandbox.write("rules", r#"{"party": true}"#).play("ducks --rules rules", script).remove(0);
    assert!(lobby.says("Party") && !lobby.says("Bot 2"));
    assert_eq!(lobby_file(&sandbox)["party"], false);
}
