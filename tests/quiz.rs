//! Millionaire through the window's real scenes.

use std::collections::BTreeSet;

use crate::support::quiz_files::{SEAT, longest_question, with_questions};
use crate::support::{Sandbox, read_png};
use serde_json::json;

const RIGHT: &str = "tap B;wait 100;tap Return;";

#[test]
fn a_game_goes_from_the_menu_to_the_leaderboard() {
    let sandbox = with_questions();
    let script = format!(
        "text;{SEAT};text;wait 600;tap B;text;wait 100;text;tap Return;{}tap A;wait 100;text;wait 200;text;\
         tap Escape;tap D;text;tap Return;text",
        RIGHT.repeat(5)
    );
    let screens = sandbox.play("quiz", &script);
    screens[0].assert("quiz/menu", &["Settings", "Leaderboard", "Start", "Quit"]);
    let answers = ["A - első", "B - második", "C - harmadik", "D - negyedik"];
    screens[1].assert("quiz/question", &answers);
    screens[1].assert(
        "quiz/question",
        &["? - Próba", "Difficulty: 5", "Prize: 0 Ft", "50:50", "Ask the audience", "150,000 Ft"],
    );
    screens[2].assert("quiz/question", &["Final answer…", "Prize: 0 Ft"]);
    screens[3].assert("quiz/question", &["Right!", "Prize: 10,000 Ft", "Go on", "Stop"]);
    screens[4].assert("quiz/question", &["The right answer was B - második"]);
    screens[5].assert("quiz/result", &["Prize: 50,000 Ft", "Play time: 0:10"]);
    assert_eq!(screens[6], screens[7]);
    screens[6].assert("quiz/leaderboard", &["Rank", "Éva", "50,000 Ft", "0:10"]);
    assert!(screens.iter().all(|screen| screen.text[0] == "Millionaire"));
    assert!(sandbox.read("source/rangsor.csv").ends_with("\r\nÉva;50000;10;5;75\r\n"));
}

#[test]
fn stopping_giving_up_and_winning_each_pay_their_own() {
    let endings = [
        (format!("{}tap B;wait 100;tap Escape", RIGHT.repeat(6)), "Prize: 70,000 Ft"),
        (
            format!("{}tap Escape;tap Escape;tap Escape;tap Return", RIGHT.repeat(7)),
            "Prize: 50,000 Ft",
        ),
        (RIGHT.repeat(15), "Prize: 150,000 Ft"),
    ];
    for (ending, prize) in endings {
        with_questions().play("quiz", &format!("{SEAT};{ending};text"))[0]
            .assert("quiz/result", &[prize]);
    }
}

#[test]
fn lifelines_work_once_and_then_are_gone() {
    let screens = with_questions()
        .play("quiz", &format!("{SEAT};tap H;text;tap V;text;{RIGHT}tap H;tap V;text"));
    let answers = |index: usize| {
        screens[index].text.iter().filter(|text| text.get(1..4) == Some(" - ")).count()
    };
    let votes = |index: usize| -> u32 {
        screens[index]
            .text
            .iter()
            .filter_map(|text| text.strip_suffix('%')?.parse::<u32>().ok())
            .sum()
    };
    assert_eq!([answers(0), answers(2)], [2, 4]);
    assert_eq!([votes(1), votes(2)], [100, 0]);
    assert!(
        !screens[0].says("50:50")
            && screens[0].says("Ask the audience")
            && !screens[2].says("audience")
    );
}

#[test]
fn a_setting_is_focused_then_moved_on_and_only_enter_keeps_it() {
    let sandbox = Sandbox::new();
    let script = "tap S;text;tap D;text;tap D;text;tap W;text;tap W;tap W;tap W;tap W;tap W;tap W;text;tap Escape;text;\
                  tap S;tap D;tap D;tap Return";
    let screens = sandbox.play("quiz", script);
    let lists = |index: usize, value: &str| screens[index].text.iter().any(|text| text == value);
    assert!(screens[0].says("Difficulty: 5") && screens[0].says("75%") && !lists(0, "10"));
    assert!(screens[1].says("Difficulty: 5") && lists(1, "10") && screens[2].says("Difficulty: 6"));
    assert!(screens[3].says(": 75%") && lists(3, "100%") && !lists(3, "10"));
    assert!(screens[4].says(": 5%"));
    screens[5].assert("quiz/menu", &["Difficulty: 5", "75%"]);
    sandbox.play("quiz", "tap D;text")[0].assert("quiz/leaderboard", &["Difficulty: 6"]);
    sandbox.write("saves/quiz.json", include_str!("fixtures/quiz-1.json"));
    sandbox
        .play("quiz", "plug pad1;text;tap pad1:south;text")
        .iter()
        .zip(["Difficulty: 8", "Éva"])
        .for_each(|(screen, words)| assert!(screen.says(words)));
}

#[test]
fn a_key_that_is_not_offered_does_nothing() {
    let strays = "tap X;tap Space;tap T;tap Down;tap Left;tap Backspace;tap 1;type d";
    for way_in in [
        "",
        "tap S",
        "tap D",
        SEAT,
        &format!("{SEAT};tap B;wait 100"),
        &format!("{SEAT};tap A;wait 300;tap Return"),
    ] {
        let screens = with_questions().play("quiz", &format!("{way_in};text;{strays};text"));
        assert_eq!(screens[0], screens[1]);
    }
    assert_eq!(Sandbox::new().play("quiz", "tap Return;tap Escape;text;tap Escape;text").len(), 1);
}

#[test]
fn the_leaderboard_filters_lists_all_and_scrolls() {
    let sandbox = with_questions();
    let rows: String = (1..=40).map(|n| format!("Name{n:02};{};9;6;75\n", 100 - n)).collect();
    sandbox.write("source/rangsor.csv", format!("{rows}Other;0;9;2;15\n"));
    let screens = sandbox.play("quiz", "tap D;tap Return;text;tap D;tap D;tap Return;text;hold Down;wait 400;text;tap A;wait 400;text");
    assert!(screens[0].says("Nobody"));
    assert!(screens[1].says("Name01") && !screens[1].says("Name40"));
    assert!(screens[2].says("Name40") && !screens[2].says("Name01") && !screens[2].says("Other"));
    assert!(screens[3].says("Name01") && screens[3].says("of 41"));
    let last = &sandbox.play("quiz", "tap D;tap A;hold PageDown;wait 99;text")[0];
    assert!(
        last.text.windows(5).any(|row| row == ["Other", "0 Ft", "0:09", "2", "15%"]),
        "{last:?}"
    );
}

#[test]
fn a_pad_alone_sets_up_spells_a_name_and_plays() {
    let pad = |buttons: &str| {
        buttons.split(' ').map(|button| format!("tap pad1:{button};")).collect::<String>()
    };
    let script = [
        "plug pad1;".to_owned(),
        pad("north dpad_right south"),
        pad("south dpad_down dpad_right south dpad_left south south west dpad_up south"),
        pad("dpad_down dpad_down south dpad_down south dpad_down south south"),
        "wait 100;".to_owned(),
        pad("north dpad_down south"),
        "wait 100;".to_owned(),
        pad("east east west right_shoulder"),
        "text".to_owned(),
    ];
    let screen = &with_questions().play("quiz", &script.concat())[0];
    assert!(
        screen.text.windows(4).any(|row| row == ["Ba", "10,000 Ft", "0:00", "6"]),
        "{screen:?}"
    );
}

#[test]
fn the_pads_right_button_erases_the_name_and_only_after_a_rest_goes_back() {
    let erase = "tap pad1:east;wait 4;";
    let script = format!(
        "plug pad1;tap Return;type Ann;{erase}text;{}text;wait 60;{erase}text",
        erase.repeat(4)
    );
    let screens = with_questions().play("quiz", &script);
    assert!(screens[0].says("An") && !screens[0].says("Ann"));
    assert_eq!([&screens[1].scene, &screens[2].scene], ["quiz/name", "quiz/menu"]);
}

#[test]
fn a_missing_file_is_asked_for_until_a_path_works_or_esc_takes_the_built_in_ones() {
    let sandbox = with_questions();
    std::fs::rename(sandbox.path("source/loim.csv"), sandbox.path("my questions.csv")).unwrap();
    let path = sandbox.path("my questions.csv");
    let script = format!(
        "text;type /no/such.csv;tap Return;text;type \"{}\";tap Return;{SEAT};text",
        path.display()
    );
    let screens = sandbox.play("quiz", &script);
    screens[0]
        .assert("quiz/source", &["source/loim.csv: cannot be read", "absolute path of loim.csv"]);
    screens[1].assert("quiz/source", &["/no/such.csv"]);
    screens[2].assert("quiz/question", &["Próba"]);
    let built_in = &sandbox.play("quiz", &format!("tap Escape;{SEAT};text"))[0];
    assert!(built_in.scene == "quiz/question" && !built_in.says("Próba"));
}

#[test]
fn the_leaderboard_lives_with_the_questions_or_else_with_the_saves() {
    let give_up = "tap Return;tap Return;text;tap Escape;tap Return";
    let sandbox = Sandbox::new();
    sandbox.play("quiz --lang hu", give_up)[0].assert("quiz/ordering", &["sor"]);
    assert!(sandbox.read("saves/rangsor.csv").contains("Játékos;0;0;5;75"));

    sandbox.write("bank/one.txt", "5;Egy?;a;b;c;d;B\nnonsense;;x\n");
    let screens = sandbox.play("quiz --source bank/one.txt", &format!("text;{give_up}"));
    screens[0].assert("quiz/menu", &["Broken rows skipped: 1", "one.txt, line 2"]);
    assert!(screens[1].scene == "quiz/ordering" && sandbox.path("bank/rangsor.csv").exists());
}

#[test]
fn the_next_game_asks_other_questions() {
    let sandbox = with_questions();
    let game = || sandbox.play("quiz", &format!("{SEAT};{}", format!("text;{RIGHT}").repeat(15)));
    let asked: std::collections::BTreeSet<_> =
        [game(), game()].concat().into_iter().map(|screen| screen.text[1].clone()).collect();
    assert_eq!(asked.len(), 30);
}

#[test]
fn the_longest_question_that_is_read_fits() {
    let sandbox = with_questions();
    sandbox.write("source/loim.csv", longest_question());
    sandbox.write(
        "script.txt",
        format!("{SEAT};wait 20;text;tap A;wait 100;text;tap Return;wait 20;text")
            .replace(';', "\n"),
    );
    let lines = sandbox.run("quiz --script script.txt").json();
    assert!(lines.len() == 3 && lines.iter().all(|line| line.get("flaws").is_none()), "{lines:?}");
}

#[test]
fn check_counts_reports_and_dumps() {
    let sandbox = with_questions();
    sandbox.write("dos.csv", b"3|M\x82rf\x94ld?|\x8bz|t\xfb|c|d|a\r\nbroken|row\r\n1|x|a|b|c|d|B");
    let run = sandbox.run("check dos.csv source/sorok.csv");
    assert_eq!(
        run.json(),
        [
            json!({"file": "dos.csv", "kind": "questions", "count": 2, "skipped": 1, "left_out": 0, "encoding": "IBM852"}),
            json!({"file": "source/sorok.csv", "kind": "ordering", "count": 1, "skipped": 0, "left_out": 0, "encoding": "UTF-8"}),
        ]
    );
    assert!(run.stderr.contains("dos.csv: line 2: "));
    assert_eq!(
        sandbox.run("check --dump dos.csv").json()[0],
        json!({"difficulty": 3, "question": "Mérföld?", "answers": ["őz", "tű", "c", "d"], "correct": "A", "category": ""})
    );
}

#[test]
fn the_d_pad_moves_through_the_main_menu() {
    let rows = [
        ("", "quiz/name"),
        ("down", "quiz/settings"),
        ("down down", "quiz/leaderboard"),
        ("up up", "quiz/banks"),
    ];
    for (ways, scene) in rows {
        let moves: String =
            ways.split_whitespace().map(|way| format!("tap pad1:dpad_{way};")).collect();
        let screen =
            &with_questions().play("quiz", &format!("plug pad1;{moves}tap pad1:south;text"))[0];
        assert_eq!(screen.scene, scene);
    }
}

#[test]
fn a_missed_order_is_shown_with_its_own_question_and_not_above_the_next() {
    let script = "tap Return;tap Return;tap A;tap B;tap C;tap D;wait 30;text;wait 200;text";
    for mode in ["classic", "show"] {
        let screens = with_questions().play(&format!("quiz --mode {mode}"), script);
        assert!(
            screens[0].says("CADB") && !screens[1].says("CADB") && screens[1].says("Try this one")
        );
    }
}

#[test]
fn nothing_won_is_kept_on_the_leaderboard_but_not_hailed() {
    let sandbox = with_questions();
    let screens =
        sandbox.play("quiz", &format!("{SEAT};tap A;wait 300;text;tap Escape;tap D;text"));
    assert!(screens[0].says("No prize") && !screens[0].says("Number 1") && screens[1].says("Éva"));
}

#[test]
fn only_a_prize_earns_a_medal() {
    let colours_where_it_hangs = |prize: u32| {
        let sandbox = with_questions();
        sandbox.write("source/rangsor.csv", format!("Ann;{prize};60;5;75"));
        assert!(sandbox.play("quiz", "tap D;wait 30;shot board.png;text")[0].says("Ann"));
        let (width, pixels) = read_png(sandbox.path("board.png"));
        let row = pixels.chunks(3).skip(116 * width + 30).take(11);
        row.collect::<BTreeSet<_>>().len()
    };
    assert!(colours_where_it_hangs(0) == 1 && colours_where_it_hangs(10_000) > 1);
}

#[test]
fn in_hungarian_it_has_the_shows_own_names_and_is_formal() {
    let screens =
        with_questions().play("quiz --lang hu", "text;tap Return;text;tap Return;tap Escape;text");
    screens[0].assert("quiz/menu", &["Legyen Ön is milliomos", "Dicsőséglista"]);
    assert!(screens[1].says("Hogy hívják?") && screens[2].says("Feladja?"));
}
