//! A replay as a file. `docs/files.md` describes the format.

use std::rc::Rc;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::{CHECKSUM_EVERY, RecordedRound, Replay};
use crate::base::{Checksum, TICKS_PER_SECOND, Tick};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Inputs, Level, Outcome, Player, Rules};
use crate::games::ducks::{Arena, Proposal, Unplayable};
use crate::stage::replays::{ensure, read_runs, spell_runs};
use crate::store::{FileError, Node, RulesFile, TextFile, pack};
use crate::ui::Text;

const VERSION: u32 = 1;
const GAME: &str = "ducks";
const MAX_TICKS: Tick = 4 * 60 * 60 * TICKS_PER_SECOND;
const MAX_ROUNDS: usize = 1000;

#[derive(Deserialize)]
struct Header {
    #[serde(rename = "version")]
    _version: u32,
    replay_of: String,
    wins: u32,
    lineup: Lineup,
    rounds: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct RoundFields {
    arena: Option<String>,
    seed: u64,
    ticks: Tick,
    outcome: Option<Outcome>,
    inputs: Vec<String>,
    checksums: Vec<Checksum>,
    end: Checksum,
}

impl Replay {
    /// `None` if it is beyond the limits, and so could not be read again.
    pub(in crate::games::ducks) fn to_bytes(&self) -> Option<Vec<u8>> {
        let fits = self.ticks() <= MAX_TICKS && self.rounds.len() <= MAX_ROUNDS;
        if fits { pack(&self.to_json()) } else { None }
    }

    pub(crate) fn to_json(&self) -> Value {
        let Proposal { rules, wins, lineup, arenas: _ } = &*self.plan;
        let round = |round: &Rc<RecordedRound>| {
            let held = |player: Player| round.inputs.iter().map(move |tick| tick[player.index()].0);
            let inputs = lineup.players().into_iter().map(|player| spell_runs(held(player)));
            json!({
                "arena": round.arena.id, "level": *round.arena.level, "seed": round.seed,
                "ticks": round.ticks(), "outcome": round.outcome, "inputs": inputs.collect::<Vec<_>>(),
                "checksums": round.checksums, "end": round.end,
            })
        };
        json!({
            "version": VERSION, "replay_of": GAME, "rules": **rules, "wins": wins,
            "lineup": lineup, "rounds": self.rounds.iter().map(round).collect::<Vec<_>>(),
        })
    }

    /// A glance, for a file too large to be worth parsing if it is anything else.
    pub(crate) fn may_be_in(file: &TextFile) -> bool {
        file.text().contains("\"replay_of\"")
    }

    pub(crate) fn is_in(node: &Node) -> bool {
        node.has("replay_of")
    }

    pub(crate) fn parse(node: &Node) -> Result<Self, FileError> {
        ensure(Self::is_in(node), node, "not a replay")?;
        node.refuse_if_newer_than(VERSION)?;
        let Header { replay_of, wins, lineup, rounds, .. } = node.parse()?;
        ensure(replay_of == GAME, &node.key("replay_of"), "a replay of another game")?;

        let expected = format!("expected 1 to {MAX_ROUNDS} rounds");
        ensure((1..=MAX_ROUNDS).contains(&rounds.len()), &node.key("rounds"), &expected)?;

        let entry = |index| node.key("rounds").entry(index);
        let rounds: Vec<RoundFields> =
            (0..rounds.len()).map(|index| entry(index).parse()).collect::<Result<_, _>>()?;
        let arena = |(index, round): (usize, &RoundFields)| {
            let level = Arc::new(Level::parse(&entry(index).key("level"))?);
            // Only its translated name comes from today's arena, which may have been redrawn since.
            Ok(Arena::recorded(round.arena.as_deref(), level))
        };
        let arenas = rounds.iter().enumerate().map(arena).collect::<Result<_, FileError>>()?;
        let rules = Rules::parse_whole(&node.key("rules"))?;
        let plan =
            Proposal { arenas, rules, wins, lineup }.check().map_err(|why| blame(why, node))?;
        let mut replay = Self { plan, rounds: Vec::new() };
        for (index, fields) in rounds.into_iter().enumerate() {
            let was_left = replay.rounds.last().is_some_and(|last| last.outcome.is_none());
            let is_over = was_left || replay.tally_after(index).champion().is_some();
            ensure(!is_over, &entry(index), "a round after the match's end")?;
            let round = replay.read_next_round(fields, &entry(index))?;
            replay.rounds.push(Rc::new(round));
        }
        Ok(replay)
    }

    fn read_next_round(
        &self,
        fields: RoundFields,
        node: &Node,
    ) -> Result<RecordedRound, FileError> {
        let RoundFields { seed, ticks, outcome, inputs: runs, checksums, end, arena: _ } = fields;
        let players = self.plan.lineup.players();
        ensure(
            ticks <= MAX_TICKS - self.ticks(),
            &node.key("ticks"),
            "too long: the limit is four hours in all",
        )?;
        ensure(runs.len() == players.len(), &node.key("inputs"), "expected one entry a player")?;
        let are_complete = checksums.len() == ticks as usize / CHECKSUM_EVERY;
        ensure(are_complete, &node.key("checksums"), "expected one for each second")?;

        let mut inputs = vec![Inputs::default(); ticks as usize];
        for (index, (runs, player)) in runs.iter().zip(players).enumerate() {
            let ticks = inputs.iter_mut().map(|tick| &mut tick[player.index()].0);
            read_runs(runs, ticks, &node.key("inputs").entry(index))?;
        }
        let arena = self.plan.arenas[self.rounds.len()].clone();
        Ok(RecordedRound { arena, seed, inputs, checksums, end, outcome })
    }
}

fn blame(why: Unplayable, replay: &Node) -> FileError {
    let culprit = match why {
        Unplayable::Wins => replay.key("wins"),
        Unplayable::NoArena | Unplayable::Stage => replay.key("rounds"),
        Unplayable::TooFewStarts(round) => replay.key("rounds").entry(round).key("level"),
        Unplayable::TooFewDucks(_)
        | Unplayable::TooManyDucks(_)
        | Unplayable::CrewSize(_)
        | Unplayable::OutOfOrder
        | Unplayable::OneTeam => replay.key("lineup"),
    };
    culprit.error(Text::verbatim(why))
}
