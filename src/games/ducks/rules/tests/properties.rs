use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::games::ducks::Arena;
use crate::store::RulesFile;

fn config() -> Config {
    Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// What everyone holds, for how many ticks, and an item for one of them.
type Move = ([u8; MAX_PLAYERS], Tick, usize, Item);

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let items = Vec::from_iter(Rules::standard().with_party(true).stock().map(|(item, _)| item));
    let one = (any::<[u8; MAX_PLAYERS]>(), 1..30u32, 0..MAX_PLAYERS, prop::sample::select(items));
    prop::collection::vec(one, 40..120)
}

/// Any built-in arena, at odd speeds and timings, with a long grace period to keep it going.
fn worlds() -> impl Strategy<Value = World> {
    let numbers = (2..40u32, 2..40u32, 1..400u32, 0..9u32, 1..200u32);
    (prop::sample::select(Arena::built_in()), any::<u64>(), numbers).prop_map(|(arena, seed, numbers)| {
        let (duck, monster, fuse, step, ghost) = numbers;
        let changes = json!({
            "skate_ticks": duck, "hunter_ticks": monster, "phaser_ticks": monster, "fuse_ticks": fuse,
            "flame_step_ticks": step, "ghost_ticks": ghost, "grace_ticks": 9999, "item_percent": 80,
                "party": seed % 2 == 0, "belt_ticks": monster, "kick_ticks": duck, "round_ticks": 900,
            "goal": Goal::ALL[(seed / 2 % 8).saturating_sub(3) as usize], "kill_revives": true,
        });
        World::new(&arena.level, rules(changes), &arena.level.free_for_all(), seed)
    })
}

fn play(world: &mut World, moves: &[Move], mut after_tick: impl FnMut(&World, Vec<Event>)) {
    for &(held, ticks, lucky, item) in moves {
        let player = world.ducks()[lucky % world.ducks().len()].player;
        world.give(player, item);
        if ticks % 4 > 0 {
            world.give(player, Item::Invincible);
        }
        for _ in 0..ticks {
            let events = world.step(&held.map(Buttons));
            after_tick(world, events);
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn random_input_never_puts_a_solid_duck_in_a_wall(mut world in worlds(), moves in moves()) {
        play(&mut world, &moves, |world, _| {
            let terrain = |tile| world.cells()[tile].terrain;
            for duck in world.living_ducks() {
                let ground = terrain(duck.tile());
                // A barrier appears under whoever is on its tile.
                let is_free = matches!(ground, Terrain::Floor | Terrain::Barrier(_));
                assert!(is_free || duck.has(Effect::Ghost) && ground.is_obstacle(), "{duck:?}");
            }
            for monster in world.monsters() {
                let ground = terrain(monster.place.tile);
                let is_free = matches!(ground, Terrain::Floor | Terrain::Barrier(_));
                assert!(is_free || monster.kind == MonsterKind::Phaser && ground.is_obstacle());
            }
            for bomb in world.bombs() {
                assert_eq!((terrain(bomb.tile()), world.bomb_at(bomb.tile())), (Terrain::Floor, Some(bomb)));
            }
            if world.rules().goal == Goal::Paint {
                let painted = world.cells().iter().filter(|(_, cell)| cell.claim.is_some()).count();
                assert_eq!(world.teams().map(|team| world.score(team)).sum::<u32>(), painted as u32);
            }
            let holders = world.ducks().iter().filter(|duck| duck.has_egg).count();
            assert_eq!(holders + world.loose_egg().iter().count(), usize::from(world.rules().goal == Goal::Egg));
        });
    }

    #[test]
    fn a_cloned_world_stays_identical(mut world in worlds(), moves in moves(), split in 0..40usize) {
        play(&mut world, &moves[..split], |_, _| {});
        let mut clone = world.clone();
        let history = |world: &mut World| {
            let mut ticks = Vec::new();
            play(world, &moves[split..], |world, events| ticks.push((world.checksum(), events)));
            ticks
        };
        prop_assert_eq!(history(&mut world), history(&mut clone));
        prop_assert_eq!(world, clone);
    }
}

#[test]
fn the_checksum_tells_worlds_apart() {
    let differences: [fn(&mut Play) -> &mut Play; 5] = [
        |play| play.run(2),
        |play| play.run(3),
        |play| play.tap(RIGHT),
        |play| play.tap(BOMB),
        |play| play.give(&[Item::Ghost]).run(2),
    ];
    let sums = differences.map(|play| play(&mut Play::on(LANE)).world.checksum().to_string());
    assert_eq!(std::collections::BTreeSet::from(sums).len(), differences.len());
}
