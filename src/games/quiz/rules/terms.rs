//! What one player's game asks and pays: the classic's, or the show's.

use serde::{Deserialize, Serialize};

use super::{Options, Rules};
use crate::lang::Language;

const CLASSIC_QUESTIONS: u32 = 15;
const CLASSIC_STEP: u32 = 10_000;
const CLASSIC_SAFE_EVERY: u32 = 5;
pub(crate) const FORINTS: &str = "{} Ft";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lifeline {
    Halve,
    Vote,
    Phone,
}

/// One question of the ladder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(super) difficulty: u32,
    pub(crate) prize: u32,
    pub(crate) is_safe: bool,
    pub(super) audience_percent: u32,
    pub(super) friend_percent: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Terms {
    /// The classic's settings. The show has none.
    pub(crate) options: Option<Options>,
    pub(crate) ladder: Vec<Step>,
    pub(crate) lifelines: Vec<Lifeline>,
    pub(crate) currency: String,
    pub(super) ordering_first: bool,
}

impl Terms {
    pub(crate) fn classic(options: Options) -> Self {
        let step = |number: u32| Step {
            difficulty: options.difficulty,
            prize: number * CLASSIC_STEP,
            is_safe: number.is_multiple_of(CLASSIC_SAFE_EVERY),
            audience_percent: options.audience_percent,
            friend_percent: 0,
        };
        Self {
            options: Some(options),
            ladder: (1..=CLASSIC_QUESTIONS).map(step).collect(),
            lifelines: vec![Lifeline::Halve, Lifeline::Vote],
            currency: FORINTS.to_owned(),
            ordering_first: true,
        }
    }

    pub(crate) fn show(rules: &Rules, language: Language) -> Self {
        let rungs = rules.ladder.len();
        let steps = rules.ladder.iter().enumerate().map(|(place, rung)| Step {
            difficulty: rung.difficulty,
            prize: rung.prize.in_language(language),
            is_safe: rung.safe || place + 1 == rungs,
            audience_percent: rules.audience.at(place, rungs),
            friend_percent: rules.friend.at(place, rungs),
        });
        Self {
            options: None,
            ladder: steps.collect(),
            lifelines: rules.lifelines.clone(),
            currency: rules.currency.in_language(language.code()).to_owned(),
            ordering_first: rules.ordering_first,
        }
    }

    pub(crate) fn is_show(&self) -> bool {
        self.options.is_none()
    }

    pub(crate) fn questions(&self) -> u32 {
        self.ladder.len() as u32
    }

    /// Rungs count from 1, and 0 is the floor.
    pub(crate) fn step(&self, rung: u32) -> Option<Step> {
        self.ladder.get(rung.checked_sub(1)? as usize).copied()
    }

    pub(crate) fn prize_at(&self, rung: u32) -> u32 {
        self.step(rung).map_or(0, |step| step.prize)
    }

    pub(crate) fn is_safe(&self, rung: u32) -> bool {
        self.step(rung).is_some_and(|step| step.is_safe)
    }
}
