//! What a game of PotionMixer gives to the evening's score.

use super::controls::INFO;
use super::rules::World;
use crate::gfx::sprites::AWARD_POTION;
use crate::stage::{Deed, Identity, Placing, Players, Report, Scoring, Turns};
use crate::ui::Msg;

pub(super) static SCORING: Scoring = Scoring {
    game: &INFO,
    players: Players::One,
    deeds: &[
        Deed::total("potions", Msg::POTIONS_BREWED).awarded(Msg::AWARD_POTIONS, AWARD_POTION),
        Deed::record("best_score", Msg::DEED_BEST_SCORE),
    ],
};

pub(super) static TURNS: Turns = Turns { scoring: &SCORING, is_for_two: false };

/// Scores are compared within one mode and difficulty.
pub(super) fn report(world: &World, who: Identity) -> Report {
    let deeds = vec![("potions", world.potions), ("best_score", world.score)];
    Report {
        scoring: &SCORING,
        placings: vec![Placing { who, score: world.score, deeds }],
        rivals: Vec::new(),
        terms: Some(format!("{}/{}", world.mode().id, world.difficulty().id)),
    }
}
