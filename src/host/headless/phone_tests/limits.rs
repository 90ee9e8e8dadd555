use std::fs;

use super::*;
use crate::base::Random;
use crate::games::quiz::Quiz;
use crate::stage::Game;

const REFUSAL: &str = "A phone cannot do that";

#[test]
fn a_phone_can_neither_quit_nor_open_what_reaches_files() {
    let cases = [
        ("wait 1", "stick_up south", "arcade/title"),
        ("wait 1", "stick_up stick_up south", "arcade/title"),
        ("tap Return", "stick_up stick_up stick_up south", "ducks/lobby"),
        ("tap Return", "stick_up stick_up stick_up stick_up south", "ducks/lobby"),
        ("tap Return", "stick_up stick_up stick_up stick_up stick_up south", "ducks/lobby"),
        ("tap Down;tap Down;tap Return", "stick_up stick_up south", "quiz/menu"),
        ("tap Left;tap Return", "stick_up stick_up stick_up stick_up south", "people/join"),
    ];
    for (way_there, presses, scene) in cases {
        let mut room = Room::with(&["Ann"]);
        room.host(way_there);
        room.tap(0, presses);
        room.assert(scene, REFUSAL);
    }
    let mut room = Room::with(&["Ann"]);
    room.app.open(|shared| Quiz { ends_the_program: true, ..Quiz::default() }.first_scene(shared));
    room.host("wait 1");
    room.tap(0, "east");
    room.host("wait 9");
    room.assert("quiz/menu", REFUSAL);
}

#[test]
fn a_phone_that_mashes_does_not_keep_the_host_out_and_has_no_say_there() {
    let mut room = Room::with(&["Ann"]);
    room.host("tap Up;tap Up");
    room.queue(0, json!({"type": "hold", "buttons": ["east"]}));
    room.host("tap Return");
    room.tap(0, "south east start stick_right");
    room.point(0, (320, 80), true);
    room.assert("arcade/options", "Window");
}

#[test]
fn what_our_page_would_never_say_ends_the_call() {
    let hello = json!({"type": "hello", "token": token(0)});
    let nonsense = [
        json!(7),
        json!({"type": "quit"}),
        json!({"type": "hold", "buttons": ["Return"]}),
        json!({"type": "point", "x": -1, "y": 0, "clicks": true}),
        hello,
    ];
    for message in nonsense {
        let mut room = Room::with(&["Ann"]);
        room.say(0, message.clone());
        assert!(room.is_hung_up(0), "{message}");
    }
}

#[test]
fn random_phones_never_get_to_the_hosts_screens() {
    const BUTTONS: &str = "south south south south east west north start select left_shoulder right_shoulder \
        dpad_right dpad_left stick_up stick_down stick_down stick_left stick_right answer_a answer_d";
    const BARRED: [&str; 9] =
        ["options", "files", "editor", "replays", "online", "profile", "phones", "bank", "path"];
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..crate::soak::scaled(8, 200) as u64 {
        let (mut room, mut random) = (Room::with(&["Ann", "Bob", "Cy"]), Random::new(seed));
        room.host(&format!("{}tap Return", "tap Down;".repeat(seed as usize % 4)));
        for _ in 0..1500 {
            let call = u64::from(random.below(3));
            match random.below(60) {
                0 => {
                    room.say(call, json!({"type": "leave"}));
                    room.join(call, &format!("Guest {call}"));
                }
                1..10 => room.point(
                    call,
                    (random.below(700) as u16, random.below(400) as u16),
                    random.chance(50),
                ),
                10..13 => room.host("wait 50"),
                _ => room.tap(call, random.pick(BUTTONS.split_whitespace()).unwrap()),
            }
            let scene = room.screen().scene;
            let is_barred = BARRED.iter().any(|word| scene.contains(word));
            assert!(!room.app.has_ended() && !is_barred, "seed {seed}: {scene}");
            seen.insert(scene);
        }
        assert!(fs::read_dir(room.saves.path().join("clips")).is_err());
    }
    assert!(seen.len() > 20, "{seen:?}");
}
