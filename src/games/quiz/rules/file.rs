//! The rules file: the show's ladder and lifelines, and the party's rounds.

use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::party::Kind;
use super::{Lifeline, difficulty};
use crate::lang::{Language, Msg, Name};
use crate::store::{FileError, Node, RulesFile, ranges};

/// No more fit on the screen.
const MOST_RUNGS: usize = 15;
const MOST_LIFELINES: usize = 4;
const MOST_ROUNDS: usize = 12;
const LONGEST_CURRENCY: usize = 6;
/// Stands for the amount in a currency.
pub(crate) const AMOUNT: &str = "{}";

ranges! {
    percent: 0..=100,
    amount: 1..=99_999_999,
    questions: 1..=20,
    seconds: 3..=99,
    points: 100..=5000,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    version: u32,
    pub(crate) currency: Name,
    pub(super) ladder: Vec<Rung>,
    pub(super) ordering_first: bool,
    pub(super) lifelines: Vec<Lifeline>,
    /// That the right answer leads the vote.
    pub(super) audience: Chance,
    /// That the friend knows the answer.
    pub(super) friend: Chance,
    pub(crate) party: Vec<PartyRound>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rung {
    #[serde(deserialize_with = "difficulty")]
    pub(super) difficulty: u32,
    #[serde(deserialize_with = "one_or_each")]
    pub(super) prize: Prize,
    #[serde(default)]
    pub(super) safe: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Prize {
    #[serde(deserialize_with = "amount")]
    en: u32,
    #[serde(deserialize_with = "amount")]
    hu: u32,
    #[serde(deserialize_with = "amount")]
    hr: u32,
}

impl Prize {
    pub(super) fn in_language(self, language: Language) -> u32 {
        match language {
            Language::En => self.en,
            Language::Hu => self.hu,
            Language::Hr => self.hr,
        }
    }
}

fn one_or_each<'de, D: Deserializer<'de>>(from: D) -> Result<Prize, D::Error> {
    let prize = match Value::deserialize(from)? {
        each @ Value::Object(_) => Prize::deserialize(each),
        one => amount(one).map(|all| Prize { en: all, hu: all, hr: all }),
    };
    prize.map_err(D::Error::custom)
}

/// In percent, at the first question and at the last.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Chance {
    #[serde(deserialize_with = "percent")]
    first: u32,
    #[serde(deserialize_with = "percent")]
    last: u32,
}

impl Chance {
    pub(super) fn at(self, rung: usize, rungs: usize) -> u32 {
        let (climbed, all) = (rung as u32, (rungs as u32 - 1).max(1));
        (self.first * (all - climbed) + self.last * climbed) / all
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartyRound {
    pub(crate) kind: Kind,
    #[serde(deserialize_with = "questions")]
    pub(crate) questions: u32,
    #[serde(deserialize_with = "difficulty")]
    pub(crate) difficulty: u32,
    #[serde(deserialize_with = "seconds")]
    pub(crate) seconds: u32,
    #[serde(deserialize_with = "points")]
    pub(crate) points: u32,
}

impl RulesFile for Rules {
    const VERSION: u32 = 1;
    const BUILT_IN: &str = include_str!("../../../../res/rules/quiz.json");

    fn cache() -> &'static OnceCell<Arc<Self>> {
        static STANDARD: OnceCell<Arc<Rules>> = OnceCell::new();
        &STANDARD
    }

    fn check(&self, file: &Node) -> Result<(), FileError> {
        file.check_count("ladder", self.ladder.len(), 1..=MOST_RUNGS)?;
        file.check_count("lifelines", self.lifelines.len(), 0..=MOST_LIFELINES)?;
        file.check_count("party", self.party.len(), 1..=MOST_ROUNDS)?;
        for language in Language::ALL {
            let currency = self.currency.in_language(language.code());
            if currency.matches(AMOUNT).count() != 1 || currency.chars().count() > LONGEST_CURRENCY
            {
                return Err(file.key("currency").error(Msg::FILE_BAD_CURRENCY));
            }
            let prizes: Vec<_> =
                self.ladder.iter().map(|rung| rung.prize.in_language(language)).collect();
            if let Some(lower) = prizes.windows(2).position(|pair| pair[1] <= pair[0]) {
                let prize = file.key("ladder").entry(lower + 1).key("prize");
                return Err(prize.error(Msg::FILE_PRIZE_FALLS));
            }
        }
        Ok(())
    }
}
