use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::flaws;
use crate::games::battle::{HeroesBattle, Rules};
use crate::stage::Game;
use crate::store::Document;
use crate::store::RulesFile;
use crate::ui::Language;

const LOOK: &str = "wait 20;text;";

/// The middle of a tile, for the mouse.
fn on(x: i32, y: i32) -> String {
    format!("{} {}", 100 + 40 * x, 60 + 28 * y)
}

/// Two people, every unit, every spell, and the first stacks already in a fight.
fn melee() -> Value {
    let spells = ["lightning", "fireball", "resurrect", "armageddon", "teleport", "shield"];
    let army = |units: [(&str, i32, i32); 5]| {
        units.map(|(unit, x, y)| json!({"unit": unit, "count": if x == 6 { 4800 } else { 480 }, "at": [x, y]}))
    };
    let left = army([
        ("dragon", 5, 5),
        ("archer", 5, 4),
        ("griffin", 0, 0),
        ("demon", 0, 2),
        ("peasant", 0, 9),
    ]);
    let right = army([
        ("demon", 6, 5),
        ("archer", 11, 0),
        ("griffin", 11, 9),
        ("dragon", 11, 5),
        ("peasant", 11, 2),
    ]);
    json!({"sides": [
        {"hero": {"attack": 10, "power": 10, "knowledge": 2, "morale": 10, "luck": 20}, "spells": spells, "army": left},
        {"hero": {"knowledge": 10}, "spells": spells, "army": right},
    ]})
}

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let visit = |script: &str| {
        let game = HeroesBattle { rules: Rules::standard() };
        flaws(&script.replace(';', "\n"), language, saves, |app| {
            app.open(|shared| game.first_scene(shared))
        })
    };
    let save = |scenario: Value, opponent: Option<&str>| {
        let battle = json!({"opponent": opponent, "scenario": scenario, "rules": {}});
        fs::write(
            saves.join("battle-unfinished.json"),
            json!({"version": 1, "battle": battle}).to_string(),
        )
        .unwrap();
    };
    let watch = "wait 25;text;".repeat(40);
    let mut found = visit(&format!(
        "{LOOK}tap Up;tap Return;{}tap Escape;tap Up;{}tap Up;{}tap Up;tap Return;\
         tap Space;{LOOK}{}tap Down;tap Down;tap Down;hold Right;wait 99;text;release Right;\
         tap Down;tap Down;tap Down;tap Down;tap Down;tap Down;tap Down;tap Return;text;\
         tap Tab;tap Return;hold Right;wait 300;text;release Right;tap R;{LOOK}\
         tap Space;{LOOK}tap Return;text;plug pad1;tap pad1:south;text;tap Space;{watch}tap C;{watch}wait 30000;{LOOK}",
        format!("{LOOK}tap Right;").repeat(4),
        "tap Right;text;".repeat(4),
        "tap Right;text;".repeat(3),
        "tap Down;text;".repeat(20),
    ));

    save(melee(), None);
    let spell = |page: usize| format!("tap H;{}text;tap Return;", "tap Down;".repeat(page));
    let points = |tiles: &[(i32, i32)]| {
        tiles.iter().map(|&(x, y)| format!("point {};text;", on(x, y))).collect::<String>()
    };
    let aims: String = (0..7)
        .map(|page| format!("{}{}tap Escape;", spell(page), points(&[(5, 5), (6, 5), (8, 8)])))
        .collect();
    let (hover, teleport) = (points(&[(6, 4), (3, 3), (5, 4), (11, 0), (6, 5), (5, 5)]), spell(5));
    found.extend(visit(&format!(
        "{LOOK}tap Down;tap Return;{LOOK}tap Escape;tap Up;tap Return;wait 60;text;{hover}{aims}\
         {teleport}click {};{}click {};{watch}tap H;text;tap Escape;tap Escape;{LOOK}tap Up;tap Return;{LOOK}",
        on(5, 5), points(&[(2, 2)]), on(2, 2),
    )));
    let (wait, bite) = (json!({"wait": true}), json!({"attack": [6, 5]}));
    let (shield, heal) =
        (json!({"cast": "shield", "at": [5, 5]}), json!({"cast": "resurrect", "at": [6, 5]}));
    let lightning = json!({"cast": "lightning", "at": [6, 5]});
    for (commands, script) in [
        (
            json!([shield, bite, wait, heal, wait, wait]),
            format!("{}tap L;{LOOK}", points(&[(11, 0), (10, 8)])),
        ),
        (json!([bite]), spell(3) + &points(&[(5, 5)])),
        (json!([vec![&lightning], vec![&wait; 10]].concat().repeat(2)), spell(5)),
    ] {
        let mut scenario = melee();
        scenario["commands"] = commands;
        save(scenario, None);
        found.extend(visit(&format!("tap Return;wait 60;{script}")));
    }
    found.extend(visit(&format!("tap Return;wait 60;tap C;{}", "wait 30;text;".repeat(150))));

    for (opponent, counts) in [(None, [9, 1]), (Some("hard"), [9, 1]), (Some("hard"), [1, 99])] {
        let side =
            |x: usize| json!({"army": [{"unit": "archer", "count": counts[x], "at": [9 * x, 0]}]});
        save(json!({"sides": [side(0), side(1)]}), opponent);
        found.extend(visit(&format!("tap Return;wait 60;tap Tab;text;tap C;wait 600;{LOOK}")));
    }
    found.extend(visit(&format!("tap Down;tap Down;tap Right;tap Right;text;tap Up;tap Up;tap Return;tap R;tap Space;text;tap Space;{LOOK}")));
    let chimera = json!({"id": "chimera", "gold": 1, "damage": [1, 1], "health": 1, "speed": 1, "initiative": 1,
                         "abilities": ["shoots", "fire_breath"]});
    let changes =
        Document::from_text("mine.json", &json!({"units": [chimera]}).to_string()).unwrap();
    let game = HeroesBattle { rules: Rules::parse(&changes.root()).unwrap() };
    let shop = format!("tap Return;tap Tab;{}tap Return;tap Tab;{LOOK}", "tap Down;".repeat(4))
        .replace(';', "\n");
    found.extend(flaws(&shop, language, &saves.join("other"), |app| {
        app.open(|shared| game.first_scene(shared))
    }));
    found
}
