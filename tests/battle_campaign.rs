//! The campaign of Heroes' Battle, through its real screens.

use serde_json::{Value, json};

use crate::people::{NAME_THREE, TO_PROFILES};
use crate::support::Sandbox;

const TO_MAP: &str = "tap Up;tap Return;wait 20";
const TO_SHOP: &str = "tap Return;wait 60";
const TO_FIGHT: &str = "tap R;tap Space;tap Space;wait 300";
const GIVE_UP: &str = "tap H;tap Up;tap Return;tap Down;tap Return;wait 300";
const AUTO: &str = "tap C;wait 20000";

fn saved(sandbox: &Sandbox) -> Value {
    serde_json::from_str::<Value>(&sandbox.read("saves/battle-campaign.json")).unwrap()["journeys"]
        .clone()
}

/// With these battles won, and far more dragons than the next needs.
fn having_won(name: Option<&str>, won: &[&str]) -> Sandbox {
    let (sandbox, party) = (Sandbox::new(), json!({"army": [{"unit": "dragon", "count": 900}]}));
    let journey =
        json!({"won": won, "party": party, "gold": 50, "artefacts": [], "may_choose": false});
    let file = json!({"version": 1, "journeys": [{"name": name, "journey": journey}]});
    sandbox.write("saves/battle-campaign.json", file.to_string());
    sandbox
}

#[test]
fn list_gives_the_battles_in_playing_order() {
    let battles = Sandbox::new().run("list battles").json();
    assert_eq!(
        (battles.len(), &battles[0]["id"], &battles[14]["id"]),
        (15, &json!("mill"), &json!("king"))
    );
    for (place, battle) in battles.iter().enumerate().skip(1) {
        let is_earlier = |id: &Value| battles[..place].iter().any(|other| other["id"] == *id);
        let after = battle["after"].as_array().unwrap();
        assert!(!after.is_empty() && after.iter().all(is_earlier), "{battle}");
    }
}

#[test]
fn a_victory_is_saved_and_its_survivors_cannot_be_sold() {
    let sandbox = Sandbox::new();
    let screens =
        sandbox.play("battle", &format!("{TO_MAP};text;{TO_SHOP};{TO_FIGHT};{AUTO};text"));
    screens[0].assert("battle/map", &["Robbers at the mill", "Battles won: 0 of 12"]);
    screens[1]
        .assert("battle/result", &["Victory!", "You gain 170 gold", "New in the shop", "Pikeman"]);
    let journey = &saved(&sandbox)[0]["journey"];
    let gold = format!("Gold: {}", journey["gold"]);

    let script = format!(
        "{TO_MAP};text;{TO_SHOP};tap Tab;tap Tab;text;{}text",
        "tap Delete;tap Down;".repeat(3)
    );
    let screens = sandbox.play("battle", &script);
    screens[0]
        .assert("battle/map", &["Wolves in the wood", "Battles won: 1 of 12", "210 gold, Wolf"]);
    screens[1]
        .assert("battle/shop", &["Pikeman", &journey["party"]["army"][0]["count"].to_string()]);
    assert!(
        !screens[1].says("Griffin") && screens[1].says(&gold) && screens[2].says(&gold),
        "{screens:?}"
    );
}

#[test]
fn a_defeat_costs_only_a_retry() {
    let sandbox = having_won(None, &["mill"]);
    let script = format!(
        "{TO_MAP};text;{TO_SHOP};{TO_FIGHT};{GIVE_UP};text;tap Return;text;wait 300;{GIVE_UP};tap Escape;text"
    );
    let screens = sandbox.play("battle", &script);
    screens[1].assert("battle/result", &["Defeat", "Nothing is lost", "Try again"]);
    screens[2].assert("battle/fight", &["Round 1"]);
    assert_eq!(screens[3], screens[0]);
}

#[test]
fn a_battle_that_is_left_resumes_from_the_map_and_leaves_a_single_battle_alone() {
    let sandbox = Sandbox::new();
    let left =
        sandbox.play("battle", &format!("{TO_MAP};{TO_SHOP};{TO_FIGHT};tap Space;wait 600;text"));
    let screens = sandbox.play("battle", &format!("text;{TO_MAP};text;{TO_SHOP};wait 60;text"));
    assert!(!screens[0].says("Resume") && screens[1].says("Resume the saved battle"));
    assert_eq!(screens[2], left[0]);
}

#[test]
fn each_device_takes_an_artefact_and_the_other_road() {
    let keys = "tap Right;tap Return;tap Down;text;tap Return";
    let pad = "tap pad1:dpad_right;tap pad1:south;tap pad1:dpad_down;text;tap pad1:south";
    for choices in [keys, pad, "click 430 180;point 160 100;text;click 160 100"] {
        let sandbox = having_won(None, &["mill"]);
        sandbox.play("battle", &format!("{TO_MAP};{TO_SHOP};{TO_FIGHT};{AUTO}"));
        let screens = sandbox
            .play("battle", &format!("plug pad1;{TO_MAP};wait 30;text;{choices};wait 60;text"));
        screens[0].assert("battle/treasure", &["Sword of Dawn", "Attack +2", "Oaken Aegis"]);
        screens[1].assert("battle/map", &["Arrows from the hedges", "Oaken Aegis"]);
        assert_eq!(
            (screens[2].scene.as_str(), &saved(&sandbox)[0]["journey"]["artefacts"]),
            ("battle/shop", &json!(["shield"]))
        );
    }
}

#[test]
fn a_pad_reads_the_labels_of_the_artefacts() {
    let sandbox = having_won(None, &["mill"]);
    let mut file: Value = sandbox.read("saves/battle-campaign.json").parse().unwrap();
    file["journeys"][0]["journey"]["artefacts"] = json!(["sword"]);
    sandbox.write("saves/battle-campaign.json", file.to_string());
    let screens =
        sandbox.play("battle", &format!("{TO_MAP};plug pad1;text;tap pad1:dpad_right;text"));
    assert!(!screens[0].says("Attack +2"));
    screens[1].assert("battle/map", &["Attack +2"]);
}

#[test]
fn the_last_victory_ends_it_and_it_can_be_started_over() {
    let script = format!(
        "{TO_MAP};{TO_SHOP};{TO_FIGHT};{AUTO};tap Return;wait 99;text;tap Return;text;tap Delete;tap Down;tap Return;text"
    );
    let screens = having_won(None, &["lair"]).play("battle", &script);
    screens[0].assert("battle/triumph", &["The crown is won!"]);
    screens[1].assert("battle/map", &["The crown is won!", "Start over"]);
    screens[2].assert("battle/map", &["Robbers at the mill", "Battles won: 0 of 12"]);
}

#[test]
fn each_profile_has_its_own_and_it_follows_a_new_name() {
    let sandbox = having_won(Some("Anna"), &["mill", "wolves"]);
    assert!(sandbox.play("battle", &format!("{TO_MAP};text"))[0].says("Battles won: 0 of 12"));
    let screens =
        sandbox.play("", &format!("{NAME_THREE};tap Right;tap Down;tap Return;{TO_MAP};text"));
    screens[0].assert("battle/map", &["Campaign: Anna", "Battles won: 2 of 12"]);
    sandbox.play("", &format!("{TO_PROFILES};tap Down;tap Return;type belle;tap Return"));
    assert_eq!(saved(&sandbox)[0]["name"], "Annabelle");
    sandbox.play("", &format!("{TO_PROFILES};tap Up;tap Return;tap Down;tap Return"));
    assert_eq!(saved(&sandbox), json!([]));
}

#[test]
fn the_saved_format_opens_and_a_damaged_save_is_kept_aside() {
    let (sandbox, fixture) = (Sandbox::new(), include_str!("fixtures/battle-campaign-1.json"));
    let screens = sandbox
        .write("saves/battle-campaign.json", fixture)
        .play("battle", &format!("{TO_MAP};text;{TO_SHOP};wait 60;text"));
    screens[0].assert("battle/map", &["Battles won: 2 of 12", "Sword of Dawn", "Resume"]);
    assert_eq!(screens[1].scene, "battle/fight");
    sandbox.write("saves/battle-campaign.json", fixture.replace("\"wolves\"", "\"bears\""));
    sandbox.play("battle", "wait 1;text")[0]
        .assert("battle/setup", &["battle-campaign.json.damaged-1"]);
}

#[test]
fn the_result_says_why_a_battle_has_ended_with_both_armies_on_the_field() {
    let sit_it_out = "tap Space;wait 600;text;".repeat(12);
    for (won, reason) in
        [("witch", "The last round is over."), ("hedges", "The crowned stack has fallen.")]
    {
        let other_road = if won == "witch" { "tap Down;" } else { "" };
        let script =
            format!("{TO_MAP};{other_road}{TO_SHOP};tap Space;tap Space;wait 300;{sit_it_out}text");
        let sandbox = having_won(None, &[won]);
        let save = sandbox
            .read("saves/battle-campaign.json")
            .replace("dragon", "wolf")
            .replace("900", "400");
        let screens = sandbox.write("saves/battle-campaign.json", save).play("battle", &script);
        let result = screens.iter().find(|screen| screen.scene == "battle/result");
        result.unwrap().assert("battle/result", &["Defeat", reason]);
    }
}
