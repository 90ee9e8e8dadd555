//! Explo-Ducks through its real scenes.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::support::{Sandbox, read_png};

const COUNTDOWN: &str = "wait 140";
const ENDING: &str = "wait 800";

#[test]
fn three_presses_lead_to_a_round_whose_countdown_marks_who_is_who() {
    let screens = Sandbox::new()
        .play("", "tap Return;tap Return;tap Return;wait 20;text;wait 170;hold Down;wait 9;text");
    screens[0].assert("ducks/round", &["Round 1", "P1", "Bot 2", "Bot 4"]);
    assert!(!screens[1].says("P1"));
}

#[test]
fn its_own_options_skip_the_set_up_screen_and_the_common_ones_do_not() {
    for (arguments, scene) in [
        ("ducks --mute", "ducks/lobby"),
        ("ducks --wins 2", "ducks/round"),
        ("ducks --level Moat", "ducks/round"),
    ] {
        Sandbox::new().play(arguments, "text")[0].assert(scene, &[]);
    }
}

#[test]
fn a_match_runs_through_wins_and_draws_to_the_final_result_and_a_rematch_is_one_press() {
    let round = |keys: &str| format!("{COUNTDOWN};{keys};{ENDING};text;tap Return;");
    let script = [
        round("tap Space"),
        round("tap Space;tap Return"),
        round("tap Return"),
        round("tap Space"),
    ];
    let screens = Sandbox::new().play("ducks --wins 2", &(script.concat() + "text"));
    screens[0].assert("ducks/round-result", &["Player 1 wins the round!", "1 win", "0 wins"]);
    screens[1].assert("ducks/round-result", &["A draw", "1 win", "0 wins"]);
    screens[2].assert("ducks/round-result", &["Player 2 wins the round!"]);
    screens[3].assert("ducks/final-result", &["Player 1 wins the match!", "2 wins", "1 win"]);
    screens[4].assert("ducks/round", &["Round 1"]);
}

#[test]
fn the_lobby_seats_eight_and_moves_to_an_arena_with_room_for_them() {
    let pads: String = (1..=5).map(|pad| format!("plug pad{pad};tap pad{pad}:south;")).collect();
    let script = format!(
        "tap Return;tap Space;tap U;tap Keypad 0;text;{pads}text;tap E;text;wait 30;tap Space;wait 30;tap Space;text"
    );
    let screens = Sandbox::new().play("ducks", &script);
    screens[0].assert("ducks/lobby", &["Pond", "Player 4"]);
    screens[1].assert("ducks/lobby", &["Reed Beds", "Player 8", "Pad 4"]);
    assert!(!screens[1].says("Pad 5") && !screens[2].says("Player 2"));
    screens[3].assert("ducks/round", &["P8"]);
}

#[test]
fn alt_enter_lays_no_bomb() {
    let script = format!("{COUNTDOWN};hold Left Alt;tap Return;release Left Alt;{ENDING};text");
    Sandbox::new().play("ducks --players 2", &script)[0].assert("ducks/round", &[]);
}

fn crop(shot: &[u8], across: Range<usize>, down: Range<usize>) -> Vec<u8> {
    down.flat_map(|y| &shot[3 * (640 * y + across.start)..3 * (640 * y + across.end)])
        .copied()
        .collect()
}

/// Player 1 bombs a box, which holds `item`, and walks onto it. Returns a shot after each wait.
fn shots_after_picking_up(item: &str, more_rules: &str, waits: &[u32]) -> Vec<Vec<u8>> {
    let sandbox = Sandbox::new();
    let level = serde_json::json!({"name": "t", "tiles": ["#######", "#..x#2#", "#1#####", "###"]});
    sandbox.write("level", level.to_string());
    // At one pace and with no key pressed, only `auto_bombs` does anything, and not at once.
    sandbox.write("rules", format!(r#"{{"item_percent": 100, "item_weights": {{"{item}": 1}}, "slow_ticks": 16, "fuse_ticks": 60{more_rules}}}"#));
    sandbox.write("saves/settings.json", r#"{"version": 1, "flashes": false}"#);
    let walk = |key: &str, ticks: u32| format!("hold {key};wait {ticks};release {key};");
    let bomb = [
        walk("Up", 16),
        walk("Right", 16),
        "tap Return;".into(),
        walk("Left", 16),
        walk("Down", 16),
    ];
    let fetch = ["wait 100;".into(), walk("Up", 16), walk("Right", 24)];
    let shots: String =
        waits.iter().enumerate().map(|(n, wait)| format!("wait {wait};shot {n}.png;")).collect();
    sandbox.play(
        "ducks --level level --rules rules",
        &format!("{COUNTDOWN};{}{}{shots}", bomb.concat(), fetch.concat()),
    );
    (0..waits.len()).map(|n| read_png(sandbox.path(&format!("{n}.png"))).1).collect()
}

#[test]
fn nothing_on_screen_says_which_curse_was_picked_up() {
    let [slow, short_reach, no_bombs, auto_bombs, skates] =
        ["slow", "short_reach", "no_bombs", "auto_bombs", "skates"]
            .map(|item| shots_after_picking_up(item, "", &[0, 10, 200]));
    assert!(slow == short_reach && slow == no_bombs && slow[0] == auto_bombs[0] && slow != skates);
}

#[test]
fn invincible_and_ghost_show_on_the_duck_and_differently_near_their_end_even_without_flashes() {
    let shots = |item, rules: &str| shots_after_picking_up(item, rules, &[355, 10]);
    for item in ["invincible", "ghost"] {
        let (usual, unwarned) = (shots(item, ""), shots(item, ", \"warning_ticks\": 0"));
        let over = shots(item, &format!(", \"{item}_ticks\": 300"));
        let arena = |shot: &[u8]| crop(shot, 240..400, 133..233);
        assert!(arena(&usual[0]) != arena(&over[0]), "{item} shows");
        assert!(usual[0] == unwarned[0] && usual[1] != unwarned[1], "{item} shows its end");
    }
}

#[test]
fn the_shake_leaves_the_portraits_still_and_can_be_switched_off() {
    let shots = |shake: bool| {
        let sandbox = Sandbox::new();
        sandbox.write("saves/settings.json", format!("{{\"version\": 1, \"shake\": {shake}}}"));
        sandbox
            .play("ducks --players 2", &format!("{COUNTDOWN};tap Return;wait 151;shot blast.png"));
        read_png(sandbox.path("blast.png")).1
    };
    let (shaken, still) = (shots(true), shots(false));
    let card = |shot: &[u8]| crop(shot, 160..284, 2..24);
    assert!(shaken != still && card(&shaken) == card(&still));
    assert_eq!(still.len(), 640 * 360 * 3);
    assert!(
        still.chunks(3).collect::<BTreeSet<_>>().len() <= 48,
        "a frame stays inside the palette"
    );
}
