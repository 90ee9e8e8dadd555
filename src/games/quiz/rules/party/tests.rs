use std::collections::BTreeSet;

use super::*;
use crate::games::quiz::rules::Rules;
use crate::games::quiz::rules::tests::{bank, every_level};
use crate::store::RulesFile;

const TIME: Tick = 10 * TICKS_PER_SECOND;

fn party(rounds: &[(Kind, u32)], contestants: usize) -> Party {
    let round = |&(kind, questions): &(Kind, u32)| PartyRound {
        kind,
        questions,
        difficulty: 5,
        seconds: 10,
        points: 1000,
    };
    Party::new(every_level(), &rounds.iter().map(round).collect::<Vec<_>>(), contestants, 5, &[], 1)
}

fn run_to(phase: Phase, party: &mut Party) {
    while party.tick() != Some(phase) {
        assert_ne!(party.phase, Phase::Over);
    }
}

/// Each contestant is right or wrong at that tick, or says nothing. Returns the scores.
fn answer(party: &mut Party, answers: &[Option<(bool, Tick)>]) -> Vec<u32> {
    run_to(Phase::Answering, party);
    let correct = party.asked().solution()[0];
    while party.phase == Phase::Answering {
        for (who, answer) in answers.iter().enumerate() {
            if let Some((is_right, _)) = answer.filter(|&(_, at)| at == party.phase_age) {
                party.pick(who, if is_right { correct } else { (correct + 1) % 4 });
            }
        }
        party.tick();
    }
    run_to(Phase::Verdict, party);
    scores(party)
}

fn scores(party: &Party) -> Vec<u32> {
    party.contestants.iter().map(|one| one.score).collect()
}

#[test]
fn a_right_answer_earns_from_half_the_points_to_all_by_its_speed() {
    let answers =
        [Some((true, 0)), Some((true, TIME / 2)), Some((true, TIME - 1)), Some((false, 0)), None];
    assert_eq!(answer(&mut party(&[(Kind::Quick, 1)], 5), &answers), [1000, 750, 500, 0, 0]);
}

#[test]
fn an_answer_counts_once_and_only_while_the_answers_are_up() {
    let mut party = party(&[(Kind::Quick, 1)], 2);
    run_to(Phase::Reading, &mut party);
    assert!(!party.pick(0, 0));
    run_to(Phase::Answering, &mut party);
    assert!(party.pick(0, 0) && !party.pick(0, 1) && !party.start_again(0));
    assert_eq!(party.tick(), None);
    assert!(party.pick(1, 1));
    assert_eq!(party.tick(), Some(Phase::Suspense));
}

#[test]
fn mashing_from_before_the_answers_answers_nothing_until_it_stops() {
    let mut party = party(&[(Kind::Quick, 1)], 2);
    while party.phase != Phase::Answering || party.phase_age < TIME / 2 {
        assert!(!party.phase_age.is_multiple_of(7) || !party.pick(0, 0));
        party.tick();
    }
    (0..BARRED).for_each(|_| assert_eq!(party.tick(), None));
    assert!(party.pick(0, 0));
}

#[test]
fn an_order_pays_in_full_or_by_the_place_and_can_be_started_again() {
    let mut party = party(&[(Kind::Order, 1)], 3);
    run_to(Phase::Answering, &mut party);
    assert!(party.pick(0, 1) && !party.pick(0, 1) && party.start_again(0));
    for (who, order) in [&[2, 0, 3, 1][..], &[2, 0, 1, 3], &[2]].into_iter().enumerate() {
        assert!(order.iter().all(|&choice| party.pick(who, choice)));
    }
    run_to(Phase::Verdict, &mut party);
    assert_eq!(scores(&party), [1000, 200, 100]);
}

#[test]
fn the_fastest_steals_from_the_best_of_the_rest_but_no_more_than_they_have() {
    let mut party = party(&[(Kind::Quick, 1), (Kind::Steal, 2)], 3);
    assert_eq!(answer(&mut party, &[Some((true, TIME / 2)), None, None]), [750, 0, 0]);
    assert_eq!(
        answer(&mut party, &[None, Some((true, 0)), Some((true, TIME / 2))]),
        [0, 1750, 750]
    );
    assert_eq!(party.theft, Some(Theft { thief: 1, victim: 0, points: 750 }));
    assert_eq!(answer(&mut party, &[None, Some((true, 0)), None]), [0, 3500, 0]);
}

#[test]
fn a_stake_of_no_more_than_one_has_is_won_or_lost_and_silence_stakes_the_least() {
    let mut party = party(&[(Kind::Quick, 1), (Kind::Wager, 1)], 4);
    answer(&mut party, &[Some((true, 0)); 4]);
    run_to(Phase::Staking, &mut party);
    assert!(!party.pick(0, 0));
    (0..BARRED).for_each(|_| assert_eq!(party.tick(), None));
    assert!(party.pick(0, 3) && party.pick(1, 3) && party.pick(1, 1) && party.pick(2, 3));
    assert_eq!(
        answer(&mut party, &[Some((true, 0)), Some((false, 0)), Some((false, 0)), None]),
        [2250, 500, 0, 750]
    );
}

#[test]
fn sudden_death_goes_on_until_one_is_left_and_spares_all_if_all_miss() {
    let mut party = party(&[(Kind::SuddenDeath, 9), (Kind::Quick, 1)], 3);
    let (right, wrong) = (Some((true, 0)), Some((false, 0)));
    assert_eq!(answer(&mut party, &[right, right, None]), [200, 200, 0]);
    assert_eq!(answer(&mut party, &[wrong, wrong, right]), [200, 200, 0]);
    assert_eq!(party.survivors().collect::<Vec<_>>(), [0, 1]);
    assert_eq!(answer(&mut party, &[wrong, right, right]), [200, 1400, 0]);
    assert_eq!(answer(&mut party, &[right; 3]), [1200, 2400, 1000]);
    assert_eq!((party.turn().kind, party.seen.len()), (Kind::Quick, 4));
}

#[test]
fn those_who_outlast_sudden_death_share_its_points_and_their_place() {
    let mut party = party(&[(Kind::SuddenDeath, 1)], 3);
    assert_eq!(answer(&mut party, &[Some((true, 0)), Some((true, 0)), None]), [700, 700, 0]);
    assert_eq!([0, 1, 2].map(|who| party.place_of(who)), [1, 1, 3]);
}

#[test]
fn left_alone_it_ends_and_asks_nothing_twice_however_small_the_bank() {
    for (bank, asked) in [(every_level(), 19), (bank(&[(5, 6)]), 8), (bank(&[(5, 1)]), 3)] {
        let mut party = Party::new(bank, &Rules::standard().party, 2, 5, &[], 1);
        while party.tick() != Some(Phase::Over) {}
        assert_eq!(
            [party.seen.len(), party.seen.iter().collect::<BTreeSet<_>>().len()],
            [asked; 2]
        );
    }
}

#[test]
fn the_difficulty_moves_every_round_and_sudden_death_climbs() {
    let levels = |difficulty| -> Vec<_> {
        let bank = every_level();
        let turns = plan::turns(&bank, &Rules::standard().party, difficulty, &[], 1);
        let chosen = turns.iter().filter(|turn| {
            turn.kind != Kind::Order && (turn.number == 1 || turn.kind == Kind::SuddenDeath)
        });
        chosen.map(|turn| bank.questions[turn.place].difficulty).collect()
    };
    assert_eq!(levels(5), [3, 5, 6, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(levels(1), [1, 1, 2, 1, 1, 1, 2, 3, 4, 5]);
}

#[test]
fn a_tie_at_the_top_has_no_winner() {
    for (second_at, winner) in [(30, None), (300, Some(0))] {
        let mut party = party(&[(Kind::Quick, 1)], 3);
        answer(&mut party, &[Some((true, 30)), Some((true, second_at)), None]);
        assert_eq!(party.winner(), winner);
    }
}
