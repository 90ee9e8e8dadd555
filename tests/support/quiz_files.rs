//! Question files whose answers a test knows: the order is CADB, and then it is always B.

use super::Sandbox;

/// From the main menu to the first multiple-choice question.
pub(crate) const SEAT: &str = "tap Return;type Éva;tap Return;tap C;tap A;tap D;tap B;wait 100";

pub(crate) fn with_questions() -> Sandbox {
    let sandbox = Sandbox::new();
    let row = |n| format!("5;Kérdés {n}?;első;második;harmadik;negyedik;B;Próba\n");
    sandbox.write("source/loim.csv", (1..=30).map(row).collect::<String>());
    sandbox.write("source/sorok.csv", "Sorba!;kettő;négy;egy;három;CADB;Számok\n");
    sandbox
}

/// As long as the limits allow, in wide letters.
pub(crate) fn longest_question() -> String {
    let words = |length: usize| "Mennyi wombat ".repeat(30)[..length - 1].to_owned() + "?";
    format!("5;{};{1};{1};{1};{1};B;{2}", words(300), words(120), words(60))
}
