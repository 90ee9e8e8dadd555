use std::collections::BTreeSet;

use super::*;
use crate::base::Checksum;
use crate::lang::Language;
use crate::store::{Document, RulesFile};

fn card(text: String) -> Card {
    Card::new(&text, ["w", "x", "y", "z"], "")
}

/// So many questions at each of these levels, and three ordering questions.
pub(super) fn bank(levels: &[(u32, usize)]) -> Bank {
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
fn seated(bank: &Bank, options: Options, seen: &[Checksum], seed: u64) -> HotSeat {
    let mut seat = HotSeat::new(bank.clone(), Terms::classic(options), seen, seed);
    assert!([2, 0, 3, 1].into_iter().all(|answer| seat.choose(answer)) && seat.go_on());
    seat
}

fn question(seat: &HotSeat) -> Question {
    let Asked::Question(question) = seat.asked() else { panic!("an ordering question") };
    question.clone()
}

/// Returns the questions that it answered.
fn answer_rightly(seat: &mut HotSeat, count: u32) -> Vec<Question> {
    let mut asked = Vec::new();
    while seat.right_answers < count && seat.ending.is_none() {
        seat.go_on();
        asked.push(question(seat));
        assert!(seat.choose(question(seat).correct));
    }
    asked
}

#[test]
fn the_prize_for_every_number_of_right_answers() {
    const AFTER_A_MISS: [u32; 15] = [0, 0, 0, 0, 0, 50, 50, 50, 50, 50, 100, 100, 100, 100, 100];
    for (right, thousands) in (0..).zip(AFTER_A_MISS) {
        let mut seat = seated(&bank(&[(5, 20)]), at(5), &[], 1);
        answer_rightly(&mut seat, right);
        let mut stopped = seat.clone();
        stopped.walk_away();
        assert_eq!(stopped.prize(), right * 10_000);

        seat.go_on();
        let mut gave_up = seat.clone();
        gave_up.walk_away();
        seat.choose((question(&seat).correct + 1) % 4);
        assert_eq!((seat.ending, seat.prize()), (Some(Ending::Wrong), thousands * 1000));
        assert_eq!((gave_up.ending, gave_up.prize()), (Some(Ending::GaveUp), thousands * 1000));
        assert!(!seat.go_on() && !gave_up.choose(0));
    }
    let mut seat = seated(&bank(&[(5, 20)]), at(5), &[], 1);
    assert_eq!(answer_rightly(&mut seat, 99).len(), 15);
    assert_eq!((seat.ending, seat.prize()), (Some(Ending::Won), 150_000));
}

#[test]
fn ordering_questions_come_until_one_is_right_and_pay_nothing() {
    let mut seat = HotSeat::new(bank(&[(5, 20)]), Terms::classic(at(5)), &[], 1);
    let mut asked = Vec::new();
    for _ in 0..5 {
        asked.push(seat.asked().card().text().to_owned());
        assert_eq!(
            [0, 0, 1, 0, 2].map(|answer| seat.choose(answer)),
            [true, false, true, false, true]
        );
        assert!(
            !seat.go_on()
                && !seat.use_lifeline(Lifeline::Halve)
                && !seat.use_lifeline(Lifeline::Vote)
        );
        seat.choose(3);
        assert_eq!((seat.is_right(), seat.go_on(), seat.number), (Some(false), true, 0));
    }
    assert_eq!(asked[..3].iter().collect::<BTreeSet<_>>().len(), 3);
    [2, 0, 3, 1].map(|answer| seat.choose(answer)).iter().for_each(|&taken| assert!(taken));
    assert_eq!((seat.go_on(), seat.number, seat.prize()), (true, 1, 0));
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
    let mut seat = seated(&bank(&[(5, 6), (5, 6)]), at(5), &[], 1);
    let asked: BTreeSet<_> =
        answer_rightly(&mut seat, 15).into_iter().map(|q| q.card.text().to_owned()).collect();
    assert_eq!((asked.len(), seat.ending, seat.prize()), (6, Some(Ending::RanDry), 60_000));
}

#[test]
fn the_draw_is_random_and_what_was_seen_comes_last() {
    let bank = bank(&[(4, 30), (5, 25)]);
    let first: BTreeSet<_> = (0..200)
        .map(|seed| question(&seated(&bank, at(5), &[], seed)).card.text().to_owned())
        .collect();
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
        let mut seat = seated(&bank(&[(5, 20)]), at(5), &[], seed);
        let correct = question(&seat).correct;
        assert!(
            seat.use_lifeline(Lifeline::Halve)
                && seat.standing.len() == 2
                && seat.standing.contains(&correct)
        );
        decoys.extend(seat.standing.iter().map(|answer| (answer + 4 - correct) % 4));
        let removed = (0..4).find(|answer| !seat.standing.contains(answer)).unwrap();
        assert!(!seat.choose(removed) && seat.choose(correct) && seat.go_on());
        assert!(!seat.use_lifeline(Lifeline::Halve) && seat.standing.len() == 4);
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
            let mut seat = seated(
                &bank,
                Options { difficulty: 5, audience_percent: percent },
                &[],
                seed.into(),
            );
            assert!(
                (!halved || seat.use_lifeline(Lifeline::Halve))
                    && seat.use_lifeline(Lifeline::Vote)
                    && !seat.use_lifeline(Lifeline::Vote)
            );
            let (votes, correct) = (seat.votes.unwrap(), question(&seat).correct);
            assert_eq!(seat.standing.iter().map(|&answer| votes[answer]).sum::<u32>(), 100);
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
        let mut seat = seated(&bank(&[(5, 4)]), at(5), &[], seed);
        assert!(seat.use_lifeline(Lifeline::Vote) && seat.use_lifeline(Lifeline::Halve));
        assert_eq!(
            seat.standing.iter().map(|&answer| seat.votes.unwrap()[answer]).sum::<u32>(),
            100
        );
    }
}

fn on_the_show(bank: &Bank, language: Language, seed: u64) -> HotSeat {
    let mut seat = HotSeat::new(bank.clone(), Terms::show(&Rules::standard(), language), &[], seed);
    assert!([2, 0, 3, 1].into_iter().all(|answer| seat.choose(answer)) && seat.go_on());
    seat
}

pub(super) fn every_level() -> Bank {
    bank(&(1..=10).map(|level| (level, 12)).collect::<Vec<_>>())
}

#[test]
fn the_show_gets_harder_whatever_levels_the_bank_has() {
    let levels = |bank: &Bank| -> Vec<_> {
        let asked = answer_rightly(&mut on_the_show(bank, Language::En, 1), 15);
        asked.iter().map(|question| question.difficulty).collect()
    };
    assert_eq!(levels(&every_level()), [1, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 9, 9, 10]);
    let one_of_each: Vec<_> = (1..=15).map(|level| (level, 1)).collect();
    assert_eq!(levels(&bank(&one_of_each)), (1..=15).collect::<Vec<_>>());
    assert_eq!(levels(&bank(&[(2, 3), (5, 3), (9, 30)])), [&[2; 3][..], &[5; 3], &[9; 9]].concat());
}

#[test]
fn the_show_pays_the_top_prize_of_its_country() {
    for (language, prize) in
        [(Language::En, 1_000_000), (Language::Hu, 40_000_000), (Language::Hr, 150_000)]
    {
        let mut seat = on_the_show(&every_level(), language, 1);
        answer_rightly(&mut seat, 15);
        assert_eq!((seat.ending, seat.prize()), (Some(Ending::Won), prize));
    }
}

#[test]
fn on_the_show_walking_away_from_a_question_keeps_the_money_and_a_miss_the_safe_level() {
    for (right, kept, safe) in
        [(0, 0, 0), (4, 500, 0), (5, 1000, 1000), (9, 16_000, 1000), (14, 500_000, 32_000)]
    {
        let mut seat = on_the_show(&every_level(), Language::En, 1);
        answer_rightly(&mut seat, right);
        seat.go_on();
        let mut walked = seat.clone();
        walked.walk_away();
        seat.choose((question(&seat).correct + 1) % 4);
        assert_eq!([walked.prize(), seat.prize()], [kept, safe], "after {right}");
    }
}

#[test]
fn the_friend_knows_less_up_the_ladder_and_is_more_often_right_when_sure() {
    let bank = every_level();
    let calls = |right_answers: u32| -> Vec<_> {
        let call = |seed| {
            let mut seat = on_the_show(&bank, Language::En, seed);
            answer_rightly(&mut seat, right_answers);
            seat.go_on();
            assert!(seat.use_lifeline(Lifeline::Halve) && seat.use_lifeline(Lifeline::Phone));
            assert!(!seat.use_lifeline(Lifeline::Phone));
            let advice = seat.advice.unwrap();
            assert!(seat.standing.contains(&advice.answer));
            (advice.confidence, advice.answer == question(&seat).correct)
        };
        (0..500).map(call).collect()
    };
    let percent_right = |calls: &[(Confidence, bool)], only: Option<Confidence>| {
        let calls =
            || calls.iter().filter(|(confidence, _)| only.is_none_or(|only| only == *confidence));
        100 * calls().filter(|(_, is_right)| *is_right).count() / calls().count()
    };
    let (first, last) = (calls(0), calls(14));
    assert!(percent_right(&first, None) >= 94 && (58..=72).contains(&percent_right(&last, None)));
    assert!(percent_right(&last, Some(Confidence::Sure)) >= 85);
    assert!(percent_right(&last, Some(Confidence::Guessing)) <= 60);
}

#[test]
fn the_shows_audience_is_all_but_unanimous_at_first_and_split_at_the_end() {
    let median_lead = |right_answers| {
        let lead = |seed| {
            let mut seat = on_the_show(&every_level(), Language::En, seed);
            answer_rightly(&mut seat, right_answers);
            seat.go_on();
            seat.use_lifeline(Lifeline::Vote);
            seat.votes.unwrap().into_iter().max().unwrap()
        };
        let mut leads: Vec<_> = (0..51).map(lead).collect();
        *leads.select_nth_unstable(25).1
    };
    assert!(median_lead(0) >= 85 && median_lead(14) <= 60);
}

fn rules(text: &str) -> Result<Terms, String> {
    let rules = Rules::parse(&Document::from_text("r.json", text).unwrap().root());
    rules.map(|rules| Terms::show(&rules, Language::Hr)).map_err(|error| error.to_string())
}

#[test]
fn a_rules_file_sets_the_ladder_and_the_lifelines() {
    let terms = rules(
        r#"{"ordering_first": false, "lifelines": ["phone", "phone"], "currency": "{} pts", "ladder": [
            {"difficulty": 2, "prize": 5, "safe": true}, {"difficulty": 9, "prize": {"en": 6, "hu": 7, "hr": 8}}]}"#,
    );
    let mut seat = HotSeat::new(every_level(), terms.unwrap(), &[], 1);
    assert!(!seat.use_lifeline(Lifeline::Halve) && seat.use_lifeline(Lifeline::Phone));
    assert!(
        !seat.use_lifeline(Lifeline::Phone) && seat.choose(question(&seat).correct) && seat.go_on()
    );
    assert!(seat.use_lifeline(Lifeline::Phone) && seat.choose(question(&seat).correct));
    assert_eq!((seat.ending, seat.prize(), question(&seat).difficulty), (Some(Ending::Won), 8, 9));
}

#[test]
fn a_faulty_rules_file_is_refused_with_its_place_and_cause() {
    let rung = |prize: &str| format!(r#"{{"difficulty": 1, "prize": {prize}}}"#);
    let ladder = |prizes: &[&str]| {
        format!(
            r#"{{"ladder": [{}]}}"#,
            prizes.iter().map(|prize| rung(prize)).collect::<Vec<_>>().join(",")
        )
    };
    let cases = [
        (ladder(&[]), "needs 1 to 15 entries"),
        (ladder(&["5", "5"]), "ladder[1].prize): each prize must be more"),
        (ladder(&["0"]), "from 1 to 99999999"),
        (ladder(&[r#"{"en": 1}"#]), "hu"),
        (r#"{"lifelines": ["swap"]}"#.to_owned(), "swap"),
        (r#"{"currency": "Ft"}"#.to_owned(), "where the amount goes"),
        (r#"{"party": []}"#.to_owned(), "needs 1 to 12 entries"),
        (r#"{"version": 2}"#.to_owned(), "newer"),
    ];
    for (text, cause) in cases {
        let refusal = rules(&text).unwrap_err();
        assert!(refusal.starts_with("r.json: line 1") && refusal.contains(cause), "{refusal}");
    }
}
