//! Arenas through the real program: the list, the chooser, and what a round shows.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Sandbox, read_png};

const TO_CHOOSER: &str = "tap Return;tap Down;tap Return;wait 20";
const COUNTDOWN: &str = "wait 136";

#[test]
fn list_arenas_describes_each_one_and_each_can_be_played_by_its_id() {
    let (sandbox, lines) = (Sandbox::new(), Sandbox::new().run("list arenas").json());
    assert_eq!(
        lines[0],
        json!({"id": "pond", "theme": "pond", "width": 15, "height": 13, "ducks": 4})
    );
    let themes: BTreeSet<_> = lines.iter().map(|line| line["theme"].as_str().unwrap()).collect();
    assert_eq!((lines.len(), themes.len()), (30, 8));
    for line in lines {
        let (id, ducks) = (line["id"].as_str().unwrap(), &line["ducks"]);
        let arguments = format!("ducks --party --level {id} --players 0 --bots {ducks}");
        sandbox.play(&arguments, "wait 500;text")[0]
            .assert("ducks/round", &[&format!("Bot {ducks}")]);
    }
    sandbox.run("list ponds").assert_failed(2, "possible values: arenas");
}

#[test]
fn the_chooser_says_when_classic_leaves_hazards_off_and_each_device_can_choose_in_it() {
    let ways = [
        "tap Down;text;tap Delete;text;tap Return",
        "plug pad1;tap pad1:dpad_down;text;tap pad1:west;text;tap pad1:south",
        "point 240 170;text;click 380 351;point 240 170;text;click 240 170",
    ];
    for way in ways {
        let screens = Sandbox::new().play("ducks", &format!("{TO_CHOOSER};{way};wait 20;text"));
        screens[0].assert("ducks/arenas", &["Only with Party rules: Mine cart"]);
        screens[1].assert("ducks/arenas", &["In play: Mine cart"]);
        screens[2].assert("ducks/lobby", &["Pithead", "Party", "In play: Mine cart"]);
    }
    let screens =
        Sandbox::new().play("ducks", &format!("{TO_CHOOSER};tap Up;text;tap Escape;text"));
    screens[0].assert("ducks/arenas", &["Igloo"]);
    screens[1].assert("ducks/lobby", &["Pond"]);
}

#[test]
fn a_double_click_on_an_arena_does_nothing_in_the_lobby() {
    let clicks = "click 400 290;wait 6;click 400 290;text;wait 60;click 400 290;text";
    let screens = Sandbox::new().play("ducks", &format!("{TO_CHOOSER};{clicks}"));
    screens[0].assert("ducks/lobby", &["High Noon"]);
    assert_ne!(screens[1].scene, "ducks/lobby", "a later click counts");
}

#[test]
fn eight_people_s_notes_fit_under_a_wide_arena() {
    let sandbox = Sandbox::new();
    sandbox.write("script", "wait 20\ntext");
    for language in ["en", "hu", "hr"] {
        let game = "ducks --level lighthouse --players 8 --script script --saves saves";
        let screen = &sandbox.run(&format!("{game} --lang {language}")).json()[0];
        assert_eq!((&screen["scene"], screen.get("flaws")), (&json!("ducks/round"), None));
    }
}

/// Two people, of whom the first starts beside these hazards.
fn sandbox_with(hazards: &str, settings: &str) -> Sandbox {
    let tiles = ["###########", "#1......#2#", "#.#########", "#...#", "#####"];
    let sandbox = Sandbox::new();
    sandbox
        .write("level", json!({"name": "t", "tiles": tiles, "hazards": ["", hazards]}).to_string());
    sandbox.write("saves/settings.json", format!("{{\"version\": 1{settings}}}"));
    sandbox
}

#[test]
fn a_tag_shows_at_the_start_and_after_standing_still_but_not_on_a_duck_in_hiding() {
    let script =
        format!("text;{COUNTDOWN};wait 30;hold Right;wait 16;release Right;text;wait 80;text");
    let tagged = |hazards| {
        let screens = sandbox_with(hazards, "").play("ducks --party --level level", &script);
        screens.iter().map(|screen| screen.says("P1")).collect::<Vec<_>>()
    };
    assert_eq!((tagged(""), tagged("#.*")), (vec![true, false, true], vec![true, false, false]));
}

#[test]
fn a_blast_lights_the_walls_unless_flashes_are_off_and_leaves_a_mark_that_goes() {
    // How bright a row of the wall above the bomb is, and one of the floor beside it.
    let brightness = |settings| {
        let sandbox = sandbox_with("", settings);
        let away = "tap Return;hold Down;wait 32;release Down;hold Right;wait 16;release Right";
        let shots = "wait 110;shot 1.png;wait 90;shot 2.png;wait 600;shot 3.png";
        sandbox.play("ducks --level level", &format!("{COUNTDOWN};shot 0.png;{away};{shots}"));
        [0, 1, 2, 3].map(|number| {
            let pixels = read_png(sandbox.path(&format!("{number}.png"))).1;
            let row = |y: usize| {
                pixels[3 * (640 * y + 238)..][..3 * 40].iter().map(|&c| u32::from(c)).sum::<u32>()
            };
            (row(143), row(159))
        })
    };
    let [before, blast, after, later] = brightness(", \"shake\": false");
    assert!(blast.0 > before.0 && after.0 == before.0, "{before:?} {blast:?} {after:?}");
    assert!(after.1 < before.1 && later.1 == before.1, "{before:?} {after:?} {later:?}");
    let [before, blast, ..] = brightness(", \"shake\": false, \"flashes\": false");
    assert_eq!(blast.0, before.0);
}

#[test]
fn a_burning_box_shows_its_flame_until_the_tile_is_safe() {
    let sandbox = sandbox_with("", ", \"shake\": false");
    let tiles = ["###########", "#1.x....#2#", "#.#########", "#...#", "#####"];
    sandbox.write("level", json!({"name": "t", "tiles": tiles}).to_string());
    sandbox.write("rules", r#"{"item_percent": 0, "flame_ticks": 120}"#);
    let away = "tap Return;hold Down;wait 32;release Down;hold Right;wait 16;release Right";
    let shots = "wait 220;shot 0.png;wait 60;shot 1.png";
    sandbox.play("ducks --level level --rules rules", &format!("{COUNTDOWN};{away};{shots}"));
    let is_white_hot = ["0.png", "1.png"].map(|name| {
        let pixels = read_png(sandbox.path(name)).1;
        pixels[3 * (640 * 159 + 266)..][..3].iter().all(|&channel| channel > 200)
    });
    assert_eq!(is_white_hot, [true, false]);
}

#[test]
fn a_box_shows_through_the_tree_in_front_of_it() {
    let [with_box, without] = ["#1.x....#2#", "#1......#2#"].map(|row| {
        let (sandbox, tiles) =
            (Sandbox::new(), ["###########", row, "#.#########", "#...#", "#####"]);
        let level = json!({"name": "t", "tiles": tiles, "scenery": ["", "", "...2"]});
        sandbox.write("level", level.to_string());
        sandbox.play("ducks --level level", &format!("{COUNTDOWN};wait 60;shot 0.png"));
        read_png(sandbox.path("0.png")).1[3 * (640 * 159 + 268)..][..3 * 8].to_vec()
    });
    assert_ne!(with_box, without);
}

#[test]
fn a_cannon_s_arrows_stay_until_its_shot_has_come() {
    let sandbox = sandbox_with("........W", ", \"shake\": false, \"flashes\": false");
    sandbox.write("rules", r#"{"party": true, "flame_step_ticks": 30}"#);
    let shots = "wait 300;shot 0.png;wait 150;shot 1.png;wait 90;shot 2.png";
    sandbox.play("ducks --level level --rules rules", &format!("{COUNTDOWN};{shots}"));
    let [calm, aimed_at, shot_at] = ["0.png", "1.png", "2.png"]
        .map(|name| read_png(sandbox.path(name)).1[3 * (640 * 159 + 260)..][..3 * 24].to_vec());
    assert!(calm != aimed_at && aimed_at == shot_at);
}

#[test]
fn the_options_for_looks_change_nothing_in_a_match() {
    let verdict = |settings| {
        let sandbox = sandbox_with("", settings);
        sandbox.play("ducks --level siege --party --players 0 --bots 8 --record game", "wait 2000");
        sandbox.run("replay --verify game").json()
    };
    assert_eq!(verdict(""), verdict(", \"shake\": false, \"flashes\": false"));
}

#[test]
fn levels_of_both_versions_open_whole() {
    for text in [include_str!("fixtures/level-1.json"), include_str!("fixtures/level-2.json")] {
        let sandbox = Sandbox::new();
        sandbox.write("level.json", text).play("edit level.json", "tap Escape;tap Return");
        let [saved, fixture] =
            [&sandbox.read("level.json"), text].map(serde_json::from_str::<serde_json::Value>);
        assert_eq!(saved.unwrap(), fixture.unwrap());
        sandbox.play("ducks --party --level level.json", "text")[0].assert("ducks/round", &[]);
    }
}
