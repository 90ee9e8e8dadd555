use serde::{Deserialize, Serialize};

use crate::games::battle::rules::{Side, Terrain, Tiles};
use crate::store::{Id, Name};

/// What a battle with terrain may be fought on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Battlefield {
    pub(crate) id: Id,
    name: Option<Name>,
    #[serde(default)]
    pub(crate) scenery: Scenery,
    pub(crate) tiles: Terrain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scenery {
    #[default]
    Meadow,
    Forest,
    Marsh,
    Snow,
    Castle,
    Volcano,
}

impl Scenery {
    pub(crate) const ALL: [Self; 6] =
        [Self::Meadow, Self::Forest, Self::Marsh, Self::Snow, Self::Castle, Self::Volcano];
}

impl Battlefield {
    pub(crate) fn name(&self) -> Name {
        self.id.named(self.name.as_ref())
    }

    /// Why two armies could not have a fair fight here.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let (terrain, camps) = (&self.tiles, Side::Left.camp() | Side::Right.camp());
        if !terrain.is_fair() {
            Some("the right half must be the left one, mirrored or turned half round")
        } else if terrain.obstacles() & camps != Tiles::default() {
            Some("nothing may block the two outermost columns on either side")
        } else if !terrain.is_connected() {
            Some("some open tiles are walled off from the rest")
        } else {
            None
        }
    }
}
