//! Tiles that do something, under the Party rules.

use super::Terrain;
use crate::base::{Direction, Grid, Tile};
use crate::lang::{Msg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    /// A duck slides straight on until it is off the ice or meets an obstacle.
    Ice,
    /// Carries ducks and bombs.
    Belt(Direction),
    /// A duck that steps in comes out at `exit`. Both mouths have the same `pair`, from 0.
    Tunnel {
        pair: u8,
        exit: Tile,
    },
    /// Hides a duck or a power-up. It burns, and grows back.
    Bush,
    /// Hides them too, until some light comes near.
    Dark,
    /// Slows ducks, and holds bombs fast.
    Quicksand,
    /// Under water at high tide, when nothing can burn on it.
    Tide,
    /// On a wall. Every so often it shoots a flame this way.
    Cannon(Direction),
    /// Throws a duck over whatever is next.
    Trampoline,
    Rails,
    /// The end of a track, where a cart stands at the start.
    Station,
}

const BELT_SYMBOLS: [char; 4] = ['^', 'v', '<', '>'];
const CANNON_SYMBOLS: [char; 4] = ['N', 'S', 'W', 'E'];

impl Hazard {
    /// A tunnel's exit is left at `tile`, since one symbol cannot say where it is.
    pub(crate) fn of_symbol(symbol: char, tile: Tile) -> Option<Self> {
        let way =
            |four: [char; 4]| Direction::ALL.into_iter().find(|&way| four[way as usize] == symbol);
        Some(match symbol {
            '~' => Self::Ice,
            'A'..='D' => Self::Tunnel { pair: symbol as u8 - b'A', exit: tile },
            '*' => Self::Bush,
            '?' => Self::Dark,
            '%' => Self::Quicksand,
            '=' => Self::Tide,
            'O' => Self::Trampoline,
            '+' => Self::Rails,
            'K' => Self::Station,
            _ => way(BELT_SYMBOLS).map(Self::Belt).or(way(CANNON_SYMBOLS).map(Self::Cannon))?,
        })
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Ice => '~',
            Self::Belt(way) => BELT_SYMBOLS[way as usize],
            Self::Tunnel { pair, .. } => char::from(b'A' + pair),
            Self::Bush => '*',
            Self::Dark => '?',
            Self::Quicksand => '%',
            Self::Tide => '=',
            Self::Cannon(way) => CANNON_SYMBOLS[way as usize],
            Self::Trampoline => 'O',
            Self::Rails => '+',
            Self::Station => 'K',
        }
    }

    pub(crate) fn is_track(self) -> bool {
        matches!(self, Self::Rails | Self::Station)
    }

    /// What the symbol at `tile` stands for, if it can be there.
    pub(super) fn read(
        symbols: &Grid<char>,
        terrain: &Grid<Terrain>,
        tile: Tile,
    ) -> Result<Self, Text> {
        let symbol = symbols[tile];
        let unknown = || Msg::FILE_UNKNOWN_HAZARD.quoting("symbol", format!("{symbol:?}"));
        let mut hazard = Self::of_symbol(symbol, tile).ok_or_else(unknown)?;
        if let Self::Tunnel { exit, .. } = &mut hazard {
            let mut others = symbols.iter().filter(|&(at, &other)| other == symbol && at != tile);
            match (others.next(), others.next()) {
                (Some((other, _)), None) => *exit = other,
                _ => return Err(Msg::FILE_TUNNEL_MOUTHS.quoting("symbol", symbol)),
            }
        }
        hazard.misplacement(symbols, terrain, tile).map_or(Ok(hazard), |why| Err(why.into()))
    }

    fn misplacement(self, symbols: &Grid<char>, terrain: &Grid<Terrain>, at: Tile) -> Option<Msg> {
        let is_ground = |tile| matches!(terrain.get(tile), Some(Terrain::Floor | Terrain::Box));
        let is_wall = matches!(terrain.get(at), Some(Terrain::Wall | Terrain::OuterWall));
        let is_track = |tile: &Tile| matches!(symbols.get(*tile), Some('+' | 'K'));
        match self {
            Self::Cannon(way) if is_wall && is_ground(at.step(way)) => None,
            Self::Cannon(_) => Some(Msg::FILE_CANNON_PLACE),
            Self::Dark if is_wall => None,
            _ if !is_ground(at) => Some(Msg::FILE_HAZARD_PLACE),
            Self::Station if at.neighbours().into_iter().filter(is_track).count() != 1 => {
                Some(Msg::FILE_CART_PLACE)
            }
            _ => None,
        }
    }
}
