//! Machines that stall, drop, return and die.

use super::*;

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
