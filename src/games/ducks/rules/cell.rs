use super::{Hazard, Item, Player, Team};
use crate::base::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Void,
    /// A wall on the grid's edge or next to void. Nothing ever enters it.
    OuterWall,
    Wall,
    Floor,
    Box,
    Barrier(Player),
    /// One of the walls that close in at the end. Like the outer wall, it stops everything.
    Sealed,
}

impl Terrain {
    /// In the way, but not of a ghost or a phaser.
    pub(crate) fn is_obstacle(self) -> bool {
        self == Self::Wall || self.is_breakable()
    }

    /// Within the outer wall.
    pub(crate) fn is_inside(self) -> bool {
        self == Self::Floor || self.is_obstacle()
    }

    pub(crate) fn is_breakable(self) -> bool {
        matches!(self, Self::Box | Self::Barrier(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fire {
    pub(crate) since: Tick,
    /// The first tick on which the tile is safe again.
    pub(crate) until: Tick,
    /// Whose bomb last fed it. `None` is a cannon.
    pub(crate) owner: Option<Player>,
    /// Whom its kills count for: who set the chain off, or else last sent the bomb on its way.
    pub(crate) culprit: Option<Player>,
}

/// One tile of a round in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) terrain: Terrain,
    pub(crate) fire: Option<Fire>,
    pub(crate) hazard: Option<Hazard>,
    /// On the floor, or still hidden if the terrain is a box.
    pub(super) item: Option<Item>,
    /// When the bush that burnt here has grown back.
    pub(crate) bare_until: Tick,
    /// Whose paint is on it, or whose goal it is.
    pub(crate) claim: Option<Team>,
}

impl Cell {
    pub(super) fn of(terrain: Terrain) -> Self {
        Self { terrain, fire: None, hazard: None, item: None, bare_until: 0, claim: None }
    }

    pub(crate) fn visible_item(&self) -> Option<Item> {
        self.item.filter(|_| self.terrain == Terrain::Floor)
    }
}
