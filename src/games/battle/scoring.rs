//! What a battle gives to the evening's score, and what its sides are called.

use serde::{Deserialize, Serialize};

use super::bout::Bout;
use super::controls::INFO;
use super::rules::{Event, Outcome, Side};
use crate::gfx::sprites::AWARD_SWORD;
use crate::stage::{Deed, Identity, Placing, Players, Report, Scoring, Shared};
use crate::ui::Msg;

pub(super) static SCORING: Scoring = Scoring {
    game: &INFO,
    players: Players::Two,
    deeds: &[
        Deed::total("slain", Msg::DEED_SLAIN).awarded(Msg::AWARD_SLAIN, AWARD_SWORD),
        Deed::total("spells", Msg::DEED_SPELLS),
        Deed::record("campaign", Msg::DEED_CAMPAIGN),
    ],
};

/// The person who commands each side. The computer's has none.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Commanders([Option<Identity>; 2]);

impl Commanders {
    /// Those whose turn it is.
    pub(super) fn next(is_against_computer: bool, shared: &Shared) -> Self {
        let [first, second] = shared.whose_turn(&SCORING);
        Self([Some(first), (!is_against_computer).then_some(second)])
    }

    pub(super) fn new(people: [Option<Identity>; 2]) -> Self {
        Self(people)
    }

    pub(super) fn alone(who: Identity) -> Self {
        Self([Some(who), None])
    }

    pub(super) fn of(self, side: Side) -> Option<Identity> {
        self.0[side as usize]
    }

    pub(super) fn keep_the_turn(self, shared: &mut Shared) {
        shared.give_turn(&SCORING, &self.0.into_iter().flatten().collect::<Vec<_>>());
    }

    /// With how far the campaign has got.
    pub(super) fn campaign_report(self, bout: &Bout, battles_won: usize) -> Report {
        let mut report = self.report(bout);
        report.placings.iter_mut().for_each(|one| one.deeds.push(("campaign", battles_won as u32)));
        report
    }

    pub(super) fn report(self, bout: &Bout) -> Report {
        let score = |side| u32::from(bout.battle.outcome == Some(Outcome::Won(side)));
        let placing = |side| {
            Some(Placing { who: self.of(side)?, score: score(side), deeds: deeds(bout, side) })
        };
        let computers = Side::BOTH.into_iter().filter(|&side| self.of(side).is_none());
        Report {
            scoring: &SCORING,
            placings: Side::BOTH.into_iter().filter_map(placing).collect(),
            rivals: computers.map(score).collect(),
            terms: None,
        }
    }
}

fn deeds(bout: &Bout, side: Side) -> Vec<(&'static str, u32)> {
    let enemies = bout.battle.stacks.iter().filter(|stack| stack.side != side && stack.fights);
    let slain: u64 = enemies.map(|stack| stack.lost()).sum();
    let is_a_spell = |event: &&Event| matches!(event, Event::HeroActed { side: by, spell: Some(_), .. } if *by == side);
    let spells = bout.history.iter().filter(is_a_spell).count();
    vec![("slain", slain.try_into().unwrap_or(u32::MAX)), ("spells", spells as u32)]
}
