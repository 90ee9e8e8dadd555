//! The way round an arena of any shape, along the top of its outer wall.

use std::sync::Arc;

use super::Terrain;
use crate::base::{Direction, Grid, Tile};

const CLOCKWISE: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// Its tiles, clockwise. A post is a place in that order, and counts round and round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rim(Arc<[Tile]>);

impl Rim {
    /// It walks with its left hand on the outside, from above the topmost floor.
    pub(super) fn around(terrain: &Grid<Terrain>) -> Self {
        let is_inside = |tile: &Tile| terrain.get(*tile).is_some_and(|&it| it != Terrain::Void);
        let floor = terrain.tiles().find(|&tile| terrain[tile] == Terrain::Floor);
        let first = floor.and_then(|floor| floor.ray(Direction::Up).take_while(is_inside).last());
        let onward = |&(tile, heading): &(Tile, usize)| {
            let left_first = [3, 0, 1, 2].map(|turn| (heading + turn) % 4).into_iter();
            left_first.map(|way| (tile.step(CLOCKWISE[way]), way)).find(|(next, _)| is_inside(next))
        };
        let start = first.and_then(|first| onward(&(first, 0)));
        let lap =
            std::iter::successors(start, |leg| onward(leg).filter(|&next| Some(next) != start));
        Self(
            lap.map(|(tile, _)| tile).filter(|&tile| terrain[tile] == Terrain::OuterWall).collect(),
        )
    }

    pub(crate) fn posts(&self) -> i32 {
        self.0.len() as i32
    }

    pub(crate) fn tile(&self, post: i32) -> Tile {
        self.0[post.rem_euclid(self.posts()) as usize]
    }

    pub(super) fn post_nearest(&self, tile: Tile) -> i32 {
        (0..self.posts()).min_by_key(|&post| self.tile(post).distance(tile)).unwrap_or(0)
    }

    /// From one post to another, across and down.
    pub(crate) fn offset(&self, from: i32, to: i32) -> (i32, i32) {
        let (from, to) = (self.tile(from), self.tile(to));
        (to.x - from.x, to.y - from.y)
    }

    /// One step into the arena. At a corner it is a diagonal one.
    pub(crate) fn inward(&self, post: i32) -> (i32, i32) {
        let (dx, dy) = self.offset(post - 1, post + 1);
        (-dy.signum(), dx.signum())
    }
}
