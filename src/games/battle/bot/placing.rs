//! Placing an army in its camp, for the computer and for "suggest a placing".

use std::cmp::Reverse;

use crate::base::{Random, Tile};
use crate::games::battle::rules::{
    Ability, COLUMNS, Feature, Force, Rules, Side, Terrain, Tiles, Troop,
};

/// A search ends where no single change is for the better, so it is started several times.
const RANDOM_STARTS: usize = 4;

/// Keeps the stacks out of one fireball, and then gives each the ground that suits it. Stacks that
/// `camp` has no room for stay where they are.
pub(crate) fn deploy(
    force: &mut Force,
    rules: &Rules,
    side: Side,
    camp: Tiles,
    terrain: &Terrain,
    random: &mut Random,
) {
    let camp = camp & !terrain.obstacles();
    let placed = force.army.len().min(camp.iter().count());
    let site = Site { army: &force.army[..placed], rules, side, terrain };
    let shuffled = |_| {
        let mut tiles: Vec<_> = camp.iter().collect();
        random.shuffle(&mut tiles);
        tiles
    };
    let starts = (0..RANDOM_STARTS).map(shuffled).chain([spread_out(camp, placed)]);
    let plans = starts.map(|mut tiles| (site.improve(&mut tiles), tiles));
    if let Some((_, best)) = plans.min_by_key(|&(drawbacks, _)| drawbacks) {
        force.army.iter_mut().zip(best).for_each(|(troop, tile)| troop.at = tile);
    }
}

/// The camp's tiles: first as many as can lie a fireball apart, then as many of the rest, and so on.
fn spread_out(mut camp: Tiles, stacks: usize) -> Vec<Tile> {
    let mut tiles = Vec::new();
    while let Some(layer) =
        (1..=stacks.saturating_sub(tiles.len())).rev().find_map(|count| apart(camp, count))
    {
        tiles.extend(layer.iter());
        camp = camp & !layer;
    }
    tiles.extend(camp.iter());
    tiles
}

/// So many of these tiles that no 3×3 square holds two, if there are that many.
fn apart(tiles: Tiles, count: usize) -> Option<Tiles> {
    if count == 0 {
        return Some(Tiles::default());
    }
    // Cut the field into squares: each gives one tile at most.
    let squares: Tiles = tiles.iter().map(|tile| Tile::new(tile.x / 3, tile.y / 3)).collect();
    squares.iter().nth(count - 1)?;
    let first: Tiles = tiles.iter().take(1).collect();
    let with_first = apart(tiles & !first.grown().grown(), count - 1).map(|rest| rest | first);
    with_first.or_else(|| apart(tiles & !first, count))
}

/// Of a placing, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    most_under_a_fireball: usize,
    /// The most gold that stands under one fireball which hits several stacks.
    dearest_fireball: u128,
    pairs_under_a_fireball: usize,
    in_mud: usize,
    ground: Reverse<i32>,
}

struct Site<'a> {
    army: &'a [Troop],
    rules: &'a Rules,
    side: Side,
    terrain: &'a Terrain,
}

impl Site<'_> {
    /// The stacks stand on the first of `tiles`, in order.
    fn improve(&self, tiles: &mut [Tile]) -> Drawbacks {
        let mut least = self.drawbacks(tiles);
        loop {
            let before = least;
            for troop in 0..self.army.len() {
                for other in troop + 1..tiles.len() {
                    tiles.swap(troop, other);
                    match self.drawbacks(tiles) {
                        fewer if fewer < least => least = fewer,
                        _ => tiles.swap(troop, other),
                    }
                }
            }
            if least == before {
                return least;
            }
        }
    }

    fn drawbacks(&self, tiles: &[Tile]) -> Drawbacks {
        let stacks = || self.army.iter().zip(tiles.iter().copied());
        let (mut most, mut dearest, mut pairs) = (1, 0, 0);
        let (mut once, mut twice) = (Tiles::default(), Tiles::default());
        for (_, tile) in stacks() {
            let centres = Tiles::of(tile).grown();
            pairs += usize::from(!(once & centres).is_empty());
            (once, twice) = (once | centres, twice | once & centres);
        }
        for centre in twice.iter() {
            let blast = Tiles::of(centre).grown();
            let hit = || stacks().filter(|&(_, tile)| blast.contains(tile));
            most = most.max(hit().count());
            dearest = dearest.max(hit().map(|(troop, _)| self.cost(troop)).sum());
        }
        let mud = self.terrain.tiles(Feature::Mud);
        Drawbacks {
            most_under_a_fireball: most,
            dearest_fireball: dearest,
            pairs_under_a_fireball: pairs,
            in_mud: stacks().filter(|&(_, tile)| mud.contains(tile)).count(),
            ground: Reverse(stacks().map(|(troop, tile)| self.suits(troop, tile)).sum()),
        }
    }

    fn cost(&self, troop: &Troop) -> u128 {
        u128::from(troop.count) * u128::from(self.rules.units[troop.unit].gold)
    }

    /// Whoever needs no fight wants cover and the back. The others want the front.
    fn suits(&self, troop: &Troop, tile: Tile) -> i32 {
        let unit = &self.rules.units[troop.unit];
        let depth = self.side.tile(tile.x, 0).x;
        let cover = i32::from(self.terrain.tiles(Feature::Cover).contains(tile));
        if unit.can(Ability::Shoots) || troop.is_vital || !unit.fights() {
            2 * (COLUMNS * cover - depth)
        } else {
            cover + 2 * depth
        }
    }
}
