//! Arenas, and the checks that make any of them safe to play.

use serde::{Deserialize, Serialize};

use super::{Entrant, Hazard, MonsterKind, Player, Team, Terrain};
use crate::base::{Grid, Tile};
use crate::lang::{Msg, Text};
use crate::store::{FileError, Node};

const MAX_NAME_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    #[default]
    Pond,
    Desert,
    Snow,
    Castle,
}

impl Theme {
    pub(crate) const ALL: [Self; 4] = [Self::Pond, Self::Desert, Self::Snow, Self::Castle];
}

/// An arena with at least two starting tiles, and no way out of its outer wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "LevelFile")]
pub(crate) struct Level {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) terrain: Grid<Terrain>,
    /// They count only under the Party rules.
    pub(crate) hazards: Grid<Option<Hazard>>,
    /// In the order of their digits.
    pub(crate) starts: Vec<(Player, Tile)>,
    pub(crate) monsters: Vec<(MonsterKind, Tile)>,
}

#[derive(Serialize, Deserialize)]
struct LevelFile {
    version: Option<u32>,
    name: String,
    theme: Option<Theme>,
    tiles: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hazards: Vec<String>,
}

/// What is wrong with a level's tiles, and on which one if that can be said.
struct Flaw(Option<Tile>, Text);

impl Flaw {
    fn in_rows(self, rows: &Node) -> FileError {
        match self {
            Self(Some(Tile { x, y }), cause) => rows.entry(y as usize).error_in_string(
                x as usize,
                Msg::FILE_TILE.quoting("x", x).quoting("y", y).with("cause", cause),
            ),
            Self(None, cause) => rows.error(cause),
        }
    }
}

impl Level {
    pub(crate) const VERSION: u32 = 1;
    pub(crate) const MAX_WIDTH: usize = 17;
    pub(crate) const MAX_HEIGHT: usize = 15;

    pub(crate) fn parse(node: &Node) -> Result<Self, FileError> {
        node.refuse_if_newer_than(Level::VERSION)?;
        let file: LevelFile = node.parse()?;
        if file.name.chars().count() > MAX_NAME_LENGTH {
            let cause = Msg::FILE_NAME_LENGTH.quoting("limit", MAX_NAME_LENGTH);
            return Err(node.key("name").error(cause));
        }
        let mut level = Self::build(&file).map_err(|flaw| flaw.in_rows(&node.key("tiles")))?;
        level.add_hazards(&file.hazards).map_err(|flaw| flaw.in_rows(&node.key("hazards")))?;
        Ok(level)
    }

    /// Adds `$widest` and `$highest` to a message.
    pub(crate) fn with_limits(text: Text) -> Text {
        text.quoting("widest", Self::MAX_WIDTH).quoting("highest", Self::MAX_HEIGHT)
    }

    fn add_hazards(&mut self, rows: &[String]) -> Result<(), Flaw> {
        let symbols = symbol_grid(rows)?;
        for tile in symbols.tiles() {
            let flaw = |cause| Flaw(Some(tile), cause);
            let Some(hazard) = Hazard::read(&symbols, tile).map_err(flaw)? else { continue };
            if !matches!(self.terrain.get(tile), Some(Terrain::Floor | Terrain::Box)) {
                return Err(flaw(Msg::FILE_HAZARD_PLACE.into()));
            }
            self.hazards[tile] = Some(hazard);
        }
        Ok(())
    }

    fn build(file: &LevelFile) -> Result<Self, Flaw> {
        let symbols = symbol_grid(&file.tiles)?;
        let mut level = Self {
            name: file.name.clone(),
            theme: file.theme.unwrap_or_default(),
            terrain: symbols.filled_with(Terrain::Void),
            hazards: symbols.filled_with(None),
            starts: Vec::new(),
            monsters: Vec::new(),
        };
        for tile in symbols.tiles() {
            level.terrain[tile] =
                level.read_tile(&symbols, tile).map_err(|cause| Flaw(Some(tile), cause))?;
        }
        level.starts.sort();
        match level.starts.len() {
            2.. => Ok(level),
            n => Err(Flaw(None, Msg::FILE_START_COUNT.quoting("count", n))),
        }
    }

    fn read_tile(&mut self, symbols: &Grid<char>, tile: Tile) -> Result<Terrain, Text> {
        let is_outside = |other: Tile| symbols.get(other).is_none_or(|&symbol| symbol == ' ');
        let symbol = symbols[tile];
        match symbol {
            ' ' => return Ok(Terrain::Void),
            '#' if tile.surroundings().any(is_outside) => return Ok(Terrain::OuterWall),
            '#' => return Ok(Terrain::Wall),
            '.' | 'x' => {}
            '1'..='8' => self.add_start(Player::ALL[symbol as usize - '1' as usize], tile)?,
            _ => {
                let unknown = || Msg::FILE_UNKNOWN_TILE.quoting("symbol", format!("{symbol:?}"));
                let kind = MonsterKind::ALL.into_iter().find(|&kind| letter_of(kind) == symbol);
                self.monsters.push((kind.ok_or_else(unknown)?, tile));
            }
        }
        if tile.neighbours().into_iter().any(is_outside) {
            return Err(Msg::FILE_OPEN_WALL.into());
        }
        Ok(if symbol == 'x' { Terrain::Box } else { Terrain::Floor })
    }

    fn add_start(&mut self, player: Player, tile: Tile) -> Result<(), Text> {
        if self.starts.iter().any(|(other, _)| *other == player) {
            return Err(Msg::FILE_START_TWICE.quoting("number", player.number()));
        }
        self.starts.push((player, tile));
        Ok(())
    }

    fn symbol_at(&self, tile: Tile) -> char {
        let start = self.starts.iter().find(|(_, at)| *at == tile);
        let monster = self.monsters.iter().find(|(_, at)| *at == tile);
        match (start, monster, self.terrain[tile]) {
            (Some((player, _)), ..) => char::from(b'0' + player.number()),
            (_, Some((kind, _)), _) => letter_of(*kind),
            (.., Terrain::Void) => ' ',
            (.., Terrain::OuterWall | Terrain::Wall | Terrain::Sealed) => '#',
            (.., Terrain::Box | Terrain::Barrier(_)) => 'x',
            (.., Terrain::Floor) => '.',
        }
    }

    /// A duck on every starting tile, each for itself.
    pub(crate) fn free_for_all(&self) -> Vec<Entrant> {
        let entrant = |&(player, start)| Entrant { player, team: Team(player), start };
        self.starts.iter().map(entrant).collect()
    }
}

impl From<Level> for LevelFile {
    fn from(level: Level) -> Self {
        let rows = |symbol: &dyn Fn(Tile) -> char| -> Vec<String> {
            let row = |y| (0..level.terrain.width()).map(|x| symbol(Tile::new(x, y))).collect();
            (0..level.terrain.height()).map(row).collect()
        };
        let tiles = rows(&|tile| level.symbol_at(tile));
        let mut hazards = rows(&|tile| level.hazards[tile].map_or('.', Hazard::symbol));
        if level.hazards.iter().all(|(_, hazard)| hazard.is_none()) {
            hazards.clear();
        }
        Self {
            version: Some(Level::VERSION),
            name: level.name,
            theme: Some(level.theme),
            tiles,
            hazards,
        }
    }
}

fn letter_of(kind: MonsterKind) -> char {
    match kind {
        MonsterKind::Wanderer => 'w',
        MonsterKind::Phaser => 'p',
        MonsterKind::Hunter => 'h',
        MonsterKind::Tracker => 't',
    }
}

/// Pads short rows with void. Spaces at the end of a row do not count towards the width.
fn symbol_grid(rows: &[String]) -> Result<Grid<char>, Flaw> {
    let rows: Vec<Vec<char>> =
        rows.iter().map(|row| row.trim_end_matches(' ').chars().collect()).collect();
    let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
    if width > Level::MAX_WIDTH || height > Level::MAX_HEIGHT {
        let cause = Msg::FILE_LEVEL_SIZE.quoting("width", width).quoting("height", height);
        return Err(Flaw(None, Level::with_limits(cause)));
    }
    let symbol = |Tile { x, y }| rows[y as usize].get(x as usize).copied().unwrap_or(' ');
    Ok(Grid::from_fn(width as i32, height as i32, symbol))
}
