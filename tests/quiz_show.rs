//! Millionaire's show through the window's real scenes.

use crate::support::quiz_files::{SEAT, longest_question, with_questions};

const SHOW: &str = "quiz --mode show";
const RIGHT: &str = "tap B;tap Return;wait 240;tap Return;wait 40;";

#[test]
fn an_answer_counts_only_once_it_is_final() {
    let script = format!(
        "{SEAT};tap A;wait 300;text;tap Escape;text;tap C;tap B;text;tap Return;wait 60;text"
    );
    let screens = with_questions().play(SHOW, &script);
    screens[0].assert("quiz/final-answer", &["A. Is that your final answer?"]);
    screens[1].assert("quiz/question", &["Question 1, for £100", "Phone a friend"]);
    screens[2].assert("quiz/final-answer", &["B. Is that your final answer?"]);
    screens[3].assert("quiz/question", &["Right! You have £100."]);
}

#[test]
fn the_top_prize_is_in_the_languages_currency_and_goes_on_the_shows_own_leaderboard() {
    for (language, prize) in [("en", "£1,000,000"), ("hu", "40 000 000 Ft"), ("hr", "150.000 €")]
    {
        let sandbox = with_questions();
        let script = format!("{SEAT};{}text;tap Escape;tap D;text", RIGHT.repeat(15));
        let screens = sandbox.play(&format!("{SHOW} --lang {language}"), &script);
        screens[0].assert("quiz/result", &[prize]);
        screens[1].assert("quiz/leaderboard", &["Éva", prize]);
        assert!(!sandbox.path("source/rangsor.csv").exists());
    }
}

#[test]
fn walking_away_from_a_question_keeps_the_money_and_tells_its_answer() {
    let script = format!("{SEAT};{}text;tap Escape;text;tap Return;text", RIGHT.repeat(7));
    let screens = with_questions().play(SHOW, &script);
    screens[0].assert("quiz/question", &["You have £4,000. A wrong answer leaves you £1,000."]);
    screens[1].assert("quiz/walk-away", &["Walk away with £4,000?"]);
    screens[2]
        .assert("quiz/result", &["Prize: £4,000", "The right answer was B - második", "Number 1"]);
}

#[test]
fn the_friend_answers_after_the_ringing_and_only_once() {
    let script = format!("{SEAT};tap T;text;wait 120;text;{RIGHT}tap T;wait 120;text");
    let screens = with_questions().play(SHOW, &script);
    let has_a_friend = |index: usize| {
        ["Granny", "The professor", "The neighbour"].iter().any(|name| screens[index].says(name))
    };
    assert!(screens[0].says("It is ringing") && !screens[2].says("Phone a friend"));
    assert_eq!([0, 1, 2].map(has_a_friend), [false, true, false]);
}

#[test]
fn a_pad_and_a_mouse_each_find_their_way_round_the_four_lozenges_and_a_double_press_is_not_final() {
    let by_pad = "plug pad1;wait 40;tap pad1:dpad_down;tap pad1:south;text;tap pad1:dpad_right;tap pad1:dpad_up;\
                  tap pad1:south;tap pad1:south;wait 60;text;tap pad1:south;wait 60;text";
    let by_mouse = "wait 40;click 100 320;text;click 450 280;wait 5;click 450 280;wait 60;text;click 450 280;wait 60;text";
    for way in [by_pad, by_mouse] {
        let screens = with_questions().play(SHOW, &format!("{SEAT};{way}"));
        assert!(
            screens[0].says("C. Is that")
                && screens[1].says("B. Is that")
                && screens[2].says("Right!"),
            "{screens:?}"
        );
    }
}

#[test]
fn its_rules_file_is_printed_checked_and_obeyed() {
    let sandbox = with_questions();
    sandbox.write("whole.json", sandbox.run("rules quiz").stdout);
    assert_eq!(sandbox.run("check whole.json").json()[0]["game"], "quiz");
    sandbox.write("short.json", include_str!("fixtures/quiz-rules-1.json"));
    let script = format!("tap Return;tap Return;wait 40;text;{RIGHT}{RIGHT}text");
    let screens = sandbox.play(&format!("{SHOW} --rules short.json"), &script);
    assert!(screens[0].says("Phone a friend") && !screens[0].says("50:50"));
    screens[1].assert("quiz/result", &["wins the top prize", "Prize: $9"]);
}

#[test]
fn a_name_keeps_its_best_result_among_those_that_were_saved() {
    let sandbox = with_questions();
    sandbox.write("saves/quiz-show.json", include_str!("fixtures/quiz-show-1.json"));
    let game =
        |right| format!("{SEAT};{}tap Escape;tap Return;text;tap Escape;", RIGHT.repeat(right));
    let screens = sandbox.play(SHOW, &format!("{}{}{}tap D;text", game(2), game(6), game(3)));
    assert!(
        screens[0].says("Number 2")
            && screens[1].says("Number 1")
            && screens[2].says("earlier result stays")
    );
    let prizes: Vec<_> = screens[3].text.iter().filter(|text| text.contains(['£', '€'])).collect();
    assert_eq!(prizes, ["£2,000", "150 €"]);
}

#[test]
fn the_longest_question_that_is_read_fits() {
    let sandbox = with_questions();
    sandbox.write("source/loim.csv", longest_question());
    for (mode, script) in [
        ("show", format!("{SEAT};wait 20;text")),
        ("party", "tap Return;tap Return;wait 1200;text".into()),
    ] {
        sandbox.write("script.txt", script.replace(';', "\n"));
        let lines = sandbox.run(&format!("quiz --mode {mode} --script script.txt")).json();
        assert!(
            lines[0].to_string().contains("wombat") && lines[0].get("flaws").is_none(),
            "{lines:?}"
        );
    }
}

#[test]
fn an_order_can_be_started_again_in_the_show_but_not_in_the_classic() {
    for again in ["tap X", "tap Backspace", "plug pad1;tap pad1:west"] {
        let script = format!(
            "tap Return;tap Return;tap B;text;{again};tap C;tap A;tap D;tap B;wait 120;text"
        );
        let (show, classic) =
            (with_questions().play(SHOW, &script), with_questions().play("quiz", &script));
        assert!(show[0].says("Start again") && !classic[0].says("Start again"));
        assert_eq!([&show[1].scene, &classic[1].scene], ["quiz/question", "quiz/ordering"]);
    }
}

#[test]
fn a_pads_start_never_answers_and_leads_to_the_way_out_and_back() {
    let start = "tap pad1:start;wait 60;text;";
    let script = format!("{SEAT};plug pad1;wait 200;tap pad1:south;wait 60;{}", start.repeat(3));
    let scenes: Vec<_> =
        with_questions().play(SHOW, &script).into_iter().map(|one| one.scene).collect();
    assert_eq!(scenes, ["quiz/question", "quiz/walk-away", "quiz/question"]);
}
