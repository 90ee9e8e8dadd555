//! What a match of ducks gives to the evening's score.

use super::contest::Contest;
use super::controls::INFO;
use super::lineup::Member;
use super::rules::{Player, Tally};
use crate::gfx::sprites::*;
use crate::stage::{Deed, Identity, Placing, Players, Report, Scoring};
use crate::ui::Msg;

pub(super) static SCORING: Scoring = Scoring {
    game: &INFO,
    players: Players::All,
    deeds: &[
        Deed::total("kills", Msg::KILLS).awarded(Msg::AWARD_KILLS, AWARD_SKULL),
        Deed::total("own_goals", Msg::OWN_GOALS).awarded(Msg::AWARD_OWN_GOALS, AWARD_OWN_GOAL),
        Deed::total("goals", Msg::DEED_GOALS).awarded(Msg::AWARD_GOALS, AWARD_FOOTBALL),
        Deed::total("tiles_painted", Msg::DEED_PAINT).awarded(Msg::AWARD_PAINT, AWARD_BRUSH),
        Deed::total("eggs_taken", Msg::DEED_EGGS).awarded(Msg::AWARD_EGGS, AWARD_EGG),
        Deed::total("cart_kills", Msg::DEED_CART).awarded(Msg::AWARD_CART, AWARD_CART),
        Deed::total("throws", Msg::DEED_THROWS).awarded(Msg::AWARD_THROWS, AWARD_GLOVE),
        Deed::total("boxes", Msg::BOXES).awarded(Msg::AWARD_BOXES, AWARD_BOXES),
        Deed::total("pickups", Msg::DEED_PICKUPS).awarded(Msg::AWARD_PICKUPS, AWARD_BAG),
        Deed::total("deaths", Msg::DEED_DEATHS).awarded(Msg::AWARD_DEATHS, AWARD_ANGEL),
        Deed::total("rounds_won", Msg::DEED_ROUNDS),
    ],
};

fn deeds_of(player: Player, tally: &Tally, rounds_won: u32) -> Vec<(&'static str, u32)> {
    let deeds = tally.deeds(player);
    vec![
        ("kills", deeds.kills),
        ("own_goals", deeds.own_goals),
        ("goals", deeds.goals),
        ("tiles_painted", deeds.tiles_painted),
        ("eggs_taken", deeds.eggs_taken),
        ("cart_kills", deeds.cart_kills),
        ("throws", deeds.throws),
        ("boxes", deeds.boxes),
        ("pickups", deeds.pickups),
        ("deaths", deeds.deaths),
        ("rounds_won", rounds_won),
    ]
}

/// Ducks are placed by their team's rank. `person_of` says who, if anyone at this
/// machine, has played a duck.
pub(super) fn report(contest: &Contest, person_of: impl Fn(&Member) -> Option<Identity>) -> Report {
    let (lineup, tally) = (&contest.plan().lineup, &contest.tally);
    let (mut placings, mut rivals) = (Vec::new(), Vec::new());
    for member in &lineup.0 {
        let team = lineup.team_of(member);
        let score = tally.rank(team);
        match person_of(member) {
            Some(who) => placings.push(Placing {
                who,
                score,
                deeds: deeds_of(member.player, tally, tally.wins(team)),
            }),
            None => rivals.push(score),
        }
    }
    Report { scoring: &SCORING, placings, rivals, terms: None }
}
