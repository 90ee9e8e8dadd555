//! The real program in a real terminal.

use crate::support::quiz_files::{longest_question, with_questions};
use crate::support::tmux::Tmux;
use crate::support::{PROGRAM, Sandbox};

const SEAT: &str = "Enter É v a x BSpace Enter C a a D b";

fn start(sandbox: &Sandbox, environment: &str) -> Tmux {
    let command = format!(
        "env -u DISPLAY {environment} sh -c 'echo $$ > pid; exec \"$0\" quiz --terminal --lang en --saves saves' '{PROGRAM}'"
    );
    let terminal = Tmux::start(&sandbox.path(""), &command);
    terminal.wait_for("[s] Settings");
    terminal
}

#[test]
fn a_game_goes_from_the_menu_to_the_leaderboard() {
    let sandbox = with_questions();
    let terminal = start(&sandbox, "");
    assert!(terminal.press("S d d").wait_for("[6]").contains("10"));
    let question = terminal.press("Enter").press(SEAT).wait_for("Question 1 of 15");
    let lines: Vec<_> = question.lines().collect();
    assert!(lines[..4].iter().all(|line| line.contains(['█', '▀', '▄'])), "{question}");
    let has_line = |left: &str, right: &str| {
        lines.iter().any(|line| line.starts_with(left) && line.ends_with(right))
    };
    assert!(has_line("Kérdés", "? - Próba") && has_line("B - második", ""), "{question}");
    assert!(
        has_line("Difficulty: 6", "[h] 50:50") && has_line("Prize: 0 Ft", "[v] Ask the audience")
    );

    assert_eq!(terminal.press("h v").wait_for("%").matches('%').count(), 2);
    terminal.press("b").wait_for("Prize: 10,000 Ft");
    terminal.press("Enter B").wait_for("Prize: 20,000 Ft");
    terminal.press("Escape").wait_for("Éva takes the money");
    terminal.press("Escape").wait_for("[d] Leaderboard");
    let list = terminal.press("d Enter").wait_for("Rank");
    assert!(
        list.lines().any(|line| line.starts_with("1 ")
            && line.contains("Éva")
            && line.contains("20,000 Ft"))
    );
    terminal.press("Escape").wait_for("[s] Settings");
    let after = terminal.press("Escape").assert_restored();
    assert!(after.contains("earlier output") && after.contains("ended with 0"), "{after}");
}

#[test]
fn the_show_runs_in_it_too() {
    let sandbox = with_questions();
    let terminal = start(&sandbox, "");
    terminal.press("m").wait_for("Mode: The show");
    let question = terminal.press(SEAT).wait_for("Question 1, for £100");
    assert!(
        question.contains("[t] Phone a friend") && question.contains("[1] 2 3 4 5*"),
        "{question}"
    );
    terminal.press("t a").wait_for("A. Is that your final answer?");
    terminal.press("b Enter").wait_for("Right! You have £100.");
    terminal.press("Enter Escape").wait_for("Walk away with £100?");
    terminal.press("Enter").wait_for("Éva takes the money");
    terminal.press("Escape").wait_for("[d] Leaderboard");
    assert!(terminal.press("d").wait_for("Rank").contains("£100"));
}

#[test]
fn it_survives_any_size_and_fits_the_longest_question_into_80_by_24() {
    let sandbox = with_questions();
    sandbox.write("source/loim.csv", longest_question());
    let terminal = start(&sandbox, "");
    let resize = |x, y| terminal.run(&["resize-window", "-x", x, "-y", y]);
    let whole = terminal.press(SEAT).wait_for("Question 1");
    assert_eq!(whole.matches("Mennyi").count(), longest_question().matches("Mennyi").count());
    assert!(whole.contains('█') && whole.contains("Give up"));
    resize("2", "2");
    resize("50", "40");
    terminal.wait_for("MILLIONAIRE");
    resize("80", "24");
    terminal.wait_for(&whole);
}

#[test]
fn colour_obeys_no_color_and_ctrl_c_or_a_signal_restores_the_terminal() {
    for (environment, has_colour) in [("", true), ("NO_COLOR=1", false)] {
        let sandbox = with_questions();
        let terminal = start(&sandbox, environment);
        assert_eq!(terminal.run(&["capture-pane", "-p", "-e"]).contains('\x1b'), has_colour);
        if has_colour {
            terminal.press(SEAT).press("C-c");
        } else {
            sandbox.command_for("sh", "-c").arg("kill $(cat pid)").status().unwrap();
        }
        terminal.assert_restored();
    }
}

#[test]
fn with_no_terminal_it_says_so() {
    Sandbox::new().run("quiz --terminal").assert_failed(1, "no terminal");
}

#[test]
fn a_hang_up_ends_it_and_esc_counts_even_with_enter_right_behind_it() {
    let sandbox = with_questions();
    let terminal = start(&sandbox, "");
    terminal.press("s d d").wait_for("[6]");
    terminal.press("Escape Enter").wait_for("What is your name?");
    terminal.press("Enter").wait_for("Difficulty: 5");
    drop(terminal);
    // Only a run that ends in good order saves what it has asked.
    assert!((0..500).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        sandbox.path("saves/quiz.json").exists()
    }));
}
