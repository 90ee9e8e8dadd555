//! Purchases that have done well in self-play, and how often to draw each.

mod arena;
mod equilibrium;
mod improvised;
mod league;
mod niche;
mod search;
mod variation;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use self::search::find_book;

use self::variation::fitted;
use super::Skill;
use crate::base::Random;
use crate::games::battle::force_file::ForceFile;
use crate::games::battle::rules::{Force, Rules};
use crate::store::{Document, FileError, RulesFile};

const BUILT_IN: &str = include_str!("../../../../../res/battle/book.jsonl");
/// The keys of the rules file that have no bearing on what the computer should buy.
const IMMATERIAL: [&str; 2] = ["gold", "fields"];

/// A line of the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EntryFile {
    weights: Odds,
    purchase: ForceFile,
}

/// How often a purchase is drawn by `hard`, and by everyone else.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Odds {
    hard: u32,
    others: u32,
}

struct Entry {
    weights: Odds,
    force: Force,
}

impl Entry {
    fn parse(line: &str, rules: &Rules) -> Result<Self, FileError> {
        let document = Document::from_text("book.jsonl", line)?;
        let EntryFile { weights, purchase } = document.root().parse()?;
        let force = purchase.purchase(&document.root().key("purchase"), rules)?;
        Ok(Self { weights, force })
    }

    /// With neither tiles nor the points that every hero has.
    fn written(&self, rules: &Rules) -> EntryFile {
        let mut purchase = ForceFile::of(&self.force, rules);
        purchase.hero.retain(|_, points| *points > 1);
        purchase.army.iter_mut().for_each(|troop| troop.at = None);
        EntryFile { weights: self.weights, purchase }
    }
}

/// For the computer's gold.
pub(super) struct Book(Vec<Entry>);

impl Book {
    /// The built-in one, or for changed rules one that takes a moment to find.
    pub(super) fn for_rules(rules: &Arc<Rules>) -> Self {
        let entries = built_in(rules);
        Self(match are_as_built_in(rules) {
            true => entries.collect(),
            false => improvised::entries(rules, entries.map(|entry| entry.force)),
        })
    }

    /// `None` if `gold` is so far from the computer's that the same hero would not suit it.
    pub(super) fn draw(
        &self,
        rules: &Rules,
        gold: u64,
        skill: Skill,
        random: &mut Random,
    ) -> Option<Force> {
        let purse = u64::from(rules.computer_gold);
        let weight = |odds: Odds| if skill == Skill::Hard { odds.hard } else { odds.others };
        let entry =
            random.pick_weighted(self.0.iter().map(|entry| (entry, weight(entry.weights))))?;
        fitted(entry.force.clone(), rules, gold)
            .filter(|_| (purse * 2 / 3..=purse * 2).contains(&gold))
    }
}

/// Without those whose units or spells these rules lack.
fn built_in(rules: &Rules) -> impl Iterator<Item = Entry> {
    BUILT_IN.lines().filter_map(|line| Entry::parse(line, rules).ok())
}

fn are_as_built_in(rules: &Rules) -> bool {
    let essence = |rules: &Rules| {
        let mut keys = json!(rules);
        IMMATERIAL.iter().for_each(|&key| keys[key] = Value::Null);
        keys
    };
    essence(rules) == essence(&Rules::standard())
}
