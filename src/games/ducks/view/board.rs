use super::TILE;
use crate::base::{Grid, Tile};
use crate::games::ducks::rules::Place;
use crate::gfx::{Rect, SCREEN};

/// Between the portraits at the top and the keys at the bottom.
const UNDER_THE_STRIP: Rect = SCREEN.row(27, 13 * TILE);

/// Where the arena lies on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board(pub(crate) Rect);

impl Board {
    pub(crate) fn of<T>(grid: &Grid<T>) -> Self {
        let (width, height) = (grid.width() * TILE, grid.height() * TILE);
        let room = if height > UNDER_THE_STRIP.height { SCREEN } else { UNDER_THE_STRIP };
        Self(room.centred(width, height))
    }

    /// It leaves room only at the sides.
    pub(crate) fn is_tall(self) -> bool {
        self.0.height > UNDER_THE_STRIP.height
    }

    pub(crate) fn moved(self, (dx, dy): (i32, i32)) -> Self {
        Self(self.0.moved(dx, dy))
    }

    pub(crate) fn tile(self, tile: Tile) -> Rect {
        Rect::new(self.0.x + tile.x * TILE, self.0.y + tile.y * TILE, TILE, TILE)
    }

    /// The tile-sized square around a duck or a monster.
    pub(crate) fn place(self, place: Place) -> Rect {
        let (x, y) = place.coordinates();
        Rect::new(self.0.x + x.to_pixels(TILE), self.0.y + y.to_pixels(TILE), TILE, TILE)
    }

    /// The arena's grid, carried on to one tile beyond each edge of the screen.
    pub(super) fn tiles_in_view(self) -> impl Iterator<Item = Tile> + Clone {
        let span = |start: i32, size: i32| -start / TILE - 2..=(size - start) / TILE + 1;
        let columns = span(self.0.x, SCREEN.width);
        span(self.0.y, SCREEN.height)
            .flat_map(move |y| columns.clone().map(move |x| Tile::new(x, y)))
    }
}
