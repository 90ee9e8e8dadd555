//! A replay as a file. `docs/files.md` describes the format.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{End, Replay};
use crate::base::{Checksum, TICKS_PER_SECOND, Tick};
use crate::games::potions::controls::INFO;
use crate::games::potions::plan::{Member, Plan, Unplayable};
use crate::games::potions::rules::{Kind, MOST_PLAYERS, Rules, Variant};
use crate::stage::replays::{CHECKSUM_EVERY, ensure, game_of, read_runs, spell_runs};
use crate::store::{FileError, Node, RulesFile, pack};
use crate::ui::Text;

const VERSION: u32 = 1;
const MAX_TICKS: Tick = 65 * 60 * TICKS_PER_SECOND;

#[derive(Deserialize)]
struct Fields {
    #[serde(rename = "version")]
    _version: u32,
    variant: Variant,
    crew: Vec<Member>,
    seed: u64,
    ticks: Tick,
    inputs: Vec<String>,
    checksums: Vec<Checksum>,
    end: End,
}

impl Replay {
    /// `None` if it is beyond the limits, and so could not be read again.
    pub(in crate::games::potions) fn to_bytes(&self) -> Option<Vec<u8>> {
        if self.ticks() <= MAX_TICKS { pack(&self.to_json()) } else { None }
    }

    pub(crate) fn to_json(&self) -> Value {
        let (rules, variant) = self.what_was_played();
        let runs = |player: usize| spell_runs(self.inputs.iter().map(|tick| tick[player]));
        json!({
            "version": VERSION, "replay_of": INFO.id, "rules": rules, "variant": variant,
            "crew": self.plan.crew, "seed": self.seed, "ticks": self.ticks(),
            "inputs": (0..self.plan.crew.len()).map(runs).collect::<Vec<_>>(),
            "checksums": self.checksums, "end": self.end,
        })
    }

    /// Without the notes and the other lessons, which are most of the rules' text.
    fn what_was_played(&self) -> (Rules, Variant) {
        let (mut rules, mut variant) = (Rules::clone(&self.plan.rules), self.plan.variant);
        rules.recipe_notes.clear();
        if let Kind::Lesson(lesson) = variant.kind {
            rules.lessons = vec![rules.lessons.swap_remove(lesson)];
            variant.kind = Kind::Lesson(0);
        } else {
            (rules.lessons, rules.secret_recipes) = (Vec::new(), Vec::new());
        }
        (rules, variant)
    }

    pub(crate) fn is_in(node: &Node) -> bool {
        game_of(node).is_some_and(|game| game == INFO.id)
    }

    pub(crate) fn parse(node: &Node) -> Result<Self, FileError> {
        ensure(Self::is_in(node), node, "not a replay of PotionMixer")?;
        node.refuse_if_newer_than(VERSION)?;
        let Fields { variant, crew, seed, ticks, inputs: runs, checksums, end, .. } =
            node.parse()?;
        let rules = Rules::parse_whole(&node.key("rules"))?;
        // What the built-in lessons are played by is known to suit them, but these rules are not.
        rules.check_lessons(&node.key("rules"))?;
        let plan = Plan::new(rules, variant, crew).map_err(|why| {
            let culprit = if why == Unplayable::Variant { "variant" } else { "crew" };
            node.key(culprit).error(Text::verbatim(why))
        })?;
        ensure(ticks <= MAX_TICKS, &node.key("ticks"), "too long: the limit is 65 minutes")?;
        ensure(runs.len() == plan.crew.len(), &node.key("inputs"), "expected one entry a player")?;
        let are_complete = checksums.len() == ticks as usize / CHECKSUM_EVERY;
        ensure(are_complete, &node.key("checksums"), "expected one for each second")?;

        let mut inputs = vec![[0; MOST_PLAYERS]; ticks as usize];
        for (player, runs) in runs.iter().enumerate() {
            let ticks = inputs.iter_mut().map(|tick| &mut tick[player]);
            read_runs(runs, ticks, &node.key("inputs").entry(player))?;
        }
        Ok(Self { plan, seed, inputs, checksums, end })
    }
}
