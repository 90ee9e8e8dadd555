use super::*;

fn uses(world: &World) -> Vec<Use> {
    (0..8).map(|ingredient| world.labs[0].use_of(ingredient, world.me())).collect()
}

/// Two eyes in hand, two berries in the second vessel, and no other vessel.
fn two_mixes() -> World {
    let vessels = json!([{"id": "a", "capacity": 3}, {"id": "b", "capacity": 4}]);
    let recipes = json!(*Rules::standard())["recipes"].as_array().unwrap()[..7].to_vec();
    let mut world = still_air(&json!({"vessels": vessels, "recipes": recipes}), "normal");
    world.press(take(1));
    world.catch_all(&[BERRY, BERRY]);
    world.press(take(0));
    world.catch_all(&[EYE, EYE]);
    world
}

#[test]
fn an_ingredient_helps_the_vessel_in_hand_another_one_or_none() {
    use Use::{Finishes, Helps, Useless};
    let (mut world, other) = (two_mixes(), Use::HelpsOther { vessel: 1 });
    assert_eq!(uses(&world), [Useless, Finishes, Useless, other, Useless, other, other, Useless]);
    assert_eq!(world.me().rack.needs(0), [1]);
    world.press(Input { switch_auto: true, ..Input::default() });
    assert_eq!(
        uses(&world),
        [Useless, Finishes, Useless, Finishes, Useless, Helps, Helps, Useless]
    );
}

#[test]
fn in_every_game_for_one_a_mark_tells_the_truth() {
    let rules = Rules::standard();
    let lessons = rules.lessons.iter().map(|lesson| lesson.id.as_str());
    for mode in ["normal", "tetris"].into_iter().chain(lessons) {
        let mut world = game(&json!({}), mode, 2);
        for _ in 0..20 {
            world.play_perfectly(70);
            for (ingredient, said) in
                uses(&world).into_iter().enumerate().filter(|_| !world.is_over())
            {
                let mut trial = world.clone();
                trial.labs[0].incoming.clear();
                trial.press(if let Use::HelpsOther { vessel } = said {
                    take(vessel)
                } else {
                    Input::default()
                });
                let events = trial.catch_all(&[Cargo::Ingredient(ingredient)]);
                let is_brewed = events.iter().any(|event| matches!(event, Event::Brewed { .. }));
                let is_spilled = events.iter().any(|event| matches!(event, Event::Spilled(_)));
                match said {
                    Use::Finishes => assert!(is_brewed, "{mode}"),
                    Use::Helps => assert!(!is_brewed && !is_spilled, "{mode}"),
                    Use::HelpsOther { .. } => assert!(!is_spilled, "{mode}"),
                    // With customers it may make a potion that nobody has asked for.
                    Use::Useless => {
                        assert!(is_spilled || world.terms().customers.is_some(), "{mode}")
                    }
                }
            }
        }
    }
}

#[test]
fn with_customers_only_what_they_want_is_marked_unless_a_mix_has_strayed() {
    let customers = json!({"at_once": 1, "wants": ["healing"]});
    let terms =
        json!({"recipes": ["healing", "love"], "vessels": ["flask"], "customers": customers});
    let mut world = still_air(&own_lesson(json!({"orders": 9}), terms), "own");
    let marked = |world: &World| -> Vec<_> {
        (0..8).filter(|&one| uses(world)[one].is_to_catch()).collect()
    };
    assert_eq!(marked(&world), [3, 4]);
    world.catch_all(&[FEATHER]);
    assert_eq!(marked(&world), [4, 6], "the love potion can still be finished");
}
