//! The join screen, profiles, turns, the playlist, the score and the ceremony, with the widest names.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::flaws;
use crate::ui::Language;

const LOOK: &str = "wait 20;text";
const TO_JOIN: &str = "tap Left;tap Return";
/// Three saved people take the first seats.
const SEATED: &str = "tap Left;tap Return;plug pad1;tap Return;tap Right;tap Space;tap D;\
                      tap pad1:south;tap pad1:dpad_right;tap Escape";

/// About as wide as a name can be typed.
fn name(number: usize) -> String {
    let letter = |index: usize| char::from(b"abcdeghk"[index]);
    format!("Wmwmwm{}{}", letter(number / 8), letter(number % 8))
}

fn who(number: usize) -> Value {
    let colours =
        ["yellow", "blue", "red", "green", "white", "pink", "purple", "teal", "orange", "brown"];
    json!({"name": name(number), "seat": number % 8, "colour": colours[number % 10], "hat": 1 + number % 16})
}

/// Ten people, and something for every award.
fn crowded_evening() -> Value {
    let deeds = [
        (
            "ducks",
            "kills own_goals goals tiles_painted eggs_taken cart_kills throws boxes pickups deaths",
        ),
        ("battle", "slain"),
        ("quiz", "right_answers"),
        ("potions", "potions"),
    ];
    let deeds = deeds.into_iter().flat_map(|(game, ids)| ids.split(' ').map(move |id| (game, id)));
    let one_match = |(index, (game, id)): (usize, (&str, &str))| {
        let entry = |number: usize| {
            let count = if number == index % 7 + 1 { 123_456 } else { 1 };
            json!({"who": who(number), "score": 10 - number, "deeds": {id: count}})
        };
        json!({"game": game, "entries": (0..10).map(entry).collect::<Vec<_>>()})
    };
    json!({"version": 1, "matches": deeds.enumerate().map(one_match).collect::<Vec<_>>()})
}

fn level_evening() -> Value {
    let entries = [0, 1].map(|number| json!({"who": who(number), "score": 0}));
    json!({"version": 1, "matches": [{"game": "battle", "entries": entries}]})
}

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let mut found = Vec::new();
    let mut visit =
        |script: String| found.extend(flaws(&script.replace(';', "\n"), language, saves, |_| {}));
    let save =
        |file: &str, content: Value| fs::write(saves.join(file), content.to_string()).unwrap();

    // With nothing saved: every colour and hat, and both ways of typing.
    visit(format!(
        "tap Left;{LOOK};tap Up;text;tap Return;{LOOK};tap Escape;tap Up;text;tap Up;tap Return;{LOOK};\
         tap Return;tap Down;{}tap Down;{}tap Down;tap Return;{LOOK};\
         plug pad1;tap pad1:south;tap pad1:south;{LOOK};tap Escape;{LOOK};tap Space;tap Space;type WWWWWWWWWWWW;{LOOK}",
        "tap Right;text;".repeat(10),
        "tap Right;text;".repeat(16),
    ));

    // A full set of profiles, and each name that is refused.
    save("profiles.json", json!({"version": 1, "profiles": (0..32).map(who).collect::<Vec<_>>()}));
    let first = name(0);
    visit(format!(
        "{TO_JOIN};tap Return;tap Right;tap Space;tap S;tap Space;type {first};tap Return;{LOOK};wait 400;\
         tap Backspace;tap Backspace;tap Return;{LOOK};tap Escape;wait 400;{}tap Return;{LOOK};\
         tap Right;tap Down;tap Return;tap Backspace;type a;tap Return;{LOOK};tap Escape;wait 400;\
         tap Down;tap Return;{LOOK}",
        "tap Down;".repeat(4),
    ));

    // Their own bindings, and whose turn it is in each game.
    save("evening.json", crowded_evening());
    visit(format!(
        "{SEATED};tap Right;tap Up;tap Up;tap Return;tap Up;tap Up;tap Up;tap Return;{LOOK}"
    ));
    visit(format!(
        "{SEATED};tap Right;tap Down;tap Return;tap Down;tap Down;tap Right;tap Right;{LOOK};tap Tab;{LOOK};\
         tap Escape;tap Up;tap Up;tap Up;tap Return;{LOOK};tap Escape;tap Down;tap Return;{LOOK};tap Return;\
         {LOOK};tap R;tap Space;{LOOK};tap Space;wait 40;text;tap Return;tap R;tap Space;tap Space;\
         {LOOK};tap C;wait 9000;text;tap Escape;{LOOK};tap Escape;tap Escape;\
         tap Down;tap Return;{LOOK};tap Escape;tap Down;tap Return;{LOOK};tap Return;{LOOK};wait 15000;text"
    ));
    visit(format!(
        "{SEATED};tap Right;tap Return;{LOOK};tap Return;{}",
        "wait 140;text;tap Space;tap pad1:south;wait 700;text;tap Return;".repeat(3)
    ));

    // The playlist and the ceremony.
    visit(format!(
        "{SEATED};tap Down;tap Return;{LOOK};tap Down;text;tap Return;{LOOK};tap Escape;tap Up;tap Return;\
         wait 80;text;tap Right;{}tap Down;tap Down;text;tap Right;tap Right;tap Return;{LOOK};\
         tap Down;tap Return;{}",
        "tap Return;text;".repeat(8),
        "wait 120;text;".repeat(36),
    ));
    save("evening.json", level_evening());
    visit(format!(
        "tap Left;tap Up;tap Return;{LOOK};tap Right;tap Return;tap Down;tap Return;wait 300;text"
    ));
    found
}
