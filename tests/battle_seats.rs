//! Two people in Heroes' Battle: each side's own device, and shopping unseen.

use serde_json::json;

use crate::battle::with_saved;
use crate::people::NAME_THREE;
use crate::support::Sandbox;

const FOR_TWO: &str = "tap Down;tap Down;tap Right;tap Right;tap Up;tap Up;tap Return";

/// Suggests an army, and places it.
fn get_ready(pad: &str) -> String {
    format!("tap {pad}:left_shoulder;tap {pad}:north;tap {pad}:north;wait 40")
}

/// Two archers who have each other in range, the left one first.
fn duel() -> Sandbox {
    let archers = |x| json!({"army": [{"unit": "archer", "count": 400, "at": [x, 0]}]});
    with_saved(&json!({"sides": [archers(0), archers(11)]}))
}

#[test]
fn each_shops_behind_a_hand_over_and_only_with_the_pad_that_took_the_seat() {
    let script = format!(
        "plug pad1;plug pad2;{FOR_TWO};text;tap pad1:south;tap pad2:left_shoulder;tap R;text;{};text;\
         tap pad1:south;text;tap pad2:south;tap pad1:left_shoulder;text;{};text",
        get_ready("pad1"),
        get_ready("pad2")
    );
    let screens = Sandbox::new().play("battle", &script);
    screens[0].assert("battle/handover", &["Blue, it is your turn to shop", "Red, look away!"]);
    screens[1].assert("battle/shop", &["Blue: raise an army", "Gold: 1,000"]);
    screens[2].assert("battle/handover", &["Red, it is your turn to shop", "Blue, look away!"]);
    assert!(screens[2].text.iter().all(|text| !text.contains(char::is_numeric)), "no army shows");
    assert_eq!(screens[3].scene, "battle/handover", "the first pad has a seat already");
    screens[4].assert("battle/shop", &["Red: raise an army", "Gold: 1,000"]);
    assert_eq!(screens[5].scene, "battle/fight");
}

#[test]
fn in_the_fight_a_side_answers_to_its_own_pad_alone() {
    let waits = |script: &str| {
        let script = format!("plug pad1;plug pad2;tap Return;wait 60;{script};tap L;text")
            .replace("north", "north;wait 99");
        duel().play("battle", &script)[0]
            .text
            .iter()
            .filter(|text| *text == "Archer waits.")
            .count()
    };
    assert_eq!(waits("tap pad1:north;tap pad1:north;tap pad1:north"), 1);
    assert_eq!(waits("tap pad1:north;tap pad2:north;tap pad2:north;tap Space"), 2);
    assert_eq!(waits("tap pad1:north;tap pad2:north;tap pad1:north;tap pad2:north"), 4);
}

#[test]
fn auto_battle_plays_only_the_side_that_asked_for_it() {
    let script = "plug pad1;plug pad2;tap Return;wait 60;tap pad1:north;wait 99;tap pad2:north;wait 99;\
                  tap pad1:right_trigger;wait 2000;text;tap pad2:dpad_down;tap pad2:north;wait 99;text";
    let screens = duel().play("battle", script);
    screens[0].assert("battle/fight", &["Round 2"]);
    screens[1].assert("battle/fight", &["Round 3", "Auto-battle"]);
}

#[test]
fn one_keyboard_or_one_pad_can_be_passed_between_them() {
    let keys = "tap Return;tap R;tap Space;tap Space;wait 40";
    let pad = format!("tap pad1:south;{}", get_ready("pad1"));
    for turn in [keys, &pad] {
        let screens =
            Sandbox::new().play("battle", &format!("plug pad1;{FOR_TWO};{turn};{turn};text"));
        assert_eq!(screens[0].scene, "battle/fight");
    }
}

#[test]
fn a_spare_pad_takes_over_the_side_whose_pad_is_unplugged() {
    let script = "plug pad1;plug pad2;tap Return;wait 60;tap pad1:north;wait 99;tap pad2:north;wait 99;unplug pad1;wait 60;text;\
                  plug pad3;tap pad3:south;wait 60;tap pad3:start;tap pad2:north;tap pad3:north;wait 99;tap L;text";
    let screens = duel().play("battle", script);
    assert_eq!(screens[0].scene, "battle/pause");
    assert_eq!(screens[1].text.iter().filter(|text| *text == "Archer waits.").count(), 3);
}

#[test]
fn those_who_have_joined_keep_their_devices_and_a_record_of_wins() {
    let (sandbox, keys) = (Sandbox::new(), "tap Return;tap R;tap Space;tap Space;wait 40");
    let script = format!(
        "{NAME_THREE};tap Right;tap Down;tap Return;{FOR_TWO};tap pad1:south;text;{keys};{keys};\
         wait 99;tap H;tap Up;tap Return;tap Down;tap Return;wait 300;text"
    );
    let screens = sandbox.play("", &script);
    screens[0]
        .assert("battle/handover", &["Anna, it is your turn", "Your side answers to: Keyboard"]);
    screens[1].assert("battle/result", &["Won 1 of 1", "Won 0 of 1"]);
}

#[test]
fn only_a_sides_own_pad_answers_its_question_of_surrender() {
    let script = "plug pad1;plug pad2;tap Return;wait 60;tap pad1:west;tap pad1:dpad_up;tap pad1:south;\
                  tap pad2:dpad_down;tap pad2:south;wait 300;text;tap pad1:dpad_down;tap pad1:south;wait 300;text";
    let screens = duel().play("battle", script);
    assert_eq!(screens[0].scene, "battle/surrender");
    screens[1].assert("battle/result", &["Red wins!", "Blue surrenders."]);
}

#[test]
fn the_other_pad_can_get_past_an_open_hero_panel_to_the_pause_menu() {
    let script = "plug pad1;plug pad2;tap Return;wait 60;tap pad1:west;tap pad2:east;text;\
                  tap pad2:start;text;tap pad2:start;text";
    let scenes: Vec<_> = duel().play("battle", script).into_iter().map(|one| one.scene).collect();
    assert_eq!(scenes, ["battle/hero", "battle/fight", "battle/pause"]);
}

#[test]
fn a_resumed_battle_keeps_its_seats_or_says_that_they_are_free() {
    let script = "plug pad1;plug pad2;tap Return;wait 60;text;tap pad1:north;wait 99;tap pad2:north;wait 99;\
                  tap pad1:start;tap pad1:dpad_up;tap pad1:south;tap pad1:dpad_down;tap pad1:south;wait 60;text;\
                  tap pad1:south;wait 99;tap pad2:north;wait 99;text;tap L;text";
    let screens = duel().play("battle", script);
    screens[0].assert("battle/fight", &["Blue: the first pad or keyboard to act"]);
    screens[1].assert("battle/setup", &["Resume"]);
    assert!(screens[2].scene == "battle/fight" && !screens[2].says("first pad"));
    assert_eq!(screens[3].text.iter().filter(|text| *text == "Archer waits.").count(), 2);
}

#[test]
fn another_device_can_call_off_a_battle_whose_player_has_walked_away() {
    for step in ["", "tap pad1:north;"] {
        let script = format!(
            "plug pad1;plug pad2;{FOR_TWO};tap pad1:south;tap pad1:left_shoulder;{step}tap pad2:east;text;\
             tap Escape;text;tap Down;tap Return;text;tap Return;tap Return;text"
        );
        let screens = Sandbox::new().play("battle", &script);
        assert!(["battle/shop", "battle/placing"].contains(&screens[0].scene.as_str()));
        screens[1].assert("battle/call-off", &["Both armies are remembered"]);
        assert_eq!(screens[2].scene, "battle/setup");
        assert!(screens[3].scene == "battle/shop" && !screens[3].says("Gold: 1,000"));
    }
}
