//! The parts that every replay's file has. `docs/files.md` describes them.

use std::iter;
use std::str::FromStr;

use crate::base::Tick;
use crate::store::{FileError, Node};
use crate::ui::Text;

/// In ticks.
pub(crate) const CHECKSUM_EVERY: usize = 60;

/// Ticks count from the start of the match.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "tick {tick} (in round {round}): the match does not replay as recorded, so the file has been \
     altered; it last agreed at tick {last_agreed}"
)]
pub(crate) struct Divergence {
    pub(crate) round: usize,
    pub(crate) tick: Tick,
    pub(crate) last_agreed: Tick,
}

impl Divergence {
    /// The round began at tick `start`, and the difference shows after `played` ticks of it.
    pub(crate) fn after(round: usize, start: Tick, played: usize) -> Self {
        let agreed = played.saturating_sub(1) / CHECKSUM_EVERY * CHECKSUM_EVERY;
        Self { round, tick: start + played as Tick, last_agreed: start + agreed as Tick }
    }
}

/// The id of the game that a replay says it is of.
pub(crate) fn game_of(replay: &Node) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Label {
        replay_of: String,
    }
    replay.parse::<Label>().ok().map(|label| label.replay_of)
}

pub(crate) fn ensure(holds: bool, node: &Node, cause: &str) -> Result<(), FileError> {
    if holds { Ok(()) } else { Err(node.error(Text::verbatim(cause))) }
}

/// What one player held on each tick, such as `0x12 8x16`: nothing for 12 ticks, then 8 for 16.
pub(crate) fn spell_runs<T: PartialEq + ToString>(held: impl Iterator<Item = T>) -> String {
    let held: Vec<_> = held.collect();
    let runs =
        held.chunk_by(PartialEq::eq).map(|run| format!("{}x{}", run[0].to_string(), run.len()));
    runs.collect::<Vec<_>>().join(" ")
}

/// Fills every one of `ticks` from `runs`, which stands at `node`.
pub(crate) fn read_runs<'a, T: FromStr + Copy + 'a>(
    runs: &str,
    mut ticks: impl Iterator<Item = &'a mut T>,
    node: &Node,
) -> Result<(), FileError> {
    let mut fill = |run: &str| {
        let (buttons, count) = run.split_once('x')?;
        let mut held = iter::repeat_n(buttons.parse().ok()?, count.parse().ok()?);
        held.try_for_each(|buttons| ticks.next().map(|tick| *tick = buttons))
    };
    let is_whole = runs.split_whitespace().all(|run| fill(run).is_some()) && ticks.next().is_none();
    ensure(is_whole, node, "expected BUTTONSxTICKS for exactly every tick")
}
