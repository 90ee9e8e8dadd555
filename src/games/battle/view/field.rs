//! Where the field's tiles lie on the screen.

use crate::base::{Tick, Tile};
use crate::games::battle::rules::{COLUMNS, ROWS};
use crate::gfx::{Rect, SCREEN};

const CELL: (i32, i32) = (44, 24);
pub(super) const FIELD: Rect = Rect::new(56, 84, COLUMNS * CELL.0, ROWS * CELL.1);
/// All that is above the two bars.
pub(super) const WORLD: Rect = SCREEN.row(0, FIELD.bottom());

pub(crate) fn tile_area(tile: Tile) -> Rect {
    Rect::new(FIELD.x + tile.x * CELL.0, FIELD.y + tile.y * CELL.1, CELL.0, CELL.1)
}

pub(crate) fn is_on_the_field(point: (i32, i32)) -> bool {
    FIELD.contains(point)
}

/// Where the feet of whoever stands on it are.
pub(super) fn feet(tile: Tile) -> (i32, i32) {
    (tile_area(tile).centre_x(), tile_area(tile).bottom() - 6)
}

/// What the mouse calls a tile.
pub(crate) fn tile_number(tile: Tile) -> usize {
    (tile.y * COLUMNS + tile.x) as usize
}

pub(crate) fn tile_numbered(number: usize) -> Tile {
    Tile::new(number as i32 % COLUMNS, number as i32 / COLUMNS)
}

pub(super) fn between(from: (i32, i32), to: (i32, i32), part: Tick, whole: Tick) -> (i32, i32) {
    let along = |from: i32, to: i32| from + (to - from) * part as i32 / whole as i32;
    (along(from.0, to.0), along(from.1, to.1))
}
