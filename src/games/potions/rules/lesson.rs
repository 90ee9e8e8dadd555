//! A lesson of the apprenticeship as the rules file has it, and how it is graded.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::tuning::{count, points, seconds};
use super::{Lab, Room, Terms};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::store::{Id, Name};

pub(crate) const MOST_STARS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    pub(crate) id: Id,
    pub(crate) name: Option<Name>,
    /// What the master says of the one new thing in it.
    #[serde(deserialize_with = "Name::passage")]
    pub(crate) idea: Name,
    #[serde(default)]
    pub(crate) room: Room,
    pub(crate) goal: Goal,
    #[serde(deserialize_with = "seconds")]
    pub(crate) par_seconds: u32,
    #[serde(default)]
    pub(crate) game: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    Potions(#[serde(deserialize_with = "count")] u32),
    Orders(#[serde(deserialize_with = "count")] u32),
    Score(#[serde(deserialize_with = "points")] u32),
    Multiplier(#[serde(deserialize_with = "count")] u32),
    Combinations(#[serde(deserialize_with = "count")] u32),
}

impl Goal {
    /// How much of it is done, and how much it takes.
    pub(crate) fn progress(self, lab: &Lab) -> (u32, u32) {
        match self {
            Self::Potions(needed) => (lab.potions, needed),
            Self::Orders(needed) => (lab.orders_filled, needed),
            Self::Score(needed) => (lab.score, needed),
            Self::Multiplier(needed) => (lab.multiplier(), needed),
            Self::Combinations(needed) => (lab.combinations, needed),
        }
    }
}

/// A star for each. The other two count only with the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub(crate) is_passed: bool,
    pub(crate) is_faultless: bool,
    pub(crate) is_quick: bool,
}

impl Grade {
    pub(crate) fn earned(self) -> [bool; MOST_STARS] {
        [true, self.is_faultless, self.is_quick].map(|is_so| is_so && self.is_passed)
    }
}

impl Lesson {
    pub(crate) fn title(&self) -> Name {
        self.id.named(self.name.as_ref())
    }

    /// For `list lessons`.
    pub(crate) fn summary(&self) -> Value {
        let Self { id, room, goal, par_seconds, idea, .. } = self;
        json!({
            "id": id, "name": self.title().in_language("en"), "room": room, "goal": goal,
            "par_seconds": par_seconds, "idea": idea.in_language("en"),
        })
    }

    /// As it stands after so many ticks.
    pub(crate) fn grade(&self, lab: &Lab, ticks: Tick) -> Grade {
        let (done, needed) = self.goal.progress(lab);
        Grade {
            is_passed: done >= needed,
            is_faultless: lab.mistakes == 0,
            is_quick: ticks / TICKS_PER_SECOND <= self.par_seconds,
        }
    }
}
