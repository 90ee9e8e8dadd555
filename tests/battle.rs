//! Heroes' Battle through its real scenes and its command line.

use crate::support::{Sandbox, Screen};
use serde_json::{Value, json};

pub(crate) const TO_BATTLE: &str = "tap Return;tap R;tap Space;tap Space;wait 400";

/// The middle of a tile, for the mouse.
pub(crate) fn on(x: i32, y: i32) -> String {
    format!("{} {}", 78 + 44 * x, 96 + 24 * y)
}

fn worked_example() -> Value {
    json!({"seed": 1, "rolls": [7, 1],
           "sides": [{"hero": {"attack": 7, "defence": 3, "luck": 0}, "spells": ["fireball"],
                      "army": [{"unit": "griffin", "count": 13, "at": [5, 5]}]},
                     {"hero": {"defence": 10, "luck": 0}, "army": [{"unit": "peasant", "count": 42, "at": [6, 5]}]}],
           "commands": []})
}

fn with_example() -> Sandbox {
    with_saved(&worked_example())
}

/// For two people to resume.
pub(crate) fn with_saved(scenario: &Value) -> Sandbox {
    let (sandbox, battle) =
        (Sandbox::new(), json!({"opponent": null, "scenario": scenario, "rules": {}}));
    sandbox
        .write("saves/battle-unfinished.json", json!({"version": 1, "battle": battle}).to_string());
    sandbox
}

#[test]
fn sim_prints_the_worked_example_and_refuses_what_is_forbidden() {
    let (sandbox, mut scenario) = (Sandbox::new(), worked_example());
    scenario["commands"] =
        json!([{"move": [6, 5]}, {"cast": "lightning", "at": [6, 5]}, {"attack": [6, 5]}]);
    let lines = sandbox.write("s.json", scenario.to_string()).run("sim battle s.json").json();
    let events: Vec<_> = lines.iter().map(|line| line["event"].as_str().unwrap()).collect();
    assert_eq!(events, ["refused", "refused", "hit", "hit", "state"]);
    assert_eq!(
        lines[4],
        json!({"event": "state", "round": 1, "result": null, "sides": [
            {"cost": 384, "mana": 10, "army": [{"unit": "griffin", "count": 13, "health": 382, "at": [5, 5]}]},
            {"cost": 168, "mana": 10, "army": [{"unit": "peasant", "count": 17, "health": 49, "at": [6, 5]}]},
        ]})
    );
    assert_eq!(sandbox.run("check s.json").json()[0]["kind"], "scenario");

    for (pointer, value, message) in [
        ("/sides/1/army/0/at", json!([5, 5]), "(sides[1].army[0].at): must be a free tile"),
        ("/sides/0/army/0/unit", json!("elf"), "there is no unit `elf`"),
        ("/sides/0/hero/attack", json!(11), "must be from 1 to 10"),
        ("/commands/0", json!({"wait": true, "move": [0, 0]}), "(commands[0]): needs exactly one"),
    ] {
        let mut broken = scenario.clone();
        *broken.pointer_mut(pointer).unwrap() = value;
        sandbox
            .write("s.json", broken.to_string())
            .run("sim battle s.json")
            .assert_failed(1, message);
    }
}

#[test]
fn printed_rules_can_be_changed_and_played_by() {
    let sandbox = Sandbox::new();
    let changed =
        sandbox.run("rules battle").stdout.replace("\"medium\": 1000", "\"medium\": 4321");
    assert_eq!(
        sandbox.write("mine.json", changed).run("check mine.json").json()[0]["game"],
        "battle"
    );
    sandbox.play("--rules mine.json", "tap Down;tap Return;tap Return;text")[0]
        .assert("battle/shop", &["Gold: 4,321"]);
    let standings = &sandbox
        .run("tournament battle --players normal,random --rounds 10 --rules mine.json")
        .json()[0];
    assert_eq!((&standings["rounds"], &standings["wins"]), (&json!(10), &json!([10, 0])));
    sandbox.run("tournament battle --players hard").assert_failed(2, "two players");
}

#[test]
fn the_shop_counts_gold_warns_of_mana_and_takes_everything_back() {
    let script = "tap Return;tap Space;text;tap Right;tap Right;text;tap Tab;tap Up;tap Up;tap Up;\
                  tap Tab;tap Down;tap Down;tap Down;tap Down;tap Return;text;tap Return;tap Tab;tap Return;tap Left;text;\
                  tap Delete;tap Tab;tap Tab;tap Left;tap Left;text";
    let screens = Sandbox::new().play("battle", script);
    screens[0].assert(
        "battle/shop",
        &["Gold: 1,000", "needs at least one unit", "10% to your units’ damage"],
    );
    assert!(screens[1].says("Gold: 989") && screens[1].text.contains(&"7".to_owned()));
    screens[2].assert("battle/shop", &["Gold: 809", "too little mana"]);
    assert!(screens[3].says("Gold: 971") && screens[4].says("Gold: 1,000"));
}

#[test]
fn the_last_army_is_remembered_and_shrinks_to_a_smaller_purse() {
    let sandbox = Sandbox::new();
    let bought = &sandbox.play("battle", "tap Return;tap R;text")[0];
    assert_eq!(&sandbox.play("battle", "tap Return;text")[0], bought);

    sandbox.write("saves/battle-choices.json", include_str!("fixtures/battle-choices-1.json"));
    let screens = sandbox
        .play("battle", "text;tap Return;text;tap Escape;tap Down;tap Left;tap Up;tap Return;text");
    screens[0].assert("battle/setup", &["Easy", "Computer: Hard"]);
    assert!(screens[1].says("Gold: 29") && screens[1].text.contains(&"40".to_owned()));
    assert!(
        screens[2].says("Gold: 29") && screens[2].text.contains(&"20".to_owned()),
        "{:?}",
        screens[2]
    );
}

#[test]
fn the_screen_previews_refuses_with_a_reason_and_logs_the_sum() {
    let script = format!(
        "tap Return;wait 60;text;tap Left;text;point {};text;click {0};wait 200;tap Tab;tap Left;tap Left;tap Left;tap Left;\
                          tap Return;text;tap L;text",
        on(6, 5)
    );
    let screens = with_example().play("battle", &script);
    let preview = [
        "Peasant: damage 55–111 (about 83), kills 18–37 (about 27)",
        "Retaliation: damage 3–11",
        "Attack.",
        "3/3",
        "30/30",
    ];
    screens[0].assert("battle/fight", &preview);
    assert!(screens[1].says("Griffin: choose"));
    screens[2].assert("battle/fight", &preview);
    screens[3].assert("battle/fight", &["cannot get there"]);
    screens[4].assert(
        "battle/log",
        &[
            "Griffin attacks. Peasant takes 77 and loses 25.",
            "13 × roll 7 × 170% for attack × 50% for defence = 77",
            "17 × roll 1 × 110% for attack × 85% for defence = 16, halved as a retaliation",
        ],
    );
}

#[test]
fn each_device_alone_plays_from_the_launcher_to_a_rematch() {
    let turns = |one: &str| format!("{one};wait 400;text;").repeat(40);
    let keyboard = format!(
        "tap Down;tap Return;{TO_BATTLE};tap H;tap Return;tap Return;wait 90;{}",
        turns("tap Space")
    );
    let pad = "plug pad1;tap pad1:dpad_down;tap pad1:south;tap pad1:south;tap pad1:left_shoulder;tap pad1:north;tap pad1:north;wait 400;".to_owned()
        + &turns("tap pad1:north");
    let mouse = "wait 20;click 320 195;wait 20;click 320 161;click 100 330;click 530 330;click 320 69;wait 400;"
        .to_owned()
        + &turns("click 140 350");
    for (script, again) in
        [(keyboard, "tap Return"), (pad, "tap pad1:south"), (mouse, "wait 20;click 320 246")]
    {
        let screens = Sandbox::new().play("", &script);
        let end = screens.iter().position(|screen| screen.scene == "battle/result").expect(again);
        screens[end].assert("battle/result", &["Blue: casualties", "Red: casualties"]);
        let until_the_result = script.split_inclusive("text;").take(end + 1).collect::<String>();
        let rematch = Sandbox::new().play("", &format!("{until_the_result}{again};text"));
        rematch[end + 1].assert("battle/fight", &["Round 1"]);
    }
}

#[test]
fn the_mouse_trades_places_casts_and_leaves() {
    let script = format!(
        "wait 20;click 320 161;click 336 90;click 618 66;click 595 66;click 548 66;click 548 66;click 520 40;click 480 63;text;click 530 330;\
         click {};click {};click 320 69;wait 1;tap mouse:right;text",
        on(1, 6),
        on(0, 0)
    );
    let screens = Sandbox::new().play("battle", &script);
    assert!(screens[0].says("Gold: 922"), "{:?}", screens[0]);
    assert_eq!(screens[1].scene, "battle/pause");

    let cast = format!(
        "wait 20;click 320 138;wait 60;click 30 120;text;click 200 108;point {};text;click {0};wait 99;text",
        on(7, 5)
    );
    let screens = with_example().play("battle", &cast);
    assert!(
        screens[0].scene == "battle/hero" && screens[1].says("Peasant: damage 20, kills 6"),
        "{screens:?}"
    );
    assert!(screens[2].says("Has acted") && screens[2].text.contains(&"36".to_owned()));
}

#[test]
fn a_battle_left_unfinished_resumes_where_it_was_with_the_same_dice() {
    let finish = "tap C;wait 20000;text";
    let straight =
        Sandbox::new().play("battle", &format!("{TO_BATTLE};tap Space;wait 600;text;{finish}"));
    let sandbox = Sandbox::new();
    sandbox.play("battle", &format!("{TO_BATTLE};tap Space;wait 600"));
    let resumed = sandbox
        .play("battle", &format!("text;tap Return;wait 60;text;{finish};tap Escape;wait 1;text"));
    assert!(resumed[0].says("Resume") && !resumed[3].says("Resume"));
    assert_eq!(resumed[1..3], straight);

    sandbox
        .write("saves/battle-unfinished.json", include_str!("fixtures/battle-unfinished-1.json"));
    sandbox.play("battle", "tap Return;wait 60;text")[0].assert("battle/fight", &["Round 2"]);
    sandbox.write(
        "saves/battle-unfinished.json",
        include_str!("fixtures/battle-unfinished-1.json")
            .replace("\"wait\": true", "\"move\": [99, 9]"),
    );
    sandbox.play("battle", "wait 1;text")[0]
        .assert("battle/setup", &["battle-unfinished.json.damaged-1"]);
}

#[test]
fn auto_battle_stops_at_any_press_and_speed_shortens_it() {
    let screens = Sandbox::new().play(
        "battle",
        &format!("{TO_BATTLE};tap C;wait 30;text;tap X;wait 900;text;wait 900;text"),
    );
    assert!(screens[0].says("Auto-battle") && !screens[1].says("Auto-battle"));
    assert_eq!(screens[1], screens[2]);
    let length = |speed: &str| {
        let screens: Vec<Screen> = Sandbox::new()
            .play("battle", &format!("{TO_BATTLE};{speed}tap C;{}", "wait 50;text;".repeat(120)));
        screens.iter().position(|screen| screen.scene == "battle/result").unwrap()
    };
    assert!(length("") > 3 * length("tap F;tap F;"));
}

/// The first stack's hero can raise the dead, of whom an archer and a demon lie on [1, 1].
pub(crate) fn two_graves() -> Value {
    let stack = |unit, count, x, y| json!({"unit": unit, "count": count, "at": [x, y]});
    let left = [
        stack("dragon", 9, 0, 9),
        stack("demon", 2, 2, 2),
        stack("archer", 1, 1, 1),
        stack("peasant", 5, 0, 8),
    ];
    let (wait, strike) = (json!({"wait": true}), json!({"strike": [1, 1]}));
    json!({"sides": [{"spells": ["resurrect"], "army": left}, {"hero": {"attack": 10}, "army": [stack("griffin", 1, 11, 0)]}],
           "commands": [wait, strike, wait, {"move": [1, 1]}, wait, wait, strike, wait, wait]})
}

#[test]
fn resurrect_goes_to_the_dead_first_and_asks_which_of_two_on_a_tile() {
    for (choice, risen, other) in [("", "Archer", "Demon"), ("tap Down;", "Demon", "Archer")] {
        let script = format!(
            "tap Return;wait 60;tap H;tap Down;tap Return;text;tap Tab;text;tap Tab;tap Tab;tap Return;text;\
             {choice}tap Return;wait 99;tap L;text"
        );
        let screens = with_saved(&two_graves()).play("battle", &script);
        assert!(screens[0].says("Several of your stacks lie here") && !screens[1].says("Several"));
        screens[2].assert("battle/hero", &["Which shall rise?", "Archer ×1", "Demon ×2"]);
        assert!(
            screens[3].says(&format!("{risen} gets back"))
                && !screens[3].says(&format!("{other} gets back"))
        );
    }
}

#[test]
fn tab_goes_from_the_nearest_enemy_to_the_farthest_and_shows_each_ones_threat() {
    let stack = |unit, count, x| json!({"unit": unit, "count": count, "at": [x, 0]});
    let enemies = [stack("archer", 40, 11), stack("peasant", 7, 3), stack("demon", 5, 6)];
    let scenario = json!({"sides": [{"army": [stack("dragon", 9, 0)]}, {"army": enemies}]});
    let screens = with_saved(&scenario)
        .play("battle", &format!("tap Return;wait 60;{}", "tap Tab;text;".repeat(4)));
    for (screen, card) in screens.iter().zip(["Peasant ×7", "Demon ×5", "Archer ×40", "Peasant ×7"])
    {
        screen.assert("battle/fight", &[card]);
        // 40 archers roll 3, at 110% and 95%.
        assert_eq!(screen.text.contains(&"125".to_owned()), card == "Archer ×40");
    }
}

#[test]
fn terrain_is_off_until_it_is_chosen_and_then_the_screen_and_the_log_know_it() {
    let sandbox = Sandbox::new();
    let terrain = || {
        let saved: Value =
            serde_json::from_str(&sandbox.read("saves/battle-unfinished.json")).unwrap();
        saved["battle"]["scenario"]["terrain"].clone()
    };
    sandbox.play("battle", TO_BATTLE);
    assert_eq!(terrain(), Value::Null);
    let script = "tap Down;tap Down;tap Down;tap Down;tap Right;tap Right;text;tap Up;tap Up;tap Up;tap Return;tap Down";
    sandbox.play("battle", &format!("{script};{TO_BATTLE}"))[0]
        .assert("battle/setup", &["Hedgerows"]);
    assert_eq!(terrain()[0], "....T..T....");

    let mut rows = vec!["............"; 10];
    (rows[0], rows[1]) = (".~o........h", ".~o.........");
    let archers =
        |x| json!({"hero": {"luck": 0}, "army": [{"unit": "archer", "count": 40, "at": [x, 0]}]});
    let script = format!(
        "tap Return;wait 60;text;point {};text;point {};text;click {};wait 99;click {1};wait 99;tap L;text",
        on(2, 0),
        on(1, 0),
        on(11, 0)
    );
    let screens = with_saved(&json!({"terrain": rows, "sides": [archers(0), archers(11)]}))
        .play("battle", &script);
    assert!(screens[0].says("In cover: 50% less") && screens[1].says("Nothing can stand there"));
    assert!(screens[2].says("Mud: a tile takes 2 steps") && screens[3].says("less 50% for cover"));
}

#[test]
fn a_surrender_asks_first_and_is_a_defeat() {
    let give_up = "tap H;tap Up;tap Return;text";
    let script = format!(
        "{TO_BATTLE};{give_up};tap Return;wait 300;text;{give_up};tap Down;tap Return;wait 300;text"
    );
    let sandbox = Sandbox::new();
    let screens = sandbox.play("battle", &script);
    assert_eq!([&screens[0].scene, &screens[1].scene], ["battle/surrender", "battle/fight"]);
    screens[3].assert("battle/result", &["Defeat"]);
    assert!(!sandbox.play("battle", "text")[0].says("Resume"));
}

#[test]
fn the_last_battle_can_be_watched_after_a_restart_and_goes_as_it_went() {
    let (sandbox, watch) = (Sandbox::new(), "tap Up;tap Up;tap Up;tap Return;wait 20;text");
    assert!(!sandbox.play("battle", "text")[0].says("Watch the last battle"));
    let log = sandbox
        .play("battle", &format!("{TO_BATTLE};tap C;wait 30000;tap Up;tap Return;text"))
        .remove(0);
    let script = format!(
        "{watch};tap Return;wait 900;text;tap Right;text;tap Left;tap Return;wait 30000;text;tap L;text"
    );
    let screens = sandbox.play("battle", &script);
    screens[0].assert("battle/replay", &["Round 1"]);
    assert!(
        screens[1].says("Round 1") && screens[2].says("Round 2"),
        "it is paused, and then skips"
    );
    assert!(screens[3].says("That was the whole battle"));
    let entries =
        |screen: &Screen| screen.text.rsplit(|text| text == "Log").next().unwrap().to_vec();
    assert!(entries(&log).len() > 9 && entries(&log) == entries(&screens[4]));

    sandbox.write("saves/battle-last.json", include_str!("fixtures/battle-last-1.json"));
    sandbox.play("battle", watch)[0].assert("battle/replay", &["Anna"]);
}

/// Archers with a fireball, and two stacks of peasants with one tile between them.
fn with_two_in_a_column() -> Sandbox {
    let stack = |unit, count, x, y| json!({"unit": unit, "count": count, "at": [x, y]});
    with_saved(&json!({"sides": [
        {"hero": {"luck": 0}, "spells": ["fireball"], "army": [stack("archer", 50, 0, 0)]},
        {"army": [stack("peasant", 9, 8, 5), stack("peasant", 90, 8, 7)]},
    ]}))
}

#[test]
fn the_mouse_aims_a_fireball_at_the_tile_behind_a_figure() {
    let script = format!("tap Return;wait 60;tap H;tap Down;tap Return;point {};text", on(8, 6));
    let screen = with_two_in_a_column().play("battle", &script).remove(0);
    assert_eq!(screen.text.iter().filter(|text| text.starts_with("Peasant: damage 20")).count(), 2);
}

#[test]
fn the_preview_marks_damage_that_is_more_than_the_stack_has() {
    let script = format!("tap Return;wait 60;point {};text;point {};text", on(8, 5), on(8, 7));
    let screens = with_two_in_a_column().play("battle", &script);
    screens[0].assert("battle/fight", &["damage 27+, kills 9"]);
    screens[1].assert("battle/fight", &["damage 105–209 (about"]);
}
