//! The parts of the picture that seldom change, painted once and then copied every frame.

use super::border::Border;
use super::pitch::Stain;
use super::site::Site;
use super::themes::ThemeArt;
use super::tiling::{ACROSS, ALONG, joins, variety};
use super::{Board, TILE, floor};
use crate::base::{Grid, Tick, Tile};
use crate::games::ducks::rules::Terrain;
use crate::gfx::sprites::{BARRIER, CLOSING_WALL, SCORCH};
use crate::gfx::{ColorMap, Frame, Picture, Rect, SCREEN, Tint};

/// The painting is this much larger than the screen all round, so that it can shake.
const MARGIN: i32 = 3;
const SHADOW: i32 = 4;

/// All that can change how a tile is painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Square {
    pub(super) terrain: Terrain,
    /// A landmark stands in for its wall.
    pub(super) has_landmark: bool,
    /// The mark's frame, and whether it has faded.
    pub(super) scorch: Option<(u32, bool)>,
    /// The colour of whoever has built on it.
    pub(super) owner: Option<Tint>,
    pub(super) stain: Stain,
}

pub(super) struct Scenery {
    /// One for each frame of the ground, which is too large to draw anew.
    paintings: Vec<Frame>,
    floor: Frame,
    board: Board,
    art: &'static ThemeArt,
    squares: Grid<Square>,
}

impl Scenery {
    pub(super) fn new(site: &Site, border: &Border, squares: Grid<Square>) -> Self {
        let board = Board::of(&site.terrain).moved((MARGIN, MARGIN));
        let mut floor = Frame::new(SCREEN.width + 2 * MARGIN, SCREEN.height + 2 * MARGIN);
        let mut paintings = vec![floor.clone(); site.art.ground.frames as usize];
        floor::paint(&mut floor, site, board);
        for (index, painting) in (0..).zip(&mut paintings) {
            border.paint(painting, index, (MARGIN, MARGIN));
            for tile in board.tiles_in_view().filter(|&at| site.terrain_at(at) == Terrain::Void) {
                cast_shadows(painting, &squares, tile, board.tile(tile));
            }
        }
        let mut scenery = Self { paintings, floor, board, art: site.art, squares };
        site.terrain.tiles().for_each(|tile| scenery.paint(tile));
        scenery
    }

    pub(super) fn show(&mut self, tile: Tile, square: Square) {
        if std::mem::replace(&mut self.squares[tile], square) != square {
            tile.surroundings().for_each(|near| self.paint(near));
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, clock: Tick, (dx, dy): (i32, i32)) {
        let painting = &self.paintings[self.art.ground.index_at(clock) as usize];
        frame.paste(painting, dx - MARGIN, dy - MARGIN);
    }

    fn paint(&mut self, tile: Tile) {
        let Some(&square) = self.squares.get(tile).filter(|one| one.terrain != Terrain::Void)
        else {
            return;
        };
        let (area, mut patch) = (self.board.tile(tile), Frame::new(TILE, TILE));
        patch.paste(&self.floor, -area.x, -area.y);
        if let Some((index, has_faded)) = square.scorch {
            patch.stencil(SCORCH.frame(index).see_through(has_faded), 0, 0, ColorMap::SHADOW);
        }
        square.stain.apply(&mut patch);
        if square.has_landmark {
            patch.shade(patch.bounds());
        } else {
            cast_shadows(&mut patch, &self.squares, tile, Rect::new(0, 0, TILE, TILE));
        }
        if let Some(block) = self.block(tile, square) {
            patch.draw(block, 0, 0);
        }
        self.paintings.iter_mut().for_each(|painting| painting.paste(&patch, area.x, area.y));
    }

    fn block(&self, tile: Tile, square: Square) -> Option<Picture> {
        let (art, mut variety) = (self.art, variety(tile));
        // Of five, so that the first of the frames is the common one.
        let rare = variety.below(5).saturating_sub(1);
        Some(match square.terrain {
            Terrain::Void | Terrain::Floor => return None,
            Terrain::Wall if square.has_landmark => return None,
            Terrain::Wall => art.wall.frame(rare),
            Terrain::Sealed => CLOSING_WALL.frame(0),
            Terrain::Box => art.whole_box.frame(rare),
            Terrain::Barrier(_) => BARRIER.frame(0).tinted(square.owner?),
            Terrain::OuterWall => {
                let is_edge = |near| terrain_at(&self.squares, near) == Terrain::OuterWall;
                art.edge.frame(match (joins(tile, is_edge), rare) {
                    (ACROSS, 1..) => 15 + rare,
                    (ALONG, 1..) => 18 + rare,
                    (plain, _) => plain,
                })
            }
        })
    }
}

fn terrain_at(squares: &Grid<Square>, tile: Tile) -> Terrain {
    squares.get(tile).map_or(Terrain::Void, |square| square.terrain)
}

/// From the blocks above and to the left, since that is where the light comes from.
fn cast_shadows(frame: &mut Frame, squares: &Grid<Square>, tile: Tile, area: Rect) {
    let [above, left, corner] = [(0, -1), (-1, 0), (-1, -1)].map(|(dx, dy)| {
        let terrain = terrain_at(squares, Tile::new(tile.x + dx, tile.y + dy));
        !matches!(terrain, Terrain::Void | Terrain::Floor)
    });
    let shadows = [
        (above, area.row(0, SHADOW).after(SHADOW)),
        (left, area.column(0, SHADOW).row(SHADOW, TILE - SHADOW)),
        (corner || above && left, area.row(0, SHADOW).column(0, SHADOW)),
    ];
    for (_, strip) in shadows.into_iter().filter(|(is_cast, _)| *is_cast) {
        frame.shade(strip);
    }
}
