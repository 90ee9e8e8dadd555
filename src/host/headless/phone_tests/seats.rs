use super::*;
use crate::games::ducks::{Arena, Ducks, Plan, Rules};
use crate::store::RulesFile;

#[test]
fn nothing_listens_until_the_host_asks_and_turning_off_frees_the_seats() {
    let mut room = Room::in_language(Language::En);
    room.host("tap Left;tap Return;wait 9");
    assert!(!room.exchange.0.borrow().is_open && room.says("Add a phone"));
    room.host("tap P");
    room.assert("people/phones", "203.0.113.200:38258/wmwmwmwm");
    room.join(0, "Ann");
    assert_eq!(
        (&room.last(0, "looks")["name"], &room.last(0, "panel")["middle"]),
        (&json!("Ann"), &json!("nothing"))
    );
    room.host("tap Escape;wait 400");
    room.assert("people/join", "Ann");
    room.host("tap P;tap Down;tap Down;tap Return;tap Down;tap Return;wait 2");
    assert!(!room.exchange.0.borrow().is_open && !room.says("Ann"));
    assert_eq!(room.last(0, "goodbye")["why"], "off");
}

#[test]
fn a_name_is_held_to_what_could_be_typed_and_a_ninth_phone_is_turned_away() {
    let mut room = Room::with(&["Ann"]);
    let cases = [
        ("aNN", "Ann"),
        ("", "too long"),
        ("WWWWWWWWWWWW", "too long"),
        ("鴨", "cannot show"),
        ("a\u{1b}[2J", "cannot show"),
    ];
    for (name, why) in cases {
        room.join(9, name);
        assert!(room.last(9, "welcome")["refusal"].as_str().unwrap().contains(why), "{name}");
    }
    room.join(1, " O\u{30b}z ");
    assert_eq!(room.last(1, "looks")["name"], "Őz");
    (2..=8).for_each(|call| room.join(call, &format!("Guest {call}")));
    assert_eq!(room.last(7, "looks")["colour"], "Teal");
    assert_eq!(room.last(8, "welcome")["refusal"], "All eight seats are taken.");
}

#[test]
fn a_phone_that_sleeps_lets_go_and_keeps_its_seat_while_the_match_goes_on() {
    let mut room = Room::with(&["Ann", "Bob"]);
    room.tap(0, "south south");
    room.host("wait 300");
    room.hold(0, &["stick_right"]);
    room.host("wait 4");
    room.cut_off(0);
    room.hold(1, &["stick_left"]);
    room.host("wait 600");
    room.assert("ducks/round", "Ann");
    room.say(5, json!({"type": "hello", "token": token(0)}));
    assert_eq!(room.last(5, "looks")["name"], "Ann");
    room.tap(5, "stick_down");
    let held = room.recorded_buttons();
    assert_eq!([held[0][1], held[0][3]], [(8, 5), (2, 1)]);
    assert_eq!(held[1][1], (4, 90), "one that only falls silent is let go of too");
}

#[test]
fn a_phone_that_is_away_is_missed_and_its_name_gets_the_seat_from_another_browser() {
    let mut room = Room::with(&["Ann", "Bob"]);
    room.host("tap Left;tap Return;wait 1000");
    room.cut_off(1);
    room.assert("people/join", "Away");
    room.wait_until(|room| room.says("The phone of Bob"));
    room.join(5, "bob");
    assert_eq!(room.last(5, "looks"), room.last(1, "looks"));
    assert!(!room.says("Away"));
}

#[test]
fn another_tab_gets_the_seat_only_once_the_first_has_gone() {
    let mut room = Room::with(&["Ann"]);
    let hello = |call| json!({"type": "hello", "token": token(call), "former": token(0)});
    room.say(1, hello(1));
    assert!(room.last(1, "welcome").is_object() && !room.is_hung_up(0));
    room.say(2, json!({"type": "hello", "token": token(0)}));
    assert_eq!(room.last(0, "goodbye")["why"], "replaced");
    room.cut_off(2);
    room.say(3, hello(3));
    assert_eq!(room.last(3, "looks")["name"], "Ann");
}

#[test]
fn one_that_is_removed_stays_out_until_the_host_asks_for_phones_again() {
    let mut room = Room::with(&["Ann", "Bob"]);
    room.host("tap Left;tap Return;tap P;tap Up;tap Return;wait 400");
    assert!(room.is_hung_up(1) && room.says("Remove Ann") && !room.says("Bob"));
    room.say(2, json!({"type": "hello", "token": token(2), "former": token(1)}));
    assert_eq!(room.last(2, "goodbye")["why"], "removed");
    room.host("tap Escape;tap P");
    room.say(3, json!({"type": "hello", "token": token(1)}));
    assert!(room.last(3, "welcome").is_object());
}

#[test]
fn one_that_leaves_its_card_comes_back_under_its_name() {
    let mut room = Room::with(&["Ann"]);
    room.host("tap Left;tap Return;wait 9");
    room.tap(0, "stick_down east");
    assert_eq!(room.last(0, "looks")["colour"], "No seat");
    room.tap(0, "south");
    assert_eq!(
        (&room.last(0, "looks")["name"], &room.last(0, "looks")["colour"]),
        (&json!("Ann"), &json!("Yellow"))
    );
}

#[test]
fn a_match_from_the_command_line_gives_its_ducks_to_phones_that_come_late() {
    let mut room = Room::with(&[]);
    let plan = Plan::filling(Arena::called("duel").unwrap(), Rules::standard(), 2, &[]);
    room.app.open(|shared| Ducks::quick_match(plan, None, shared));
    room.host("wait 900");
    room.join(0, "Ann");
    room.join(1, "Bob");
    room.tap(1, "stick_up");
    room.say(1, json!({"type": "leave"}));
    room.host("tap S");
    room.assert("ducks/round", "");
    let held = room.recorded_buttons();
    assert_eq!((held[0].len(), held[1][1], held[1][3]), (1, (1, 1), (2, 1)));
}
