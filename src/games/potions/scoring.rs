//! What a game of PotionMixer gives to the evening's score.

use super::controls::INFO;
use super::plan::Member;
use super::rules::{Kind, MOST_STARS, World};
use crate::gfx::sprites::AWARD_POTION;
use crate::stage::{Deed, Placing, Players, Report, Scoring, Turns};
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

/// Scores for one are compared within a mode and difficulty. A team plays against the stars, so
/// all three are a first place for each of its members.
pub(super) fn report(world: &World, crew: &[Member]) -> Report {
    let Kind::Solo(mode) = world.variant.kind else { return report_on(world, crew) };
    let difficulty = &world.rules.difficulties[world.variant.difficulty];
    let terms = format!("{}/{}", world.rules.modes[mode].id, difficulty.id);
    Report { terms: Some(terms), ..report_on(world, crew) }
}

fn report_on(world: &World, crew: &[Member]) -> Report {
    let mut report = Report { scoring: &SCORING, placings: vec![], rivals: vec![], terms: None };
    for (player, member) in crew.iter().enumerate() {
        let (lab, alchemist) = world.seat(player);
        let score = world.stars().map_or(lab.score, |stars| stars as u32);
        let mut deeds = vec![("potions", alchemist.potions)];
        deeds.extend(matches!(world.variant.kind, Kind::Solo(_)).then_some(("best_score", score)));
        match member.bot {
            Some(_) => report.rivals.push(score),
            None => report.placings.push(Placing { who: member.who, score, deeds }),
        }
    }
    if world.variant.kind == Kind::Coop {
        report.rivals = (0..=MOST_STARS as u32).collect();
    }
    report
}
