//! Choosing frames so that tiles join up, and do not repeat.

use super::{Board, TILE};
use crate::base::{Direction, Random, Tile};
use crate::gfx::{Frame, Sprite};

/// The frames of a joined sprite that run straight on.
pub(super) const ALONG: u32 = 0b0011;
pub(super) const ACROSS: u32 = 0b1100;
const FULL: u32 = 0b1111;

/// Seeded by the place, so that a tile looks the same when it is painted again.
pub(super) fn variety(tile: Tile) -> Random {
    Random::new(((tile.x + 100) * 1000 + tile.y + 100) as u64)
}

/// A bit for each neighbour that it joins: up, down, left and right, from the lowest.
pub(super) fn joins(tile: Tile, is_alike: impl Fn(Tile) -> bool) -> u32 {
    Direction::ALL.into_iter().map(|way| u32::from(is_alike(tile.step(way))) << way as u32).sum()
}

/// Each frame lies over the point where four tiles meet, and has a bit for each of them.
pub(super) fn paint_patches(
    frame: &mut Frame,
    sprite: Sprite,
    board: Board,
    covers: impl Fn(Tile) -> bool,
) {
    for tile in board.tiles_in_view() {
        let corners = [(-1, -1), (0, -1), (-1, 0), (0, 0)]
            .map(|(dx, dy)| u32::from(covers(Tile::new(tile.x + dx, tile.y + dy))));
        let index = match (0..).zip(corners).map(|(bit, corner)| corner << bit).sum() {
            0 => continue,
            FULL => FULL + variety(tile).below(sprite.frames - FULL + 1).saturating_sub(1),
            index => index,
        };
        let area = board.tile(tile);
        frame.draw(sprite.frame(index), area.x - TILE / 2, area.y - TILE / 2);
    }
}
