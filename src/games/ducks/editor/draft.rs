use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::base::{Grid, Tile};
use crate::games::ducks::rules::{Level, Theme};
use crate::store::{Document, FileError, Node};
use crate::ui::Msg;

pub(super) const SMALLEST: i32 = 5;

/// A level in the symbols of its file. Unlike a [`Level`], it may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) tiles: Grid<char>,
    /// Of the same size, with `.` for none.
    pub(crate) hazards: Grid<char>,
    /// Keys that are not ours go back into the file as they came.
    other_keys: Map<String, Value>,
}

#[derive(Deserialize)]
struct DraftFile {
    name: String,
    theme: Option<Theme>,
    tiles: Vec<String>,
    #[serde(default)]
    hazards: Vec<String>,
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

impl Draft {
    /// A floor inside a wall.
    pub(crate) fn empty(width: i32, height: i32) -> Self {
        let is_edge = |Tile { x, y }| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        let tiles = Grid::from_fn(width, height, |tile| if is_edge(tile) { '#' } else { '.' });
        let (name, theme, other_keys) = Default::default();
        Self { name, theme, hazards: tiles.filled_with('.'), tiles, other_keys }
    }

    pub(crate) fn parse(node: &Node) -> Result<Self, FileError> {
        node.refuse_if_newer_than(Level::VERSION)?;
        let DraftFile { name, theme, tiles, hazards, mut other_keys } = node.parse()?;
        other_keys.remove("version");
        let rows = || tiles.iter().chain(&hazards).map(|row| row.trim_end().chars().count());
        let (width, height) =
            (rows().max().unwrap_or(0).max(1), tiles.len().max(hazards.len()).max(1));
        if width > Level::MAX_WIDTH || height > Level::MAX_HEIGHT {
            return Err(node.key("tiles").error(Level::with_limits(Msg::FILE_DRAFT_SIZE.into())));
        }
        let grid = |rows: &[String], padding| {
            let symbol = |Tile { x, y }| rows.get(y as usize)?.chars().nth(x as usize);
            Grid::from_fn(width as i32, height as i32, |tile| symbol(tile).unwrap_or(padding))
        };
        let hazards = grid(&hazards, '.')
            .map(|&symbol| if matches!(symbol, ' ' | '#') { '.' } else { symbol });
        Ok(Self {
            name,
            theme: theme.unwrap_or_default(),
            tiles: grid(&tiles, ' '),
            hazards,
            other_keys,
        })
    }

    pub(crate) fn to_json(&self) -> Value {
        let rows = |grid: &Grid<char>| -> Vec<String> {
            (0..grid.height())
                .map(|y| (0..grid.width()).map(|x| grid[Tile::new(x, y)]).collect())
                .collect()
        };
        let mut file = json!({"version": Level::VERSION, "name": self.name, "theme": self.theme, "tiles": rows(&self.tiles)});
        if self.hazards.iter().any(|(_, &symbol)| symbol != '.') {
            file["hazards"] = json!(rows(&self.hazards));
        }
        for (key, value) in &self.other_keys {
            file[key] = value.clone();
        }
        file
    }

    /// Through the same checks as any file.
    pub(crate) fn to_level(&self) -> Result<Level, FileError> {
        Level::parse(&Document::from_text("the level", &self.to_json().to_string())?.root())
    }

    pub(crate) fn is_outside(&self, tile: Tile) -> bool {
        self.tiles.get(tile).is_none_or(|&symbol| symbol == ' ')
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = Tile> + Clone {
        let starts = self.tiles.iter().filter(|(_, symbol)| matches!(symbol, '1'..='8'));
        starts.map(|(tile, _)| tile).collect::<Vec<_>>().into_iter()
    }

    /// Rows and columns come and go just inside the bottom and right edges, so the wall stays shut.
    pub(crate) fn resize(&mut self, width: i32, height: i32) {
        let (width, height) = (
            width.clamp(SMALLEST, Level::MAX_WIDTH as i32),
            height.clamp(SMALLEST, Level::MAX_HEIGHT as i32),
        );
        let (blank, old) = (Self::empty(width, height), (self.tiles.width(), self.tiles.height()));
        let source = |place: i32, new: i32, old: i32| {
            if place == new - 1 {
                Some(old - 1)
            } else {
                Some(place).filter(|&place| place < old - 1)
            }
        };
        let carried = |grid: &Grid<char>, blank: &Grid<char>| {
            Grid::from_fn(width, height, |tile| {
                match (source(tile.x, width, old.0), source(tile.y, height, old.1)) {
                    (Some(x), Some(y)) => grid[Tile::new(x, y)],
                    _ => blank[tile],
                }
            })
        };
        (self.tiles, self.hazards) =
            (carried(&self.tiles, &blank.tiles), carried(&self.hazards, &blank.hazards));
    }
}
