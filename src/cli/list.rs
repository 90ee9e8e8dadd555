use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Common, Failure, potions};
use crate::games::battle::Campaign;
use crate::games::ducks::{self, Arena, Goal};
use crate::games::potions::Lesson;
use crate::host::system;

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Those of Explo-Ducks, each with its theme, its size and how many ducks it seats
    Arenas,
    /// What a round of Explo-Ducks can be played for
    Modes,
    /// Those of the adventure of Explo-Ducks, each with its world and its goal
    Stages,
    /// Those of the campaign of Heroes' Battle, each with the ones that lead to it
    Battles,
    /// Those of PotionMixer's apprenticeship, each with its room, its goal and its time to beat
    Lessons,
}

#[derive(Args)]
pub(super) struct Arguments {
    kind: Kind,
}

pub(super) fn run(Arguments { kind }: &Arguments, common: &Common) -> Result<(), Failure> {
    let lines: Vec<_> = match kind {
        Kind::Arenas => Arena::summaries().map(|arena| json!(arena)).collect(),
        Kind::Modes => {
            Goal::WITH_SURVIVAL.map(|goal| json!({"id": goal.id(), "goal": goal})).into()
        }
        Kind::Stages => ducks::Campaign::built_in().summaries().collect(),
        Kind::Battles => Campaign::built_in().summaries().collect(),
        Kind::Lessons => {
            potions::rules(common)?.for_lessons().lessons.iter().map(Lesson::summary).collect()
        }
    };
    Ok(lines.iter().try_for_each(system::print_json_line)?)
}
