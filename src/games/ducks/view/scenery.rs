//! The parts of the arena that seldom change, painted once and then copied every frame.

use super::art::{ThemeArt, tint_of};
use super::{Board, TILE};
use crate::base::{Direction, Grid, Random, Tile};
use crate::games::ducks::rules::{Cell, Terrain, World};
use crate::gfx::sprites::{BARRIER, CLOSING_WALL};
use crate::gfx::{Frame, Rect, SCREEN};

/// The painting is this much larger than the screen all round, so that it can shake.
const MARGIN: i32 = 3;
const SHADOW: i32 = 4;

pub(super) struct Scenery {
    painting: Frame,
    board: Board,
    art: &'static ThemeArt,
    terrain: Grid<Terrain>,
}

impl Scenery {
    pub(super) fn new(world: &World, board: Board, art: &'static ThemeArt) -> Self {
        let mut scenery = Self {
            painting: Frame::new(SCREEN.width + 2 * MARGIN, SCREEN.height + 2 * MARGIN),
            board: Board(board.0.moved(MARGIN, MARGIN)),
            art,
            terrain: world.cells().map(standing),
        };
        let (across, down) = (SCREEN.width / TILE, SCREEN.height / TILE);
        for y in -down / 2 - 1..=down {
            (-across / 2 - 1..=across).for_each(|x| scenery.paint(Tile::new(x, y)));
        }
        scenery
    }

    pub(super) fn follow(&mut self, world: &World) {
        for (tile, cell) in world.cells().iter() {
            if self.terrain[tile] != standing(cell) {
                self.terrain[tile] = standing(cell);
                tile.surroundings().for_each(|near| self.paint(near));
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, (dx, dy): (i32, i32)) {
        frame.paste(&self.painting, dx - MARGIN, dy - MARGIN);
    }

    fn terrain_at(&self, tile: Tile) -> Terrain {
        self.terrain.get(tile).copied().unwrap_or(Terrain::Void)
    }

    fn paint(&mut self, tile: Tile) {
        let (art, area, terrain) = (self.art, self.board.tile(tile), self.terrain_at(tile));
        // Seeded by the place, so that a tile looks the same when it is painted again.
        let mut variety = Random::new(((tile.x + 100) * 1000 + tile.y + 100) as u64);
        let ground = if terrain == Terrain::Void {
            art.backdrop.frame(variety.below(4) + 4 * u32::from(variety.chance(9)))
        } else {
            let detail = if variety.chance(30) { 1 + variety.below(3) } else { 0 };
            art.floor.frame(4 * ((tile.x + tile.y) % 2) as u32 + detail)
        };
        self.painting.draw(ground, area.x, area.y);
        self.cast_shadows(tile, area);
        let block = match terrain {
            Terrain::Void | Terrain::Floor => return,
            Terrain::Wall => art.wall.frame(variety.below(2)),
            Terrain::Sealed => CLOSING_WALL.frame(0),
            Terrain::Box => art.whole_box.frame(0),
            Terrain::Barrier(owner) => BARRIER.frame(0).tinted(tint_of(owner)),
            Terrain::OuterWall => {
                art.edge.frame((self.terrain_at(tile.step(Direction::Down)) == terrain).into())
            }
        };
        self.painting.draw(block, area.x, area.y);
    }

    /// From the blocks above and to the left, since that is where the light comes from.
    fn cast_shadows(&mut self, tile: Tile, area: Rect) {
        let [above, left, corner] = [(0, -1), (-1, 0), (-1, -1)].map(|(dx, dy)| {
            let terrain = self.terrain_at(Tile::new(tile.x + dx, tile.y + dy));
            !matches!(terrain, Terrain::Void | Terrain::Floor)
        });
        let shadows = [
            (above, area.row(0, SHADOW).after(SHADOW)),
            (left, area.column(0, SHADOW).row(SHADOW, TILE - SHADOW)),
            (corner || above && left, area.row(0, SHADOW).column(0, SHADOW)),
        ];
        for (_, strip) in shadows.into_iter().filter(|(is_cast, _)| *is_cast) {
            self.painting.shade(strip);
        }
    }
}

/// A burning block is animated, so it is drawn with the flames instead.
fn standing(cell: &Cell) -> Terrain {
    if cell.fire.is_some() { Terrain::Floor } else { cell.terrain }
}
