//! Names and explanations. They are made from the rules in use, so changed rules explain themselves.

use crate::base::Tile;
use crate::games::battle::INFO;
use crate::games::battle::campaign::{Artefact, Gift};
use crate::games::battle::rules::{
    Ability, Attribute, Battle, Difficulty, Effect, Feature, Refusal, Rules, Side, Spell, Target,
    Unit, Ware,
};
use crate::games::battle::scoring::Commanders;
use crate::stage::{Identity, Shared};
use crate::ui::{Msg, Text};

/// A side goes by its commander's name, or else by its colour.
pub(crate) fn side_title(side: Side, commanders: Commanders) -> Text {
    commanders.of(side).and_then(|who| who.name).map_or(side_name(side).into(), Text::from)
}

/// A guest has none.
pub(crate) fn record_text(who: Identity, shared: &Shared) -> Option<Text> {
    let (won, played) = shared.record_of(&INFO, who)?;
    Some(Msg::BATTLE_RECORD.with("won", won).with("all", played))
}

pub(super) fn side_name(side: Side) -> Msg {
    [Msg::SIDE_BLUE, Msg::SIDE_RED][side as usize]
}

pub(crate) fn difficulty_name(difficulty: Difficulty) -> Msg {
    [Msg::GOLD_EASY, Msg::GOLD_MEDIUM, Msg::GOLD_HARD][difficulty as usize]
}

pub(crate) fn attribute_name(attribute: Attribute) -> Msg {
    [Msg::ATTACK, Msg::DEFENCE, Msg::POWER, Msg::KNOWLEDGE, Msg::MORALE, Msg::LUCK]
        [attribute as usize]
}

pub(crate) fn ware_name(ware: Ware, rules: &Rules) -> Text {
    match ware {
        Ware::Point(attribute) => attribute_name(attribute).into(),
        Ware::Spell(spell) => rules.spells[spell].name().into(),
        Ware::Unit(unit) => rules.units[unit].name().into(),
    }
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
        Ability::Stormproof => (Msg::STORMPROOF, Msg::STORMPROOF_TEXT),
        Ability::Structure => (Msg::STRUCTURE, Msg::STRUCTURE_TEXT),
    }
}

pub(super) fn ability_names(unit: &Unit) -> Text {
    Text::List(unit.abilities.iter().map(|&ability| ability_words(ability).0.into()).collect())
}

pub(crate) fn ability_text(unit: &Unit) -> Text {
    let each = unit.abilities.iter().map(|&ability| Text::from(ability_words(ability).1));
    sentences(each).unwrap_or(Msg::NO_ABILITY.into())
}

pub(crate) fn sentences(each: impl IntoIterator<Item = Text>) -> Option<Text> {
    each.into_iter()
        .reduce(|first, second| Msg::SENTENCES.with("first", first).with("second", second))
}

pub(crate) fn refusal_text(refusal: Refusal) -> Msg {
    match refusal {
        // The screen offers no way to the other three.
        Refusal::Taken | Refusal::Over | Refusal::NoTile | Refusal::NotOwned => Msg::REFUSED_TAKEN,
        Refusal::Blocked => Msg::OBSTACLE_TEXT,
        Refusal::TooFar => Msg::REFUSED_TOO_FAR,
        Refusal::NoEnemy => Msg::REFUSED_NO_ENEMY,
        Refusal::NotAdjacent => Msg::REFUSED_NOT_ADJACENT,
        Refusal::Pinned => Msg::REFUSED_PINNED,
        Refusal::HeroHasActed => Msg::REFUSED_HERO_HAS_ACTED,
        Refusal::NoMana => Msg::REFUSED_NO_MANA,
        Refusal::NoOwnStack => Msg::REFUSED_NO_OWN_STACK,
    }
}

/// Who is about to arrive on this tile, or else what its terrain does.
pub(crate) fn ground_text(battle: &Battle, tile: Tile) -> Option<Text> {
    let terrain = battle.terrain.at(tile).map(|feature| feature_text(feature, &battle.rules));
    arrival_text(battle, tile).or(terrain)
}

pub(crate) fn arrival_text(battle: &Battle, tile: Tile) -> Option<Text> {
    let mut due = battle.stacks.iter().filter(|stack| stack.arrives == Some(battle.round + 1));
    let stack = due.find(|stack| stack.at == tile)?;
    Some(Msg::ARRIVES_HERE.with("name", battle.rules.units[stack.unit].name()))
}

pub(crate) fn feature_text(feature: Feature, rules: &Rules) -> Text {
    match feature {
        Feature::Rock | Feature::Tree | Feature::Wall => Msg::OBSTACLE_TEXT.into(),
        Feature::Mud => Msg::MUD_TEXT.with("count", rules.mud_steps),
        Feature::Cover => Msg::COVER_TEXT.with("count", rules.cover_percent),
    }
}

/// What the left side must do, where that is not simply to destroy the enemy.
pub(crate) fn goal_text(battle: &Battle) -> Option<Text> {
    let vital = battle.stacks.iter().filter(|stack| stack.is_vital).map(|stack| {
        let goal = if stack.side == Side::Left { Msg::GOAL_PROTECT } else { Msg::GOAL_DESTROY };
        goal.with("name", battle.rules.units[stack.unit].name())
    });
    let limit = battle.limit.map(|limit| {
        let goal = if limit.winner == Side::Left { Msg::GOAL_HOLD } else { Msg::GOAL_HURRY };
        goal.with("round", limit.rounds)
    });
    sentences(vital.chain(limit))
}

pub(crate) fn artefact_text(artefact: &Artefact, rules: &Rules) -> Text {
    let gift = |&gift: &Gift| match gift {
        Gift::Points(attribute, more) => {
            Msg::GIFT_POINTS.with("name", attribute_name(attribute)).with("count", more)
        }
        Gift::Spell(spell) => Msg::GIFT_SPELL
            .with("name", rules.spells[spell].name())
            .with("text", spell_text(&rules.spells[spell], None)),
        Gift::Income(gold) => Msg::GIFT_INCOME.with("count", gold),
        Gift::Mending(percent) => Msg::GIFT_MENDING.with("count", percent),
    };
    let lesson = match artefact.gifts[..] {
        [Gift::Points(attribute, _)] => Some(attribute_text(attribute, rules)),
        _ => None,
    };
    sentences(artefact.gifts.iter().map(gift).chain(lesson)).unwrap_or(Text::verbatim(""))
}

/// Short enough for a badge.
pub(crate) fn in_brief(count: u64) -> Text {
    let scales = [(1_000_000_000_000, "T"), (1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")];
    let (scale, suffix) =
        scales.into_iter().find(|&(scale, _)| count >= scale.max(10_000)).unwrap_or((1, ""));
    Text::Verbatim(format!("{}{suffix}", count / scale))
}
