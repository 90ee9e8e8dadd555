//! `tournament campaign`: bots on the stages, with no window.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Crew, Stop};
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::{Inputs, Outcome, Rules};
use crate::games::ducks::{Plan, Unplayable};

/// A try that lasts this long has failed.
const TIME_LIMIT: Tick = 8 * 60 * TICKS_PER_SECOND;

/// Each map is by the stages' ids.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Trial {
    rounds: u32,
    pub(super) cleared: Map<String, Value>,
    /// Those of the failed tries in which nobody died.
    timed_out: Map<String, Value>,
    /// Of the tries that cleared it.
    median_seconds: Map<String, Value>,
}

/// A stage gets the same seeds whichever others are played.
pub(crate) fn play_stages(
    stops: &[Stop],
    crew: &Crew,
    rules: &Rules,
    rounds: u32,
    seed: u64,
) -> Result<Trial, Unplayable> {
    let mut trial = Trial { rounds, ..Trial::default() };
    for Stop { id, arena } in stops {
        let (plan, mut seeds) = (crew.plan(arena, rules)?, Random::new(seed));
        let ends: Vec<_> = (0..rounds).map(|_| play(&plan, &mut seeds)).collect();
        let wins = ends.iter().filter(|(outcome, _)| outcome.and_then(Outcome::winner).is_some());
        let mut seconds: Vec<_> = wins.map(|(_, ticks)| ticks / TICKS_PER_SECOND).collect();
        seconds.sort_unstable();
        trial.cleared.insert(id.clone(), seconds.len().into());
        trial
            .timed_out
            .insert(id.clone(), ends.iter().filter(|end| end.0.is_none()).count().into());
        trial.median_seconds.insert(id.clone(), seconds.get(seconds.len() / 2).copied().into());
    }
    Ok(trial)
}

fn play(plan: &Plan, seeds: &mut Random) -> (Option<Outcome>, Tick) {
    let mut driver = Driver::new(plan, &plan.arenas[0], seeds).without_recording();
    while driver.world().outcome().is_none() && driver.world().tick() < TIME_LIMIT {
        driver.step(Inputs::default());
    }
    (driver.world().outcome(), driver.world().tick())
}
