//! Which pictures belong to what.

use crate::base::Tick;
use crate::games::battle::bout::Rider;
use crate::games::battle::campaign::Relic;
use crate::games::battle::rules::{Attribute, Effect, Look, Rules, Side, Spell, Target, Ware};
use crate::gfx::sprites as art;
use crate::gfx::{Color, Picture, Sprite, Tint};

/// The animations of one unit, which faces right.
#[derive(Clone, Copy)]
pub(crate) struct Cast {
    pub(crate) idle: Sprite,
    pub(crate) walk: Sprite,
    pub(crate) attack: Sprite,
    pub(crate) hurt: Sprite,
    pub(crate) death: Sprite,
    pub(crate) face: Sprite,
}

pub(crate) fn cast_of(look: Look) -> Cast {
    macro_rules! cast {
        ($unit:ident) => {
            cast!($unit, WALK, ATTACK)
        };
        ($unit:ident, $walk:ident, $attack:ident) => {{
            use art::$unit::*;
            Cast { idle: IDLE, walk: $walk, attack: $attack, hurt: HURT, death: DEATH, face: FACE }
        }};
    }
    match look {
        Look::Peasant => cast!(unit_peasant),
        Look::Archer => cast!(unit_archer),
        Look::Griffin => cast!(unit_griffin),
        Look::Demon => cast!(unit_demon),
        Look::Dragon => cast!(unit_dragon),
        Look::Pikeman => cast!(unit_pikeman),
        Look::Mage => cast!(unit_mage),
        Look::Skeleton => cast!(unit_skeleton),
        Look::Wolf => cast!(unit_wolf),
        Look::Troll => cast!(unit_troll),
        Look::Gate => cast!(unit_gate, IDLE, IDLE),
        Look::Wagon => cast!(unit_wagon, IDLE, IDLE),
        Look::Totem => cast!(unit_totem, IDLE, IDLE),
    }
}

/// The animations of one hero on horseback, who faces right.
#[derive(Clone, Copy)]
pub(crate) struct Mount {
    pub(crate) idle: Sprite,
    pub(crate) ride: Sprite,
    pub(crate) cast: Sprite,
    pub(crate) cheer: Sprite,
    pub(crate) flinch: Sprite,
    pub(crate) defeat: Sprite,
    pub(crate) face: Sprite,
    pub(crate) portrait: Sprite,
}

pub(crate) fn mount_of(rider: Rider) -> Mount {
    macro_rules! mount {
        ($hero:ident) => {{
            use art::$hero::*;
            Mount {
                idle: IDLE,
                ride: RIDE,
                cast: CAST,
                cheer: CHEER,
                flinch: FLINCH,
                defeat: DEFEAT,
                face: FACE,
                portrait: PORTRAIT,
            }
        }};
    }
    match rider {
        Rider::Paladin => mount!(hero_paladin),
        Rider::Warlock => mount!(hero_warlock),
        Rider::Brigand => mount!(hero_brigand),
        Rider::Witch => mount!(hero_witch),
        Rider::Queen => mount!(hero_queen),
    }
}

/// Plays once, and stays on its last frame.
pub(crate) fn to_the_end(sprite: Sprite, age: Tick) -> Picture {
    sprite.once(age).unwrap_or(sprite.frame(sprite.frames - 1))
}

/// In the side's colour, and facing the other side.
pub(crate) fn dressed(picture: impl Into<Picture>, side: Side) -> Picture {
    picture.into().tinted(tint_of(side)).mirrored(side == Side::Right)
}

pub(crate) fn relic_picture(relic: Relic) -> Sprite {
    use art::artefact::*;
    [SWORD, SHIELD, HORN, CLOVER, ORB, TOME, PURSE, CHALICE, WAND, BANNER][relic as usize]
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
    Frost,
    Plague,
}

impl Magic {
    pub(super) fn of(spell: Option<&Spell>) -> Self {
        match spell.map(|spell| (spell.effect, spell.target)) {
            None => Self::Strike,
            Some((Effect::Damage, Target::Enemy | Target::Own)) => Self::Lightning,
            Some((Effect::Damage, Target::Area)) => Self::Fireball,
            Some((Effect::Damage, Target::Enemies | Target::Allies)) => Self::Plague,
            Some((Effect::Damage, Target::Everyone)) => Self::Armageddon,
            Some((Effect::Heal, _)) => Self::Resurrection,
            Some((Effect::Teleport, _)) => Self::Teleport,
            Some((Effect::Shield, _)) => Self::Shield,
            Some((Effect::Freeze, _)) => Self::Frost,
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
        Magic::Frost => art::SPELL_FROST,
        Magic::Plague => art::SPELL_PLAGUE,
    }
}

pub(crate) fn ware_picture(ware: Ware, rules: &Rules, side: Side) -> Picture {
    match ware {
        Ware::Point(attribute) => attribute_icon(attribute).into(),
        Ware::Spell(spell) => spell_icon(Some(&rules.spells[spell])).into(),
        Ware::Unit(unit) => cast_of(rules.units[unit].look).face.frame(0).tinted(tint_of(side)),
    }
}
