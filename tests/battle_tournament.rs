//! `tournament battle` from the command line.

use crate::support::Sandbox;
use serde_json::{Value, json};

fn tournament(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.run(&format!("tournament battle {options}")).json().remove(0)
}

fn griffins(count: u32) -> Value {
    json!({"hero": {"attack": 10, "defence": 6}, "army": [{"unit": "griffin", "count": count}]})
}

#[test]
fn hard_beats_passive_and_the_seed_replays() {
    let (sandbox, options) = (Sandbox::new(), "--players passive,hard --rounds 6 --seed 3");
    let standings = tournament(&sandbox, options);
    assert_eq!(standings["wins"], json!([0, 6]));
    assert_eq!(standings["side_wins"], json!([3, 3]));
    assert_eq!(standings["casts"][0], json!({}));
    assert!((2..=15).contains(&standings["median_rounds"].as_u64().unwrap()));
    assert_eq!(tournament(&sandbox, options), standings);
}

#[test]
fn terrain_draws_the_fields_of_the_rules() {
    let sandbox = Sandbox::new();
    let field = |id, row: &str| json!({"id": id, "tiles": vec![row; 10]});
    let fields = [field("lawn", "............"), field("bog", "..~~~~~~~~..")];
    sandbox.write("mine.json", json!({"fields": fields}).to_string());
    let options = "--players normal,normal --rounds 20 --rules mine.json";
    assert_eq!(tournament(&sandbox, options).get("side_wins_by_field"), None);
    let standings = tournament(&sandbox, &format!("{options} --terrain"));
    let drawn: Vec<_> = standings["side_wins_by_field"].as_object().unwrap().keys().collect();
    assert_eq!(drawn, ["bog", "lawn"]);
}

#[test]
fn the_first_player_fights_with_the_given_army_whatever_it_costs() {
    for (count, cost, wins) in [(1, 207, [0, 6]), (500, 7692, [6, 0])] {
        let sandbox = Sandbox::new();
        sandbox.write("army.json", griffins(count).to_string());
        let standings = tournament(&sandbox, "--players normal,normal --rounds 6 --army army.json");
        assert_eq!((&standings["army_cost"], &standings["wins"]), (&json!(cost), &json!(wins)));
    }
}

#[test]
fn a_wrong_army_is_refused_with_its_place_and_cause() {
    let mistakes = [
        ("/army/0/unit", json!("yeti"), "army[0].unit", "there is no unit `yeti`"),
        ("/hero/attack", json!(11), "hero.attack", "must be from 1 to 10"),
        ("/army", json!([]), "army", "needs 1 to 20 stacks"),
    ];
    for (pointer, value, place, cause) in mistakes {
        let (sandbox, mut army) = (Sandbox::new(), griffins(53));
        *army.pointer_mut(pointer).unwrap() = value;
        sandbox.write("mine.json", army.to_string());
        let run = sandbox.run("tournament battle --players hard,hard --army mine.json");
        for words in ["mine.json", place, cause] {
            run.assert_failed(1, words);
        }
    }
}

#[test]
fn the_battles_options_are_refused_for_other_games() {
    for option in ["--terrain", "--army mine.json", "--campaign"] {
        let run = Sandbox::new().run(&format!("tournament ducks --players hard,easy {option}"));
        run.assert_failed(2, "belongs to another game");
    }
}

#[test]
fn one_skill_plays_the_campaign_by_its_own_rules() {
    let sandbox = Sandbox::new();
    let trial = tournament(&sandbox, "--campaign --players passive --rounds 1");
    assert_eq!((&trial["rounds"], &trial["finished"]), (&json!(1), &json!(0)));
    let refusals = [
        ("hard,easy", "one player"),
        ("hard --terrain", "--terrain"),
        ("hard --rules mine.json", "rules of its own"),
    ];
    for (options, cause) in refusals {
        let run = sandbox.run(&format!("tournament battle --campaign --players {options}"));
        run.assert_failed(2, cause);
    }
}
