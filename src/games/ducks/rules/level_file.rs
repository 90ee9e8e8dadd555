//! A level as its file spells it: rows of symbols, in four layers.

use serde::{Deserialize, Serialize};

use super::{MonsterKind, Stage, Theme};
use crate::base::{Grid, Tile};
use crate::lang::{Msg, Text};
use crate::store::{FileError, Node};

/// Under a strip of portraits.
const WIDEST: (i32, i32) = (25, 13);
/// Between two columns of them. Version 1 had only this.
const TALLEST: (i32, i32) = (17, 15);

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LevelFile {
    version: Option<u32>,
    pub(crate) name: String,
    pub(crate) theme: Option<Theme>,
    pub(crate) tiles: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) hazards: Vec<String>,
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    pub(crate) scenery: Vec<String>,
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    pub(crate) things: Vec<String>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub(crate) stage: Option<Stage>,
}

/// What is wrong with a level: in which layer, and on which tile if that can be said.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub(super) layer: &'static str,
    pub(crate) at: Option<Tile>,
    pub(crate) cause: Text,
}

impl Flaw {
    pub(super) fn in_file(self, file: &Node) -> FileError {
        let rows = file.key(self.layer);
        let Some(Tile { x, y }) = self.at else { return rows.error(self.cause) };
        let cause = Msg::FILE_TILE.quoting("x", x).quoting("y", y).with("cause", self.cause);
        rows.entry(y as usize).error_in_string(x as usize, cause)
    }
}

impl LevelFile {
    const VERSION: u32 = 3;

    pub(crate) fn bare(tiles: Vec<String>) -> Self {
        Self { tiles, ..Self::default() }
    }

    pub(crate) fn read(node: &Node) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Second {
            #[serde(default)]
            scenery: Vec<String>,
        }
        #[derive(Deserialize)]
        struct Third {
            #[serde(default)]
            things: Vec<String>,
            stage: Option<Stage>,
        }

        let mut file: Self = node.parse()?;
        if file.owns("scenery") {
            file.scenery = node.parse::<Second>()?.scenery;
        }
        if file.owns("stage") {
            Third { things: file.things, stage: file.stage } = node.parse()?;
        } else if node.key("stage").parse::<Stage>().is_ok() {
            return Err(node.key("stage").error(Msg::FILE_NOT_A_STAGE));
        }
        Ok(file)
    }

    /// A file of a later version is never used, and the refusal names what of it is unknown here.
    pub(crate) fn unless_newer<T>(node: &Node, read: Result<T, FileError>) -> Result<T, FileError> {
        match (node.refuse_if_newer_than(Self::VERSION), read) {
            (Err(newer), Err(unknown)) => Err(newer.detailed_by(unknown)),
            (newer, read) => newer.and(read),
        }
    }

    /// Any other key is free for people's own use, as `scenery` was in version 1.
    pub(crate) fn owns(&self, key: &str) -> bool {
        matches!(key, "version" | "name" | "theme" | "tiles" | "hazards")
            || key == "scenery" && self.version > Some(1)
            || matches!(key, "things" | "stage") && self.version > Some(2)
    }

    /// In the oldest version that can say it, so that more people can open it.
    pub(crate) fn of(
        name: &str,
        theme: Theme,
        stage: Option<Stage>,
        layers: [&Grid<char>; 4],
    ) -> Self {
        let is_new = theme > Theme::Castle || layers[0].width() > TALLEST.0;
        let tiles = rows_of(layers[0]);
        let is_used = |layer: &&Grid<char>| layer.iter().any(|(_, &symbol)| symbol != '.');
        let [hazards, scenery, things] = [layers[1], layers[2], layers[3]]
            .map(|layer| Some(layer).filter(is_used).map(rows_of).unwrap_or_default());
        let is_new = is_new
            || !scenery.is_empty()
            || hazards.concat().contains(|symbol| !".~^v<>ABCD".contains(symbol));
        let is_beast = |letter| MonsterKind::of_letter(letter).is_some_and(MonsterKind::is_beast);
        let is_newest = stage.is_some() || !things.is_empty() || tiles.concat().contains(is_beast);
        let version = Some(if is_newest { Self::VERSION } else { 1 + u32::from(is_new) });
        Self {
            version,
            name: name.to_owned(),
            theme: Some(theme),
            tiles,
            hazards,
            scenery,
            things,
            stage,
        }
    }

    /// The width and height of rows, unless they are too many or too long. Spaces at the end of a
    /// row do not count.
    pub(crate) fn measure(layers: &[&[String]]) -> Result<(i32, i32), Text> {
        let rows = layers.iter().copied().flatten();
        let width = rows.map(|row| row.trim_end_matches(' ').chars().count()).max().unwrap_or(0);
        let height = layers.iter().map(|rows| rows.len()).max().unwrap_or(0);
        Self::check_size(width, height)
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(i32, i32), Text> {
        let fits = |(most_across, most_down)| {
            width <= most_across as usize && height <= most_down as usize
        };
        if fits(WIDEST) || fits(TALLEST) {
            return Ok((width as i32, height as i32));
        }
        let [wide, tall] = [WIDEST, TALLEST].map(|(across, down)| format!("{across}×{down}"));
        let size = Msg::FILE_LEVEL_SIZE.quoting("width", width).quoting("height", height);
        Err(size.quoting("wide", wide).quoting("tall", tall))
    }

    /// Pads short rows with void.
    pub(crate) fn grid(rows: &[String], (width, height): (i32, i32)) -> Grid<char> {
        let rows: Vec<Vec<_>> = rows.iter().map(|row| row.chars().collect()).collect();
        let symbol = |Tile { x, y }| rows.get(y as usize)?.get(x as usize).copied();
        Grid::from_fn(width, height, |tile| symbol(tile).unwrap_or(' '))
    }
}

fn rows_of(layer: &Grid<char>) -> Vec<String> {
    let row = |y| (0..layer.width()).map(|x| layer[Tile::new(x, y)]).collect();
    (0..layer.height()).map(row).collect()
}
