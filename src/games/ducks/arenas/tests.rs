use std::collections::BTreeSet;

use super::*;
use crate::base::{Direction, Tile};
use crate::games::ducks::rules::{Hazard, MonsterKind, Rules, Terrain};
use crate::store::RulesFile;

fn levels() -> impl Iterator<Item = &'static Level> {
    Arena::built_in().iter().map(|arena| &*arena.level)
}

fn reachable(level: &Level, from: Tile, passes: impl Fn(Terrain) -> bool) -> BTreeSet<Tile> {
    let (mut seen, mut frontier) = (BTreeSet::new(), vec![from]);
    while let Some(tile) = frontier.pop() {
        if passes(level.terrain[tile]) && seen.insert(tile) {
            frontier.extend(tile.neighbours());
        }
    }
    seen
}

/// Where each mirroring and turning that leaves the level as it is takes `tile`.
fn images(level: &Level, tile: Tile) -> Vec<Tile> {
    let (right, bottom) = (level.terrain.width() - 1, level.terrain.height() - 1);
    let apply = |how: u8, Tile { x, y }| {
        let (x, y) =
            (if how & 1 == 0 { x } else { right - x }, if how & 2 == 0 { y } else { bottom - y });
        if how & 4 == 0 { Tile::new(x, y) } else { Tile::new(y, x) }
    };
    let keeps_hazard = |how, at: Tile| match (level.hazards[at], level.hazards[apply(how, at)]) {
        (Some(Hazard::Belt(way)), Some(Hazard::Belt(image)))
        | (Some(Hazard::Cannon(way)), Some(Hazard::Cannon(image))) => {
            apply(how, at.step(way)) == apply(how, at).step(image)
        }
        (Some(Hazard::Tunnel { exit, .. }), Some(Hazard::Tunnel { exit: image, .. })) => {
            apply(how, exit) == image
        }
        (hazard, image) => hazard == image,
    };
    let is_symmetry = |&how: &u8| {
        level.terrain.iter().all(|(at, terrain)| level.terrain.get(apply(how, at)) == Some(terrain))
            && level.terrain.tiles().all(|at| keeps_hazard(how, at))
            && level
                .monsters
                .iter()
                .all(|&(kind, at)| level.monsters.contains(&(kind, apply(how, at))))
    };
    (0..8).filter(is_symmetry).map(|how| apply(how, tile)).collect()
}

#[test]
fn each_four_starting_tiles_see_the_same_arena_mirrored_or_turned() {
    for level in levels() {
        // An oblong has only four such views, so eight ducks have two kinds of start.
        for four in level.starts.chunks(4) {
            let alike = images(level, four[0].1);
            assert!(four.iter().all(|(_, start)| alike.contains(start)), "{}", level.name);
        }
    }
}

#[test]
fn every_duck_starts_apart_with_a_safe_first_bomb_and_can_bomb_its_way_anywhere() {
    let reach = Rules::standard().start_reach;
    for (level, start) in levels().flat_map(|level| level.starts.iter().map(move |s| (level, s.1)))
    {
        let room = reachable(level, start, |terrain| terrain == Terrain::Floor);
        let others = level
            .starts
            .iter()
            .map(|s| s.1)
            .filter(|&s| s != start)
            .chain(level.monsters.iter().map(|m| m.1));
        assert!(others.into_iter().all(|tile| !room.contains(&tile)), "{}: not apart", level.name);

        let is_box = |tile: &Tile| level.terrain[*tile] == Terrain::Box;
        let shelters = |bomb: &Tile, duck: &Tile| {
            (bomb.x != duck.x && bomb.y != duck.y)
                || bomb.x.abs_diff(duck.x) + bomb.y.abs_diff(duck.y) > reach
        };
        let mut useful = room.iter().filter(|tile| tile.neighbours().iter().any(is_box));
        assert!(useful.any(|bomb| room.iter().any(|duck| shelters(bomb, duck))), "{}", level.name);

        let is_ground = |terrain| matches!(terrain, Terrain::Floor | Terrain::Box);
        let ground = level.terrain.iter().filter(|(_, terrain)| is_ground(**terrain)).count();
        assert_eq!(reachable(level, start, is_ground).len(), ground, "{}: cut off", level.name);
    }
}

#[test]
fn no_landmark_has_to_fade_for_a_box_behind_it() {
    for level in levels() {
        for (foot, decor) in level.scenery.iter() {
            let footprint = decor.iter().flat_map(|decor| decor.footprint(foot));
            let mut behind = footprint.map(|tile| level.terrain.get(tile.step(Direction::Up)));
            assert!(behind.all(|terrain| terrain != Some(&Terrain::Box)), "{}", level.name);
        }
    }
}

#[test]
fn the_arenas_are_many_and_varied() {
    let themes: BTreeSet<_> = levels().map(|level| level.theme as u8).collect();
    let monsters: BTreeSet<_> =
        levels().flat_map(|level| &level.monsters).map(|m| m.0 as u8).collect();
    let has_void = |level: &&Level| level.terrain.iter().any(|(_, &t)| t == Terrain::Void);
    assert!(levels().count() >= 30 && themes.len() >= 8 && levels().filter(has_void).count() >= 12);
    assert!(levels().filter(|level| level.terrain.width() > 17).count() >= 12);
    for ducks in [2, 4, 8] {
        assert!(levels().filter(|level| level.starts.len() == ducks).count() >= 6);
    }
    assert!(levels().all(Level::has_hazards));
    assert_eq!(
        monsters.len(),
        MonsterKind::LETTERS.iter().filter(|(_, kind)| !kind.is_beast()).count()
    );
    assert!(Arena::built_in().iter().all(|arena| arena.listing().is_some()), "all are translated");
}
