//! Floors that do something, under the Party rules.

use crate::base::{Direction, Grid, Tile};
use crate::lang::{Msg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    /// A duck slides straight on until it is off the ice or meets an obstacle.
    Ice,
    /// Carries ducks and bombs.
    Belt(Direction),
    /// A duck that steps in comes out at `exit`. Both mouths have the same `pair`, from 0.
    Tunnel { pair: u8, exit: Tile },
}

const BELT_SYMBOLS: [char; 4] = ['^', 'v', '<', '>'];

impl Hazard {
    /// What the symbol at `tile` stands for.
    pub(super) fn read(symbols: &Grid<char>, tile: Tile) -> Result<Option<Self>, Text> {
        let symbol = symbols.get(tile).copied().unwrap_or(' ');
        if let Some(way) = BELT_SYMBOLS.iter().position(|&belt| belt == symbol) {
            return Ok(Some(Self::Belt(Direction::ALL[way])));
        }
        match symbol {
            ' ' | '.' | '#' => Ok(None),
            '~' => Ok(Some(Self::Ice)),
            'A'..='D' => {
                let mut others =
                    symbols.iter().filter(|&(at, &other)| other == symbol && at != tile);
                match (others.next(), others.next()) {
                    (Some((exit, _)), None) => {
                        Ok(Some(Self::Tunnel { pair: symbol as u8 - b'A', exit }))
                    }
                    _ => Err(Msg::FILE_TUNNEL_MOUTHS.quoting("symbol", symbol)),
                }
            }
            _ => Err(Msg::FILE_UNKNOWN_HAZARD.quoting("symbol", format!("{symbol:?}"))),
        }
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Ice => '~',
            Self::Belt(way) => BELT_SYMBOLS[way as usize],
            Self::Tunnel { pair, .. } => char::from(b'A' + pair),
        }
    }
}
