//! Arenas, and the checks that make any of them safe to play.

use serde::{Deserialize, Serialize};

use super::{
    Decor, Entrant, Flaw, Hazard, LevelFile, MonsterKind, Player, Stage, Team, Terrain, Thing,
};
use crate::base::{Grid, Tile};
use crate::lang::{Msg, Text};
use crate::store::{FileError, Node};

const MAX_NAME_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    #[default]
    Pond,
    Desert,
    Snow,
    Castle,
    Harbour,
    Mine,
    Circus,
    Graveyard,
}

impl Theme {
    pub(crate) const ALL: [Self; 8] = [
        Self::Pond,
        Self::Desert,
        Self::Snow,
        Self::Castle,
        Self::Harbour,
        Self::Mine,
        Self::Circus,
        Self::Graveyard,
    ];
}

/// An arena with at least two starting tiles, or a stage with one, and no way out of its outer wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "LevelFile")]
pub(crate) struct Level {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) terrain: Grid<Terrain>,
    /// They count only under the Party rules.
    pub(crate) hazards: Grid<Option<Hazard>>,
    pub(crate) scenery: Grid<Option<Decor>>,
    /// In the order of their digits.
    pub(crate) starts: Vec<(Player, Tile)>,
    pub(crate) monsters: Vec<(MonsterKind, Tile)>,
    pub(crate) stage: Option<Stage>,
    /// Only a stage has any.
    pub(crate) things: Grid<Option<Thing>>,
}

/// Reads one tile of a layer that lies over the terrain.
type Reader<T> = fn(&Grid<char>, &Grid<Terrain>, Tile) -> Result<T, Text>;

impl Level {
    pub(crate) fn parse(node: &Node) -> Result<Self, FileError> {
        let level = LevelFile::read(node)
            .and_then(|file| Self::build(&file).map_err(|flaw| flaw.in_file(node)));
        LevelFile::unless_newer(node, level)
    }

    pub(crate) fn build(file: &LevelFile) -> Result<Self, Flaw> {
        if file.name.chars().count() > MAX_NAME_LENGTH {
            let cause = Msg::FILE_NAME_LENGTH.quoting("limit", MAX_NAME_LENGTH);
            return Err(Flaw { layer: "name", at: None, cause });
        }
        let symbols = symbol_grid("tiles", &file.tiles)?;
        let flaw = |at, cause| Flaw { layer: "tiles", at, cause };
        let mut level = Self {
            name: file.name.clone(),
            theme: file.theme.unwrap_or_default(),
            terrain: symbols.filled_with(Terrain::Void),
            hazards: symbols.filled_with(None),
            scenery: symbols.filled_with(None),
            starts: Vec::new(),
            monsters: Vec::new(),
            stage: file.stage.clone(),
            things: symbols.filled_with(None),
        };
        for tile in symbols.tiles() {
            level.terrain[tile] =
                level.read_tile(&symbols, tile).map_err(|cause| flaw(Some(tile), cause))?;
        }
        level.starts.sort();
        if level.stage.is_some() && level.starts.is_empty() {
            return Err(flaw(None, Msg::FILE_STAGE_START.into()));
        }
        if level.stage.is_none() && level.starts.len() < 2 {
            return Err(flaw(None, Msg::FILE_START_COUNT.quoting("count", level.starts.len())));
        }
        level.hazards = level.read_layer("hazards", &file.hazards, Hazard::read)?;
        level.scenery = level.read_layer("scenery", &file.scenery, Decor::read)?;
        level.things = level.read_layer("things", &file.things, Thing::read)?;
        level.check_stage()?;
        Ok(level)
    }

    fn read_layer<T: Clone>(
        &self,
        layer: &'static str,
        rows: &[String],
        read: Reader<T>,
    ) -> Result<Grid<Option<T>>, Flaw> {
        let (symbols, mut things) = (symbol_grid(layer, rows)?, self.terrain.filled_with(None));
        for (tile, _) in symbols.iter().filter(|(_, symbol)| !matches!(symbol, ' ' | '.' | '#')) {
            let flaw = |cause| Flaw { layer, at: Some(tile), cause };
            let thing = read(&symbols, &self.terrain, tile).map_err(flaw)?;
            things[tile] = Some(thing);
        }
        Ok(things)
    }

    pub(crate) fn has_hazards(&self) -> bool {
        self.hazards.iter().any(|(_, hazard)| hazard.is_some())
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
                self.monsters.push((MonsterKind::of_letter(symbol).ok_or_else(unknown)?, tile));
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
            (_, Some((kind, _)), _) => kind.letter(),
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
        let (width, height) = (level.terrain.width(), level.terrain.height());
        let tiles = Grid::from_fn(width, height, |tile| level.symbol_at(tile));
        let hazards = level.hazards.map(|hazard| hazard.map_or('.', Hazard::symbol));
        let scenery = level.scenery.map(|decor| decor.map_or('.', Decor::symbol));
        let things = level.things.map(|thing| thing.map_or('.', Thing::symbol));
        Self::of(&level.name, level.theme, level.stage, [&tiles, &hazards, &scenery, &things])
    }
}

fn symbol_grid(layer: &'static str, rows: &[String]) -> Result<Grid<char>, Flaw> {
    let size = LevelFile::measure(&[rows]).map_err(|cause| Flaw { layer, at: None, cause })?;
    Ok(LevelFile::grid(rows, size))
}
