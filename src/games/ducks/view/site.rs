use super::themes::{ThemeArt, art_of};
use crate::base::{Checksum, Grid, Random, Tile};
use crate::games::ducks::editor::Draft;
use crate::games::ducks::rules::{Decor, Hazard, Level, Terrain};

/// What there is to paint of a level, or of a draft that is not one yet.
pub(super) struct Site {
    pub(super) art: &'static ThemeArt,
    pub(super) terrain: Grid<Terrain>,
    pub(super) hazards: Grid<Option<Hazard>>,
    pub(super) scenery: Grid<Option<Decor>>,
    /// From its name, so that each arena has surroundings of its own, and keeps them.
    pub(super) seed: u64,
}

impl Site {
    pub(super) fn of_level(level: &Level, is_party: bool) -> Self {
        Self {
            art: art_of(level.theme),
            terrain: level.terrain.clone(),
            hazards: level
                .hazards
                .map(|hazard| hazard.filter(|_| is_party || level.stage.is_some())),
            scenery: level.scenery.clone(),
            seed: Checksum::of_texts([level.name.as_str()]).into(),
        }
    }

    pub(super) fn of_draft(draft: &Draft) -> Self {
        let (width, height) = (draft.tiles.width(), draft.tiles.height());
        let terrain = |tile: Tile| match draft.tiles[tile] {
            ' ' => Terrain::Void,
            '#' if tile.surroundings().any(|near| draft.is_outside(near)) => Terrain::OuterWall,
            '#' => Terrain::Wall,
            // Its hazard would not show.
            'x' if draft.hazards[tile] == '.' => Terrain::Box,
            _ => Terrain::Floor,
        };
        Self {
            art: art_of(draft.theme),
            terrain: Grid::from_fn(width, height, terrain),
            hazards: Grid::from_fn(width, height, |at| Hazard::of_symbol(draft.hazards[at], at)),
            scenery: draft.scenery.map(|&symbol| Decor::of_symbol(symbol)),
            seed: Checksum::of_texts([draft.name.as_str()]).into(),
        }
    }

    pub(super) fn terrain_at(&self, tile: Tile) -> Terrain {
        self.terrain.get(tile).copied().unwrap_or(Terrain::Void)
    }

    pub(super) fn hazard_at(&self, tile: Tile) -> Option<Hazard> {
        *self.hazards.get(tile)?
    }

    /// From -1 to 1, in hills and hollows a few tiles wide.
    pub(super) fn swell(&self, Tile { x, y }: Tile) -> f32 {
        let mut random = Random::new(self.seed);
        let [a, b, c] = [(); 3].map(|()| random.below(628) as f32 / 100.0);
        let (x, y) = (x as f32, y as f32);
        0.7 * (0.6 * x + a).sin() * (0.5 * y + b).cos() + 0.3 * (0.9 * (x + y) + c).sin()
    }
}
