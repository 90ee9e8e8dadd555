//! Machines that stall, drop, return and die.

use super::*;
use crate::net::room::{Progress, Wish};
use crate::net::{Appetite, Feed};

const SECOND: u32 = 60;

/// In the first round of nine, on a bad network.
fn long_match(count: usize) -> (Machines, Onlooker, tempfile::TempDir) {
    let (mut machines, saves) = room_of(count, Weather::FOUL);
    machines.change(Msg::WINS, "Left");
    let onlooker = Onlooker::join(&machines);
    machines.start(0, &(1..count).collect::<Vec<_>>());
    machines.expect(1, "ducks/round", Msg::GO);
    (machines, onlooker, saves)
}

fn ticks_logged_over(ticks: u32, machines: &mut Machines, onlooker: &mut Onlooker) -> usize {
    let before = onlooker.catch_up(machines).held(0).len();
    machines.wait(ticks);
    onlooker.catch_up(machines).held(0).len() - before
}

#[test]
fn a_bot_takes_over_within_a_second_and_the_duck_comes_back_with_its_player() {
    let (mut machines, mut onlooker, _saves) = long_match(3);
    machines.ether.set_link(1, false);
    assert!(
        machines.expect(0, "ducks/round", Msg::BOT_STANDS_IN.with("name", player(2))) <= SECOND
    );
    machines.expect(1, "", Msg::CONTACT_OWN_LINK);
    machines.wait(8 * SECOND);
    machines.ether.set_link(1, true);
    machines.expect(1, "", Msg::ONLINE_WAS_CUT_OFF);
    assert!(!machines.shows(1, "", Msg::YOU_HOST_NOW));
    machines.wait(SECOND);
    machines.hold(1, "Up", true);
    machines.wait(SECOND);
    assert_eq!(onlooker.catch_up(&mut machines).held(1).last(), Some(&Some(1)));
}

#[test]
fn a_program_that_is_started_again_gets_its_duck_back() {
    let (mut machines, mut onlooker, _saves) = long_match(3);
    machines.ether.kill(1);
    machines.wait(3 * SECOND);
    let again = machines.add_guest();
    machines.wait(3 * SECOND);
    machines.hold(again, "Up", true);
    machines.wait(SECOND);
    assert_eq!(onlooker.catch_up(&mut machines).held(1).last(), Some(&Some(1)));
}

#[test]
fn a_locked_room_gives_a_duck_back_to_its_own_saves_and_to_no_stranger() {
    let (mut machines, _saves) = room_of(2, Weather::FAIR);
    machines.change(Msg::WINS, "Left");
    machines.tap(1, "Tab Return Return");
    machines.enter(1, "Bob");
    machines.tap(1, "Escape");
    machines.choose(0, Msg::ROOM_DOOR);
    machines.start(0, &[1]);
    machines.expect(1, "ducks/round", Msg::GO);
    machines.ether.kill(1);
    machines.wait(3 * SECOND);
    let stranger = machines.add_guest();
    machines.expect(stranger, "/online", Msg::ONLINE_LOCKED);
    let [old, new] = [1, stranger + 1].map(|machine| machines.saves_of(machine));
    std::fs::rename(old, new).unwrap();
    machines.add_guest();
    machines.expect(0, "", Msg::MACHINE_BACK.with("name", Text::verbatim("Bob")));
    machines.wait(SECOND);
    assert!(!machines.shows(0, "", Text::verbatim("A bot plays")));
}

#[test]
fn an_arcade_that_stalls_holds_nobody_up_even_if_it_hosts() {
    for stalled in [0, 1] {
        let (mut machines, mut onlooker, _saves) = long_match(3);
        machines.stalled.push(stalled);
        assert!(ticks_logged_over(7 * SECOND / 2, &mut machines, &mut onlooker) > 200);
        assert_eq!(onlooker.held(stalled).last(), Some(&None));
        machines.stalled.clear();
        machines.wait(SECOND);
        assert_eq!(onlooker.catch_up(&mut machines).held(stalled).last(), Some(&Some(0)));
        assert!(onlooker.roster.host == 1 && onlooker.roster.connected().count() == 4);
    }
}

#[test]
fn when_the_host_dies_the_rest_finish_together_under_the_same_code() {
    let (mut machines, _saves) = room_of(3, Weather::FOUL);
    let code = machines.ether.code().unwrap();
    machines.start(0, &[1, 2]);
    machines.expect(1, "ducks/round", Msg::GO);
    machines.ether.kill(0);
    assert!(machines.expect(2, "ducks/round", Msg::HOSTS_NOW.with("name", player(2))) < 4 * SECOND);
    assert_eq!(machines.ether.code(), Some(code));
    let newcomer = machines.add_guest();
    for machine in [1, 2, newcomer] {
        machines.expect(machine, "ducks/final-result", Msg::BACK_TO_ROOM);
    }
    assert!(
        [2, newcomer]
            .iter()
            .all(|&machine| machines.replay(machine, "replays") == machines.replay(1, "replays"))
    );
}

#[test]
fn a_host_that_was_cut_off_is_told_so_and_rejoins_as_a_guest() {
    for count in [2, 3] {
        let (mut machines, _saves) = room_of(count, Weather::FOUL);
        machines.change(Msg::WINS, "Left");
        machines.start(0, &(1..count).collect::<Vec<_>>());
        machines.expect(1, "ducks/round", Msg::GO);
        machines.ether.set_link(0, false);
        machines.expect(1, "", Msg::YOU_HOST_NOW);
        machines.expect(0, "", Msg::CONTACT_OWN_LINK);
        machines.ether.set_link(0, true);
        machines.expect(0, "", Msg::ONLINE_WAS_CUT_OFF);
        assert!(
            !machines.shows(0, "", Text::verbatim("has gone"))
                && !machines.shows(0, "", Text::verbatim("dropped out"))
        );
        machines.expect(1, "", Msg::MACHINE_BACK.with("name", player(1)));
        machines.wait(2 * SECOND);
        assert!((0..count).all(|machine| !machines.shows(
            machine,
            "",
            Msg::BOT_STANDS_IN.with("name", player(1))
        )));
    }
}

#[test]
fn no_tap_is_lost_on_a_bad_link() {
    let (mut machines, mut onlooker, _saves) = long_match(2);
    for _ in 0..100 {
        machines.tap(1, "Up");
        machines.wait(4);
    }
    machines.wait(SECOND);
    let held = onlooker.catch_up(&mut machines).held(1);
    assert_eq!(held.windows(2).filter(|pair| pair == &[Some(0), Some(1)]).count(), 100);
}

#[test]
fn a_wrong_code_is_told_within_five_seconds() {
    let (mut machines, _saves) = room_of(1, Weather::FOUL);
    let guest = machines.add_online();
    machines.choose(guest, Msg::JOIN_CODE);
    machines.enter(guest, "aaa aaa aa3");
    assert!(machines.expect(guest, "/online", Msg::ONLINE_WRONG_CODE) < 5 * SECOND);
}

#[test]
fn with_no_internet_a_listed_room_still_finds_a_new_host() {
    let (mut machines, _saves) = network(Weather::FAIR);
    machines.ether.set_relay(false);
    machines.meet(1);
    let guest = machines.add_online();
    machines.tap(guest, "Up Return");
    machines.start(0, &[guest]);
    machines.expect(guest, "ducks/round", Msg::GO);
    machines.ether.kill(0);
    machines.expect(guest, "ducks/round", Msg::YOU_HOST_NOW);
    machines.expect(guest, "ducks/final-result", Msg::BACK_TO_ROOM);
}

#[test]
fn a_machine_whose_checksum_differs_says_so_and_keeps_its_replay() {
    let (mut machines, mut onlooker, _saves) = long_match(2);
    machines.wait(11 * SECOND);
    let of = onlooker.catch_up(&mut machines).fixture.as_ref().unwrap().id;
    let progress = Progress { of, is_steering: true, checkpoint: Some((600, 0)), points: None };
    machines.stalled.push(0);
    machines
        .ether
        .order(0, &Order::Beat(Beat { fixtures: 1, progress: Some(progress), hands: None }));
    machines.expect(1, ROOM, Msg::ONLINE_DESYNC);
    assert!(!machines.replay(1, "replays").is_empty());
}

/// One that comes late is a wrong guess about the player's own duck, which is what they feel.
#[test]
fn on_a_bad_link_nearly_every_press_counts_in_the_tick_that_it_was_shown_in() {
    let (mut machines, _saves) = room_of(1, Weather::FOUL);
    let (mut guest, mut feed) = (Onlooker::join(&machines), Feed::default());
    (0..2 * SECOND).for_each(|_| _ = guest.catch_up(&mut machines));
    machines.stalled.push(0);
    let (owners, playing, invitation) = ([Some(2); 8], [true; 8], Vec::new());
    machines.ether.order(0, &Order::Wish(Wish::Start { owners, playing, invitation }));
    let (mut meant, mut furthest) = (Vec::new(), 0);
    for frame in 0..120 * SECOND {
        let known = guest.log.len();
        feed.receive(guest.catch_up(&mut machines).log[known..].into());
        feed.advice = guest.advice;
        feed.play(Appetite::Playing, &mut (), |_, _| {}, |_| 0);
        let hands = feed.steer([Some((frame / 9) as u16); 8]);
        meant.extend(hands.filter(|_| frame % 9 == 0 && frame > SECOND));
        furthest = furthest.max(feed.ahead().len());
        let progress = Progress { of: (1, 1), is_steering: true, checkpoint: None, points: None };
        guest.line.send(Order::Beat(Beat { fixtures: 1, progress: Some(progress), hands }));
    }
    let held = guest.held(0);
    let late = meant
        .iter()
        .filter(|(tick, hands)| held.get(*tick as usize).is_some_and(|own| *own != hands[0]))
        .count();
    println!("{late} of {} presses came late, with at most {furthest} ticks guessed", meant.len());
    assert!(meant.len() > 750 && late * 20 < meant.len() && furthest <= 24);
}
