//! PotionMixer for several, and its replays.

use crate::people::NAME_THREE;
use crate::potions::inputs;
use crate::support::{Sandbox, Screen};
use serde_json::{Value, json};

const TO_POTIONS: &str = "tap Right;tap Up;tap Up;tap Up;tap Return";
const TO_VERSUS: &str = "tap Up;tap Up;tap Up;tap Up;tap Return";
const TO_THE_END: &str = "wait 9400";

/// From the glance at the evening's score.
#[track_caller]
fn points<'a>(screen: &'a Screen, name: &str) -> &'a str {
    let glance = screen.text.iter().skip_while(|text| *text != "Tonight");
    glance.skip_while(|text| *text != name).nth(1).unwrap_or_else(|| panic!("{screen:?}"))
}

#[test]
fn each_of_four_people_has_keys_of_their_own() {
    let sandbox = Sandbox::new();
    let script = "hold W;wait 1;hold Down;wait 1;hold I;wait 1;hold Keypad 5;wait 1;tap L";
    sandbox.play("potions --mode coop --players 4 --record game", script);
    assert_eq!(inputs(&sandbox, "game"), ["1x6", "0x1 2x5", "0x2 1x2 9x1 1x1", "0x3 2x3"]);
}

#[test]
fn a_click_makes_the_pass_that_is_urged_and_no_other() {
    let sandbox = Sandbox::new();
    let looks = "wait 20;text;click 300 120;".repeat(100);
    let screens = sandbox.play("potions --mode coop --bots 1 --record game", &looks);
    let urged = screens.iter().filter(|screen| screen.says("Pass!")).count();
    let presses =
        inputs(&sandbox, "game")[0].split(' ').filter(|run| run.starts_with("8x")).count();
    assert!(urged > 0 && presses == urged, "{presses} for {urged}");
}

#[test]
fn a_key_that_is_rebound_in_a_shared_game_is_its_holders() {
    let sandbox = Sandbox::new();
    let to_controls = "tap Escape;tap Up;tap Up;tap Return;tap Up;tap Up;tap Return";
    let script = format!(
        "{NAME_THREE};{TO_POTIONS};{TO_VERSUS};tap Return;{to_controls};tap Down;tap Return;tap X"
    );
    sandbox.play("", &script);
    let saved: Value = sandbox.read("saves/profiles.json").parse().unwrap();
    let profiles = saved["profiles"].as_array().unwrap().iter();
    let changed = profiles.filter(|profile| profile.to_string().contains(r#""down":"X""#));
    assert_eq!(changed.map(|profile| &profile["name"]).collect::<Vec<_>>(), ["Béla"]);
}

#[test]
fn a_fifth_person_gets_the_next_game_and_plays_it_on_their_own_pad() {
    let sandbox = Sandbox::new();
    let five = "plug pad1;plug pad2;plug pad3;tap Left;tap Return;tap Return;tap Space;\
                tap pad1:south;tap pad2:south;tap pad3:south;tap Escape";
    let script = format!(
        "{five};{TO_POTIONS};{TO_VERSUS};tap Return;text;{TO_THE_END};tap Escape;wait 80;tap Escape;\
         wait 2;tap Return;text;hold pad2:dpad_down;hold pad3:dpad_up;wait 700"
    );
    let screens = sandbox.play("", &script);
    assert!(screens[0].says("Player 4") && !screens[0].says("Player 5"));
    screens[1].assert("potions/play", &["Player 1", "Player 5"]);
    let held = inputs(&sandbox, "saves/potion-replays/match-0002.replay");
    assert_eq!(held, ["0x701", "0x701", "0x701", "0x1 1x700"]);
}

#[test]
fn rivals_places_go_to_the_evening_and_a_bot_takes_one() {
    let with_a_bot = "tap Up;tap Up;tap Up;tap Left;tap Up;tap Up;tap Up;tap Up;text;tap Return";
    let script = format!(
        "{NAME_THREE};{TO_POTIONS};{TO_VERSUS};{with_a_bot};hold pad1:dpad_up;{TO_THE_END};text"
    );
    let screens = Sandbox::new().play("", &script);
    screens[0].assert("potions/crew", &["Anna", "Béla", "Cab", "Bot 4"]);
    screens[1].assert("potions/results", &["Winner: Bot 4"]);
    let mut placings = ["Anna", "Béla", "Cab"].map(|name| {
        let place = screens[1].text.iter().skip_while(|text| *text != name).nth(1).unwrap();
        (place.as_str(), points(&screens[1], name))
    });
    placings.sort_unstable();
    assert_eq!(placings, [("2.", "3"), ("3.", "2"), ("4.", "1")]);
}

#[test]
fn a_team_is_placed_by_its_stars() {
    let sandbox = Sandbox::new();
    let coop = |orders_a_star: u32| {
        let mut rules = sandbox.run("rules potions").stdout.parse::<Value>().unwrap();
        rules["coop"]["orders_a_star"] = orders_a_star.into();
        rules["coop"]["lives"] = 99.into();
        sandbox.write("rules.json", rules.to_string());
        let arguments =
            "potions --rules rules.json --mode coop --players 2 --bots 1 --skill perfect";
        sandbox.play(arguments, &format!("{TO_THE_END};text")).remove(0)
    };
    assert_eq!(points(&coop(1), "Player 1"), "5");
    assert_eq!(points(&coop(99), "Player 1"), "6");
}

#[test]
fn the_playlist_seats_everyone_at_once() {
    let sandbox = Sandbox::new();
    let entries = ["coop", "versus"].map(|id| json!({"game": "potions", "id": id}));
    sandbox.write("saves/playlist.json", json!({"version": 1, "entries": entries}).to_string());
    let script = format!(
        "{NAME_THREE};tap Down;tap Return;tap Return;tap Return;text;{TO_THE_END};tap Return;wait 80;text"
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("potions/play", &["Anna", "Béla", "Cab", "Fill the orders together"]);
    screens[1].assert("evening/next", &["Next: PotionMixer: Versus"]);
}

#[test]
fn a_crew_that_does_not_suit_the_mode_is_a_wrong_call() {
    for (arguments, message) in [
        ("--mode tetris --players 2", "for one player"),
        ("--mode coop --players 1 --bots 0", "2 to 4 players"),
        ("--players 3 --bots 2", "not 5"),
        ("--mode chess", "normal, tetris, coop, versus"),
    ] {
        Sandbox::new().run(&format!("potions {arguments}")).assert_failed(2, message);
    }
}

#[test]
fn a_game_is_recorded_listed_and_watched_to_the_same_end() {
    let sandbox = Sandbox::new();
    let arguments = "potions --mode versus --players 1 --bots 2 --record game";
    let screens = sandbox.play(arguments, &format!("hold S;wait 20;release S;{TO_THE_END};text"));
    let winner = screens[0].text[0].as_str();
    assert!(winner.starts_with("Winner: Bot"), "{winner}");
    let summary = sandbox.run("replay game --verify").json();
    assert_eq!(summary[0]["ticks"], 135 + 120 * 60);
    assert_eq!(
        summary,
        sandbox.run("replay saves/potion-replays/match-0001.replay --verify").json()
    );

    let script = "tap Up;tap Up;tap Return;text;tap Return;wait 7400;text;tap Escape;text";
    let screens = sandbox.play("potions", script);
    screens[0].assert("potions/replays", &["Versus", "Bot 3"]);
    screens[1].assert("potions/replay", &[winner]);
    assert_eq!(screens[2].scene, "potions/replays");
    sandbox.play("replay game", "wait 200;text")[0].assert("potions/replay", &["Player 1", "1:59"]);
}
