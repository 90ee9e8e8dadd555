use super::*;

/// Two customers want a healing potion and an elixir.
fn team() -> World {
    let recipes = json!(*Rules::standard())["recipes"].as_array().unwrap()[..2].to_vec();
    still_air(&json!({"recipes": recipes}), "coop")
}

#[test]
fn what_the_one_in_front_lets_past_reaches_the_one_behind() {
    let mut world = team();
    assert!(world.seat(0).1.x() > world.seat(1).1.x());
    world.send_to(1, BERRY, 0, 100);
    world.wait(120);
    assert_eq!(world.mixes(), [0, 1]);
    world.labs[0].alchemists[0].notch = world.seat(1).1.notch;
    world.send_to(1, EYE, 0, 100);
    world.wait(120);
    assert_eq!(world.mixes(), [1, 1]);
}

#[test]
fn a_pass_takes_an_ingredient_to_the_friend_who_needs_it() {
    let mut world = team();
    world.catch_as(0, &[BERRY]);
    world.catch_as(1, &[BERRY, DEW]);
    assert!(world.labs[0].best_pass(0).unwrap().is_a_gain);
    assert!(!world.labs[0].best_pass(1).unwrap().is_a_gain);
    assert_eq!(world.press(turn()), [Event::Passed]);
    assert_eq!(world.mixes(), [0, 2]);
    let events = world.wait(Toss::LASTS);
    assert!(matches!(events[..], [Event::Brewed { recipe: 1, .. }, Event::Served { .. }]));
    assert_eq!((world.me().passes, world.seat(1).1.potions, world.labs[0].score), (1, 1, 150));
    assert_eq!(world.press(turn()), [Event::NothingToPass]);
}

#[test]
fn what_only_a_friend_needs_waits_for_a_pass_and_what_nobody_needs_spoils_the_mix() {
    let mut world = team();
    world.catch_as(0, &[MOSS]);
    world.catch_as(1, &[DEW]);
    assert_eq!(world.catch_as(0, &[BERRY]), [Event::Juggled]);
    assert!(matches!(world.wait(Juggle::LASTS)[..], [Event::Dropped { .. }]));
    assert_eq!((world.mixes(), world.labs[0].mistakes), (vec![1, 1], 0));

    world.catch_as(0, &[BERRY]);
    assert_eq!(world.press(turn()), [Event::Passed]);
    assert_eq!(world.wait(Juggle::LASTS).len(), 1);
    assert_eq!(world.mixes(), [1, 2]);
    assert_eq!(world.labs[0].use_of(3, world.me()), Use::Useless);
    assert_eq!(world.catch_as(0, &[DEW]), [Event::Spilled(vec![1, 3])]);
}

#[test]
fn a_team_that_does_nothing_earns_no_star() {
    let variant = Variant { kind: Kind::Coop, ..Variant::usual(&Rules::standard()) };
    for (players, seed) in (2..=4).flat_map(|players| (0..5).map(move |seed| (players, seed))) {
        let mut world = World::new(Rules::standard(), variant, players, seed);
        world.wait(3 * MINUTE);
        assert_eq!(world.stars(), Some(0), "{players} with seed {seed}");
    }
}

#[test]
fn a_pass_that_is_no_longer_needed_spoils_nothing() {
    let mut world = team();
    world.catch_as(0, &[MOSS]);
    world.catch_as(1, &[BERRY]);
    world.catch_as(0, &[DEW]);
    world.press(turn());
    world.catch_as(1, &[DEW]);
    assert_eq!((world.wait(Toss::LASTS), world.mixes()), (vec![], vec![1, 2]));
}

#[test]
fn whoever_serves_goes_to_the_back() {
    let mut world = team();
    let places = |world: &World| [0, 1].map(|player| world.seat(player).1.x());
    let [front, back] = places(&world);
    world.catch_as(0, &HEALING);
    world.wait(40);
    assert_eq!(places(&world), [back, front]);
}

#[test]
fn the_lives_are_shared_and_the_game_ends_with_them_or_at_closing_time() {
    let mut world = team();
    world.catch_as(0, &[Cargo::Poison; 3]);
    world.catch_as(1, &[Cargo::Poison; 2]);
    assert_eq!(world.outcome, Some(Outcome::OutOfLives));
    let mut world = team();
    world.wait(3 * MINUTE);
    assert_eq!((world.outcome, world.tick, world.stars()), (Some(Outcome::TimeUp), 9000, Some(0)));
}

#[test]
fn a_team_of_any_size_can_earn_three_stars_at_any_difficulty() {
    let rounds = crate::soak::scaled(4, 100);
    for (players, difficulty) in (2..=4).flat_map(|players| (0..3).map(move |one| (players, one))) {
        let standings = tournament(Kind::Coop, difficulty, &vec![Skill::Perfect; players], rounds);
        let stars = standings.stars.unwrap();
        assert!(stars[3] > 0 && stars[..2] == [0, 0], "{players} at {difficulty}: {stars:?}");
    }
}
