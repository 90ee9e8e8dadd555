//! Every cause of a file's error that the window can show, from a real bad file.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::{fs, iter};

use serde_json::{Value, json};

use super::{GLANCE, flaws};
use crate::games::potions::Potions;
use crate::games::quiz::Quiz;
use crate::stage::Game;
use crate::store::{FileError, FileKey, pack};
use crate::ui::{Language, Msg};

fn bad_levels() -> Vec<String> {
    let level = |row: &str, hazards: &str| {
        let wall = "#".repeat(row.len());
        json!({"name": "x", "tiles": [wall, row, wall], "hazards": ["", hazards]}).to_string()
    };
    let tiles =
        ["#1?2#", "#1.2.", "#1..#", "#1.1#", &format!("#1{:.<24}2#", "")].map(|row| level(row, ""));
    let hazards = ["~", "..!", "..A", "..E", "..K"].map(|hazards| level("#1.2#", hazards));
    let scenery = ["?", ".1", ".....,"].map(|row| {
        json!({"version": 2, "name": "x", "tiles": ["#####", "#1.2#", "#####"], "scenery": ["", row]}).to_string()
    });
    let stages = [
        ("#...#", ".E", "exit"),
        ("#1..#", "", "exit"),
        ("#1..#", ".E", "monsters"),
        ("#1..#", "..EE", "exit"),
        ("#1#.#", "...E", "exit"),
        ("#1..#", "..EK", "exit"),
        ("#1.#.#", "..E.G", "escort"),
        ("#1..#", "..B", "boss"),
        ("#1..#", "..Z", "exit"),
        ("#1#w#", "", "monsters"),
        ("#1..#", "b.E", "exit"),
    ]
    .map(|(row, things, goal)| {
        let wall = "#".repeat(row.len());
        json!({"version": 3, "name": "x", "tiles": [wall, row, wall], "things": ["", things], "stage": {"goal": goal}})
    });
    let room = ["#####", "#1.2#", "#...#", "#...#", "#####"];
    let half_stages = [json!({"goal": "boss"}), json!(null)]
        .map(|stage| json!({"version": 3, "name": "x", "tiles": room, "things": ["", "", "..B"], "stage": stage}));
    let json = [
        "",
        "\0",
        "[]",
        "{",
        "{\"a\": 1,}",
        "{\"a\": 1 \"b\"}",
        "{'a'}",
        "{\"a\": 1, \"a\": 2}",
        "{}",
        r#"{"version": 99}"#,
        r#"{"name": 1}"#,
        r#"{"name": "x", "tiles": 1}"#,
        r#"{"theme": "moon"}"#,
    ];
    let large = [
        "[".repeat(99),
        " ".repeat(2 << 20),
        json!({"name": "x".repeat(201), "tiles": []}).to_string(),
    ];
    tiles
        .into_iter()
        .chain(hazards)
        .chain(scenery)
        .chain(stages.iter().chain(&half_stages).map(Value::to_string))
        .chain(json.map(String::from))
        .chain(large)
        .collect()
}

fn bad_potion_rules() -> Vec<Value> {
    let recipe = |id: &str, ingredients: Value| json!({"id": id, "ingredients": ingredients});
    let recipes = [
        json!([]),
        json!([recipe("a", json!({"tar": 1}))]),
        json!([recipe("a", json!({}))]),
        json!([recipe("a", json!({"moss": 6, "dew": 6}))]),
        json!([recipe("a", json!({"moss": 1})), recipe("b", json!({"moss": 2}))]),
        json!([recipe("a", json!({"moss": 1})), recipe("a", json!({"dew": 1}))]),
        json!([recipe("", json!({}))]),
    ];
    let lesson = |id: &str, goal: &str, game: Value| json!({"lessons": [{"id": id, "idea": "x", "goal": {goal: 1}, "par_seconds": 9, "game": game}]});
    let others = [
        lesson("a", "orders", json!({})),
        lesson("a", "score", json!({"strays": ["tar"]})),
        lesson(
            "a",
            "score",
            json!({"poison_percent": 50, "bat_percent": 50, "rainbow_percent": 1}),
        ),
        lesson("coop", "score", json!({})),
        json!({"liives": 1}),
        json!({"lives": 0}),
        json!({"speeds": []}),
        json!({"modes": [{"id": "a", "recipes": ["soup"]}]}),
        json!({"modes": [{"id": "a", "miss_costs_life": 1}]}),
        json!({"power_ups": [{"id": "a", "effects": []}]}),
    ];
    recipes.map(|list| json!({"recipes": list})).into_iter().chain(others).collect()
}

fn bad_banks() -> Vec<String> {
    let long = "x".repeat(400);
    let trivia = |wrong: &[&str], difficulty: &str| {
        json!([{"question": "q", "correct_answer": "a", "incorrect_answers": wrong, "difficulty": difficulty}]).to_string()
    };
    let rows =
        ["", "1;q;a", "question;a;b;c;d;key\nq;w;x;y;z;A;x", "0;q;a;b;c;d;A", "1;q;a;b;c;d;E"];
    let others = [
        format!("1;{long};a;b;c;d;A"),
        format!("1;q;{long};b;c;d;A"),
        format!("1;q;a;b;c;d;A;{long}"),
        format!("1;{}", long.repeat(30)),
        "\n".repeat(500_001),
        trivia(&["b"], "easy"),
        trivia(&["b", "c", "d", "e"], "easy"),
        trivia(&[], "easy"),
        "q {=a =b}\n\nq {~%50%a ~%50%b ~c ~d}\n\nq {=a ~b ~c ~d}".into(),
        "q {=a ~b".into(),
        "#Q q\nA a".into(),
        "#Q q\n^ b\nA a".into(),
        "level;question;a;b;c;d;answer\nx;q;w;x;y;z;4\nx;q;w;x;y;z;4\nx;q;w;x;y;z;9".into(),
        "PK\x03\x04".into(),
        trivia(&["b", "c", "d"], "evil"),
    ];
    rows.map(String::from).into_iter().chain(others).collect()
}

/// Those that take a broken disk, a hostile host, a missing home folder or the command line.
fn rare_errors() -> impl Iterator<Item = FileError> {
    use ErrorKind::{IsADirectory, NotFound, Other, PermissionDenied, ResourceBusy, StorageFull};
    let faults = [NotFound, PermissionDenied, IsADirectory, StorageFull, ResourceBusy, Other];
    let causes = [
        Msg::FILE_NO_HOME.into(),
        Msg::FILE_OUTSIDE_SAVES.into(),
        Msg::FILE_TOO_MANY_FILES.quoting("limit", 5000),
        Msg::FILE_NEWER_SAVE.into(),
        Msg::FILE_NO_MATCH.into(),
        Msg::FILE_TOO_FEW_STARTS.into(),
        Msg::FILE_BAD_VALUE.into(),
        Msg::FILE_NEEDS_NUMBER.into(),
        Msg::FILE_GOAL_NEEDS_CLOCK.into(),
        Msg::FILE_BAD_CURRENCY.into(),
        Msg::FILE_PRIZE_FALLS.into(),
        Msg::FILE_DOUBT.with(
            "readings",
            Msg::FILE_READING
                .with("answer", Msg::NOTATION_LETTER)
                .quoting("flags", "--answers letter"),
        ),
        Msg::FILE_UNKNOWN_COLUMN.with("number", 6),
        Msg::FILE_LOST_FORMATS.with("count", 12).quoting("cell", "0.25"),
        Msg::FILE_OTHER_ENCODING.quoting("name", "UTF-8"),
        Msg::FILE_BAD_ANSWER_NUMBER.quoting("cell", 9).with("first", 1).with("last", 4),
        Msg::FILE_MISSING_LETTERS.with("count", 9).quoting("letters", "U+9D28"),
        Msg::FILE_BAD_GZIP.with("byte", 20),
        Msg::FILE_NEWER_REVISION.with("revision", 1),
    ];
    let faults = faults.map(|kind| FileError::unwritable("x", &io::Error::from(kind)));
    iter::chain(faults, causes.map(|cause| FileError::new("x", cause)))
}

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let (mut found, file) = (Vec::new(), saves.join("bad"));
    let open = |game: &dyn Game| {
        flaws(GLANCE, language, saves, |app| app.open(|shared| game.first_scene(shared)))
    };
    for level in bad_levels().into_iter().map(String::into_bytes).chain(pack(&json!({}))) {
        fs::write(&file, level).unwrap();
        found.extend(flaws(&format!("drop {}\n{GLANCE}", file.display()), language, saves, |_| {}));
    }
    for rules in bad_potion_rules() {
        fs::write(saves.join("potions.json"), rules.to_string()).unwrap();
        found.extend(open(&Potions::default()));
    }
    let quiz = |source: &Path| Quiz { source: Some(FileKey::named(source)), ..Quiz::default() };
    for bank in bad_banks() {
        fs::write(&file, bank).unwrap();
        found.extend(open(&quiz(&file)));
    }
    for dropped in ["Ann;0;1;5;75", "q?;w;x;y;z;1"] {
        fs::write(&file, dropped).unwrap();
        found.extend(flaws(&format!("drop {}\n{GLANCE}", file.display()), language, saves, |_| {}));
    }
    fs::write(saves.join("loim.csv"), "1;q;a;b;c;d;A").unwrap();
    fs::write(saves.join("sorok.csv"), "q;a;b;c;d;AABB").unwrap();
    found.extend(open(&quiz(saves)));
    let notices = rare_errors()
        .map(|error| error.to_text())
        .chain([Msg::NOTICE_NOT_SAVED.quoting("file", "battle-unfinished.json")]);
    for notice in notices {
        found.extend(flaws(GLANCE, language, saves, |app| app.notify(notice)));
    }
    found
}
