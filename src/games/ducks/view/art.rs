//! Which sprites, colours and names go with what.

use crate::base::{Direction, Tick};
use crate::games::ducks::lineup::{Flag, Member};
use crate::games::ducks::rules::{Hazard, Item, MAX_PLAYERS, MonsterKind, Player};
use crate::gfx::sprites::*;
use crate::gfx::{Color, Picture, Sprite, Tint};
use crate::ui::Msg;

pub(super) struct Costume {
    pub(super) feathers: Tint,
    /// A frame for each way of facing: see [`hat_frame`].
    pub(super) hat: Sprite,
    pub(super) big_hat: Sprite,
}

const fn costume(feathers: [Color; 4], hat: Sprite, big_hat: Sprite) -> Costume {
    Costume { feathers: Tint(feathers), hat, big_hat }
}

static COSTUMES: [Costume; MAX_PLAYERS] = [
    costume(Tint::GOLD.0, HAT_1, BIG_HAT_1),
    costume(Tint::BLUE.0, HAT_2, BIG_HAT_2),
    costume([Color::CRIMSON, Color::RED, Color::CORAL, Color::BLUSH], HAT_3, BIG_HAT_3),
    costume([Color::FOREST, Color::GRASS, Color::LEAF, Color::LIME], HAT_4, BIG_HAT_4),
    costume(Tint::WHITE.0, HAT_5, BIG_HAT_5),
    costume(Tint::PINK.0, HAT_6, BIG_HAT_6),
    costume(Tint::PURPLE.0, HAT_7, BIG_HAT_7),
    costume([Color::DEEP, Color::TEAL, Color::MINT, Color::ICE], HAT_8, BIG_HAT_8),
];

pub(super) fn costume_of(player: Player) -> &'static Costume {
    &COSTUMES[player.index()]
}

pub(crate) fn tint_of(player: Player) -> Tint {
    costume_of(player).feathers
}

/// A duck in a team wears the team's colours. Its hat and its ring stay its own.
pub(crate) fn feathers_of(member: &Member) -> Tint {
    member.flag.map_or(tint_of(member.player), |flag| marking(flag as u8))
}

/// For team flags and for pairs of tunnels.
pub(super) fn marking(index: u8) -> Tint {
    COSTUMES[[2, 1, 3, 0][usize::from(index % 4)]].feathers
}

pub(crate) fn flag_picture(flag: Flag) -> Picture {
    ICON_FLAG.frame(flag as u32).tinted(marking(flag as u8))
}

pub(super) fn hat_frame(facing: Direction) -> u32 {
    by_direction([1, 0, 2, 3], facing)
}

/// From four that are in the order of [`Direction::ALL`].
pub(super) fn by_direction<T: Copy>(four: [T; 4], direction: Direction) -> T {
    four[direction as usize]
}

pub(crate) fn monster_sprite(kind: MonsterKind, heading: Direction) -> Sprite {
    let four = match kind {
        MonsterKind::Wanderer => [WANDERER_UP, WANDERER_DOWN, WANDERER_LEFT, WANDERER_RIGHT],
        MonsterKind::Phaser => [PHASER_UP, PHASER_DOWN, PHASER_LEFT, PHASER_RIGHT],
        MonsterKind::Hunter => [HUNTER_UP, HUNTER_DOWN, HUNTER_LEFT, HUNTER_RIGHT],
        MonsterKind::Tracker => [TRACKER_UP, TRACKER_DOWN, TRACKER_LEFT, TRACKER_RIGHT],
    };
    by_direction(four, heading)
}

pub(super) fn monster_death(kind: MonsterKind) -> Sprite {
    match kind {
        MonsterKind::Wanderer => WANDERER_DEATH,
        MonsterKind::Phaser => PHASER_DEATH,
        MonsterKind::Hunter => HUNTER_DEATH,
        MonsterKind::Tracker => TRACKER_DEATH,
    }
}

fn item_look(item: Item) -> (Sprite, Msg) {
    match item {
        Item::ExtraBomb => (ITEM_EXTRA_BOMB, Msg::EXTRA_BOMB),
        Item::ExtraReach => (ITEM_EXTRA_REACH, Msg::EXTRA_REACH),
        Item::Detonator => (ITEM_DETONATOR, Msg::DETONATOR),
        Item::Skates => (ITEM_SKATES, Msg::SKATES),
        Item::Invincible => (ITEM_INVINCIBLE, Msg::INVINCIBLE),
        Item::Ghost => (ITEM_GHOST, Msg::GHOST),
        Item::Barrier => (ITEM_BARRIER, Msg::BARRIER),
        Item::Kick => (ITEM_KICK, Msg::KICK),
        Item::Pierce => (ITEM_PIERCE, Msg::PIERCE),
        Item::LineBomb => (ITEM_LINE_BOMB, Msg::LINE_BOMB),
        Item::Slow | Item::ShortReach | Item::NoBombs | Item::AutoBombs => (ITEM_SKULL, Msg::SKULL),
    }
}

pub(crate) fn item_sprite(item: Item) -> Sprite {
    item_look(item).0
}

pub(crate) fn item_name(item: Item) -> Msg {
    item_look(item).1
}

/// One tile of it, as the editor shows it.
pub(super) fn hazard_picture(hazard: Hazard, clock: Tick) -> Picture {
    match hazard {
        Hazard::Ice => ICE_SHEET.into(),
        Hazard::Belt(way) => belt_sprite(way).frame(clock / 3),
        Hazard::Tunnel { pair, .. } => HAZARD_TUNNEL.at(clock).tinted(marking(pair)),
        Hazard::Bush => BUSH.into(),
        Hazard::Dark => HAZARD_DARK.into(),
        Hazard::Quicksand => QUICKSAND.into(),
        Hazard::Tide => TIDE_WATER.at(clock),
        Hazard::Cannon(way) => CANNON.frame(way as u32),
        Hazard::Trampoline => TRAMPOLINE.into(),
        Hazard::Rails => RAILS.frame(super::tiling::ACROSS),
        Hazard::Station => CART_ACROSS.into(),
    }
}

pub(super) fn belt_sprite(way: Direction) -> Sprite {
    by_direction([HAZARD_BELT_UP, HAZARD_BELT_DOWN, HAZARD_BELT_LEFT, HAZARD_BELT_RIGHT], way)
}

pub(crate) fn hazard_name(hazard: Hazard) -> Msg {
    match hazard {
        Hazard::Ice => Msg::ICE,
        Hazard::Belt(_) => Msg::BELT,
        Hazard::Tunnel { .. } => Msg::TUNNEL,
        Hazard::Bush => Msg::BUSH,
        Hazard::Dark => Msg::DARKNESS,
        Hazard::Quicksand => Msg::QUICKSAND,
        Hazard::Tide => Msg::TIDE,
        Hazard::Cannon(_) => Msg::CANNON,
        Hazard::Trampoline => Msg::TRAMPOLINE,
        Hazard::Rails => Msg::RAILS,
        Hazard::Station => Msg::CART,
    }
}
