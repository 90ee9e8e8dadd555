use std::fs;
use std::path::Path;

use serde_json::json;

use super::flaws;
use crate::games::ducks::{Editor, Rules, Workbench};
use crate::host::Disk;
use crate::store::FileKey;
use crate::store::RulesFile;
use crate::ui::Language;

const BRUSHES: usize = 34;
const LOOK: &str = "wait 20;text";

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let opened = |row: &str| {
        let (path, wall) = (saves.join("odd.json"), "#".repeat(row.len()));
        fs::write(&path, json!({"name": "odd", "tiles": [wall, row, wall]}).to_string()).unwrap();
        (Some(Workbench::open(&FileKey::named(path), &Disk::new(None)).unwrap()), LOOK.to_owned())
    };
    let (brushes, mirrors) = ("tap E;text;".repeat(BRUSHES), "tap M;text;".repeat(4));
    let save = format!("tap Escape;tap Return;{LOOK}");
    let faults = format!(
        "tap Q;tap M;tap Return;tap E;tap Right;tap Return;tap Left;tap Down;tap Return;text;\
                  tap U;tap E;tap Return;text;tap U;tap U;tap E;tap Left;tap Return;text;tap U;\
                  tap Right;tap Down;{}tap M;tap M;tap M;tap Return;text;tap U;text",
        "tap E;".repeat(10)
    );
    let menu = format!(
        "tap Down;tap Down;{}tap Down;tap Down;tap Down;tap Right;text",
        "tap Right;text;".repeat(8)
    );
    let first = format!(
        "{LOOK};{brushes}{mirrors}{faults};tap T;wait 200;text;tap T;{save};plug pad1;tap pad1:north;text;point 320 200;text;type Pond;tap Return;{LOOK};{menu};\
         tap Down;tap Down;tap Down;tap Down;tap Return;{LOOK};tap Down;tap Return"
    );
    let pond = saves.join("levels/level-pond.json");
    let second =
        format!("tap Return;{save};type Pond;tap Return;{LOOK};tap Down;tap Return;{LOOK}");
    let drops = format!("drop {};drop nothing.json;{LOOK}", pond.display());
    let wide = format!(
        "tap Escape;tap Up;tap Up;tap Up;tap Up;{}tap Right;tap Return;{LOOK};{brushes}{mirrors}\
         tap Down;tap Right;tap Q;tap Q;tap Q;tap Q;tap Q;tap Q;tap Q;tap Return;text;tap U;\
         tap Escape;tap Down;tap Down;tap Down;tap Right;{LOOK}",
        "tap Right;text;".repeat(30)
    );
    let goals = "tap Right;text;".repeat(8);
    let staged = format!(
        "tap Escape;{0}tap Return;{LOOK};{goals}tap Left;tap Escape;tap Escape;{1}tap Right;tap Return;tap E;tap E;tap Right;tap Return;{2}tap Escape;{0}tap Return;{LOOK};tap Left;{LOOK};\
         tap Escape;tap Escape;{3}",
        "tap Up;".repeat(5),
        "tap Q;".repeat(15),
        "tap Down;",
        "tap E;text;".repeat(65)
    );
    let visits = [
        (None, wide),
        (None, first),
        (None, drops),
        (None, second),
        opened("#1.?.2#"),
        opened("#1...#2...#"),
        (None, staged),
    ];
    let visit = |(file, script): (_, String)| {
        flaws(&script.replace(';', "\n"), language, saves, |app| {
            app.open(|shared| Box::new(Editor::new(file, Rules::standard(), shared)))
        })
    };
    visits.into_iter().flat_map(visit).collect()
}
