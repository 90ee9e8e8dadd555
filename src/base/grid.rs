use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A place on a grid, from `[0, 0]` at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tile {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Tile {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x + dx, self.y + dy)
    }

    /// In steps, with nothing in the way.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The tiles straight on from this one, without end.
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |tile| Some(tile.step(direction))).skip(1)
    }

    pub(crate) fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The 3×3 square around this tile, itself included.
    pub(crate) fn surroundings(self) -> impl Iterator<Item = Self> {
        self.square(1)
    }

    /// Row by row, out to so many tiles on each side.
    pub(crate) fn square(self, radius: u32) -> impl Iterator<Item = Self> {
        let span = move || -radius.cast_signed()..=radius.cast_signed();
        span().flat_map(move |dy| span().map(move |dx| Self::new(self.x + dx, self.y + dy)))
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[i32; 2]>::deserialize(deserializer).map(|[x, y]| Self::new(x, y))
    }
}

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up = 0,
    Down = 1,
    Left = 2,
    Right = 3,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(crate) fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub(crate) fn is_across(self, other: Self) -> bool {
        self.is_horizontal() != other.is_horizontal()
    }
}

/// A rectangle of cells, addressed by [`Tile`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_fn(width: i32, height: i32, cell: impl FnMut(Tile) -> T) -> Self {
        Self { width, height, cells: tiles_of(width, height).map(cell).collect() }
    }

    /// A grid of the same size, with every cell set to `value`.
    pub(crate) fn filled_with<U: Clone>(&self, value: U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: vec![value; self.cells.len()] }
    }

    pub(crate) fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    pub(crate) fn width(&self) -> i32 {
        self.width
    }

    pub(crate) fn height(&self) -> i32 {
        self.height
    }

    pub(crate) fn get(&self, tile: Tile) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    /// Every tile, row by row.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + use<T> {
        tiles_of(self.width, self.height)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Tile, &T)> {
        self.tiles().zip(&self.cells)
    }

    /// For each tile, the fewest steps from any of `frontier`, or `limit` if that is no fewer.
    /// `passes` must be false all along the grid's edge.
    pub(crate) fn steps_from(
        &self,
        mut frontier: Vec<Tile>,
        limit: u32,
        passes: impl Fn(Tile) -> bool,
    ) -> Grid<u32> {
        let mut steps = self.filled_with(limit);
        frontier.iter().for_each(|&tile| steps[tile] = 0);
        let mut next = 0;
        while let Some(&tile) = frontier.get(next) {
            for neighbour in tile.neighbours() {
                if steps[tile] + 1 < steps[neighbour] && passes(neighbour) {
                    steps[neighbour] = steps[tile] + 1;
                    frontier.push(neighbour);
                }
            }
            next += 1;
        }
        steps
    }

    fn contains(&self, tile: Tile) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    fn offset(&self, tile: Tile) -> usize {
        debug_assert!(self.contains(tile), "{tile:?} is off the grid");
        (tile.y * self.width + tile.x) as usize
    }
}

fn tiles_of(width: i32, height: i32) -> impl Iterator<Item = Tile> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;
    fn index(&self, tile: Tile) -> &T {
        &self.cells[self.offset(tile)]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        let offset = self.offset(tile);
        &mut self.cells[offset]
    }
}
