use serde_json::{Value, json};

use crate::base::{Checksum, Tick};
use crate::games::{ducks, potions};
use crate::stage::Scene;
use crate::stage::replays::Divergence;
use crate::store::{FileError, Node};
use crate::ui::Text;

/// A replay of either game, which has been played through and found true.
pub(crate) enum Verified {
    Ducks(ducks::Timeline),
    Potions(Box<potions::Timeline>),
}

impl Verified {
    pub(crate) fn read(root: &Node, file: &str) -> Result<Self, FileError> {
        let blame = |why: Divergence| FileError::new(file, Text::verbatim(why));
        Ok(if potions::Replay::is_in(root) {
            Self::Potions(
                potions::Timeline::new(potions::Replay::parse(root)?).map_err(blame)?.into(),
            )
        } else {
            Self::Ducks(ducks::Timeline::new(ducks::Replay::parse(root)?).map_err(blame)?)
        })
    }

    /// Its length, and its last checksum.
    pub(crate) fn end(&self) -> (Tick, Checksum) {
        match self {
            Self::Ducks(timeline) => (timeline.ticks(), timeline.checksum()),
            Self::Potions(timeline) => (timeline.ticks(), timeline.checksum()),
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        match self {
            Self::Ducks(timeline) => timeline.replay.to_json(),
            Self::Potions(timeline) => timeline.replay.to_json(),
        }
    }

    pub(crate) fn summary(&self) -> Value {
        let (ticks, checksum) = self.end();
        json!({"ticks": ticks, "checksum": checksum})
    }

    pub(crate) fn into_viewer(self, is_film: bool) -> Box<dyn Scene> {
        match self {
            Self::Ducks(timeline) if is_film => Box::new(ducks::Viewer::new(timeline).into_film()),
            Self::Ducks(timeline) => Box::new(ducks::Viewer::new(timeline)),
            Self::Potions(timeline) if is_film => {
                Box::new(potions::Viewer::new(*timeline).into_film())
            }
            Self::Potions(timeline) => Box::new(potions::Viewer::new(*timeline)),
        }
    }
}
