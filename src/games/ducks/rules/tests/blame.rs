//! Whom a death counts for.

use super::*;

const ROW: &[&str] = &["###########", "#1.2.....##", "#.#######3#", "#..########", "###########"];

#[test]
fn a_death_by_a_chain_counts_for_whoever_set_it_off() {
    let mut play = Play::on(ROW);
    play.tap(BOMB).walk(DOWN, 2).walk(RIGHT, 1);
    // Out of the first bomb's reach, but not of its own.
    play.hold_for(P2, BOMB, 1).hold_for(P2, RIGHT, 32).until(170);
    assert_eq!(play.kills(), [(P2, Some(P1))]);

    let mut tally = Tally::first_to(1);
    tally.count_deeds(&play.world, &play.log.iter().map(|&(_, event)| event).collect::<Vec<_>>());
    assert_eq!(
        (tally.deeds(P1).kills, tally.deeds(P2).own_goals, tally.deeds(P2).deaths),
        (1, 0, 1)
    );
}

#[test]
fn who_sets_off_the_chain_that_kills_them_has_an_own_goal() {
    let mut play = Play::on(&["########", "#.2.1..#", "########"]);
    // It walks through the other duck, to where only that one's bomb reaches.
    play.hold_for(P2, BOMB | RIGHT, 64).give(&[Item::Invincible]).tap(BOMB).until(170);
    assert_eq!(play.kills(), [(P2, Some(P2))]);
}

#[test]
fn a_kicked_bomb_counts_for_the_kicker() {
    let mut play = Play::on(ROW);
    play.give(&[Item::Kick])
        .hold_for(P2, BOMB, 1)
        .hold_for(P2, RIGHT, 80)
        .hold(RIGHT, 20)
        .until(170);
    assert_eq!(play.kills(), [(P2, Some(P1))]);
}
