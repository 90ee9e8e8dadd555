use super::{Brush, Draft, Mirror};
use crate::base::{Random, Tile};

/// Below this, four ducks would start in one another's flames.
const SMALLEST: i32 = 9;
const LANDMARK_PERCENT: u32 = 40;

/// An arena for four that looks the same from every corner and has no problems.
pub(crate) fn generate(width: i32, height: i32, seed: u64, reach: u32) -> Draft {
    let (width, height, mut random) =
        (width.max(SMALLEST), height.max(SMALLEST), Random::new(seed));
    // Each failure leaves fewer walls, and with none an arena cannot fail.
    let drafts =
        (0..=30).rev().map(|wall_percent| attempt(width, height, wall_percent, &mut random));
    let is_sound = |draft: &Draft| draft.problems(reach).is_empty() && is_all_one_region(draft);
    drafts
        .into_iter()
        .find(is_sound)
        .unwrap_or_else(|| attempt(width, height, 0, &mut Random::new(seed)))
}

fn attempt(width: i32, height: i32, wall_percent: u32, random: &mut Random) -> Draft {
    let mut draft = Draft::empty(width, height);
    let (corner, box_percent) = (Tile::new(1, 1), 55 + random.below(30));
    let quarter: Vec<_> = (1..=(height - 1) / 2)
        .flat_map(|y| (1..=(width - 1) / 2).map(move |x| Tile::new(x, y)))
        .collect();
    for &tile in &quarter {
        let is_pillar = tile.x % 2 == 0 && tile.y % 2 == 0;
        let symbol = match tile.distance(corner) {
            0 | 1 => '.',
            2 if !is_pillar => 'x',
            _ if random.chance(if is_pillar { 3 * wall_percent } else { wall_percent / 3 }) => '#',
            2 | 3 => 'x',
            _ if random.chance(box_percent) => 'x',
            _ => '.',
        };
        draft.paint(tile, Brush::Tile(symbol), Mirror::FourWays);
    }
    for tile in quarter {
        // It would fade in front of a box, and so would its mirror image.
        let is_clear = [-1, 1].iter().all(|dy| draft.tiles[Tile::new(tile.x, tile.y + dy)] != 'x');
        if draft.tiles[tile] == '#' && is_clear && random.chance(LANDMARK_PERCENT) {
            let small = if random.chance(50) { '1' } else { '2' };
            draft.paint(tile, Brush::Scenery(small), Mirror::FourWays);
        }
    }
    draft.paint(corner, Brush::Start, Mirror::FourWays);
    draft
}

fn is_all_one_region(draft: &Draft) -> bool {
    let ground = draft.tiles.iter().filter(|(_, symbol)| **symbol != '#').count();
    draft.region(Tile::new(1, 1), |symbol| symbol != '#').len() == ground
}
