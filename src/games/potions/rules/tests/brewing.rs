use super::*;

#[test]
fn the_vessel_moves_up_and_down_and_stays_in_the_room() {
    let mut world = normal();
    let mut steer = |steer, ticks| {
        (0..ticks).for_each(|_| drop(world.press(Input { steer, ..Input::default() })));
        world.labs[0].height_at(world.me().notch)
    };
    assert_eq!([steer(0, 5), steer(-1, 5), steer(-1, 99), steer(1, 99)], [69, 54, 0, LANE_SPAN]);
}

#[test]
fn only_what_is_in_line_is_caught() {
    for (below, caught) in [(-16, 0), (-15, 1), (15, 1), (16, 0)] {
        let mut world = normal();
        world.send(EYE, below, 10);
        world.wait(60);
        assert_eq!((world.mixes()[0], world.labs[0].lives), (caught, 3), "{below} below");
    }
}

#[test]
fn a_flier_crosses_at_its_speed_and_is_forgotten_off_the_screen() {
    let mut world = normal();
    world.send(EYE, 50, 60);
    let start = world.labs[0].incoming[0].x(world.labs[0].clock.now);
    world.wait(30);
    assert_eq!(start - world.labs[0].incoming[0].x(world.labs[0].clock.now), 60);
    world.wait(70);
    assert_eq!((world.labs[0].incoming.len(), world.labs[0].passed.len()), (0, 1));
    world.wait(20);
    assert_eq!(world.labs[0].passed, []);
}

#[test]
fn a_recipe_in_any_order_scores_and_empties_the_vessel() {
    for order in [[EYE, EYE, MOSS], [EYE, MOSS, EYE], [MOSS, EYE, EYE]] {
        let mut world = normal();
        assert_eq!(world.catch_all(&order)[2], Event::Brewed { recipe: 0, points: 100 });
        assert_eq!((world.labs[0].score, world.labs[0].potions, world.mixes()[0]), (100, 1, 0));
    }
}

#[test]
fn numbers_and_next_change_vessels_which_keep_their_mixes() {
    let mut world = normal();
    let turn = |turn| Input { turn, ..Input::default() };
    for (input, in_hand) in [(take(3), 3), (turn(1), 0), (turn(-1), 3), (take(8), 3), (take(1), 1)]
    {
        world.wait(1);
        world.press(input);
        assert_eq!(world.me().in_hand, in_hand);
    }
    world.catch_all(&[EYE, EYE]);
    world.press(turn(1));
    world.catch_all(&[BERRY]);
    assert_eq!(world.mixes(), [0, 2, 1, 0]);
    world.press(take(1));
    world.catch_all(&[MOSS]);
    assert_eq!((world.labs[0].potions, world.mixes()), (1, vec![0, 0, 1, 0]));
}

#[test]
fn a_hopeless_mix_is_poured_away_and_costs_no_life() {
    let mut world = normal();
    assert_eq!(world.catch_all(&[BERRY, TOADSTOOL])[1], Event::Spilled(vec![4, 2]));
    assert_eq!((world.mixes()[0], world.labs[0].lives), (0, 3));
}

#[test]
fn a_mix_that_would_overfill_its_vessel_is_poured_away() {
    for (vessel, left) in [(1, 2), (3, 0)] {
        let mut world = normal();
        world.press(take(vessel));
        // Only invisibility has two drops of dew, and its four parts do not fit the vial.
        world.catch_all(&[DEW, DEW]);
        assert_eq!((world.mixes()[vessel], world.labs[0].lives), (left, 3));
    }
}

#[test]
fn a_vessel_knows_what_it_can_become_and_what_it_lacks() {
    let mut world = normal();
    world.catch_all(&[BERRY, BERRY]);
    let lacking = |potion: &Potion| (potion.recipe, potion.lacking(&[4, 4]));
    let found: Vec<_> = world.me().rack.prospects(0).map(lacking).collect();
    assert_eq!(found, [(1, vec![3]), (5, vec![5, 6])]);
}

#[test]
fn poison_ruins_one_mix_and_the_third_ends_the_game() {
    let mut world = normal();
    world.catch_all(&[EYE]);
    world.press(take(1));
    world.catch_all(&[BERRY, Cargo::Poison]);
    assert_eq!((world.mixes(), world.labs[0].lives), (vec![1, 0, 0, 0], 2));
    world.catch_all(&[Cargo::Poison; 2]);
    assert!(world.is_over());
    assert_eq!(world.catch_all(&ELIXIR), []);
}

#[test]
fn a_run_raises_the_multiplier_up_to_its_limit_and_any_mistake_ends_it() {
    for mistake in [&[Cargo::Poison][..], &[BERRY, TOADSTOOL]] {
        let mut world = normal();
        let brew = |world: &mut World| {
            let before = world.labs[0].score;
            world.catch_all(&ELIXIR);
            (world.labs[0].score - before) / 100
        };
        let run: Vec<_> = (0..11).map(|_| brew(&mut world)).collect();
        assert_eq!(run, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5]);
        world.catch_all(mistake);
        assert_eq!(brew(&mut world), 1);
    }
}

#[test]
fn the_automatic_choice_hands_over_the_vessel_that_is_helped_most() {
    let switch = Input { switch_auto: true, ..Input::default() };
    let mut world = normal();
    for (vessel, mix) in [(1, &[EYE][..]), (2, &[EYE, EYE]), (3, &[BERRY])] {
        world.press(take(vessel));
        world.catch_all(mix);
    }
    world.send(MOSS, 50, 20);
    world.send(TOADSTOOL, 50, 60);
    world.wait(1);
    assert_eq!(world.me().in_hand, 3, "it starts switched off");
    world.press(switch);
    assert_eq!(world.me().in_hand, 2, "the one that it finishes");
    world.press(take(1));
    world.wait(5);
    assert_eq!(world.me().in_hand, 1, "a number key overrules it for one ingredient");
    world.wait(35);
    assert_eq!(world.me().in_hand, 0, "the empty one, as no mix wants it");
    world.press(switch);
    world.send(MOSS, 50, 100);
    world.wait(60);
    assert_eq!(world.me().in_hand, 0);
}

#[test]
fn in_tetris_only_an_ingredient_that_passes_costs_a_life() {
    for (cargo, lives) in [(EYE, 2), (Cargo::Poison, 3), (Cargo::PowerUp(0), 3)] {
        let mut world = tetris();
        world.send(cargo, 50, 5);
        world.wait(100);
        assert_eq!(world.labs[0].lives, lives, "{cargo:?}");
    }
}

#[test]
fn in_tetris_a_spoilt_mix_costs_a_life_and_poison_only_one() {
    for mix in [&[MOSS, MOSS][..], &[EYE, EYE, EYE], &[EYE, Cargo::Poison]] {
        let mut world = tetris();
        world.press(take(3));
        world.catch_all(mix);
        assert_eq!((world.labs[0].lives, world.mixes()), (2, vec![0; 5]));
    }
}

#[test]
fn a_button_that_is_held_acts_once() {
    let mut world = normal();
    let held = Input { switch_auto: true, ..turn() };
    let events: Vec<_> = (0..9).flat_map(|_| world.press(held)).collect();
    assert_eq!(events, [Event::AutoSwitched, Event::Swapped]);
}

#[test]
fn during_the_countdown_only_the_player_moves() {
    let mut world = game(&json!({}), "normal", 1);
    world.lead_in = 10;
    (0..10).for_each(|_| drop(world.press(Input { steer: -1, ..take(2) })));
    assert_eq!((world.me().notch, world.me().in_hand), (13, 2));
    assert_eq!((world.tick, world.labs[0].clock.now, world.labs[0].incoming.len()), (0, 0, 0));
    world.wait(1);
    assert_eq!((world.tick, world.labs[0].incoming.len()), (1, 1));
}

#[test]
fn reading_a_tip_slows_what_flies_only_for_someone_alone() {
    for (mode, moments) in [("normal", 300), ("coop", 1000), ("versus", 1000)] {
        let mut world = game(&json!({}), mode, 1);
        world.press(Input { is_reading: true, ..Input::default() });
        assert_eq!(world.labs[0].clock.now, moments, "{mode}");
    }
}
