//! Each pad's own buttons, the battle's and the editor's keys, and joysticks with no mapping.

use crate::support::Sandbox;

const TO_OPTIONS: &str = "tap Up;tap Up;tap Return";
const TO_DUCKS_BOMB_ON_A_PAD: &str =
    "tap Up;tap Up;tap Up;tap Return;tap Down;tap Down;tap Down;tap Down;tap Left";
const TO_BATTLE: &str = "tap Up;tap Up;tap Up;tap Right;tap Return";
const TO_EDITOR: &str = "tap Up;tap Up;tap Right;tap Return";

/// Whether that press lays a bomb, which then kills a duck and ends the round.
fn lays_a_bomb(sandbox: &Sandbox, press: &str) -> bool {
    let script = format!("plug pad1;plug pad2;wait 140;tap {press};wait 450;text");
    sandbox.play("ducks --wins 1 --level duel", &script)[0].scene != "ducks/round"
}

#[test]
fn a_binding_is_for_the_pad_that_was_pressed_and_holds_at_the_next_start() {
    let sandbox = Sandbox::new();
    let script = format!(
        "plug pad1;plug pad2;{TO_OPTIONS};{TO_DUCKS_BOMB_ON_A_PAD};text;tap Return;tap pad2:north;text"
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("arcade/controls", &["Pad 1", "Each pad has its own"]);
    screens[1].assert("arcade/controls", &["Pad 2"]);
    let presses = ["pad1:south", "pad1:north", "pad2:south", "pad2:north"];
    assert_eq!(presses.map(|press| lays_a_bomb(&sandbox, press)), [true, false, false, true]);
}

#[test]
fn what_the_first_release_saved_for_all_pads_holds_for_each() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "saves/settings.json",
        r#"{"version": 1, "controls": {"ducks": {"pad": {"bomb": "west"}}}}"#,
    );
    sandbox.play(
        "",
        &format!(
            "plug pad1;{TO_OPTIONS};{TO_DUCKS_BOMB_ON_A_PAD};tap Down;tap Return;tap pad1:north"
        ),
    );
    let presses = ["pad1:south", "pad1:west", "pad2:west"];
    assert_eq!(presses.map(|press| lays_a_bomb(&sandbox, press)), [false, true, true]);
}

#[test]
fn the_battles_keys_are_rebound_and_its_cursor_keeps_its_own() {
    let sandbox = Sandbox::new();
    let screens = sandbox
        .play("", &format!("{TO_OPTIONS};{TO_BATTLE};tap Return;tap Return;text;tap W;text;tap J"));
    screens[0].assert("arcade/rebind", &["Enter has a job of its own"]);
    screens[1].assert("arcade/rebind", &["W has a job of its own"]);
    let screens = sandbox
        .play("battle", "tap Return;tap R;tap Space;tap Space;wait 400;tap H;text;tap J;text");
    assert!(screens[0].scene == "battle/fight" && screens[0].text.contains(&"J".into()));
    assert_eq!(screens[1].scene, "battle/hero");
}

#[test]
fn two_actions_that_share_a_button_are_swapped_together() {
    let sandbox = Sandbox::new();
    sandbox.play("", &format!("plug pad1;{TO_OPTIONS};{TO_BATTLE};tap Right;tap Return;tap pad1:left_shoulder;tap Down;tap Return"));
    let settings: serde_json::Value = sandbox.read("saves/settings.json").parse().unwrap();
    let own = settings["controls"]["battle"]["pads"].as_object().unwrap().values().next().unwrap();
    assert_eq!(
        *own,
        serde_json::json!({"hero": "left_shoulder", "speed": "west", "suggest": "west", "sell": "left_shoulder"})
    );
}

#[test]
fn the_editors_keys_are_rebound() {
    let sandbox = Sandbox::new();
    sandbox.play(
        "",
        &format!("{TO_OPTIONS};{TO_EDITOR};tap Down;tap Down;tap Down;tap Return;tap Space"),
    );
    let screens = sandbox.play("edit", "tap M;text;tap Space;text");
    screens[0].assert("ducks/editor", &["No mirror", "Space"]);
    screens[1].assert("ducks/editor", &["Mirror sides"]);
    assert!(!sandbox.path("saves/editor-draft.json").exists(), "Space no longer paints");
}

#[test]
fn an_unknown_joystick_is_announced_set_up_by_itself_and_remembered() {
    let sandbox = Sandbox::new();
    let taps = |parts: &str| {
        parts.split(' ').map(|part| format!("tap joystick1:{part};")).collect::<String>()
    };
    let script = format!(
        "plug joystick1;wait 1;text;{}text;{}text;{}text;wait 30;{}text",
        taps("b0"),
        taps("-a1 +a1 -a0 -a0"),
        taps("+a0 b2 b1 b2 b2 b2 b2 b2 b2 b2 b2 b2"),
        taps("b2 b2"),
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("arcade/title", &["“joystick1” is not a known gamepad"]);
    screens[1].assert("arcade/joystick", &["1 of 14", "Up"]);
    screens[2].assert("arcade/joystick", &["4 of 14", "has a job already"]);
    screens[3].assert("arcade/title", &["The joystick is ready"]);
    screens[4].assert("ducks/lobby", &["Pad 1"]);

    let again = sandbox.play(
        "",
        &format!(
            "plug joystick1;{}text;{}text",
            taps("-a1 -a1 b2"),
            taps("-a1 -a1 -a1 -a1 +a0 +a1 +a1 b2")
        ),
    );
    assert!(again[0].says("Set up a joystick") && !again[0].says("not a known"));
    again[1].assert("arcade/joystick", &["1 of 14"]);
}

#[test]
fn a_joystick_with_two_buttons_pauses_by_holding_both_and_gets_out_of_a_rebinding() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/settings.json", include_str!("fixtures/settings-1-pads.json"));
    let script =
        "plug joystick1;wait 20;hold joystick1:b1;hold joystick1:b2;wait 50;text;wait 10;text";
    let screens = sandbox.play("ducks --wins 1", script);
    assert_eq!([&screens[0].scene, &screens[1].scene], ["ducks/round", "ducks/pause"]);
    let screens = sandbox.play(
        "",
        &format!("plug joystick1;{TO_OPTIONS};{TO_BATTLE};tap Return;text;tap joystick1:b1;text"),
    );
    assert_eq!([&screens[0].scene, &screens[1].scene], ["arcade/rebind", "arcade/controls"]);
}

#[test]
fn a_joysticks_set_up_interrupts_no_match_and_can_be_left() {
    let script = "plug joystick1;wait 200;tap joystick1:b0;text;tap Escape;tap joystick1:b0;text;\
                  tap Escape;tap joystick1:-a0;text;tap joystick1:b0;text;tap joystick1:b1;unplug joystick1;wait 1;text";
    let sandbox = Sandbox::new();
    let scenes: Vec<_> =
        sandbox.play("ducks --wins 1", script).into_iter().map(|screen| screen.scene).collect();
    assert_eq!(
        scenes,
        ["ducks/round", "arcade/joystick", "ducks/pause", "arcade/joystick", "ducks/pause"]
    );
    assert!(!sandbox.path("saves/settings.json").exists());
}

#[test]
fn a_joysticks_set_up_that_is_left_alone_warns_and_closes() {
    let script =
        "plug joystick1;tap joystick1:b0;wait 1100;tap joystick1:b0;wait 1100;text;wait 110;text";
    let sandbox = Sandbox::new();
    let screens = sandbox.play("", script);
    screens[0].assert("arcade/joystick", &["closes in 2 s"]);
    assert_eq!(screens[1].scene, "arcade/title");
    assert!(!sandbox.path("saves/settings.json").exists());
}

#[test]
fn the_controls_open_on_the_column_of_the_device_that_opened_them() {
    let script =
        |press| format!("plug pad1;{TO_OPTIONS};tap Up;tap Up;tap Up;tap {press};tap {press};text");
    let rebinding = |press| Sandbox::new().play("", &script(press)).remove(0);
    rebinding("Return").assert("arcade/rebind", &["Keyboard 1: Up"]);
    rebinding("pad1:south").assert("arcade/rebind", &["Pad 1: Up"]);
}

#[test]
fn the_mouse_finds_the_editors_keys() {
    let script = format!("{TO_OPTIONS};wait 30;click 460 272;wait 30;click 260 120;text");
    Sandbox::new().play("", &script)[0].assert("arcade/rebind", &["Keyboard: Fill"]);
}

#[test]
fn saved_pads_and_joysticks_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/settings.json", include_str!("fixtures/settings-1-pads.json"));
    assert_eq!(
        ["pad2:south", "pad2:north"].map(|press| lays_a_bomb(&sandbox, press)),
        [false, true]
    );
    assert_eq!(sandbox.play("", "plug joystick1;tap joystick1:b2;text")[0].scene, "ducks/lobby");
}
