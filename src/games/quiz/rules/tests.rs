use std::collections::BTreeSet;

use super::*;
use crate::base::Checksum;

fn card(text: String) -> Card {
    Card { text, answers: ["w", "x", "y", "z"].map(String::from), category: String::new() }
}

/// So many questions at each of these levels, and three ordering questions.
fn bank(levels: &[(u32, usize)]) -> Bank {
    let at = |&(difficulty, count): &(u32, usize)| {
        (0..count).map(move |n| Question {
            difficulty,
            card: card(format!("{difficulty}/{n}")),
            correct: n % 4,
        })
    };
    let ordering = |n| Ordering { card: card(format!("order {n}")), order: [2, 0, 3, 1] };
    Bank {
        questions: levels.iter().flat_map(at).collect(),
        orderings: (0..3).map(ordering).collect(),
    }
}

fn at(difficulty: u32) -> Options {
    Options { difficulty, ..Options::default() }
}

/// At its first multiple-choice question.
fn seated(bank: &Bank, options: Options, seen: &[Checksum], seed: u64) -> Show {
    let mut show = Show::new(bank.clone(), options, seen, seed);
    assert!([2, 0, 3, 1].into_iter().all(|answer| show.choose(answer)) && show.go_on());
    show
}

fn question(show: &Show) -> Question {
    let Asked::Question(question) = show.asked() else { panic!("an ordering question") };
    question.clone()
}

/// Returns the questions that it answered.
fn answer_rightly(show: &mut Show, count: u32) -> Vec<Question> {
    let mut asked = Vec::new();
    while show.right_answers < count && show.ending.is_none() {
        show.go_on();
        asked.push(question(show));
        assert!(show.choose(question(show).correct));
    }
    asked
}

#[test]
fn the_prize_for_every_number_of_right_answers() {
    const AFTER_A_MISS: [u32; 15] = [0, 0, 0, 0, 0, 50, 50, 50, 50, 50, 100, 100, 100, 100, 100];
    for (right, thousands) in (0..).zip(AFTER_A_MISS) {
        let mut show = seated(&bank(&[(5, 20)]), at(5), &[], 1);
        answer_rightly(&mut show, right);
        let mut stopped = show.clone();
        stopped.walk_away();
        assert_eq!(stopped.prize(), right * 10_000);

        show.go_on();
        let mut gave_up = show.clone();
        gave_up.walk_away();
        show.choose((question(&show).correct + 1) % 4);
        assert_eq!((show.ending, show.prize()), (Some(Ending::Wrong), thousands * 1000));
        assert_eq!((gave_up.ending, gave_up.prize()), (Some(Ending::GaveUp), thousands * 1000));
        assert!(!show.go_on() && !gave_up.choose(0));
    }
    let mut show = seated(&bank(&[(5, 20)]), at(5), &[], 1);
    assert_eq!(answer_rightly(&mut show, 99).len(), 15);
    assert_eq!((show.ending, show.prize()), (Some(Ending::Won), 150_000));
}

#[test]
fn ordering_questions_come_until_one_is_right_and_pay_nothing() {
    let mut show = Show::new(bank(&[(5, 20)]), at(5), &[], 1);
    let mut asked = Vec::new();
    for _ in 0..5 {
        asked.push(show.asked().card().text.clone());
        assert_eq!(
            [0, 0, 1, 0, 2].map(|answer| show.choose(answer)),
            [true, false, true, false, true]
        );
        assert!(!show.go_on() && !show.halve() && !show.ask_audience());
        show.choose(3);
        assert_eq!((show.is_right(), show.go_on(), show.number), (Some(false), true, 0));
    }
    assert_eq!(asked[..3].iter().collect::<BTreeSet<_>>().len(), 3);
    [2, 0, 3, 1].map(|answer| show.choose(answer)).iter().for_each(|&taken| assert!(taken));
    assert_eq!((show.go_on(), show.number, show.prize()), (true, 1, 0));
}

#[test]
fn questions_are_of_the_set_level_and_then_of_the_nearest() {
    let levels = |bank: &Bank, difficulty| -> Vec<_> {
        let asked = answer_rightly(&mut seated(bank, at(difficulty), &[], 1), 15);
        asked.iter().map(|question| question.difficulty).collect()
    };
    let sparse = bank(&[(1, 30), (3, 4), (5, 8), (6, 2), (10, 30)]);
    assert_eq!(levels(&sparse, 5), [5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 3, 3, 3, 3, 1]);
    let mut top = levels(&bank(&[(9, 30), (10, 5), (12, 5), (15, 5)]), 10);
    top.sort_unstable();
    assert_eq!(top, [[10; 5], [12; 5], [15; 5]].concat());
}

#[test]
fn none_comes_twice_even_if_the_file_has_it_twice_and_runs_out() {
    let mut show = seated(&bank(&[(5, 6), (5, 6)]), at(5), &[], 1);
    let asked: BTreeSet<_> =
        answer_rightly(&mut show, 15).into_iter().map(|q| q.card.text).collect();
    assert_eq!((asked.len(), show.ending, show.prize()), (6, Some(Ending::RanDry), 60_000));
}

#[test]
fn the_draw_is_random_and_what_was_seen_comes_last() {
    let bank = bank(&[(4, 30), (5, 25)]);
    let first: BTreeSet<_> =
        (0..200).map(|seed| question(&seated(&bank, at(5), &[], seed)).card.text).collect();
    assert_eq!(first.len(), 25);

    let mut earlier = seated(&bank, at(5), &[], 1);
    let seen = answer_rightly(&mut earlier, 15);
    let asked = answer_rightly(&mut seated(&bank, at(5), &earlier.seen, 1), 15);
    assert!(
        asked[..10].iter().all(|question| !seen.contains(question) && question.difficulty == 5)
    );
    assert_eq!(asked[10..], seen[..5]);
}

#[test]
fn halving_removes_two_wrong_answers_once_a_game() {
    let mut decoys = BTreeSet::new();
    for seed in 0..40 {
        let mut show = seated(&bank(&[(5, 20)]), at(5), &[], seed);
        let correct = question(&show).correct;
        assert!(show.halve() && show.standing.len() == 2 && show.standing.contains(&correct));
        decoys.extend(show.standing.iter().map(|answer| (answer + 4 - correct) % 4));
        let removed = (0..4).find(|answer| !show.standing.contains(answer)).unwrap();
        assert!(!show.choose(removed) && show.choose(correct) && show.go_on());
        assert!(!show.halve() && show.standing.len() == 4);
    }
    assert_eq!(decoys.len(), 4);
}

#[test]
fn the_audience_leads_with_the_right_answer_as_often_as_it_is_set_to() {
    const VOTES: u32 = 4000;
    let bank = bank(&[(5, 4)]);
    for (percent, halved) in
        [(5, false), (25, true), (50, false), (75, false), (75, true), (100, false)]
    {
        let leads = |&seed: &u32| {
            let mut show = seated(
                &bank,
                Options { difficulty: 5, audience_percent: percent },
                &[],
                seed.into(),
            );
            assert!((!halved || show.halve()) && show.ask_audience() && !show.ask_audience());
            let (votes, correct) = (show.votes.unwrap(), question(&show).correct);
            assert_eq!(show.standing.iter().map(|&answer| votes[answer]).sum::<u32>(), 100);
            assert_eq!(votes.iter().filter(|&share| Some(share) == votes.iter().max()).count(), 1);
            votes.iter().max() == Some(&votes[correct])
        };
        let measured = (0..VOTES).filter(leads).count() as u32 * 1000 / VOTES;
        assert!(measured.abs_diff(percent * 10) <= 20, "{measured}‰ at {percent}%");
    }
}

#[test]
fn a_vote_still_adds_up_after_halving() {
    for seed in 0..50 {
        let mut show = seated(&bank(&[(5, 4)]), at(5), &[], seed);
        assert!(show.ask_audience() && show.halve());
        assert_eq!(
            show.standing.iter().map(|&answer| show.votes.unwrap()[answer]).sum::<u32>(),
            100
        );
    }
}
