use serde_json::{Map, Value, json};

use crate::base::{Grid, Tile};
use crate::games::ducks::rules::{Flaw, Level, LevelFile, Stage, Theme};
use crate::store::{FileError, Node};
use crate::ui::Text;

pub(super) const SMALLEST: i32 = 5;

/// A level in the symbols of its file. Unlike a [`Level`], it may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) tiles: Grid<char>,
    /// All of the same size, with `.` for none.
    pub(crate) hazards: Grid<char>,
    pub(crate) scenery: Grid<char>,
    pub(crate) things: Grid<char>,
    pub(crate) stage: Option<Stage>,
    /// Keys that are not ours go back into the file as they came.
    other_keys: Map<String, Value>,
}

impl Draft {
    /// A floor inside a wall.
    pub(crate) fn empty(width: i32, height: i32) -> Self {
        let is_edge = |Tile { x, y }| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        let tiles = Grid::from_fn(width, height, |tile| if is_edge(tile) { '#' } else { '.' });
        let (name, theme, stage, other_keys) = Default::default();
        let [hazards, scenery, things] = [(); 3].map(|()| tiles.filled_with('.'));
        Self { name, theme, tiles, hazards, scenery, things, stage, other_keys }
    }

    pub(crate) fn parse(node: &Node) -> Result<Self, FileError> {
        let file = LevelFile::unless_newer(node, LevelFile::read(node))?;
        let mut other_keys: Map<String, Value> = node.parse()?;
        other_keys.retain(|key, _| !file.owns(key));
        let draft = Self::of(file).map_err(|cause| node.key("tiles").error(cause))?;
        Ok(Self { other_keys, ..draft })
    }

    /// A copy of a level, under another name.
    pub(crate) fn remix(level: &Level, name: String) -> Self {
        Self { name, ..Self::of(level.clone().into()).expect("a level is never too large") }
    }

    fn of(file: LevelFile) -> Result<Self, Text> {
        let (width, height) =
            LevelFile::measure(&[&file.tiles, &file.hazards, &file.scenery, &file.things])?;
        let size = (width.max(1), height.max(1));
        let [hazards, scenery, things] = [&file.hazards, &file.scenery, &file.things].map(|rows| {
            LevelFile::grid(rows, size)
                .map(|&symbol| if matches!(symbol, ' ' | '#') { '.' } else { symbol })
        });
        let (tiles, theme) = (LevelFile::grid(&file.tiles, size), file.theme.unwrap_or_default());
        let (name, stage) = (file.name, file.stage);
        Ok(Self { name, theme, tiles, hazards, scenery, things, stage, other_keys: Map::new() })
    }

    fn to_file(&self) -> LevelFile {
        let layers = [&self.tiles, &self.hazards, &self.scenery, &self.things];
        LevelFile::of(&self.name, self.theme, self.stage_as_laid_out(), layers)
    }

    pub(crate) fn to_json(&self) -> Value {
        let file = self.to_file();
        let mut all = json!(file);
        for (key, value) in self.other_keys.iter().filter(|(key, _)| !file.owns(key)) {
            all[key] = value.clone();
        }
        all
    }

    /// Through the same checks as any file.
    pub(crate) fn to_level(&self) -> Result<Level, Flaw> {
        Level::build(&self.to_file())
    }

    pub(crate) fn is_outside(&self, tile: Tile) -> bool {
        self.tiles.get(tile).is_none_or(|&symbol| symbol == ' ')
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = Tile> + Clone {
        let starts = self.tiles.iter().filter(|(_, symbol)| matches!(symbol, '1'..='8'));
        starts.map(|(tile, _)| tile).collect::<Vec<_>>().into_iter()
    }

    /// Rows and columns come and go just inside the bottom and right edges, so the wall stays shut.
    pub(crate) fn resize(&mut self, width: i32, height: i32) -> Result<(), Text> {
        let [width, height] = [width, height].map(|size| size.max(SMALLEST) as usize);
        let (width, height) = LevelFile::check_size(width, height)?;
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
        self.scenery = carried(&self.scenery, &blank.scenery);
        self.things = carried(&self.things, &blank.things);
        Ok(())
    }
}
