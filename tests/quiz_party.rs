//! Millionaire's party through the window's real scenes.

use serde_json::Value;

use crate::support::Sandbox;
use crate::support::quiz_files::with_questions;

const PARTY: &str = "quiz --mode party --rules short.json";
/// The arrows, W A S D and a pad sit down, in place of two of the three bots; the third is sent away.
const THREE_PEOPLE: &str =
    "plug pad1;tap Return;tap Space;tap pad1:south;click 235 180;click 235 180;click 100 228";
const TO_THE_ANSWERS: &str = "wait 520";

/// One question whose answer is to the right, and then one whose order is left, up, down, right.
fn short_party() -> Sandbox {
    let sandbox = with_questions();
    sandbox.write("short.json", include_str!("fixtures/quiz-rules-1.json"));
    sandbox
}

#[test]
fn keyboards_and_pads_answer_at_once_and_the_placings_go_to_the_evening() {
    let sandbox = short_party();
    let script = format!(
        "{THREE_PEOPLE};{TO_THE_ANSWERS};tap pad1:east;wait 300;tap Right;tap W;wait 100;text;wait 700;\
         tap Up;tap Return;tap Left;tap Up;tap Down;tap Right;tap A;tap W;tap D;tap S;wait 1100;text"
    );
    let screens = sandbox.play(PARTY, &script);
    screens[0].assert("quiz/party-verdict", &["The fastest: Player 3"]);
    screens[1].assert("quiz/party-result", &["Player 1 wins!", "Rematch", "Tonight"]);
    let evening: Value = serde_json::from_str(&sandbox.read("saves/evening.json")).unwrap();
    let entries = evening["matches"][0]["entries"].as_array().unwrap();
    let scores: Vec<_> = entries.iter().map(|entry| entry["score"].as_u64().unwrap()).collect();
    assert_eq!(scores, [1700, 200, 980]);
}

#[test]
fn what_anyone_has_picked_shows_nowhere_before_the_verdict() {
    let frame = |key: &str| {
        let sandbox = short_party();
        let script =
            format!("{THREE_PEOPLE};{TO_THE_ANSWERS};tap {key};wait 10;shot frame.png;text");
        assert_eq!(sandbox.play(PARTY, &script)[0].scene, "quiz/party-question");
        std::fs::read(sandbox.path("frame.png")).unwrap()
    };
    assert!(["Right", "Down", "Left"].iter().all(|key| frame(key) == frame("Up")));
    assert_ne!(frame("Up"), frame("F"));
}

#[test]
fn someone_alone_plays_bots_with_the_mouse_and_they_take_places_but_no_points() {
    let sandbox = short_party();
    let script = format!(
        "click 300 228;text;click 100 228;{TO_THE_ANSWERS};click 450 280;wait 620;text;wait 2000;text"
    );
    let screens = sandbox.play(PARTY, &script);
    screens[0].assert("quiz/party-setup", &["Player 1", "Bot 2", "Bot 3", "Bot 4"]);
    assert_eq!(screens[2].scene, "quiz/party-result");
    let evening: Value = serde_json::from_str(&sandbox.read("saves/evening.json")).unwrap();
    let (entries, rivals) = (&evening["matches"][0]["entries"], &evening["matches"][0]["rivals"]);
    assert_eq!([entries, rivals].map(|list| list.as_array().unwrap().len()), [1, 3]);
    assert_eq!(entries[0]["deeds"]["right_answers"], 1);
}

#[test]
fn it_takes_two_and_a_bot_can_have_any_seat() {
    let no_bots = ["105", "170", "235"].map(|x| format!("click {x} 180;click {x} 180;")).concat();
    let script = format!("tap Return;{no_bots}click 100 228;text;click 495 180;click 100 228;text");
    let screens = short_party().play(PARTY, &script);
    screens[0].assert("quiz/party-setup", &["It takes two"]);
    screens[1].assert("quiz/party-round", &["Player 1", "Bot 8"]);
}

#[test]
fn a_pause_hides_the_question_and_stops_the_clock_and_a_party_that_is_quit_uses_up_its_questions() {
    let sandbox = short_party();
    let script = format!(
        "{THREE_PEOPLE};{TO_THE_ANSWERS};text;tap Escape;wait 900;text;tap Escape;tap Right;text;wait 88;text;\
         tap Escape;tap Up;tap Return;tap Down;tap Return;text"
    );
    let screens = sandbox.play(PARTY, &script);
    assert_eq!((&screens[0], &*screens[4].scene), (&screens[3], "quiz/party-setup"));
    screens[2].assert("quiz/party-question", &["Get ready"]);
    assert_eq!([0, 1, 2].map(|index| screens[index].says("második")), [true, false, false]);
    let saved: Value = serde_json::from_str(&sandbox.read("saves/quiz.json")).unwrap();
    assert_eq!(saved["seen"].as_array().unwrap().len(), 1);
    assert!(!sandbox.path("saves/evening.json").exists());
}

#[test]
fn on_a_playlist_everyone_plays_it_at_once_and_then_the_next_match_comes() {
    let sandbox = short_party();
    let entries = r#"[{"game": "quiz", "id": "party"}, {"game": "quiz", "id": "show"}]"#;
    sandbox.write("saves/playlist.json", format!(r#"{{"version": 1, "entries": {entries}}}"#));
    let script = "click 130 203;tap Return;text;tap Return;tap Return;tap Escape;tap Return;text;\
                  wait 4000;text;tap Return;text";
    let screens = sandbox.play("--rules short.json", script);
    screens[0].assert("evening/next", &["Next: Millionaire: Party"]);
    assert_eq!(screens[1].scene, "quiz/party-round");
    assert!(screens[2].scene == "quiz/party-result" && !screens[2].says("Rematch"));
    screens[3].assert("evening/next", &["Millionaire: The show"]);
}

#[test]
fn a_terminal_has_no_party() {
    Sandbox::new().run("quiz --terminal --mode party").assert_failed(2, "needs the window");
}
