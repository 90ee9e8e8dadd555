//! What a game of the quiz gives to the evening's score.

use super::INFO;
use super::rules::Show;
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

/// Prizes are compared within one difficulty.
pub(super) fn report(show: &Show, who: Identity) -> Report {
    let deeds = vec![("right_answers", show.right_answers), ("best_prize", show.prize())];
    Report {
        scoring: &SCORING,
        placings: vec![Placing { who, score: show.prize(), deeds }],
        rivals: Vec::new(),
        terms: Some(show.options.difficulty.to_string()),
    }
}
