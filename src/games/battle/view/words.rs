//! Names and explanations. They are made from the rules in use, so changed rules explain themselves.

use crate::games::battle::rules::{
    Ability, Attribute, Battle, Blow, BlowKind, Change, Effect, Event, Feature, Refusal, Rules,
    Side, Spell, Target, Unit,
};
use crate::games::battle::scoring::Commanders;
use crate::ui::{Msg, Text};

/// A side goes by its commander's name, or else by its colour.
pub(crate) fn side_title(side: Side, commanders: Commanders) -> Text {
    commanders.of(side).and_then(|who| who.name).map_or(side_name(side).into(), Text::from)
}

fn side_name(side: Side) -> Msg {
    [Msg::SIDE_BLUE, Msg::SIDE_RED][side as usize]
}

pub(crate) fn attribute_name(attribute: Attribute) -> Msg {
    [Msg::ATTACK, Msg::DEFENCE, Msg::POWER, Msg::KNOWLEDGE, Msg::MORALE, Msg::LUCK]
        [attribute as usize]
}

pub(crate) fn attribute_text(attribute: Attribute, rules: &Rules) -> Text {
    match attribute {
        Attribute::Attack => {
            Msg::ATTACK_TEXT.with("count", rules.attack_percent).with("damage", rules.strike_damage)
        }
        Attribute::Defence => Msg::DEFENCE_TEXT.with("count", rules.defence_percent),
        Attribute::Power => Msg::POWER_TEXT.into(),
        Attribute::Knowledge => Msg::KNOWLEDGE_TEXT.with("count", rules.knowledge_mana),
        Attribute::Morale => Msg::MORALE_TEXT.with("count", rules.morale_initiative),
        Attribute::Luck => Msg::LUCK_TEXT.with("count", rules.luck_percent),
    }
}

/// For a hero of this power, or else for any.
pub(crate) fn spell_text(spell: &Spell, power: Option<u32>) -> Text {
    let whom = match spell.target {
        Target::Enemy => Msg::TARGET_ENEMY.into(),
        Target::Own => Msg::TARGET_OWN.into(),
        Target::Area => Msg::TARGET_AREA.with("size", 2 * spell.radius + 1),
        Target::Everyone => Msg::TARGET_EVERYONE.into(),
        Target::Enemies => Msg::TARGET_ENEMIES.into(),
        Target::Allies => Msg::TARGET_ALLIES.into(),
    };
    let scaled = Msg::TIMES_POWER.with("count", spell.per_power);
    let amount = match power {
        Some(power) => Text::Grouped(spell.strength(power)),
        None if spell.amount == 0 => scaled,
        None => Msg::SUM.with("first", spell.amount).with("second", scaled),
    };
    let what = match spell.effect {
        Effect::Damage => Msg::SPELL_DAMAGE,
        Effect::Heal => Msg::SPELL_HEAL,
        Effect::Teleport => Msg::SPELL_TELEPORT,
        Effect::Shield => Msg::SPELL_SHIELD,
        Effect::Freeze => Msg::SPELL_FREEZE,
    };
    what.with("amount", amount).with("whom", whom).with("rounds", spell.rounds)
}

/// Its name, and what it does.
fn ability_words(ability: Ability) -> (Msg, Msg) {
    match ability {
        Ability::Shoots => (Msg::SHOOTS, Msg::SHOOTS_TEXT),
        Ability::AlwaysRetaliates => (Msg::ALWAYS_RETALIATES, Msg::ALWAYS_RETALIATES_TEXT),
        Ability::HighestDamage => (Msg::HIGHEST_DAMAGE, Msg::HIGHEST_DAMAGE_TEXT),
        Ability::FireBreath => (Msg::FIRE_BREATH, Msg::FIRE_BREATH_TEXT),
        Ability::Elusive => (Msg::ELUSIVE, Msg::ELUSIVE_TEXT),
        Ability::StrikesFirst => (Msg::STRIKES_FIRST, Msg::STRIKES_FIRST_TEXT),
        Ability::Regenerates => (Msg::REGENERATES, Msg::REGENERATES_TEXT),
        Ability::Bony => (Msg::BONY, Msg::BONY_TEXT),
        Ability::PiercesCover => (Msg::PIERCES_COVER, Msg::PIERCES_COVER_TEXT),
        Ability::Structure => (Msg::STRUCTURE, Msg::STRUCTURE_TEXT),
    }
}

pub(super) fn ability_names(unit: &Unit) -> Text {
    Text::List(unit.abilities.iter().map(|&ability| ability_words(ability).0.into()).collect())
}

pub(crate) fn ability_text(unit: &Unit) -> Text {
    let each = unit.abilities.iter().map(|&ability| Text::from(ability_words(ability).1));
    each.reduce(|first, second| Msg::SENTENCES.with("first", first).with("second", second))
        .unwrap_or(Msg::NO_ABILITY.into())
}

pub(crate) fn refusal_text(refusal: Refusal) -> Msg {
    match refusal {
        // The screen offers no way to the other three.
        Refusal::Taken | Refusal::Over | Refusal::NoTile | Refusal::NotOwned => Msg::REFUSED_TAKEN,
        Refusal::Blocked => Msg::REFUSED_BLOCKED,
        Refusal::TooFar => Msg::REFUSED_TOO_FAR,
        Refusal::NoEnemy => Msg::REFUSED_NO_ENEMY,
        Refusal::NotAdjacent => Msg::REFUSED_NOT_ADJACENT,
        Refusal::Pinned => Msg::REFUSED_PINNED,
        Refusal::HeroHasActed => Msg::REFUSED_HERO_HAS_ACTED,
        Refusal::NoMana => Msg::REFUSED_NO_MANA,
        Refusal::NoOwnStack => Msg::REFUSED_NO_OWN_STACK,
    }
}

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
