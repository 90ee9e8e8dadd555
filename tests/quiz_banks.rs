//! Dropping, choosing and narrowing Millionaire's banks.

use crate::support::Sandbox;
use crate::support::quiz_files::{SEAT, with_questions};

/// Whether it counts its answers from 0 or from 1 cannot be told.
const BIRDS: &str = "Duck?;w;x;y;z;1;Ducks\nDrake?;w;x;y;z;2;Ducks\nGoose?;w;x;y;z;3;Geese\n";
const AIKEN: &str = "Swan?\nA. w\nB. x\nC. y\nD. z\nANSWER: B\n";

#[test]
fn a_bank_dropped_on_any_screen_is_asked_from_and_remembered_without_its_file() {
    let sandbox = with_questions();
    sandbox.write("swans.txt", AIKEN);
    sandbox.play("", "drop swans.txt;drop swans.txt;text")[0]
        .assert("arcade/title", &["now asks from swans.txt"]);
    std::fs::remove_file(sandbox.path("swans.txt")).unwrap();
    let screens = sandbox.play("quiz", &format!("text;{SEAT};text"));
    assert!(screens[0].says("swans.txt (1)") && screens[1].says("Swan?"));
    assert!(sandbox.play("quiz --source source", "text")[0].says("loim.csv (30)"));
}

#[test]
fn a_drop_during_a_game_waits_for_its_end_and_never_replaces_another_bank() {
    let sandbox = with_questions();
    sandbox.write("one/bank.txt", AIKEN);
    sandbox.write("two/bank.txt", AIKEN.replace("Swan", "Cob") + AIKEN);
    let script = format!(
        "{SEAT};drop one/bank.txt;drop two/bank.txt;text;tap Escape;tap Return;tap Escape;wait 2;tap K;text"
    );
    let screens = sandbox.play("quiz --source source", &script);
    screens[0].assert("quiz/question", &["Próba"]);
    screens[1].assert("quiz/banks", &["bank (2).txt (2)", "bank.txt", "Built-in", "source"]);
}

#[test]
fn the_list_chooses_among_the_banks_and_removes_only_the_games_copy() {
    let sandbox = with_questions();
    sandbox.write("swans.txt", AIKEN);
    let script = "drop swans.txt;tap K;tap Up;tap Up;tap Return;text;tap Up;tap Return;text;\
                  tap Up;tap Up;tap Return;tap X;text;tap Down;tap Return;text";
    let screens = sandbox.play("quiz", script);
    assert!(screens[0].says("Questions: loim.csv (30)") && screens[1].says("Questions: Built-in"));
    screens[2].assert("quiz/remove", &["swans.txt"]);
    screens[3].assert("quiz/banks", &["Questions: loim.csv (30)"]);
    assert!(
        sandbox.path("swans.txt").exists() && !sandbox.path("saves/questions/swans.txt").exists()
    );
}

#[test]
fn a_doubt_is_settled_by_the_player_once_or_by_a_flag() {
    let sandbox = with_questions();
    sandbox.write("source/loim.csv", "Duck?;w;x;y;z;1");
    sandbox
        .run("check source/loim.csv")
        .assert_failed(1, "`w` (--answers from-1), `x` (--answers from-0)");
    assert_eq!(
        sandbox.run("check --dump --answers from-0 source/loim.csv").json()[0]["correct"],
        "B"
    );
    let verdict = format!("{SEAT};tap B;wait 110;text");
    assert!(sandbox.play("quiz --answers from-1", &verdict)[0].says("Wrong!"));

    let screens = sandbox.play("quiz", &format!("text;tap Down;tap Return;{verdict}"));
    screens[0].assert("quiz/right-answers", &["Duck?", "counted from 0", "counted from 1"]);
    assert!(screens[1].says("Right!") && sandbox.play("quiz", &verdict)[0].says("Right!"));
    sandbox.write("source/loim.csv", "Goose?;w;x;y;z;1");
    assert_eq!(sandbox.play("quiz", "text")[0].scene, "quiz/right-answers");
}

#[test]
fn the_column_of_the_right_answers_is_settled_by_the_player_once_or_by_a_flag() {
    let sandbox = with_questions();
    sandbox.write("source/loim.csv", "Duck?;w;x;y;z;1;4\nGoose?;w;x;y;z;4;1");
    let dump = |flags| sandbox.run(&format!("check --dump {flags} source/loim.csv"));
    dump("").assert_failed(1, "`w` (--answer-column 6), `z` (--answer-column 7)");
    assert_eq!(dump("--answer-column 7").json()[0]["correct"], "D");
    let screens = sandbox.play("quiz", "text;tap Down;tap Return;text");
    screens[0].assert("quiz/right-answers", &["Duck?", "Column 6", "Column 7"]);
    assert_eq!(screens[1].scene, "quiz/menu");
    sandbox.play("quiz", "tap K;text")[0].assert("quiz/banks", &["Column 7"]);
}

#[test]
fn only_the_ticked_categories_are_asked_in_this_run_and_the_next() {
    let sandbox = Sandbox::new();
    let script = "tap K;tap Return;tap Return;tap Down;tap Return;text;tap Escape;tap Escape;tap Return;tap Return;text";
    let screens = sandbox.play("quiz", script);
    screens[0].assert("quiz/categories", &["Built-in (50)"]);
    screens[1].assert("quiz/ordering", &["- Anatomy"]);
    assert!(sandbox.play("quiz", "text")[0].says("Built-in (50)"));
}

#[test]
fn a_saved_library_and_party_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/questions/birds.csv", BIRDS);
    sandbox.write("saves/quiz.json", include_str!("fixtures/quiz-1-library.json"));
    let screens = sandbox.play("quiz --mode party", "tap K;text;tap Escape;tap Return;text");
    screens[0].assert("quiz/banks", &["birds.csv (2)", "1 of 2", "windows-1252", "counted from 0"]);
    screens[1].assert("quiz/party-setup", &["Bot 3", "Hard", "Bot 8", "Easy"]);
}

#[test]
fn an_encoding_can_be_named_by_a_flag_or_chosen_by_its_looks() {
    let sandbox = with_questions();
    sandbox.write("source/loim.csv", b"Qual \xe8?;w;x;y;z;B");
    let found = &sandbox.run("check --encoding cp1252 source/loim.csv").json()[0];
    assert_eq!(found["encoding"], "windows-1252");
    sandbox.run("check --encoding klingon source/loim.csv").assert_failed(2, "windows-1251");
    assert!(
        sandbox.play("quiz --encoding windows-1251", &format!("{SEAT};text"))[0].says("Qual и?")
    );
    let script =
        format!("tap K;tap Down;tap Return;text;tap Down;tap Down;tap Down;tap Return;{SEAT};text");
    let screens = sandbox.play("quiz", &script);
    screens[0].assert("quiz/encoding", &["Qual č?", "Qual и?", "Qual è?"]);
    screens[1].assert("quiz/question", &["Qual è?"]);
}

#[test]
fn the_menu_tells_what_is_left_out_and_what_cannot_be_shown() {
    let sandbox = with_questions();
    sandbox.write("source/loim.csv", "鴨?;w;x;y;z;B\nTrue?;Yes;No;;;A\n");
    sandbox.play("quiz", "text")[0]
        .assert("quiz/menu", &["two or three answers are left out (1)", "U+9D28"]);
    let found = &sandbox.run("check source/loim.csv").json()[0];
    assert_eq!([&found["count"], &found["skipped"], &found["left_out"]], [1, 0, 1]);
}

#[test]
fn a_dropped_file_that_has_no_questions_is_refused_and_not_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("board.csv", "Ann;0;1;5;75");
    sandbox.write("notes.txt", "Buy bread.\nFeed the ducks.");
    sandbox.play("quiz", "drop board.csv;drop notes.txt;text")[0]
        .assert("quiz/menu", &["it is a leaderboard", "notes.txt: line", "Built-in"]);
    assert!(!sandbox.path("saves/questions").exists());
}
