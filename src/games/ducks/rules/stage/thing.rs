//! The symbols of a stage's `things`.

use crate::base::{Grid, Tile};
use crate::games::ducks::rules::{Item, Terrain};
use crate::lang::{Msg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Exit,
    Key,
    Feather,
    Duckling,
    Beacon,
    /// It goes off like a bomb when a flame reaches it, and is then replaced.
    Barrel,
    Goose,
    /// Where a flood starts.
    Spring,
    /// What no flood covers, nor passes.
    HighGround,
    Den,
    /// The middle of its 3×3 tiles.
    Boss,
    Item(Item),
}

impl Thing {
    pub(crate) const SYMBOLS: [(char, Self); 22] = [
        ('E', Self::Exit),
        ('K', Self::Key),
        ('F', Self::Feather),
        ('D', Self::Duckling),
        ('L', Self::Beacon),
        ('O', Self::Barrel),
        ('G', Self::Goose),
        ('S', Self::Spring),
        ('H', Self::HighGround),
        ('M', Self::Den),
        ('B', Self::Boss),
        ('b', Self::Item(Item::ExtraBomb)),
        ('r', Self::Item(Item::ExtraReach)),
        ('s', Self::Item(Item::Skates)),
        ('k', Self::Item(Item::Kick)),
        ('p', Self::Item(Item::Punch)),
        ('g', Self::Item(Item::Glove)),
        ('n', Self::Item(Item::Pierce)),
        ('i', Self::Item(Item::Invincible)),
        ('f', Self::Item(Item::Frog)),
        ('o', Self::Item(Item::Ostrich)),
        ('t', Self::Item(Item::Turtle)),
    ];

    pub(crate) fn of_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.into_iter().find(|&(own, _)| own == symbol).map(|(_, thing)| thing)
    }

    pub(crate) fn symbol(self) -> char {
        Self::SYMBOLS
            .into_iter()
            .find(|&(_, thing)| thing == self)
            .map_or('.', |(symbol, _)| symbol)
    }

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Exit => Msg::THING_EXIT,
            Self::Key => Msg::THING_KEY,
            Self::Feather => Msg::THING_FEATHER,
            Self::Duckling => Msg::THING_DUCKLING,
            Self::Beacon => Msg::THING_BEACON,
            Self::Barrel => Msg::THING_BARREL,
            Self::Goose => Msg::THING_GOOSE,
            Self::Spring => Msg::THING_SPRING,
            Self::HighGround => Msg::THING_HIGH_GROUND,
            Self::Den => Msg::THING_DEN,
            Self::Boss => Msg::THING_BOSS,
            Self::Item(_) => Msg::THING_ITEM,
        }
    }

    /// A stage has one at most.
    pub(crate) fn is_unique(self) -> bool {
        matches!(self, Self::Exit | Self::Key | Self::Feather | Self::Goose | Self::Boss)
    }

    pub(crate) fn fits_under_a_box(self) -> bool {
        matches!(self, Self::Exit | Self::Key | Self::Feather | Self::HighGround | Self::Item(_))
    }

    /// What the symbol at `tile` stands for, if it can be there.
    pub(crate) fn read(
        symbols: &Grid<char>,
        terrain: &Grid<Terrain>,
        tile: Tile,
    ) -> Result<Self, Text> {
        let symbol = symbols[tile];
        let unknown = || Msg::FILE_UNKNOWN_THING.quoting("symbol", format!("{symbol:?}"));
        let thing = Self::of_symbol(symbol).ok_or_else(unknown)?;
        let is_second =
            symbols.iter().find(|(_, other)| **other == symbol).map(|it| it.0) != Some(tile);
        let is_inside = |tile| terrain.get(tile).is_some_and(|terrain| terrain.is_inside());
        let cause = match terrain.get(tile) {
            _ if thing.is_unique() && is_second => Msg::FILE_THING_TWICE,
            _ if thing == Self::Boss && !tile.surroundings().all(is_inside) => Msg::FILE_BOSS_ROOM,
            Some(Terrain::Floor) => return Ok(thing),
            Some(Terrain::Box) if thing.fits_under_a_box() => return Ok(thing),
            _ => Msg::FILE_THING_PLACE,
        };
        Err(cause.with("thing", Text::from(thing.name())))
    }
}
