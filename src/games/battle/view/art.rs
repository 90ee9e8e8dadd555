//! Which pictures belong to what.

use crate::games::battle::rules::{Attribute, Effect, Look, Side, Spell, Target};
use crate::gfx::sprites as art;
use crate::gfx::{Color, Sprite, Tint};

/// The animations of one character, which faces right.
#[derive(Clone, Copy)]
pub(crate) struct Cast {
    pub(crate) idle: Sprite,
    pub(crate) walk: Sprite,
    pub(crate) attack: Sprite,
    pub(crate) hit: Sprite,
    pub(crate) death: Sprite,
    pub(crate) face: Sprite,
}

const fn cast([idle, walk, attack, hit, death, face]: [Sprite; 6]) -> Cast {
    Cast { idle, walk, attack, hit, death, face }
}

pub(crate) fn cast_of(look: Look) -> Cast {
    use art::*;
    cast(match look {
        Look::Peasant | Look::Pikeman | Look::Skeleton | Look::Gate | Look::Wagon | Look::Totem => {
            [PEASANT_IDLE, PEASANT_WALK, PEASANT_ATTACK, PEASANT_HIT, PEASANT_DEATH, PEASANT_FACE]
        }
        Look::Archer | Look::Mage => {
            [ARCHER_IDLE, ARCHER_WALK, ARCHER_ATTACK, ARCHER_HIT, ARCHER_DEATH, ARCHER_FACE]
        }
        Look::Griffin => {
            [GRIFFIN_IDLE, GRIFFIN_WALK, GRIFFIN_ATTACK, GRIFFIN_HIT, GRIFFIN_DEATH, GRIFFIN_FACE]
        }
        Look::Demon | Look::Troll | Look::Wolf => {
            [DEMON_IDLE, DEMON_WALK, DEMON_ATTACK, DEMON_HIT, DEMON_DEATH, DEMON_FACE]
        }
        Look::Dragon => {
            [DRAGON_IDLE, DRAGON_WALK, DRAGON_ATTACK, DRAGON_HIT, DRAGON_DEATH, DRAGON_FACE]
        }
    })
}

pub(crate) fn hero_cast(side: Side) -> Cast {
    use art::*;
    cast(match side {
        Side::Left => {
            [PALADIN_IDLE, PALADIN_WALK, PALADIN_ATTACK, PALADIN_HIT, PALADIN_DEATH, PALADIN_FACE]
        }
        Side::Right => {
            [WARLOCK_IDLE, WARLOCK_WALK, WARLOCK_ATTACK, WARLOCK_HIT, WARLOCK_DEATH, WARLOCK_FACE]
        }
    })
}

pub(crate) fn tint_of(side: Side) -> Tint {
    match side {
        Side::Left => Tint([Color::NAVY, Color::COBALT, Color::BLUE, Color::SKY]),
        Side::Right => Tint::RED,
    }
}

pub(crate) fn attribute_icon(attribute: Attribute) -> Sprite {
    use art::*;
    [STAT_ATTACK, STAT_DEFENCE, STAT_POWER, STAT_KNOWLEDGE, STAT_MORALE, STAT_LUCK]
        [attribute as usize]
}

/// A spell's looks follow from what it does, so a new one needs no new picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Magic {
    Strike,
    Lightning,
    Fireball,
    Armageddon,
    Resurrection,
    Teleport,
    Shield,
}

impl Magic {
    pub(super) fn of(spell: Option<&Spell>) -> Self {
        match spell.map(|spell| (spell.effect, spell.target)) {
            None => Self::Strike,
            Some((Effect::Damage, Target::Enemy | Target::Own)) => Self::Lightning,
            Some((Effect::Damage, Target::Area)) => Self::Fireball,
            Some((Effect::Damage, _)) => Self::Armageddon,
            Some((Effect::Heal, _)) => Self::Resurrection,
            Some((Effect::Teleport, _)) => Self::Teleport,
            Some((Effect::Shield | Effect::Freeze, _)) => Self::Shield,
        }
    }
}

/// `None` is the hero's strike.
pub(crate) fn spell_icon(spell: Option<&Spell>) -> Sprite {
    match Magic::of(spell) {
        Magic::Strike => art::ACT_STRIKE,
        Magic::Lightning => art::SPELL_LIGHTNING,
        Magic::Fireball => art::SPELL_FIREBALL,
        Magic::Armageddon => art::SPELL_ARMAGEDDON,
        Magic::Resurrection => art::SPELL_RESURRECT,
        Magic::Teleport => art::SPELL_TELEPORT,
        Magic::Shield => art::SPELL_SHIELD,
    }
}
