//! From the title screen into a room, through all that can go wrong there, and through each game.

use std::path::Path;

use super::{GLANCE, flaws};
use crate::host::headless::machines::{Machines, ROOM, player};
use crate::net::simulated::{PORT, Weather};
use crate::stage::online::OnlineMenu;
use crate::ui::{Language, Msg, Text};

const MENU: &str = "/online";

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for (part, visit) in [menu, room, links, games].into_iter().enumerate() {
        let mut machines = Machines::new(Weather::FAIR, 1, language, &saves.join(part.to_string()));
        visit(&mut machines);
        found.extend(machines.flaws);
    }
    let rare = [
        Msg::ONLINE_NEWER,
        Msg::ONLINE_OLDER,
        Msg::ONLINE_FULL,
        Msg::ONLINE_PASSWORD,
        Msg::ONLINE_NO_NETWORK,
        Msg::ONLINE_LINK_LOST,
        Msg::ONLINE_DESYNC,
        Msg::RELAY_IS_GIVEN,
        Msg::ROOM_NOT_COPIED,
        Msg::ROOM_COPY_LINK,
        Msg::ROOM_OPENING,
        Msg::ARENA_IS_GONE,
    ];
    let busy = Msg::ONLINE_BUSY.quoting("port", PORT);
    let notify = |app: &mut crate::arcade::App| {
        rare.map(Text::from).into_iter().chain([busy]).for_each(|text| app.notify(text))
    };
    [found, flaws(GLANCE, language, saves, notify)].concat()
}

fn menu(machines: &mut Machines) {
    let host = machines.add();
    machines.tap(host, "Right");
    machines.expect(host, "title", Msg::ONLINE_TAGLINE);
    machines.tap(host, "Return");
    for _ in 0..6 {
        machines.expect(host, MENU, Msg::SEARCHING);
        machines.tap(host, "Down");
    }
    machines.choose(host, Msg::RELAY);
    machines.enter(host, "x");
    machines.expect(host, "-relay", Msg::NOT_A_RELAY);
    machines.tap(host, "Backspace");
    machines.enter(host, "https://relay.test");
    machines.expect(host, MENU, Msg::RELAY_OWN);
    machines.choose(host, Msg::PASSWORD);
    machines.enter(host, "quack");
    machines.choose(host, Msg::HOST_GAME);
    machines.expect(host, ROOM, Msg::ROOM_NEEDS_PLAYERS);
    machines.expect(host, ROOM, Msg::ROOM_HAS_PASSWORD);

    let guest = machines.add_online();
    machines.expect(guest, MENU, Msg::GAMES_FOUND);
    for (row, typed, refusal) in [
        (Msg::JOIN_CODE, "abc def 347", Msg::ONLINE_WRONG_CODE),
        (Msg::JOIN_ADDRESS, "nowhere", Msg::ONLINE_UNKNOWN),
        (Msg::JOIN_ADDRESS, "10.0.0.7", Msg::ONLINE_NO_ANSWER),
        (Msg::JOIN_ADDRESS, "10.0.0.0", Msg::ONLINE_NO_PASSWORD),
    ] {
        machines.wait(40);
        machines.choose(guest, row);
        machines.tap(guest, &["Backspace"; 12].join(" "));
        machines.enter(guest, typed);
        machines.expect(guest, ROOM, Msg::CONNECTING);
        machines.expect(guest, MENU, refusal);
    }
    machines.ether.set_relay(false);
    let cut_off = machines.add_guest();
    machines.expect(cut_off, MENU, Msg::ONLINE_NO_RELAY);
    machines.wait(40);
    machines.choose(cut_off, Msg::HOST_GAME);
    machines.expect(cut_off, ROOM, Msg::ROOM_NO_RELAY);
    machines.expect(guest, MENU, Text::verbatim("10.0.0.2"));
    let lost = machines.add();
    machines.apps[lost].open_all(|shared| OnlineMenu::scenes_for("ILOVE", shared));
    machines.expect(lost, MENU, Msg::NOT_A_CODE);
}

fn room(machines: &mut Machines) {
    machines.meet(3);
    machines.expect(
        0,
        ROOM,
        Msg::ROOM_WAITS_FOR.with("names", Text::List(vec![player(2), player(3)])),
    );
    machines.choose(0, Msg::ROOM_COPY_CODE);
    machines.expect(0, ROOM, Msg::ROOM_COPIED);
    machines.point(1, Msg::ROOM_SAY);
    for _ in 0..6 {
        machines.tap(1, "Return");
        machines.wait(50);
        machines.look(0);
        machines.tap(1, "Right");
    }
    machines.choose(1, Msg::ROOM_READY);
    machines.expect(1, ROOM, Msg::ROOM_NOT_READY);
    machines.choose(0, Msg::POWER_UPS);
    machines.tap(0, "Return Escape");
    machines.expect(1, ROOM, Msg::TERMS_CHANGED);
    machines.expect(1, ROOM, Msg::ROOM_CHANGED);

    // Two bots, a team, and so more players than the pond has room for.
    machines.point(0, Msg::ROOM_PLAYERS);
    machines.tap(0, "Return Return");
    machines.expect(0, "-seat", Msg::PLAYERS_HERE);
    machines.tap(0, "Escape Left Return");
    machines.expect(0, "-seat", Msg::ADD_A_BOT);
    machines.tap(0, "Return Return Return");
    machines.wait(10);
    machines.tap(0, "Left Left Left Return");
    machines.expect(0, "-seat", Msg::REMOVE_FROM_ROOM);
    machines.tap(0, "Escape");
    [1, 2].into_iter().for_each(|guest| machines.choose(guest, Msg::ROOM_READY));
    machines.expect(0, ROOM, Msg::ROOM_TAKES_TURNS.with("seats", 4));

    let spectator = machines.add_online();
    machines.choose(spectator, Msg::WATCH_ONLY);
    machines.tap(spectator, "Down Down Return");
    machines.expect(spectator, ROOM, Msg::ROOM_TAKE_SEAT);
    machines.expect(0, ROOM, Msg::SPECTATOR);
    machines.choose(0, Msg::ROOM_DOOR);
    machines.expect(1, ROOM, Msg::ROOM_IS_LOCKED);
    let late = machines.add_guest();
    machines.expect(late, MENU, Msg::ONLINE_LOCKED);
    machines.choose(0, player(3));
    machines.expect(0, "-remove", Msg::REMOVE_FROM_ROOM);
    machines.tap(0, "Down Return");
    machines.expect(2, MENU, Msg::ONLINE_REMOVED);
    machines.expect(0, ROOM, Msg::ROOM_ALL_READY);
    machines.expect(1, ROOM, Msg::WAITING_FOR_HOST);

    machines.tap(1, "Escape");
    machines.expect(1, "-close", Msg::LEAVE_ROOM_QUESTION);
    machines.tap(1, "Escape");
    machines.tap(0, "Escape");
    machines.expect(0, "-close", Msg::HAND_OVER_QUESTION);
    machines.tap(0, "Down Return");
    machines.expect(1, ROOM, Msg::YOU_HOST_NOW);
    machines.expect(spectator, ROOM, Msg::HOSTS_NOW.with("name", player(2)));
    machines.tap(spectator, "Escape Down Return");
    machines.expect(1, ROOM, Msg::MACHINE_LEFT.with("name", Msg::SPECTATOR));
    machines.tap(1, "Escape");
    machines.expect(1, "-close", Msg::CLOSE_ROOM_QUESTION);
}

fn links(machines: &mut Machines) {
    machines.meet(3);
    machines.point(0, Msg::WINS);
    machines.tap(0, "Left");
    machines.start(0, &[1, 2]);
    machines.expect(1, "ducks/round", Msg::GO);
    machines.tap(2, "Escape");
    machines.expect(2, "-leave", Msg::LEAVE_ONLINE_QUESTION);
    machines.tap(2, "Down Return");
    machines.ether.set_link(1, false);
    machines.expect(0, "ducks/round", Msg::BOT_STANDS_IN.with("name", player(2)));
    machines.expect(1, "ducks/round", Msg::CONTACT_LOST);
    machines.expect(1, "ducks/round", Msg::CONTACT_OWN_LINK);
    machines.expect(2, ROOM, Msg::CARD_DROPPED);
    machines.ether.set_link(1, true);
    machines.expect(1, "", Msg::ONLINE_WAS_CUT_OFF);
    machines.expect(0, "", Msg::MACHINE_BACK.with("name", player(2)));
    machines.choose(2, Msg::ROOM_SAY);
    machines.expect(0, "", Msg::EMOTE_SAID.with("name", player(3)).with("words", Msg::EMOTE_QUACK));
    machines.wait(900);
    let late = machines.add_guest();
    while !machines.shows(late, "", Msg::CATCHING_UP) {
        machines.wait(1);
    }
    machines.look(late);
    machines.expect(late, "ducks/round", Msg::YOU_WATCH);
    machines.tap(0, "Escape");
    machines.expect(0, "-leave", Msg::CALL_OFF_FOR_ALL);
    machines.tap(0, "Up Return");
    machines.expect(1, ROOM, Msg::ONLINE_CALLED_OFF);
}

fn games(machines: &mut Machines) {
    machines.meet(2);
    machines.point(0, Msg::WINS);
    machines.tap(0, "Right");
    machines.start(0, &[1]);
    for (result, plank) in [("round", Msg::NEXT_ROUND_COMES), ("final", Msg::BACK_TO_ROOM)] {
        machines.expect(1, "ducks/round", Msg::GO);
        machines.tap(1, "Return");
        machines.expect(1, &format!("ducks/{result}-result"), plank);
    }
    for machine in [0, 1] {
        machines.expect(machine, "ducks/final-result", Msg::BACK_TO_ROOM);
        machines.go_to_room(machine);
    }
    machines.expect(1, ROOM, Msg::CARD_POINTS.with("points", 5));
    machines.point(0, Msg::MODE);
    machines.tap(0, "Left");
    machines.expect(1, ROOM, Msg::ROOM_STAGE);
    machines.point(0, Msg::ROOM_GAME);
    for setting in [Msg::TERRAIN, Msg::HOSTS_QUESTIONS, Msg::RIVALS] {
        machines.tap(0, "Right");
        machines.expect(1, ROOM, setting);
    }
    machines.tap(0, "Left Left");
    machines.start(0, &[1]);
    machines.expect(0, "battle/shop", Msg::HINT_SUGGEST);
    machines.muster(0);
    machines.expect(0, "battle/waiting", Msg::STILL_SHOPPING);
    machines.expect(1, "battle/shop", Msg::RIVAL_READY.with("name", player(1)));
    machines.muster(1);
    let is_shown =
        |machines: &Machines, machine| machines.shows(machine, "battle/fight", Text::verbatim("…"));
    while !(is_shown(machines, 0) || is_shown(machines, 1)) {
        machines.wait(10);
    }
    [0, 1].into_iter().for_each(|machine| _ = machines.look(machine));
}
