use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::store::RulesFile;

/// Everything that flies in this time, to a player who cannot die.
fn dealt(world: &mut World, ticks: u32) -> Vec<Flier> {
    let mut all: Vec<Flier> = Vec::new();
    for _ in 0..ticks {
        world.labs[0].lives = 3;
        world.play_perfectly(1);
        let latest = all.last().map_or(0, |flier| flier.arrival);
        all.extend(world.labs[0].incoming.iter().filter(|flier| flier.arrival > latest));
    }
    all
}

#[test]
fn every_kind_of_thing_flies_at_every_speed_and_a_seed_repeats_it() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| dealt(&mut game(&json!({}), "normal", seed), 5 * MINUTE));
    let kinds: BTreeSet<_> = first.iter().map(|flier| format!("{:?}", flier.cargo)).collect();
    assert_eq!(kinds.len(), 8 + 5 + 1);
    assert_eq!(first.iter().map(|flier| flier.speed).collect::<BTreeSet<_>>().len(), 3);
    assert!(first == again && first != other);
}

#[test]
fn nothing_appears_in_the_middle_of_the_screen() {
    let mut world = game(&json!({}), "normal", 3);
    world.wait(1);
    for _ in 0..3 * MINUTE {
        let latest = world.labs[0].incoming.last().unwrap().arrival;
        world.play_perfectly(1);
        let mut new = world.labs[0].incoming.iter().filter(|flier| flier.arrival > latest);
        assert!(new.all(|flier| flier.x(world.labs[0].clock.now) >= 648));
    }
}

#[test]
fn what_a_vessel_needs_keeps_coming_however_rare_it_is() {
    let mut ingredients = json!(*Rules::standard())["ingredients"].take();
    ingredients[1]["weight"] = json!(0);
    let mut world = game(&json!({"ingredients": ingredients}), "normal", 1);
    let mut since_moss = Vec::new();
    for _ in 0..MINUTE {
        world.labs[0].alchemists[0].rack.vessels[0].mix = vec![0, 0];
        world.wait(1);
        world.labs[0].lives = 3;
        // Taken out of the air, so that the vessel goes on needing it.
        for flier in std::mem::take(&mut world.labs[0].incoming) {
            match flier.cargo {
                MOSS => since_moss.clear(),
                other => since_moss.push(other),
            }
        }
        assert!(
            since_moss.iter().filter(|cargo| matches!(cargo, Cargo::Ingredient(_))).count() <= 1
        );
    }
}

#[test]
fn tetris_has_one_recipe_five_vessels_and_only_that_recipes_ingredients() {
    for seed in 0..16 {
        let mut world = game(&json!({}), "tetris", seed);
        let [potion] = &world.labs[0].alchemists[0].rack.potions.to_vec()[..] else {
            panic!("one recipe")
        };
        assert_eq!(
            world.labs[0].alchemists[0]
                .rack
                .vessels
                .iter()
                .filter(|v| v.capacity() >= potion.mix.len())
                .count(),
            5
        );
        let is_stray = |flier: &Flier| matches!(flier.cargo, Cargo::Ingredient(index) if !potion.mix.contains(&index));
        assert!(!dealt(&mut world, MINUTE).iter().any(is_stray));
    }
}

#[test]
fn the_perfect_player_loses_no_life_in_tetris() {
    let rounds = crate::soak::scaled(5, 100);
    for difficulty in 0..3 {
        let standings = tournament(Kind::Solo(1), difficulty, &[Skill::Perfect], rounds);
        assert_eq!(standings.lives_lost, 0);
        assert!(standings.potions.values().sum::<u64>() > 25 * u64::from(rounds));
    }
}

#[test]
fn a_seed_is_the_same_game_as_in_the_first_release() {
    for (mode, score) in [(0, 117_180), (1, 83_800)] {
        assert_eq!(json!(tournament(Kind::Solo(mode), 1, &[Skill::Perfect], 2))["score"], score);
    }
}

#[test]
fn a_player_who_does_nothing_loses_at_tetris() {
    let mut world = game(&json!({}), "tetris", 1);
    world.wait(MINUTE / 2);
    assert!(world.is_over());
}

#[test]
fn an_hour_of_play_keeps_few_things_alive() {
    for mode in ["normal", "tetris"] {
        let mut world = game(&json!({}), mode, 1);
        let alive = |_| {
            world.play_perfectly(1);
            world.labs[0].incoming.len()
                + world.labs[0].passed.len()
                + world.labs[0].powers.running.len()
        };
        let most = (0..60 * MINUTE).map(alive).max();
        assert!(most < Some(16), "{most:?} in {mode}");
        assert_eq!(world.tick, 60 * MINUTE);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tetris_is_fair_however_fast_it_gets(
        seed: u64,
        vessel_speed in 1..=12,
        speeds in prop::collection::vec(30..=600, 1..4),
        speed_percent in 50..=400,
        gap_ticks in 1..60,
        vessel_count in 1..=9,
        recipe_count in 1..=3,
        poison_percent in 0..=50,
    ) {
        let changes = json!({
            "vessel_speed": vessel_speed, "speeds": speeds,
            "pace": {"step_ticks": 300, "step_percent": 50, "most_percent": 1000},
            "difficulties": [{"id": "odd", "speed_percent": speed_percent, "poison_percent": poison_percent}],
            "modes": [{"id": "tetris", "gap_ticks": gap_ticks, "recipe_count": recipe_count, "vessel_count": vessel_count,
                       "miss_costs_life": true, "spill_costs_life": true}],
        });
        let mut world = game(&changes, "tetris", seed);
        prop_assert!(!world.play_perfectly(MINUTE).contains(&Event::LifeLost));
        prop_assert!(world.labs[0].potions > 0);
    }
}
