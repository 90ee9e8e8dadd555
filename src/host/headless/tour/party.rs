//! The ducks' toys, modes, house rules and replays.

use serde_json::{Value, json};

use super::*;
use crate::games::ducks::Plan;
use crate::store::Document;

const SEE: &str = "wait 12;text;";

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let see = |script: &str, prepare: &dyn Fn(&mut App)| {
        flaws(&script.replace(';', "\n"), language, saves, prepare)
    };
    let sets: serde_json::Map<_, _> =
        (1..50).map(|set| (set.to_string(), json!({"round_seconds": set}))).collect();
    fs::write(saves.join("house-rules.json"), json!({"version": 1, "sets": sets}).to_string())
        .unwrap();
    let mut found = see(&format!("tap Return;{}{}", help(), house_rules()), &|_| {});

    let lane = ["#########", "#1.....2#", "#########"];
    // The second time, it has got to the far side before the ball comes.
    for run in ["wait 300;hold Right", "hold Right;wait 200;release Right;wait 80;hold Left"] {
        let script = format!("{SEE}{run};{}", SEE.repeat(30));
        found.extend(see(&script, &|app| open(app, &lane, json!({"goal": "football"}), 2)));
    }
    let overtime = "wait 200;text;tap G;text";
    found.extend(see(overtime, &|app| {
        open(app, &lane, json!({"goal": "frenzy", "round_ticks": 30}), 2)
    }));
    // One duck colours a tile or takes the egg, and the result counts in that mode's own unit.
    for goal in ["paint", "egg"] {
        let script = "wait 140;tap Return;hold Right;wait 900;text";
        found.extend(see(script, &|app| {
            open(app, &lane, json!({"goal": goal, "round_ticks": 300}), 2)
        }));
    }

    let cells = ["#######", "#1#####", "#2#####", "#######", "#####3#", "#######"];
    let carts = json!({"party": true, "kill_revives": true, "start_reach": 0});
    let boards = "wait 140;tap Return;wait 270;text;";
    found.extend(see(
        &format!("{boards}wait 90;text;tap Return;wait 140;text;tap G;wait 90;text"),
        &|app| open(app, &cells, carts.clone(), 3),
    ));
    found.extend(see(&format!("{boards}tap G;wait 90;text"), &|app| {
        open(app, &cells, carts.clone(), 1)
    }));
    for goal in ["frenzy", "paint", "egg", "football"] {
        for arena in ["reeds", "meadow"] {
            found.extend(see("wait 40;text;wait 1200;text", &|app| crowd(app, arena, goal)));
        }
    }
    found
}

fn help() -> String {
    let topics = |count| format!("{SEE}tap Down;").repeat(count);
    format!(
        "tap Up;tap Up;tap Return;tap Left;tap Left;tap Left;{}tap Left;{}tap Escape;tap Down;tap Down;",
        topics(5),
        topics(12)
    )
}

/// From the lobby's first row, with room for one more set.
fn house_rules() -> String {
    let values = format!("{}tap Down;", format!("tap Right;{SEE}").repeat(6)).repeat(6);
    let handicaps = format!("tap Return;{SEE}tap Right;{SEE}tap Down;tap Left;{SEE}tap Escape;");
    let save = |name| {
        format!("tap Return;{SEE}{}type {name};tap Return;{SEE}", "tap Backspace;".repeat(16))
    };
    format!(
        "tap Left;{SEE}tap Escape;{}tap Right;{SEE}tap Return;{SEE}{values}tap Right;{SEE}tap Down;{SEE}{handicaps}\
         tap Down;{SEE}tap Down;{}{}tap Down;tap Return;{SEE}",
        "tap Down;".repeat(4),
        save("Friday night"),
        save("One too many")
    )
}

/// Easy bots take the starting tiles that the people leave.
fn open(app: &mut App, tiles: &[&str], changes: Value, people: usize) {
    let document = |value: Value| Document::from_text("tour", &value.to_string()).unwrap();
    let arena = Arena::parse(&document(json!({"name": "Lane", "tiles": tiles}))).unwrap();
    let plan = Plan::filling(
        &arena,
        Rules::parse(&document(changes).root()).unwrap(),
        people,
        &[Skill::Easy],
    );
    app.open(|shared| Ducks::quick_match(plan, None, shared));
}

/// Eight plates, with all that they can show.
fn crowd(app: &mut App, arena: &str, goal: &str) {
    let changes = json!({"goal": goal, "handicaps": [3, -3], "start_items": ["barrier", "punch", "keg", "frog"]});
    let rules =
        Rules::parse(&Document::from_text("tour", &changes.to_string()).unwrap().root()).unwrap();
    let plan = Plan::filling(Arena::called(arena).unwrap(), rules, 1, &[Skill::Normal]);
    app.open(|shared| Ducks::quick_match(plan, None, shared));
}

/// For saves with replays in them, of which the first is damaged.
pub(super) fn browse(language: Language, saves: &Path) -> Vec<String> {
    let script = format!(
        "tap Return;tap Up;tap Up;tap Up;tap Return;tap Return;{SEE}tap Down;text;wait 400;\
         tap Return;tap Return;{SEE}tap Escape;\
         tap Right;tap Return;{SEE}\
         tap Right;tap Right;tap Return;{SEE}tap Escape;tap Right;tap Right;tap Return;{SEE}"
    );
    flaws(&script.replace(';', "\n"), language, saves, |_| {})
}
