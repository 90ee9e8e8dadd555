use super::*;
use crate::games::battle::rules::{Feature, Force, Terrain, Tiles, Troop};

const ARCHER: usize = 1;

/// Where the first `stacks` kinds of unit stand.
fn placed(stacks: usize, side: Side, camp: Tiles, terrain: &Terrain, seed: u64) -> Vec<Tile> {
    let army = (0..stacks).map(|stack| Troop::new(stack % 5, 10, Tile::new(0, 0))).collect();
    let mut force = Force { army, ..Force::default() };
    deploy(&mut force, &Rules::standard(), side, camp, terrain, &mut Random::new(seed));
    let tiles: Vec<_> = force.army.iter().map(|troop| troop.at).collect();
    assert_eq!((camp & tiles.iter().copied().collect()).iter().count(), stacks);
    tiles
}

fn worst_fireball(stacks: &[Tile]) -> usize {
    let hit = |centre| stacks.iter().filter(|&&at| steps_between(centre, at) <= 1).count();
    Tiles::ALL.iter().map(hit).max().unwrap()
}

#[test]
fn no_fireball_hits_two_stacks_while_there_is_room_and_never_three() {
    let block: Tiles = Tile::new(5, 4).square(2).collect();
    let wide: Tiles = Tile::new(5, 4).square(3).collect();
    let cases = [
        (Side::Left.camp(), 4, 1),
        (Side::Right.camp(), 3, 1),
        (Side::Left.camp(), 5, 2),
        (Side::Right.camp(), 8, 2),
        (block, 4, 1),
        (block, 5, 2),
        (wide, 8, 1),
    ];
    for (camp, stacks, worst) in cases {
        for seed in 0..scaled(20, 500) {
            let tiles = placed(stacks, Side::Left, camp, &Terrain::default(), seed);
            assert_eq!(worst_fireball(&tiles), worst, "{tiles:?}");
        }
    }
}

#[test]
fn archers_stand_in_cover_or_at_the_back_and_the_others_in_front() {
    for side in Side::BOTH {
        let tiles = placed(4, side, side.camp(), &Terrain::default(), 1);
        let depths: Vec<_> = tiles.iter().map(|tile| side.tile(tile.x, 0).x).collect();
        assert_eq!(depths, [1, 0, 1, 1]);
        for field in &Rules::standard().fields {
            let archers = placed(3, side, side.camp(), &field.tiles, 1)[ARCHER];
            assert_eq!(field.tiles.at(archers), Some(Feature::Cover), "{}", field.id);
        }
    }
}

#[test]
fn nobody_starts_in_mud_without_need() {
    let terrain: Terrain = serde_json::from_value(field(".~..........", "~~..........")).unwrap();
    let tiles = placed(4, Side::Left, Side::Left.camp(), &terrain, 1);
    assert!(tiles.iter().all(|&tile| terrain.at(tile).is_none()), "{tiles:?}");
}
