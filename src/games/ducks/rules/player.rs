use serde::{Deserialize, Serialize};

use crate::base::Tile;

pub(crate) const MAX_PLAYERS: usize = 8;

/// One of the eight ducks. Files and screens count them from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Player(u8);

impl Player {
    pub(crate) const ALL: [Self; MAX_PLAYERS] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Player {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let player = Self::ALL.into_iter().find(|player| player.0 == number);
        player.ok_or_else(|| format!("there is no player {number}: they are 1 to {MAX_PLAYERS}"))
    }
}

/// Ducks that win together, named after the first of them. A lone duck is a team of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Team(pub(crate) Player);

/// A duck's entry into a round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entrant {
    pub(crate) player: Player,
    pub(crate) team: Team,
    pub(crate) start: Tile,
}
