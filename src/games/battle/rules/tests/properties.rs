use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::Random;
use crate::games::battle::bot::{Recruiter, Skill, decide};
use crate::store::RulesFile;

/// Any command, mostly at or near a stack, and often not allowed.
fn wild_command(battle: &Battle, random: &mut Random) -> Command {
    let mut tile = || match random.below(3) {
        0 => at(random.between(-1, 12), random.between(-1, 10)),
        _ => random.pick(battle.stacks.iter()).unwrap().at,
    };
    let (one, other) = (tile(), tile());
    let cast = Command::Cast(Casting {
        to: Some(other),
        ..Casting::new(random.below(6) as usize, Some(one))
    });
    [Command::Move(one), Command::Attack(one), Command::Attack(other), Command::Strike(one), cast]
        [random.below(5) as usize]
}

/// Calls `check` with a wild command before each move of a whole battle.
fn throughout_a_battle(
    seed: u64,
    luck: [u32; 2],
    mut check: impl FnMut(&Battle, Command, SeededDice),
) {
    let (rules, mut random) = (Rules::standard(), Random::new(seed));
    let forces = Side::BOTH.map(|side| {
        let mut force =
            Recruiter::new(Rules::standard()).for_the_computer(Skill::Easy, side, &mut random);
        force.hero[Attribute::Luck] = luck[side as usize];
        force
    });
    let field = random.pick(rules.fields.iter()).filter(|_| seed.is_multiple_of(2));
    let setting =
        Setting { terrain: field.map(|field| field.tiles).unwrap_or_default(), limit: None };
    let (mut battle, mut dice) = (Battle::new(rules, &forces, setting), SeededDice::new(seed, &[]));
    while battle.outcome.is_none() {
        for _ in 0..12 {
            check(&battle, wild_command(&battle, &mut random), SeededDice::new(random.seed(), &[]));
        }
        battle.apply(decide(Skill::Easy, &battle, &mut random), &mut dice, &mut Unheard).unwrap();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_preview_brackets_the_outcome(seed: u64, luck in [0..=20u32, 0..=20u32]) {
        throughout_a_battle(seed, luck, |before, command, mut dice| {
            let mut after = before.clone();
            let (forecasts, outcome) = (before.preview(command), after.apply(command, &mut dice, &mut Unheard));
            assert_eq!(forecasts.as_ref().err(), outcome.err().as_ref());
            for (index, (old, new)) in before.stacks.iter().zip(&after.stacks).enumerate() {
                let forecast = forecasts.iter().flatten().find(|forecast| forecast.stack == index);
                let holds = |span: Span, change| [change, span.usual].iter().all(|one| (span.least..=span.most).contains(one));
                let (health, units) = (old.health.abs_diff(new.health), old.count().abs_diff(new.count()));
                assert!(forecast.map_or(health == 0, |f| holds(f.health, health) && holds(f.units, units)), "{command:?}: {forecast:?}");
            }
        });
    }

    #[test]
    fn a_refused_command_changes_nothing_not_even_the_dice(seed: u64) {
        let mut refused = 0;
        throughout_a_battle(seed, [5, 5], |before, command, dice| {
            let (mut after, mut used, mut events) = (before.clone(), dice.clone(), Vec::new());
            if after.apply(command, &mut used, &mut events).is_err() {
                assert_eq!((&after, used, events), (before, dice, vec![]));
                refused += 1;
            }
        });
        prop_assert!(refused > 0);
    }
}
