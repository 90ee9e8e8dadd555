use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::flaws;
use crate::games::battle::{Campaign, HeroesBattle, Rules};
use crate::stage::Game;
use crate::store::{ChosenRules, Document, RulesFile};
use crate::ui::Language;

const LOOK: &str = "wait 20;text;";

/// The middle of a tile, for the mouse.
fn on(x: i32, y: i32) -> String {
    format!("{} {}", 78 + 44 * x, 96 + 24 * y)
}

fn points(tiles: &[(i32, i32)]) -> String {
    tiles.iter().map(|&(x, y)| format!("point {};text;", on(x, y))).collect()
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
        let game = HeroesBattle::default();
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
        "{LOOK}tap Up;text;tap Up;tap Return;{}tap Escape;tap Up;{}tap Up;{}tap Up;{}tap Up;tap Return;\
         tap Space;{LOOK}{}tap Down;tap Down;tap Down;hold Right;wait 99;text;release Right;\
         tap Down;tap Down;tap Down;tap Down;tap Down;tap Down;tap Down;tap Return;text;\
         tap Tab;tap Return;hold Right;wait 300;text;release Right;tap R;{LOOK}\
         tap Space;{LOOK}tap Return;text;plug pad1;tap pad1:south;text;tap Space;{watch}tap C;{watch}wait 30000;{LOOK}\
         wait 99;tap Up;tap Up;tap Return;{LOOK}tap Return;text;{}",
        format!("{LOOK}tap Right;").repeat(7),
        "tap Right;text;".repeat(14),
        "tap Right;text;".repeat(4),
        "tap Right;text;".repeat(3),
        "tap Down;text;".repeat(20),
        "tap Right;".repeat(60) + LOOK,
    ));

    save(melee(), None);
    let spell = |page: usize| format!("tap H;{}text;tap Return;", "tap Down;".repeat(page));
    let aims: String = (0..7)
        .map(|page| format!("{}{}tap Escape;", spell(page), points(&[(5, 5), (6, 5), (8, 8)])))
        .collect();
    let (hover, teleport) = (points(&[(6, 4), (3, 3), (5, 4), (11, 0), (6, 5), (5, 5)]), spell(5));
    found.extend(visit(&format!(
        "{LOOK}tap Down;tap Return;{LOOK}tap Escape;tap Up;tap Return;wait 60;text;{hover}{aims}\
         {teleport}click {};{}click {};{watch}tap H;text;tap Escape;tap Escape;{LOOK}tap Up;tap Return;{LOOK}",
        on(5, 5), points(&[(2, 2)]), on(2, 2),
    )));
    found.extend(visit("plug pad1;tap Return;wait 60;text"));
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
    found.extend(visit(&format!("tap Down;tap Down;tap Right;tap Right;text;tap Up;tap Up;tap Return;{LOOK}tap Return;tap R;tap Space;text;tap Space;{LOOK}")));
    found.extend(visit(&format!(
        "plug pad1;plug pad2;tap Return;tap pad1:south;tap pad2:start;{LOOK}"
    )));
    found.extend(rarities(&visit, &save));
    let chimera = json!({"id": "chimera", "gold": 1, "damage": [1, 1], "health": 1, "speed": 1, "initiative": 1,
                         "abilities": ["shoots", "fire_breath"]});
    let mut tower = chimera.clone();
    (tower["id"], tower["abilities"]) = (json!("tower"), json!(["structure"]));
    let blessing =
        json!({"id": "blessing", "gold": 1, "mana": 99, "effect": "heal", "target": "allies"});
    let changes = json!({"units": [chimera, tower], "spells": [blessing]}).to_string();
    let changes = Document::from_text("mine.json", &changes).unwrap();
    let game = HeroesBattle { rules: ChosenRules::new(Rules::parse(&changes.root()).unwrap()) };
    let help = format!("tap Up;tap Up;tap Return;{}", format!("tap Right;{LOOK}").repeat(3));
    let shop = "tap Down;tap Down;tap Return;tap Tab;tap Return;text;tap Tab;text";
    let script = format!("{help}tap Escape;{shop}").replace(';', "\n");
    found.extend(flaws(&script, language, &saves.join("other"), |app| {
        app.open(|shared| game.first_scene(shared))
    }));
    found.extend(campaign(language, &saves.join("campaign")));
    found
}

/// Terrain, two dead stacks on one tile, and giving up.
fn rarities(
    visit: &dyn Fn(&str) -> Vec<String>,
    save: &dyn Fn(Value, Option<&str>),
) -> Vec<String> {
    let stack = |unit, count, x, y| json!({"unit": unit, "count": count, "at": [x, y]});
    let left = [
        stack("dragon", 9, 0, 9),
        stack("demon", 2, 2, 2),
        stack("archer", 1, 1, 1),
        stack("peasant", 5, 0, 8),
    ];
    let (wait, strike) = (json!({"wait": true}), json!({"strike": [1, 1]}));
    let graves = json!({
        "sides": [{"spells": ["resurrect"], "army": left}, {"hero": {"attack": 10}, "army": [stack("griffin", 1, 11, 0)]}],
        "commands": [wait, strike, wait, {"move": [1, 1]}, wait, wait, strike, wait, wait],
    });
    save(graves, None);
    let mut found = visit(&format!(
        "tap Return;wait 60;tap H;tap Down;tap Return;text;tap Return;{LOOK}tap Escape;tap Escape;\
         tap H;tap Up;text;tap Return;{LOOK}tap Down;tap Return;{LOOK}wait 300;{LOOK}"
    ));
    let sides = [0, 11].map(|x| json!({"army": [stack("archer", 400, x, 0)]}));
    let moves = [[0, 1], [9, 0], [2, 1], [8, 0]].map(|to| json!({"move": to}));
    let commands = [&moves[..], &[json!({"attack": [8, 0]}), wait]].concat();
    let terrain = vec!["h~ho....h~~."; 10];
    save(json!({"terrain": terrain, "sides": sides, "commands": commands}), None);
    let points = points(&[(8, 0), (3, 1), (1, 1), (2, 2)]);
    found.extend(visit(&format!("tap Return;wait 60;{points}tap L;{LOOK}")));
    found
}

/// Every site's briefing, shop, placing, battle and result, with an army that cannot lose.
fn campaign(language: Language, saves: &Path) -> Vec<String> {
    let visit = |won: &[Value], army: Value, script: &str| {
        let artefacts = ["chalice", "tome", "clover", "banner"];
        let journey = json!({"won": won, "party": {"army": army}, "gold": 9, "artefacts": artefacts, "may_choose": true});
        let file = json!({"version": 1, "journeys": [{"journey": journey}]});
        fs::create_dir_all(saves).unwrap();
        fs::write(saves.join("battle-campaign.json"), file.to_string()).unwrap();
        let script = format!("tap Up;tap Return;wait 40;text;{script}").replace(';', "\n");
        flaws(&script, language, saves, |app| {
            app.open(|shared| HeroesBattle::default().first_scene(shared))
        })
    };
    let kinds = ["skeleton", "pikeman", "wolf", "mage", "troll"];
    let host = json!(kinds.map(|unit| json!({"unit": unit, "count": 300})));
    let (mut found, ids) =
        (Vec::new(), Campaign::built_in().summaries().map(|site| site["id"].clone()));
    for id in ids {
        found.extend(visit(
            &[id],
            json!([]),
            "point 20 40;text;tap Down;text;tap Return;text;tap Down;text",
        ));
    }
    let hover: String =
        (0..120).map(|tile| format!("point {};text;", on(tile % 12, tile / 12))).collect();
    let to_placing = |choices: &str| format!("{choices}tap Return;wait 60;tap Space;");
    let waiting = "tap Space;wait 45;text;".repeat(80);
    for (won, choices) in [
        ("hedges", ""),
        ("witch", "tap Return;tap Down;"),
        ("eyrie", ""),
        ("pass", ""),
        ("lair", ""),
    ] {
        let sites = points(&[(6, 0), (10, 2)]);
        let script =
            format!("{}{LOOK}{sites}tap Space;wait 99;text;tap F;{waiting}", to_placing(choices));
        found.extend(visit(
            &[json!(won)],
            json!(kinds.map(|unit| json!({"unit": unit, "count": 30}))),
            &script,
        ));
    }
    let shop = "tap Down;text;".repeat(14)
        + "tap Tab;tap Tab;tap Tab;"
        + &"tap Down;tap Left;text;".repeat(6);
    let script = format!(
        "tap Return;tap Return;wait 60;{shop}tap Space;tap Space;wait 400;{hover}tap H;text"
    );
    found.extend(visit(&["mill", "wagon", "queen"].map(Value::from), host.clone(), &script));
    let script = format!(
        "{}tap Space;tap C;wait 9000;{LOOK}tap Return;wait 99;text;tap Return;{LOOK}tap Delete;{LOOK}",
        to_placing("")
    );
    found.extend(visit(&[json!("lair")], host.clone(), &script));
    let script = format!("{}tap Space;tap C;wait 9000;{LOOK}", to_placing(""));
    for won in ["eyrie", "hedges"] {
        found.extend(visit(&[json!(won)], json!([{"unit": "mage", "count": 999}]), &script));
    }
    found
}
