//! What lies on the field: things that block, mud that slows and cover against shots.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, ROWS, Tiles};
use crate::base::Tile;

pub(super) const MOST_MUD_STEPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Rock,
    Tree,
    Wall,
    Mud,
    Cover,
}

const SYMBOLS: [(char, Feature); 5] = [
    ('o', Feature::Rock),
    ('T', Feature::Tree),
    ('#', Feature::Wall),
    ('~', Feature::Mud),
    ('h', Feature::Cover),
];
const OPEN: char = '.';

/// The tiles of each feature. The default is the plain battle's empty field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Terrain([Tiles; SYMBOLS.len()]);

impl Terrain {
    pub(crate) fn tiles(&self, feature: Feature) -> Tiles {
        self.0[feature as usize]
    }

    pub(crate) fn at(&self, tile: Tile) -> Option<Feature> {
        let mut features = SYMBOLS.into_iter().map(|(_, feature)| feature);
        features.find(|&feature| self.tiles(feature).contains(tile))
    }

    pub(crate) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn obstacles(&self) -> Tiles {
        self.tiles(Feature::Rock) | self.tiles(Feature::Tree) | self.tiles(Feature::Wall)
    }

    /// What can be reached from these tiles over `free` ones: in no steps, in one, in two…
    pub(crate) fn spreading(
        &self,
        from: Tiles,
        free: Tiles,
        mud_steps: u32,
    ) -> impl Iterator<Item = Tiles> + use<> {
        let mud = self.tiles(Feature::Mud);
        // What bordered on the reached tiles one step ago, two steps ago, and so on.
        let mut borders = [Tiles::default(); MOST_MUD_STEPS];
        std::iter::successors(Some(from), move |&reached| {
            borders.copy_within(..MOST_MUD_STEPS - 1, 1);
            borders[0] = reached.grown() & free;
            Some(reached | borders[0] & !mud | borders[mud_steps as usize - 1] & mud)
        })
    }

    /// Whether both sides meet the same field: mirrored, or turned half round. A rock may face a
    /// tree, since they do the same.
    pub(crate) fn is_fair(&self) -> bool {
        let kinds = [self.obstacles(), self.tiles(Feature::Mud), self.tiles(Feature::Cover)];
        let holds_under = |twin: fn(Tile) -> Tile| {
            kinds.iter().all(|&tiles| tiles == tiles.iter().map(twin).collect())
        };
        holds_under(|tile| Tile::new(COLUMNS - 1 - tile.x, tile.y))
            || holds_under(|tile| Tile::new(COLUMNS - 1 - tile.x, ROWS - 1 - tile.y))
    }

    pub(crate) fn is_connected(&self) -> bool {
        let open = !self.obstacles();
        let first: Tiles = open.iter().take(1).collect();
        first.spreading(open).nth(open.iter().count()) == Some(open)
    }
}

impl TryFrom<Vec<String>> for Terrain {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        if rows.len() != ROWS as usize {
            return Err(format!("a field has {ROWS} rows, not {}", rows.len()));
        }
        let mut terrain = Self::default();
        for (y, row) in (0..).zip(&rows) {
            let length = row.chars().count();
            if length != COLUMNS as usize {
                return Err(format!("row {} has {length} tiles, not {COLUMNS}", y + 1));
            }
            for (x, symbol) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol != OPEN) {
                let unknown = || format!("{symbol:?} in row {} is none of . o T # ~ h", y + 1);
                let kind =
                    SYMBOLS.iter().position(|known| known.0 == symbol).ok_or_else(unknown)?;
                terrain.0[kind] = terrain.0[kind] | Tiles::of(Tile::new(x, y));
            }
        }
        Ok(terrain)
    }
}

impl From<Terrain> for Vec<String> {
    fn from(terrain: Terrain) -> Self {
        let symbol = |tile| terrain.at(tile).map_or(OPEN, |feature| SYMBOLS[feature as usize].0);
        (0..ROWS).map(|y| (0..COLUMNS).map(|x| symbol(Tile::new(x, y))).collect()).collect()
    }
}
