//! What a game of the quiz gives to the evening's score.

use super::INFO;
use super::rules::HotSeat;
use super::rules::party::Party;
use crate::gfx::sprites::AWARD_BRAIN;
use crate::stage::{Deed, Identity, Placing, Players, Report, Scoring, Turns};
use crate::ui::Msg;

pub(super) static SCORING: Scoring = Scoring {
    game: &INFO,
    players: Players::One,
    deeds: &[
        Deed::total("right_answers", Msg::DEED_ANSWERS).awarded(Msg::AWARD_ANSWERS, AWARD_BRAIN),
        Deed::record("best_prize", Msg::DEED_BEST_PRIZE),
    ],
};

pub(super) static TURNS: Turns = Turns { scoring: &SCORING, is_for_two: false };

/// The classic's prizes are compared within one difficulty. The show's are in many currencies, so
/// it is the rung that counts.
pub(super) fn report(seat: &HotSeat, who: Identity) -> Report {
    let mut deeds = vec![("right_answers", seat.right_answers)];
    let (score, terms) = match seat.terms.options {
        Some(options) => {
            deeds.push(("best_prize", seat.prize()));
            (seat.prize(), options.difficulty.to_string())
        }
        None => (seat.paid_rung(), "show".to_owned()),
    };
    let placings = vec![Placing { who, score, deeds }];
    Report { scoring: &SCORING, placings, rivals: Vec::new(), terms: Some(terms) }
}

/// `people` has `None` for each bot.
pub(super) fn party_report(
    party: &Party,
    people: impl Iterator<Item = Option<Identity>>,
) -> Report {
    let mut report =
        Report { scoring: &SCORING, placings: Vec::new(), rivals: Vec::new(), terms: None };
    for (contestant, person) in party.contestants.iter().zip(people) {
        let (score, deeds) = (contestant.score, vec![("right_answers", contestant.right_answers)]);
        match person {
            Some(who) => report.placings.push(Placing { who, score, deeds }),
            None => report.rivals.push(score),
        }
    }
    report
}
