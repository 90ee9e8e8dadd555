//! What the log says of each event, and the sum behind each number.

use super::words::{attribute_name, side_name};
use crate::games::battle::rules::{
    Attribute, Battle, Blow, BlowKind, Change, Effect, Event, Feature, Side, Spell,
};
use crate::ui::{Msg, Text};

pub(crate) struct LogEntry {
    /// Whose doing it is; `None` for a heading.
    pub(crate) side: Option<Side>,
    pub(crate) text: Text,
    /// How its number came about.
    pub(crate) sum: Option<Text>,
}

pub(crate) fn log_entry(battle: &Battle, event: Event) -> Option<LogEntry> {
    let entry = |side, text, sum| Some(LogEntry { side: Some(side), text, sum });
    let about = |stack: usize, message: Msg| message.with("name", battle.unit(stack).name());
    let side_of = |stack: usize| battle.stacks[stack].side;
    let changed = |message: Msg, Change { stack, amount, units, .. }| {
        about(stack, message)
            .with("amount", Text::Grouped(amount))
            .with("units", Text::Grouped(units))
    };
    match event {
        Event::Moved { stack, to, wades } => {
            let message = match (wades, battle.terrain.at(to) == Some(Feature::Cover)) {
                (false, false) => Msg::LOG_MOVED,
                (true, false) => Msg::LOG_WADED,
                (false, true) => Msg::LOG_TOOK_COVER,
                (true, true) => Msg::LOG_WADED_INTO_COVER,
            };
            entry(side_of(stack), about(stack, message), None)
        }
        Event::LostTurn { stack } => entry(side_of(stack), about(stack, Msg::LOG_LOST_TURN), None),
        Event::Arrived { stack, .. } => entry(side_of(stack), about(stack, Msg::LOG_ARRIVED), None),
        Event::Surrendered(side) => {
            entry(side, Msg::LOG_SURRENDERED.with("side", side_name(side)), None)
        }
        Event::Waited { stack } => entry(side_of(stack), about(stack, Msg::LOG_WAITED), None),
        Event::Hit { by, blow, change } => {
            let verb = [Msg::LOG_MELEE, Msg::LOG_SHOT, Msg::LOG_RETALIATION, Msg::LOG_BREATH]
                [blow.kind as usize];
            let text = about(by, verb).with("result", changed(Msg::LOG_HURT, change));
            entry(side_of(by), text, Some(blow_sum(blow, change)))
        }
        Event::HeroActed { side, spell, .. } => {
            Some(hero_entry(battle, side, spell.map(|spell| &battle.rules.spells[spell])))
        }
        Event::Hurt(change) => {
            entry(side_of(change.stack), changed(Msg::LOG_HURT, change), shield_step(change))
        }
        Event::Healed(change) | Event::Regenerated(change) => {
            entry(side_of(change.stack), changed(Msg::LOG_HEALED, change), None)
        }
        Event::Round(round) => {
            Some(LogEntry { side: None, text: Msg::BATTLE_ROUND.with("number", round), sum: None })
        }
        Event::Teleported { stack, .. }
        | Event::Shielded { stack, .. }
        | Event::Frozen { stack, .. } => {
            entry(side_of(stack), about(stack, Msg::LOG_ENCHANTED), None)
        }
        Event::Over(_) => None,
    }
}

fn hero_entry(battle: &Battle, side: Side, spell: Option<&Spell>) -> LogEntry {
    let product = |attribute, factor: u32| {
        let named = Msg::SUM_ATTRIBUTE.with("name", attribute_name(attribute));
        named.with("points", battle.attribute(side, attribute)).with("factor", factor)
    };
    let equals =
        |sum: Text, result: u64| Msg::EQUALS.with("sum", sum).with("result", Text::Grouped(result));
    let (deed, sum) = match spell {
        None => (
            Msg::STRIKE.into(),
            Some(equals(
                product(Attribute::Attack, battle.rules.strike_damage),
                battle.strike_damage(side),
            )),
        ),
        Some(spell) => {
            let scaled = product(Attribute::Power, spell.per_power);
            let sum = if spell.amount == 0 {
                scaled
            } else {
                Msg::SUM.with("first", spell.amount).with("second", scaled)
            };
            let strength = spell.strength(battle.attribute(side, Attribute::Power));
            (
                Text::from(spell.name()),
                (!matches!(spell.effect, Effect::Teleport | Effect::Freeze))
                    .then(|| equals(sum, strength)),
            )
        }
    };
    LogEntry {
        side: Some(side),
        text: Msg::LOG_HERO.with("side", side_name(side)).with("deed", deed),
        sum,
    }
}

fn blow_sum(blow: Blow, change: Change) -> Text {
    let product = Msg::SUM_BLOW
        .with("count", Text::Grouped(blow.count))
        .with("roll", blow.roll)
        .with("attack", blow.attack_percent)
        .with("defence", blow.defence_percent)
        .with("result", Text::Grouped(blow.product));
    let steps = [
        Some(product),
        blow.critical.then(|| Msg::SUM_CRITICAL.into()),
        (blow.kind == BlowKind::Retaliation).then(|| Msg::SUM_RETALIATION.into()),
        (blow.cover_percent > 0).then(|| Msg::SUM_COVER.with("count", blow.cover_percent)),
        shield_step(change),
    ];
    Text::List(steps.into_iter().flatten().collect())
}

fn shield_step(change: Change) -> Option<Text> {
    (change.shield_percent > 0).then(|| Msg::SUM_SHIELD.with("count", change.shield_percent))
}
