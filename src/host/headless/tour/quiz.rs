use std::fs;
use std::path::Path;

use super::flaws;
use crate::games::quiz::Quiz;
use crate::stage::Game;
use crate::store::FileKey;
use crate::ui::Language;

const LOOK: &str = "wait 20;text;";
const SEAT: &str = "tap Return;type Wolfgang Amadeus Mozart;wait 20;text;tap Return;tap C;tap A;tap D;tap B;wait 30;text;wait 90;";
const RIGHT: &str = "tap B;wait 20;text;wait 100;text;tap Return;wait 20;text;";

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let source = saves.join("source");
    let write = |name: &str, text: String| fs::write(source.join(name), text).unwrap();
    let questions = |count| (0..count).map(|n| format!("5;Q{n};a;b;c;d;B;x\n")).collect::<String>();
    let visit = |script: String| {
        let quiz = Quiz { source: Some(FileKey::named(&source)), ends_the_program: false };
        flaws(&script.replace(';', "\n"), language, saves, |app| {
            app.open(|shared| quiz.first_scene(shared))
        })
    };
    let mut found = visit(format!("{LOOK}tap Escape;tap D;{LOOK}tap Return;{LOOK}"));

    fs::create_dir(&source).unwrap();
    write("loim.csv", questions(15) + "broken;row");
    write("sorok.csv", "Order;a;b;c;d;CADB;x".into());
    write("rangsor.csv", (0..30).map(|n| format!("Player {n};150000;3599;10;100\n")).collect());
    for device in ["", "plug pad1;tap pad1:select;"] {
        let look = format!("{device}{LOOK}");
        found.extend(visit(format!(
            "{look}tap S;tap D;{look}tap W;{look}tap Escape;tap D;tap A;tap W;{look}tap Escape;\
             tap Return;{look}tap Return;{look}tap A;tap B;tap C;tap D;wait 30;text;tap Return;{look}\
             tap Escape;{look}tap Return;{look}tap Escape;\
             {SEAT}{look}tap V;wait 60;text;tap H;{look}{}",
            RIGHT.repeat(15)
        )));
    }
    found.extend(visit(format!("{SEAT}tap A;wait 120;text;tap Return;{LOOK}tap Escape;{SEAT}tap B;wait 120;tap Escape;{LOOK}")));

    write("loim.csv", questions(1));
    write("rangsor.csv", "\0\0\0".into());
    found.extend(visit(format!("{SEAT}{RIGHT}")));
    found
}
