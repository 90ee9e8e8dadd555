use super::*;

#[test]
fn the_perfect_player_earns_three_stars_in_every_lesson() {
    let (rules, rounds) = (Rules::standard(), crate::soak::scaled(10, 1000));
    assert!(rules.lessons.len() >= 20);
    for (index, lesson) in rules.lessons.iter().enumerate() {
        let standings = tournament(Kind::Lesson(index), 0, &[Skill::Perfect], rounds);
        assert_eq!(standings.stars, Some([0, 0, 0, rounds]), "{}", lesson.id);
    }
}

#[test]
fn doing_nothing_earns_three_stars_in_none() {
    for lesson in &Rules::standard().lessons {
        let mut world = game(&json!({}), lesson.id.as_str(), 1);
        world.wait(60 * (lesson.par_seconds + 1));
        assert!(world.stars() < Some(3), "{}", lesson.id);
    }
}

#[test]
fn the_built_in_lessons_pass_the_checks_and_reach_every_room_and_recipe() {
    let (rules, file) =
        (Rules::standard(), Document::from_text("built-in", Rules::BUILT_IN).unwrap());
    rules.check_lessons(&file.root()).unwrap();
    assert!(Room::ALL.iter().all(|&room| rules.lessons.iter().any(|lesson| lesson.room == room)));
    for (index, recipe) in rules.all_recipes().enumerate() {
        let has_it = |lesson: &Lesson| rules.recipes_of(&lesson.game).any(|one| one == index);
        assert!(rules.lessons.iter().any(has_it), "{}", recipe.id);
        assert!(rules.recipe_notes.contains_key(recipe.id.as_str()), "{}", recipe.id);
    }
    for (index, lesson) in rules.lessons.iter().enumerate() {
        assert!(rules.lessons[..index].iter().all(|earlier| earlier.game != lesson.game));
        let texts = ["en", "hu", "hr"].map(|code| lesson.idea.in_language(code));
        assert!(texts[0] != texts[1] && texts[0] != texts[2], "{}", lesson.id);
    }
}

#[test]
fn a_star_is_for_the_goal_one_for_no_mistake_and_one_for_the_time() {
    let cases =
        [(&[][..], 0, 3), (&[BERRY, TOADSTOOL], 0, 2), (&[], 660, 2), (&[Cargo::Poison], 660, 1)];
    for (mistake, delay, stars) in cases {
        let mut world = still_air(&own_lesson(json!({"potions": 1}), json!({})), "own");
        world.catch_all(mistake);
        world.wait(delay);
        assert_eq!(world.stars(), Some(0));
        world.catch_all(&ELIXIR);
        assert_eq!((world.outcome, world.stars()), (Some(Outcome::LessonPassed), Some(stars)));
    }
}

#[test]
fn an_order_earns_a_tip_and_a_customer_who_gives_up_is_a_mistake() {
    let customers = json!({"at_once": 1, "patience_seconds": 5, "wants": ["healing", "sleep"]});
    let mut world =
        still_air(&own_lesson(json!({"orders": 2}), json!({"customers": customers})), "own");
    let wanted = |world: &World| world.labs[0].shop.as_ref().unwrap().orders[0].recipe;
    world.catch_all(&ELIXIR);
    assert_eq!((world.labs[0].score, world.labs[0].orders_filled, wanted(&world)), (100, 0, 1));
    world.catch_all(&HEALING);
    assert_eq!((world.labs[0].score, world.labs[0].orders_filled, wanted(&world)), (250, 1, 3));
    assert_eq!(world.wait(298), []);
    assert!(matches!(world.wait(1)[..], [Event::CustomerLeft(Order { recipe: 3, .. })]));
    assert_eq!((world.labs[0].mistakes, world.labs[0].lives, wanted(&world)), (1, 3, 1));
}

#[test]
fn a_mistake_in_a_lesson_is_named_with_its_place_and_cause() {
    let with = |game| own_lesson(json!({"potions": 1}), game);
    let mut nested = with(json!({"recipes": ["elixir", "more"]}));
    nested["secret_recipes"] = json!([{"id": "more", "ingredients": {"newt_eye": 2, "moss": 2}}]);
    let mut unknown = with(json!({"recipes": ["odd"]}));
    unknown["secret_recipes"] = json!([{"id": "odd", "ingredients": {"tar": 1}}]);
    let mut named_as_a_mode = with(json!({}));
    named_as_a_mode["lessons"][0]["id"] = json!("tetris");
    let wants = json!({"recipes": ["sleep"], "customers": {"at_once": 1, "wants": ["love"]}});
    let cases = [
        (
            with(json!({"recipes": ["tea"]})),
            "(lessons[0].game.recipes[0]): the lesson `own` needs `tea`",
        ),
        (with(json!({"vessels": ["flask", "cup"]})), "(lessons[0].game.vessels[1])"),
        (with(json!({"vessels": vec!["flask"; 10]})), "needs 0 to 9 entries"),
        (with(json!({"strays": ["tar"]})), "(lessons[0].game.strays[0])"),
        (with(json!({"power_ups": ["wings"]})), "(lessons[0].game.power_ups[0])"),
        (with(wants), "(lessons[0].game.customers.wants[0])"),
        (with(json!({"recipes": ["love"], "vessels": ["vial"]})), "`love` fits no vessel"),
        (with(json!({"bats": 3})), "unknown key `bats`"),
        (with(json!({"bat_percent": 51})), "from 0 to 50"),
        (nested, "`more` could never be finished: it contains all of `elixir`"),
        (unknown, "(secret_recipes[0].ingredients.tar)"),
        (own_lesson(json!({"orders": 1}), json!({})), "(lessons[0].goal): the goal"),
        (
            own_lesson(json!({"multiplier": 6}), json!({})),
            "`multiplier.most` is missing or too low",
        ),
        (with(json!({"poison_percent": 50, "bat_percent": 50, "rainbow_percent": 1})), "than 100%"),
        (named_as_a_mode, "(lessons[0].id): `tetris` is the id of a mode"),
    ];
    for (changes, expected) in cases {
        let message = parse(&changes).unwrap_err().to_string();
        assert!(message.starts_with("mine.json: line ") && message.contains(expected), "{message}");
    }
}
