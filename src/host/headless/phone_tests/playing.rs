use super::*;

const SUGGEST: (u16, u16) = (120, 326);

fn labels(buttons: &Value) -> Vec<&str> {
    buttons.as_array().unwrap().iter().map(|one| one["label"].as_str().unwrap()).collect()
}

#[test]
fn eight_presses_reach_the_rules_in_the_tick_after_they_come() {
    let mut room = Room::with(&["A", "B", "C", "D", "E", "F", "G", "H"]);
    room.tap(0, "south south");
    room.host("wait 900");
    (0..8).for_each(|call| {
        room.queue(call, json!({"type": "hold", "buttons": ["south", "stick_up"]}))
    });
    room.host("wait 1");
    let last: Vec<_> = room.recorded_buttons().iter().map(|held| *held.last().unwrap()).collect();
    assert_eq!(last, [(17, 1); 8]);
}

#[test]
fn the_buttons_say_what_they_do_in_each_game() {
    let mut room = Room::with(&["Ann"]);
    room.tap(0, "south");
    assert!(labels(&room.last(0, "panel")["extras"]).contains(&"Adventure"));
    room.tap(0, "south");
    assert_eq!(labels(&room.last(0, "panel")["buttons"]), ["Bomb", "Barrier"]);
    room.tap(0, "start");
    assert_eq!(labels(&room.last(0, "panel")["buttons"]), ["OK", "Back"]);

    let mut room = Room::with(&["Ann"]);
    room.tap(0, "stick_down stick_down stick_down south south");
    room.assert("potions/play", "");
    let panel = room.last(0, "panel");
    assert_eq!(
        (&panel["buttons"][1]["button"], &panel["extras"][0]["button"]),
        (&json!("west"), &json!("north"))
    );
}

#[test]
fn on_the_join_screen_the_buttons_follow_the_phones_own_card() {
    let mut room = Room::with(&["Ann", "Bob"]);
    room.host("tap Left;tap Return;wait 20");
    room.tap(0, "stick_down");
    assert_eq!(labels(&room.last(0, "panel")["buttons"]), ["OK", "Leave"]);
    assert_eq!(labels(&room.last(1, "panel")["buttons"]), ["Done", "Back"]);
    room.tap(0, "east");
    assert_eq!(labels(&room.last(0, "panel")["buttons"]), ["Join", "Back"]);
}

#[test]
fn in_the_party_each_phone_sees_its_own_pick_and_no_answer_early() {
    let mut room = Room::with(&["Ann", "Bob"]);
    room.host("tap Down;tap Down;tap Return;tap M;tap M;tap Return");
    room.tap(0, "south");
    let quiz = |room: &Room, call| room.last(call, "panel")["quiz"].clone();
    room.wait_until(|room| room.screen().scene == "quiz/party-question");
    assert_eq!(quiz(&room, 0)["answers"][0]["text"], Value::Null);
    room.wait_until(|room| quiz(room, 0)["isOpen"] == true);
    room.tap(0, "answer_c");
    assert_eq!(
        [0, 1].map(|call| quiz(&room, call)["answers"][2]["isPicked"] == true),
        [true, false]
    );
    let verdicts = |room: &Room| {
        (0..4).filter(|&one| quiz(room, 0)["answers"][one]["isRight"] == true).count()
    };
    assert_eq!((verdicts(&room), room.last(0, "buzz").is_object()), (0, true));
    room.wait_until(|room| verdicts(room) == 1);
    room.assert("quiz/party-verdict", "");
}

#[test]
fn after_a_wrong_order_a_phone_still_shows_its_own() {
    let mut room = Room::with(&["Ann"]);
    room.host("tap Down;tap Down;tap Return;tap M;tap M;tap Return");
    room.tap(0, "south");
    let quiz = |room: &Room| room.last(0, "panel")["quiz"].clone();
    let ranks = |room: &Room| [0, 1, 2, 3].map(|one| quiz(room)["answers"][one]["rank"].clone());
    while ranks(&room)[3].is_null() {
        room.wait_until(|room| quiz(room)["isOpen"] == true);
        room.tap(0, "answer_d answer_c answer_b answer_a");
    }
    room.wait_until(|room| room.screen().scene == "quiz/party-verdict");
    assert!((0..4).any(|one| quiz(&room)["answers"][one]["isRight"] == false));
    assert_eq!(ranks(&room), [3, 2, 1, 0]);
}

#[test]
fn in_the_hot_seat_a_phone_orders_the_answers() {
    let mut room = Room::with(&["Ann"]);
    room.tap(0, "stick_down stick_down south south start");
    room.host("wait 60");
    room.tap(0, "answer_d answer_b");
    let panel = room.last(0, "panel");
    assert_eq!([3, 1].map(|one| panel["quiz"]["answers"][one]["rank"].clone()), [0, 1]);
    assert!(labels(&panel["extras"]).contains(&"Give up"));
}

#[test]
fn a_phone_that_joins_during_a_solo_quiz_only_watches_and_gets_no_point_from_it() {
    let mut room = Room::with(&["Ann"]);
    room.tap(0, "stick_down stick_down south south start");
    let give_up = |room: &mut Room| {
        room.host("wait 60;tap Escape;wait 60;tap Return;wait 60");
        room.assert("quiz/result", "Ann");
    };
    give_up(&mut room);
    room.host("tap Escape;wait 60;tap Return;tap Return;wait 60");
    room.join(1, "Bob");
    room.tap(1, "answer_d east");
    let quiz = room.last(1, "panel")["quiz"].clone();
    assert_eq!([&quiz["isOpen"], &quiz["answers"][3]["isPicked"]], [false, false]);
    give_up(&mut room);
    room.host("tap Escape;wait 60;tap Escape;wait 60");
    room.assert("quiz/menu", "Bob’s turn");
}

#[test]
fn in_a_battle_for_two_only_the_phone_in_turn_has_the_pointer() {
    let mut room = Room::with(&["Ann", "Bob"]);
    room.host("tap Down;tap Return;tap Down;tap Down;tap Right;tap Right;tap Up;tap Up;tap Return;wait 60");
    room.assert("battle/handover", "Bob, look away!");
    room.tap(0, "south");
    room.host("wait 60");
    assert_eq!([0, 1].map(|call| room.last(call, "panel")["isInTurn"].clone()), [true, false]);
    room.point(1, SUGGEST, true);
    room.host("click 120 326");
    room.assert("battle/shop", "Gold: 1,000");
    room.point(0, SUGGEST, true);
    assert!(!room.says("Gold: 1,000"));

    room.cut_off(0);
    room.host("wait 1;click 320 326");
    room.assert("battle/shop", "Gold: 1,000");
    room.join(5, "Ann");
    room.point(5, SUGGEST, true);
    assert!(!room.says("Gold: 1,000"), "the mouse only stood in");
}
