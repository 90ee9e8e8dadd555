use super::*;
use crate::store::RulesFile;

fn brews(world: &mut World, wanted: usize) -> bool {
    let is_it = |event: &Event| matches!(event, Event::Brewed { recipe, .. } if *recipe == wanted);
    world.play_perfectly(3 * MINUTE).iter().any(is_it)
}

#[test]
fn the_built_in_file_passes_its_own_checks_and_has_enough_of_everything() {
    let rules =
        Rules::parse(&Document::from_text("built-in", Rules::BUILT_IN).unwrap().root()).unwrap();
    assert_eq!(rules.fingerprint(), None);
    let counts = [
        rules.ingredients.len(),
        rules.recipes.len(),
        rules.power_ups.len(),
        rules.difficulties.len(),
    ];
    assert_eq!(counts, [8, 8, 5, 3]);
    for (index, one) in rules.ingredients.iter().enumerate() {
        let differs =
            |other: &&tuning::Ingredient| other.shape != one.shape && other.colour != one.colour;
        assert_eq!(rules.ingredients[..index].iter().filter(differs).count(), index);
    }
}

#[test]
fn a_new_ingredient_flies_and_is_brewed() {
    let changes = json!({
        "ingredients": extended("ingredients", json!({"id": "ginger", "color": "#905020", "shape": "root"})),
        "recipes": extended("recipes", json!({"id": "tea", "ingredients": {"ginger": 2}})),
    });
    let mut world = game(&changes, "normal", 1);
    assert_eq!(world.rules.ingredients[8].colour, Some(Colour::Brown));
    assert!(brews(&mut world, 8));
}

#[test]
fn a_new_recipe_is_brewed() {
    let recipe = json!({"id": "compost", "points": 7, "ingredients": {"moss": 1, "berry": 1}});
    assert!(brews(&mut game(&json!({"recipes": extended("recipes", recipe)}), "normal", 1), 8));
}

#[test]
fn a_new_vessel_brews_what_no_other_can_hold() {
    let changes = json!({
        "vessels": extended("vessels", json!({"id": "tub", "capacity": 7})),
        "recipes": [{"id": "soup", "ingredients": {"moss": 4, "dew": 3}}],
    });
    assert!(brews(&mut game(&changes, "normal", 1), 0));
}

#[test]
fn a_new_power_up_has_all_its_effects() {
    let effects = json!([{"speed_percent": 50}, {"score_percent": 300}, {"lives": 2}, {"shield": true}, {"vessel_size": 1}]);
    let power_ups = json!([{"id": "jackpot", "ticks": 9999, "effects": effects}]);
    let mut world = game(&json!({"power_ups": power_ups}), "normal", 1);
    assert!((0..MINUTE).any(|_| world.play_perfectly(1).contains(&Event::PowerUp(0))));
    let powers = &world.labs[0].powers;
    assert_eq!(
        (powers.speed_percent(), powers.score_percent(), powers.is_shielded()),
        (50, 300, true)
    );
    assert_eq!((world.labs[0].lives, world.me().rack.vessels[0].capacity()), (5, 6));
}

#[test]
fn a_new_difficulty_sets_the_speed_and_the_poison() {
    let zen = json!({"id": "zen", "speed_percent": 50, "poison_percent": 0, "power_up_percent": 0});
    let rules = parse(&json!({"difficulties": extended("difficulties", zen)})).unwrap();
    let mut world = World::new(rules, Variant { kind: Kind::Solo(0), difficulty: 3 }, 1, 1);
    world.wait(600);
    assert_eq!(world.labs[0].clock.now, 300_000);
    assert!(!world.wait(10 * MINUTE).contains(&Event::Poisoned));
}

#[test]
fn a_new_mode_picks_its_recipes_vessels_and_stakes() {
    let duet = json!({"id": "duet", "recipes": ["love", "sleep"], "vessel_count": 9, "miss_costs_life": true});
    let mut world = game(&json!({"modes": extended("modes", duet)}), "duet", 1);
    assert_eq!((world.me().rack.potions.len(), world.me().rack.vessels.len()), (2, 9));
    assert!(brews(&mut world, 3) && brews(&mut world, 5) && world.labs[0].lives >= 3);
    world.wait(MINUTE);
    assert!(world.is_over());
}

#[test]
fn a_mistake_is_named_with_its_place_and_cause() {
    let recipes = |entry| json!({"recipes": extended("recipes", entry)});
    let cases = [
        (
            recipes(json!({"id": "big", "ingredients": {"newt_eye": 2, "moss": 2}})),
            "(recipes[8]): the recipe `big` could never be finished: it contains all of `elixir`",
        ),
        (
            recipes(json!({"id": "twin", "ingredients": {"newt_eye": 2, "moss": 1}})),
            "the recipe `twin` could never",
        ),
        (
            recipes(json!({"id": "vast", "ingredients": {"moss": 6}})),
            "the recipe `vast` fits no vessel",
        ),
        (
            recipes(json!({"id": "odd", "ingredients": {"mos": 1}})),
            "(recipes[8].ingredients.mos): the recipe `odd` needs `mos`",
        ),
        (recipes(json!({"id": "air", "ingredients": {}})), "`air` has no ingredients"),
        (
            recipes(json!({"id": "love", "ingredients": {"moss": 5}})),
            "the id `love` is given twice",
        ),
        (
            json!({"vessels": [{"id": "cup", "capacity": 4}]}),
            "line 2, column 14 (vessels): the recipe `liquid_gold` fits no",
        ),
        (json!({"vessels": []}), "needs 1 to 9 entries"),
        (json!({"speeds": []}), "needs 1 to 32 entries"),
        (json!({"speeds": [100, 0]}), "line 4, column 5 (speeds[1])"),
        (json!({"lifes": 3}), "unknown key `lifes`"),
        (
            json!({"ingredients": [{"id": "a", "colour": "mauve"}]}),
            "unknown name `mauve`, expected one of `red`",
        ),
        (
            json!({"power_ups": [{"id": "a", "effects": [{"speed": 1}]}]}),
            "(power_ups[0].effects[0]): unknown name `speed`",
        ),
        (json!({"modes": [{"id": "a", "recipes": ["tea"]}]}), "the mode `a` needs `tea`"),
        (json!({"version": 2}), "newer"),
    ];
    for (changes, expected) in cases {
        let message = parse(&changes).unwrap_err().to_string();
        assert!(message.starts_with("mine.json: line ") && message.contains(expected), "{message}");
    }
}

#[test]
fn the_first_releases_files_mean_what_they_did_and_keep_their_records() {
    let released: Value =
        include_str!("../../../../../tests/fixtures/potions-rules-1.json").parse().unwrap();
    assert_eq!(parse(&released).unwrap(), Rules::standard());
    let fingerprint = |changes| parse(&changes).unwrap().fingerprint().map(|sum| sum.to_string());
    assert_eq!(fingerprint(json!({"lives": 7})).as_deref(), Some("3ad63cd1df708063"));
    assert_eq!(fingerprint(json!({"lessons": []})), None);
}

#[test]
fn a_printed_file_may_lose_the_recipes_that_its_unchanged_lessons_name() {
    let mut whole = json!(*Rules::standard());
    whole["ingredients"] = json!([{"id": "mint"}]);
    whole["recipes"] = json!([{"id": "tea", "ingredients": {"mint": 2}}]);
    assert_eq!(parse(&whole).unwrap().for_lessons(), Rules::standard());
    for mode in ["normal", "coop", "versus"] {
        assert!(brews(&mut game(&whole, mode, 1), 0), "{mode}");
    }
}

#[test]
fn a_files_own_mode_keeps_an_id_that_is_now_built_in() {
    let rules = parse(&json!({"modes": [{"id": "versus"}]})).unwrap();
    let expected = [("versus".to_owned(), Kind::Solo(0)), ("coop".to_owned(), Kind::Coop)];
    assert_eq!(rules.modes_by_id(), expected);
}
