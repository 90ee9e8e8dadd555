//! What each kind of round is called, and how it is explained.

use crate::games::quiz::rules::Rules;
use crate::games::quiz::rules::party::Kind;
use crate::gfx::Sprite;
use crate::gfx::sprites::tv;
use crate::stage::{Help, Topic};
use crate::ui::{Msg, Text};

/// Its emblem, its name and its rule.
pub(super) fn about(kind: Kind, points: u32) -> (Sprite, Msg, Text) {
    let (emblem, name, rule) = match kind {
        Kind::Quick => (tv::QUICK, Msg::ROUND_QUICK, Msg::ROUND_QUICK_RULE),
        Kind::Order => (tv::ORDER, Msg::ROUND_ORDER, Msg::ROUND_ORDER_RULE),
        Kind::Steal => (tv::STEAL, Msg::ROUND_STEAL, Msg::ROUND_STEAL_RULE),
        Kind::Wager => (tv::WAGER, Msg::ROUND_WAGER, Msg::ROUND_WAGER_RULE),
        Kind::SuddenDeath => (tv::SUDDEN, Msg::ROUND_SUDDEN, Msg::ROUND_SUDDEN_RULE),
    };
    (emblem, name, rule.with("points", Text::Grouped(points.into())))
}

pub(crate) fn help(rules: &Rules) -> Help {
    let rounds = rules.party.iter().map(|round| {
        let (emblem, name, rule) = about(round.kind, round.points);
        Topic::new(emblem, name, rule)
    });
    let answering = Topic::new(tv::PARTY, Msg::HINT_ANSWER, Msg::PARTY_CONTROLS);
    Help::new("quiz/help", [(Msg::QUIZ_PARTY, [answering].into_iter().chain(rounds).collect())])
}
