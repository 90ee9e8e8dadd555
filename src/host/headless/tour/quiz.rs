use std::fs;
use std::path::Path;

use super::flaws;
use crate::games::quiz::{Mode, Quiz};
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
    let visit_in = |mode: Mode, script: String| {
        let quiz = Quiz { source: Some(FileKey::named(&source)), mode, ..Quiz::default() };
        flaws(&script.replace(';', "\n"), language, saves, |app| {
            app.open(|shared| quiz.first_scene(shared))
        })
    };
    let visit = |script: String| visit_in(Mode::Classic, script);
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

    show_scripts().into_iter().for_each(|script| found.extend(visit_in(Mode::Show, script)));
    party_scripts().into_iter().for_each(|script| found.extend(visit_in(Mode::Party, script)));
    for (bank, script) in bank_scripts(saves) {
        write("loim.csv", bank.into());
        found.extend(visit(script));
    }

    write("loim.csv", questions(1));
    write("rangsor.csv", "\0\0\0".into());
    found.extend(visit(format!("{SEAT}{RIGHT}")));
    found
}

fn show_scripts() -> Vec<String> {
    let right = "tap B;text;tap Return;text;wait 240;text;tap Return;wait 40;text;";
    let lifelines = "tap T;text;wait 120;tap V;wait 60;tap H;text;";
    let whole = |device| {
        format!(
            "{LOOK}{SEAT}{device}{LOOK}{}{lifelines}{}{LOOK}tap Escape;tap D;{LOOK}",
            right.repeat(13),
            right.repeat(2)
        )
    };
    // Late in the game the friends are less sure, and each game has another.
    let call = format!(
        "{SEAT}{}tap T;wait 120;text;tap Escape;{LOOK}tap Return;{LOOK}tap Escape;",
        right.repeat(12)
    );
    let miss = format!(
        "tap Return;tap Return;tap A;{LOOK}tap Escape;tap Return;tap Escape;{SEAT}tap A;tap Return;wait 60;text;tap Return;{LOOK}"
    );
    vec![whole(""), whole("plug pad1;tap pad1:select;"), call.repeat(8), miss]
}

fn party_scripts() -> Vec<String> {
    let seats: String = (0..4).map(|seat| format!("click {} 180;", 300 + 65 * seat)).collect();
    let crowd = format!(
        "{LOOK}plug pad1;tap Return;tap pad1:south;{seats}click 495 180;click 495 180;{LOOK}click 100 228;\
         tap Escape;{LOOK}tap Down;tap Return;{LOOK}tap Escape;tap Escape;tap Escape;tap Up;tap Return;{LOOK}tap Escape;tap Escape;{}",
        "wait 100;text;".repeat(230)
    );
    // Two people who never answer tie, and one who always goes right outlasts the other.
    let no_bots = [170, 170, 235, 235].map(|x| format!("click {x} 180;")).concat();
    let two = format!("tap Return;tap Space;{no_bots}click 105 180;{LOOK}tap Space;");
    let silent = format!(
        "{two}click 100 228;wait 500;tap Escape;tap Escape;text;{}",
        "wait 200;text;".repeat(125)
    );
    let lopsided = format!("{two}click 100 228;{}", "wait 100;tap Right;text;".repeat(190));
    vec![silent, lopsided, crowd]
}

/// A file, and what is done with it.
fn bank_scripts(saves: &Path) -> [(&'static str, String); 5] {
    let (dropped, orders) = (saves.join("dropped.csv"), saves.join("orders.csv"));
    fs::write(&dropped, "Q?;w;x;y;z;A").unwrap();
    fs::write(&orders, "Q;w;x;y;z;ABDC").unwrap();
    let lists =
        format!("tap K;{LOOK}tap Return;{LOOK}tap Escape;tap Down;tap Return;{LOOK}tap Escape;");
    let drops = format!(
        "drop {};drop {};tap K;tap Up;{LOOK}tap X;{LOOK}",
        dropped.display(),
        orders.display()
    );
    [
        ("Q?;w;x;y;z;1", format!("{LOOK}tap Return;{lists}")),
        ("Q?;4;3;2;1;1", LOOK.into()),
        ("1;Q?;w;x;y;z\n2;R?;w;x;y;z", LOOK.into()),
        ("Q?;w;x;y;z", LOOK.into()),
        ("Q?;w;x;y;z;A", drops),
    ]
}
