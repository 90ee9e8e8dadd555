//! The arcade's own screens, played through scripts.

use crate::support::{Run, Sandbox};

const TO_OPTIONS: &str = "tap Up;tap Up;tap Return";
const TO_CONTROLS: &str = "tap Up;tap Up;tap Return;tap Up;tap Up;tap Up;tap Return";
const TO_BOMB_ROW: &str = "tap Down;tap Down;tap Down;tap Down";
/// Long enough for a countdown, or for a bomb and the end of the round.
const COUNTDOWN: &str = "wait 140";
const ENDING: &str = "wait 800";

#[test]
fn the_launcher_lists_the_games_that_exist_and_quits() {
    let screens = Sandbox::new().play("", "text;tap Escape;text;tap Return;text");
    assert_eq!(
        screens[0].text[..6],
        ["Explo-Ducks", "Heroes’ Battle", "Millionaire", "PotionMixer", "Options", "Quit"]
    );
    assert_eq!(screens.len(), 2, "Esc moves to Quit, and Enter then ends the program");
}

#[test]
fn the_language_follows_the_locale_until_one_is_chosen() {
    let sandbox = Sandbox::new();
    let title_in = |locale| {
        let mut command = sandbox.write("text", "text").command("--script text --saves saves");
        Run::of(command.env("LANG", locale)).stdout
    };
    assert!(
        title_in("hu_HU.UTF-8").contains("Beállítások") && title_in("hr_HR").contains("Postavke")
    );
    assert!(title_in("de_DE.UTF-8").contains("Options"));
    sandbox.play("", &format!("{TO_OPTIONS};tap Down;tap Down;tap Down;tap Left"));
    assert!(title_in("hu_HU.UTF-8").contains("Postavke"));
}

#[test]
fn hints_are_for_the_device_used_last() {
    let screens =
        Sandbox::new().play("ducks --players 2", "plug pad1;tap pad1:west;text;tap Tab;text");
    assert!(screens[0].says("Start") && !screens[0].says("Esc"));
    assert!(screens[1].says("Esc") && !screens[1].says("Start"));
}

#[test]
fn a_rebound_key_works_at_the_next_start_and_the_old_one_does_not() {
    let sandbox = Sandbox::new();
    sandbox.play("", &format!("{TO_CONTROLS};{TO_BOMB_ROW};tap Return;tap Right Ctrl"));
    let script = format!("{COUNTDOWN};tap Return;{ENDING};text;tap Right Ctrl;{ENDING};text");
    let screens = sandbox.play("ducks --players 2", &script);
    screens[0].assert("ducks/round", &["Right Ctrl"]);
    screens[1].assert("ducks/round-result", &["Player 2 wins"]);
}

#[test]
fn a_taken_key_is_caught_and_can_be_swapped_and_the_defaults_come_back() {
    let script = format!(
        "{TO_CONTROLS};text;tap Return;tap W;text;tap Return;text;tap Return;tap W;tap Down;tap Return;text;\
         tap Up;tap Up;tap Return;tap Down;tap Return;text"
    );
    let screens = Sandbox::new().play("", &script);
    let first_row = |index: usize| {
        screens[index]
            .text
            .iter()
            .filter(|text| ["↑", "W"].contains(&text.as_str()))
            .take(2)
            .cloned()
            .collect::<String>()
    };
    screens[1].assert("arcade/key-taken", &["W is already taken (Keyboard 2: Up)"]);
    assert_eq!([0, 2, 3, 4].map(first_row), ["↑W", "↑W", "W↑", "↑W"]);
}

#[test]
fn the_pause_and_fullscreen_keys_cannot_be_bound() {
    let script = format!("{TO_CONTROLS};text;tap Return;tap F11;tap Left Alt;text;tap Escape;text");
    let screens = Sandbox::new().play("", &script);
    screens[1].assert("arcade/rebind", &["Left Alt has a job of its own"]);
    assert_eq!(screens[2], screens[0]);
}

#[test]
fn the_key_test_counts_what_is_held_together() {
    let script = format!(
        "{TO_CONTROLS};tap Up;tap Up;tap Up;tap Return;hold Q;hold Return;hold Up;wait 1;release Up;wait 1;text"
    );
    Sandbox::new().play("", &script)[0]
        .assert("arcade/key-test", &["Held now: 2", "Most at once: 3", "Q"]);
}

#[test]
fn a_pad_alone_reaches_every_screen_and_leaves_it_again() {
    let steps = [
        ("dpad_up dpad_up south", "arcade/options"),
        ("stick_up stick_up south", "arcade/controls"),
        ("south", "arcade/rebind"),
        ("start dpad_up dpad_up south", "arcade/defaults"),
        ("east dpad_up south", "arcade/key-test"),
        ("start east east dpad_down dpad_down south", "ducks/lobby"),
        ("south south", "ducks/round"),
        ("start", "ducks/pause"),
        ("dpad_down south", "ducks/help"),
        ("east dpad_up dpad_up south", "ducks/quit"),
        ("dpad_down south east east", "arcade/title"),
    ];
    let script = steps.map(|(buttons, _)| {
        buttons.split(' ').map(|button| format!("tap pad1:{button};")).collect::<String>() + "text;"
    });
    let screens = Sandbox::new().play("", &format!("plug pad1;{}", script.concat()));
    assert_eq!(
        screens.iter().map(|screen| screen.scene.as_str()).collect::<Vec<_>>(),
        steps.map(|(_, scene)| scene)
    );
}

#[test]
fn pausing_stops_the_clock_and_quitting_asks_first() {
    let script = format!(
        "{COUNTDOWN};tap Space;tap Escape;{ENDING};text;tap Up;tap Return;text;tap Return;text;tap Escape;text;\
         tap Escape;tap Up;tap Return;tap Down;tap Return;text"
    );
    let scenes: Vec<_> = Sandbox::new()
        .play("ducks --players 2", &script)
        .into_iter()
        .map(|screen| screen.scene)
        .collect();
    assert_eq!(scenes, ["ducks/pause", "ducks/quit", "ducks/pause", "ducks/round", "arcade/title"]);
}

#[test]
fn the_key_that_resumes_lays_no_bomb() {
    let script = format!("{COUNTDOWN};tap Escape;hold Return;{ENDING};text");
    Sandbox::new().play("ducks --players 2", &script)[0].assert("ducks/round", &[]);
}

#[test]
fn losing_a_seated_pad_pauses_and_it_gets_its_own_seat_back() {
    let script = format!(
        "plug pad1;plug pad2;plug pad3;{COUNTDOWN};unplug pad3;wait 1;text;unplug pad2;unplug pad1;wait 1;text;\
         plug pad2;plug pad1;wait 1;text;tap pad1:start;tap pad2:south;{ENDING};text"
    );
    let screens = Sandbox::new().play("ducks --players 2", &script);
    screens[0].assert("ducks/round", &[]);
    screens[1].assert("ducks/pause", &["Player 1’s gamepad is unplugged"]);
    assert!(!screens[2].says("unplugged"));
    screens[3].assert("ducks/round-result", &["Player 1 wins"]);
}

#[test]
fn presses_meant_for_the_game_do_not_work_the_pause_menu() {
    let script = format!(
        "plug pad1;{COUNTDOWN};hold S;wait 30;unplug pad1;wait 1;tap Space;wait 60;text;tap Return;text"
    );
    let screens = Sandbox::new().play("ducks --players 2", &script);
    assert_eq!([&screens[0].scene, &screens[1].scene], ["ducks/pause", "ducks/round"]);
}

#[test]
fn an_idle_title_screen_shows_bots_playing_until_a_press() {
    let sandbox = Sandbox::new();
    let screens =
        sandbox.play("", "wait 1100;tap Tab;wait 1100;text;wait 200;text;tap Return;text");
    screens[0].assert("arcade/title", &[]);
    screens[1].assert("ducks/demo", &["Bot 1", "Demo"]);
    screens[2].assert("arcade/title", &[]);
    assert!(!sandbox.path("saves/replays").exists());
}

#[test]
fn a_spare_pad_can_take_over_from_a_lost_one() {
    let script = format!(
        "plug pad1;{COUNTDOWN};unplug pad1;wait 1;plug pad2;tap pad2:south;text;tap pad2:start;tap pad2:south;{ENDING};text"
    );
    let screens = Sandbox::new().play("ducks --players 2", &script);
    assert!(screens[0].scene == "ducks/pause" && !screens[0].says("unplugged"), "{screens:?}");
    screens[1].assert("ducks/round-result", &["Player 2 wins"]);
}
