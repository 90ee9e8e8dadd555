use serde_json::json;

use super::*;
use crate::net::room::Wish;
use crate::net::simulated_phones::Exchange;
use crate::net::{Call, Switchboard};

#[test]
fn nothing_starts_until_all_are_ready_and_a_change_asks_again() {
    let (mut machines, _saves) = room_of(3, Weather::FAIR);
    let start_is_refused = |machines: &mut Machines| {
        machines.choose(0, Msg::START);
        let (owners, playing, invitation) = Default::default();
        machines.ether.order(0, &Order::Wish(Wish::Start { owners, playing, invitation }));
        machines.wait(30);
        assert!((0..3).all(|machine| machines.shows(
            machine,
            ROOM,
            Msg::ROOM_WAITS_FOR.with("names", Text::verbatim(""))
        )));
    };
    machines.choose(1, Msg::ROOM_READY);
    start_is_refused(&mut machines);
    machines.choose(2, Msg::ROOM_READY);
    machines.expect(0, ROOM, Msg::ROOM_ALL_READY);
    machines.change(Msg::ARENA, "Right");
    machines.expect(2, ROOM, Msg::ARENA_REEDS);
    start_is_refused(&mut machines);
    machines.start(0, &[1, 2]);
    machines.expect(2, "ducks/round", Msg::ARENA_REEDS);
}

#[test]
fn a_four_duck_arena_is_listed_as_that_and_is_kept_when_a_fifth_comes() {
    let (mut machines, _saves) = room_of(1, Weather::FAIR);
    let searcher = machines.add_online();
    machines.expect(searcher, "/online", Text::verbatim("Explo-Ducks, 1/4"));
    let guests: Vec<_> = (0..4).map(|_| machines.add_guest()).collect();
    machines.start(0, &guests);
    machines.expect(guests[3], "ducks/round", Msg::ARENA_POND);
    assert!(machines.shows(guests[3], "ducks/round", Msg::YOU_WATCH));
    for machine in guests.iter().copied().chain([0]) {
        machines.expect(machine, "ducks/final-result", Msg::BACK_TO_ROOM);
        machines.go_to_room(machine);
    }
    machines.start(0, &guests);
    machines.expect(guests[2], "ducks/round", Msg::YOU_WATCH);
    assert!(!machines.shows(guests[3], "ducks/round", Msg::YOU_WATCH));
}

#[test]
fn a_guest_cannot_do_what_is_the_hosts() {
    let (mut machines, _saves) = room_of(3, Weather::FAIR);
    let mut onlooker = Onlooker::join(&machines);
    machines.wait(10);
    let before = onlooker.catch_up(&mut machines).roster.clone();
    for wish in
        [Wish::Lock(true), Wish::Remove(1), Wish::Remove(3), Wish::Terms(Default::default())]
    {
        machines.ether.order(1, &Order::Wish(wish));
    }
    machines.wait(10);
    assert_eq!(onlooker.catch_up(&mut machines).roster, before);
    assert_eq!(before.players().count(), 3);
}

#[test]
fn someone_who_is_removed_stays_out_and_a_locked_room_takes_back_its_own() {
    let (mut machines, _saves) = room_of(3, Weather::FAIR);
    machines.choose(0, player(3));
    machines.tap(0, "Down Return");
    machines.expect(2, "/online", Msg::ONLINE_REMOVED);
    machines.wait(400);
    machines.tap(2, "Return Return");
    machines.expect(2, "/online", Msg::ONLINE_REMOVED);
    machines.choose(0, Msg::ROOM_DOOR);
    machines.ether.set_link(1, false);
    machines.expect(0, ROOM, Msg::CARD_DROPPED);
    machines.ether.set_link(1, true);
    machines.expect(0, ROOM, Msg::MACHINE_BACK.with("name", player(2)));
}

#[test]
fn names_cross_the_network_and_each_machine_scores_its_own_people() {
    let (mut machines, _saves) = room_of(2, Weather::FAIR);
    for (machine, name) in ["Anna", "Béla"].into_iter().enumerate() {
        machines.tap(machine, "Tab Return Return");
        machines.enter(machine, name);
        machines.tap(machine, "Escape");
    }
    machines.expect(0, ROOM, Text::verbatim("Béla"));
    machines.start(0, &[1]);
    machines.expect(1, "ducks/round", Msg::GO);
    machines.tap(1, "Return");
    for (machine, won) in [1, 0].into_iter().enumerate() {
        machines.expect(machine, "ducks/final-result", Text::verbatim("Anna wins the match!"));
        let profiles = machines.saved(machine, "profiles.json");
        let [own] = &profiles["profiles"].as_array().unwrap()[..] else { panic!("{profiles}") };
        assert_eq!([&own["figures"]["ducks"]["played"], &own["figures"]["ducks"]["won"]], [1, won]);
        machines.go_to_room(machine);
    }
    assert!([5, 1].iter().all(|&points| machines.shows(
        1,
        ROOM,
        Msg::CARD_POINTS.with("points", points)
    )));
}

#[test]
fn an_arena_that_left_with_its_host_is_not_swapped_in_silence() {
    let (mut machines, _saves) = network(Weather::FAIR);
    let levels = machines.saves_of(0).join("levels");
    std::fs::create_dir_all(&levels).unwrap();
    std::fs::write(
        levels.join("own.json"),
        include_str!("../../../../tests/fixtures/level-1.json"),
    )
    .unwrap();
    machines.meet(3);
    machines.change(Msg::ARENA, "Left Left");
    machines.tap(0, "Escape Down Return");
    machines.expect(1, ROOM, Msg::YOU_HOST_NOW);
    machines.start(1, &[2]);
    machines.wait(30);
    assert!([1, 2].into_iter().all(|machine| machines.shows(machine, ROOM, Msg::ARENA_IS_GONE)));
}

#[test]
fn a_phone_at_the_hosts_screen_can_neither_lock_the_room_nor_close_it() {
    let ((mut machines, _saves), exchange) = (room_of(2, Weather::FAIR), Exchange::default());
    machines.apps[0].welcome_phones(exchange.open().unwrap());
    let say = |machines: &mut Machines, message: Value| {
        exchange.0.borrow_mut().said.push_back((Call(0), Some(message.to_string())));
        machines.wait(20);
    };
    say(&mut machines, json!({"type": "hello", "token": "0".repeat(32)}));
    say(&mut machines, json!({"type": "join", "name": "Ann"}));
    let tap = |machines: &mut Machines, button: &str| {
        for buttons in [vec![button], vec![]] {
            say(machines, json!({"type": "hold", "buttons": buttons}));
        }
    };
    machines.point(0, Msg::ROOM_DOOR);
    tap(&mut machines, "south");
    machines.expect(0, ROOM, Msg::NOT_BY_PHONE);
    let guest = machines.add_guest();
    machines.expect(guest, ROOM, Msg::ROOM_READY);
    for button in ["east", "stick_down", "south"] {
        tap(&mut machines, button);
    }
    machines.expect(0, "/online-close", Msg::LEAVE_ROOM);
}
