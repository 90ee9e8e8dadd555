//! The join screen, profiles and whose turn it is, through scripts.

use crate::support::{Sandbox, Screen};

const TO_JOIN: &str = "tap Left;tap Return";
/// Anna on the arrows and Béla on W A S D type their names, and Cab spells one with a pad.
pub(crate) const NAME_THREE: &str = "plug pad1;tap Left;tap Return;tap Return;tap Space;tap pad1:south;\
    tap Return;type Anna;tap Return;tap Space;type Béla;tap Return;\
    tap pad1:south;tap pad1:dpad_right;tap pad1:dpad_right;tap pad1:south;tap pad1:dpad_left;\
    tap pad1:dpad_left;tap pad1:south;tap pad1:dpad_right;tap pad1:south;tap pad1:dpad_up;tap pad1:south;\
    tap Return;tap Return;tap Return;tap Space;tap Space;tap Space;\
    tap pad1:south;tap pad1:south;tap pad1:south";
/// The same three pick their saved profiles.
pub(crate) const SEAT_THREE: &str = "plug pad1;tap Left;tap Return;tap Return;tap Right;tap Space;tap D;\
    tap pad1:south;tap pad1:dpad_right;tap Escape";
/// From the title screen, with a profile saved and nobody seated.
pub(crate) const TO_PROFILES: &str =
    "click 130 180;tap Return;tap Down;tap Down;tap Down;tap Down;tap Return";

#[track_caller]
pub(crate) fn figure<'a>(page: &'a Screen, game: &str, what: &str) -> &'a str {
    let block = page.text.iter().skip_while(|text| *text != game);
    block.skip_while(|text| *text != what).nth(1).unwrap_or_else(|| panic!("{page:?}"))
}

fn with_three() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.play("", NAME_THREE);
    sandbox
}

fn on_pad(buttons: &str) -> String {
    buttons.split_whitespace().map(|button| format!("tap pad1:{button};")).collect()
}

#[test]
fn every_game_leads_to_the_one_join_screen_and_back() {
    for (downs, scene) in
        ["ducks/lobby", "battle/setup", "quiz/menu", "potions/setup"].into_iter().enumerate()
    {
        let game = "dpad_down ".repeat(downs) + "south dpad_right";
        let script = format!("plug pad1;{};text;tap pad1:east;text;tap Tab;text", on_pad(&game));
        let scenes: Vec<_> =
            Sandbox::new().play("", &script).into_iter().map(|one| one.scene).collect();
        assert_eq!(scenes, ["people/join", scene, "people/join"]);
    }
}

#[test]
fn eight_join_at_once_and_no_two_are_one_colour() {
    let pads: String = (1..=5).map(|pad| format!("plug pad{pad};tap pad{pad}:south;")).collect();
    let all_turn = "hold Down;hold S;hold K;wait 1;release Down;release S;release K;wait 1;\
                    hold Right;hold D;hold L;wait 45;text";
    let script = format!("{TO_JOIN};tap Return;tap Space;tap U;tap Keypad 0;{pads}{all_turn}");
    let screen = &Sandbox::new().play("", &script)[0];
    let colours = "Yellow Blue Red Green White Pink Purple Teal Orange Brown".split(' ');
    assert_eq!(colours.filter(|colour| screen.says(colour)).count(), 8, "{screen:?}");
    assert!(screen.says("Player 8") && !screen.says("Pad 5"));
}

#[test]
fn there_are_sixteen_hats_and_the_choice_is_saved() {
    let sandbox = with_three();
    let script = format!(
        "{TO_JOIN};tap Return;tap Right;tap Return;tap Left;tap Return;{}",
        "tap Left;text;".repeat(17)
    );
    let mut screens: Vec<_> = sandbox.play("", &script).into_iter().map(|one| one.text).collect();
    screens.sort();
    screens.dedup();
    assert_eq!(screens.len(), 16);
    sandbox.play("", &format!("{TO_JOIN};tap Space;tap D;text"))[0]
        .assert("people/join", &["Anna", "Brown", "Shark"]);
}

#[test]
fn people_keep_their_seats_from_game_to_game_even_when_a_pad_goes_back() {
    let script = format!(
        "{SEAT_THREE};tap Right;tap Return;tap pad1:east;text;tap Up;tap Up;tap Up;tap Return;tap Return;\
         tap Escape;tap Up;tap Return;tap Down;tap Return;tap Escape;tap Up;tap Up;tap Up;tap Return;text;\
         tap Return;wait 140;tap Return;tap Space;wait 800;text"
    );
    let screens = with_three().play("", &script);
    screens[0].assert("arcade/title", &[]);
    screens[1].assert("ducks/lobby", &["Anna", "Béla", "Cab", "Pad 1"]);
    screens[2].assert("ducks/round-result", &["Cab wins"]);
}

#[test]
fn a_replay_has_the_names_and_a_bad_one_is_refused() {
    let sandbox = with_three();
    sandbox.play("", &format!("{SEAT_THREE};tap Right;tap Return;tap Return;wait 140;tap Space;tap pad1:south;wait 800"));
    let file = "saves/replays/match-0001.replay";
    sandbox.play(&format!("replay {file}"), "wait 20;text")[0]
        .assert("ducks/replay", &["Anna", "Béla", "Cab"]);
    let whole = sandbox.run(&format!("check --dump {file}")).stdout;
    for (good, bad, cause) in [
        ("\"Anna\"", r#""A\u001b[2J""#, "expected a name"),
        ("\"hat\":1", "\"hat\":23", "no hat 23"),
    ] {
        sandbox.write("bad.replay", whole.replace(good, bad));
        sandbox.run("replay bad.replay --verify").assert_failed(1, cause);
    }
}

#[test]
fn a_name_stays_text_is_one_persons_and_has_its_limits() {
    let sandbox = with_three();
    let name = |typed: &str| format!("tap S;tap Space;type {typed};tap Return;text;");
    let script = format!(
        "{TO_JOIN};tap Return;tap Right;tap Space;{}tap Escape;tap W;{}tap W;tap W;{}tap W;tap W;{}",
        name("ANNA"),
        name("béla"),
        name("{ $x }\"\u{202e}"),
        name("iiiiiiiiiiiiiiiii"),
    );
    let screens = sandbox.play("", &script);
    assert!(screens[0].says("Anna is in another seat already"));
    assert!(screens[1].says("Béla") && !screens[1].says("béla"));
    assert!(screens[2].text.contains(&"{ $x }\"".into()));
    assert!(screens[3].text.contains(&"i".repeat(12)));
}

#[test]
fn two_buttons_rename_and_delete_a_profile() {
    let sandbox = with_three();
    let to_page = "dpad_left south south dpad_right dpad_down dpad_down dpad_down dpad_down south";
    let rename = "dpad_down south east east east dpad_down south dpad_up south";
    let delete = "dpad_right dpad_down south dpad_down south";
    let script =
        format!("plug pad1;{}{}text;{}text", on_pad(to_page), on_pad(rename), on_pad(delete));
    let screens = sandbox.play("", &script);
    screens[0].assert("people/profile", &["Aa"]);
    screens[1].assert("people/join", &["Aa"]);
    let screens = sandbox.play("", &format!("{TO_PROFILES};text;tap Right;text"));
    screens[0].assert("people/profile", &["Aa", "1 / 2"]);
    screens[1].assert("people/profile", &["Cab"]);
}

#[test]
fn the_mouse_alone_joins_names_and_dresses() {
    let script = "click 130 180;click 240 100;click 270 68;click 175 95;click 186 95;click 260 168;\
                  point 270 106;click 308 106;text;click 270 168;text";
    let screens = Sandbox::new().play("", script);
    screens[0].assert("people/join", &["Ab", "WASD", "Chef"]);
    screens[1].assert("arcade/title", &[]);
}

#[test]
fn bindings_follow_the_person_to_other_keys_and_other_pads() {
    let sandbox = with_three();
    let to_bomb = "tap Right;tap Up;tap Up;tap Return;tap Up;tap Up;tap Up;tap Return;tap Down;tap Down;tap Down;tap Down";
    let script = format!(
        "{SEAT_THREE};{to_bomb};tap Return;tap Right Ctrl;tap Left;tap Return;tap pad1:north;text"
    );
    sandbox.play("", &script)[0]
        .assert("arcade/controls", &["Anna: keys", "Cab: pad", "Right Ctrl"]);

    // Now Anna has W A S D, Cab another pad, and a guest the arrows.
    let script = format!(
        "plug pad2;{TO_JOIN};tap Return;tap Space;tap D;tap pad2:south;tap pad2:dpad_left;tap Escape;\
         tap Right;tap Return;tap Return;wait 140;tap Space;tap pad2:south;wait 800;text;\
         tap Right Ctrl;tap pad2:north;wait 800;text"
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("ducks/round", &["Enter", "Right Ctrl"]);
    screens[1].assert("ducks/round-result", &["Player 1 wins"]);
    assert!(!sandbox.play("ducks --players 2", "text")[0].says("Right Ctrl"));

    // With the arrows free, she gets the whole of her own set back.
    let script = format!(
        "{TO_JOIN};tap Space;tap D;text;tap Escape;tap Right;tap Return;tap Right Ctrl;text"
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("people/join", &["↑←↓→", "Right Ctrl"]);
    screens[1].assert("ducks/round", &["Anna", "↑←↓→", "Right Ctrl"]);
}

#[test]
fn turns_go_round_unless_someone_is_picked() {
    let a_game = "tap Return;wait 9000;text";
    let script = format!(
        "{SEAT_THREE};tap Right;tap Up;tap Up;tap Up;tap Return;{a_game};tap Tab;tap Right;tap Return;{a_game};{a_game}"
    );
    let screens = with_three().play("", &script);
    screens[0].assert("potions/game-over", &["Game over, Anna", "Béla’s turn"]);
    screens[1].assert("potions/game-over", &["Game over, Cab", "Béla’s turn"]);
    screens[2].assert("potions/game-over", &["Game over, Béla", "Anna’s turn"]);
}

#[test]
fn an_evening_goes_on_where_nothing_can_be_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("saves", "a file where the folder should be");
    let script = format!(
        "{NAME_THREE};tap Right;tap Up;tap Up;tap Up;tap Return;tap Return;wait 9000;tap Escape;text"
    );
    sandbox.play("", &script)[0].assert("evening/score", &["Anna"]);
}

#[test]
fn someones_own_keys_never_collide_with_anothers() {
    let sandbox = with_three();
    let to_up = "tap Up;tap Up;tap Return;tap Up;tap Up;tap Up;tap Return";
    let as_anna = format!("{TO_JOIN};tap Return;tap Right;tap Escape;tap Right");
    sandbox.play("", &format!("{as_anna};{to_up};tap Return;tap T"));
    // While she is away, the second set of keys takes her T.
    sandbox.play("", &format!("{to_up};tap Right;tap Return;tap T"));
    let script =
        format!("{as_anna};{to_up};text;tap Up;tap Up;tap Return;tap Down;tap Return;text");
    let ups = |screen: &Screen| -> String {
        screen
            .text
            .iter()
            .filter(|text| ["↑", "T", "W"].contains(&text.as_str()))
            .take(2)
            .cloned()
            .collect()
    };
    assert_eq!(sandbox.play("", &script).iter().map(ups).collect::<Vec<_>>(), ["T↑", "↑W"]);
}

#[test]
fn on_a_cabinet_two_sticks_spell_their_names_at_once() {
    let script = "tap Left;tap Left Ctrl;tap Left Ctrl;tap Space;tap Left Ctrl;tap Space;\
                  tap Right;tap S;tap Left Ctrl;tap Space;tap Up;tap W;tap W;tap Left Ctrl;tap Space;text";
    let screen = &Sandbox::new().play("--arcade", script)[0];
    assert!(
        ["B", "N", "Yellow", "Blue"].iter().all(|text| screen.text.contains(&text.to_string())),
        "{screen:?}"
    );
}

#[test]
fn neither_mashing_back_nor_one_escape_ends_a_name_that_is_being_spelt() {
    let presses = on_pad(&format!("dpad_left south south south south south {}", "east ".repeat(8)));
    let screens =
        Sandbox::new().play("", &format!("plug pad1;{presses}tap Escape;text;tap Escape;text"));
    screens[0].assert("people/join", &["Your name", "Someone is still spelling"]);
    screens[1].assert("arcade/title", &[]);
}

#[test]
fn one_bad_value_costs_only_itself() {
    let sandbox = Sandbox::new();
    let profiles = r#"[{"name": "Anna", "colour": "black", "hat": 17, "figures": {"ducks": {"won": 7}}},
                       {"name": "far too long a name"}, {"name": "Béla", "colour": "red", "hat": 2}]"#;
    sandbox.write("saves/profiles.json", format!(r#"{{"version": 1, "profiles": {profiles}}}"#));
    let page = &sandbox.play("", &format!("{TO_PROFILES};text"))[0];
    page.assert("people/profile", &["Anna", "1 / 2"]);
    assert_eq!(figure(page, "Explo-Ducks", "Won"), "7");
}
