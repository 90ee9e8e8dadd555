//! Which sprites and names go with what.

use crate::base::{Direction, TICKS_PER_SECOND, Tick};
use crate::games::ducks::rules::{Goal, Hazard, Item, Mount};
use crate::gfx::sprites::*;
use crate::gfx::{Picture, Sprite};
use crate::stage::team_tint;
use crate::ui::Msg;

pub(super) fn hat_frame(facing: Direction) -> u32 {
    by_direction([1, 0, 2, 3], facing)
}

/// From four that are in the order of [`Direction::ALL`].
pub(super) fn by_direction<T: Copy>(four: [T; 4], direction: Direction) -> T {
    four[direction as usize]
}

pub(crate) fn mount_sprite(mount: Mount, facing: Direction) -> Sprite {
    let four = match mount {
        Mount::Frog => [FROG_UP, FROG_DOWN, FROG_LEFT, FROG_RIGHT],
        Mount::Ostrich => [OSTRICH_UP, OSTRICH_DOWN, OSTRICH_LEFT, OSTRICH_RIGHT],
        Mount::Turtle => [TURTLE_UP, TURTLE_DOWN, TURTLE_LEFT, TURTLE_RIGHT],
    };
    by_direction(four, facing)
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
        Item::Punch => (ITEM_PUNCH, Msg::PUNCH),
        Item::Glove => (ITEM_GLOVE, Msg::GLOVE),
        Item::Keg => (ITEM_KEG, Msg::KEG),
        Item::Mine => (ITEM_MINE, Msg::MINE),
        Item::Frog | Item::Ostrich | Item::Turtle => (ITEM_EGG, Msg::EGG),
        Item::Slow | Item::ShortReach | Item::NoBombs | Item::AutoBombs => (ITEM_SKULL, Msg::SKULL),
    }
}

pub(crate) fn item_sprite(item: Item) -> Sprite {
    item_look(item).0
}

pub(crate) fn item_name(item: Item) -> Msg {
    item_look(item).1
}

pub(crate) fn mode_name(goal: Goal) -> Msg {
    match goal {
        Goal::LastTeamStanding => Msg::MODE_CLASSIC,
        Goal::Frenzy => Msg::MODE_FRENZY,
        Goal::Paint => Msg::MODE_PAINT,
        Goal::Egg => Msg::MODE_EGG,
        Goal::Football => Msg::MODE_FOOTBALL,
        Goal::Survival => Msg::MODE_SURVIVAL,
    }
}

/// What to do, in one line.
pub(crate) fn mode_aim(goal: Goal) -> Msg {
    match goal {
        Goal::LastTeamStanding => Msg::MODE_CLASSIC_AIM,
        Goal::Frenzy => Msg::MODE_FRENZY_AIM,
        Goal::Paint => Msg::MODE_PAINT_AIM,
        Goal::Egg => Msg::MODE_EGG_AIM,
        Goal::Football => Msg::MODE_FOOTBALL_AIM,
        Goal::Survival => Msg::MODE_SURVIVAL_AIM,
    }
}

/// As players count it: the egg's ticks are seconds.
pub(crate) fn shown_score(goal: Goal, score: u32) -> u32 {
    if goal == Goal::Egg { score / TICKS_PER_SECOND } else { score }
}

pub(crate) fn mode_icon(goal: Goal) -> Picture {
    if goal == Goal::Survival { MONSTER_PORTAL.frame(0) } else { MODE_ICON.frame(goal as u32) }
}

/// One tile of it, as the editor shows it.
pub(super) fn hazard_picture(hazard: Hazard, clock: Tick) -> Picture {
    match hazard {
        Hazard::Ice => ICE_SHEET.into(),
        Hazard::Belt(way) => belt_sprite(way).frame(clock / 3),
        Hazard::Tunnel { pair, .. } => HAZARD_TUNNEL.at(clock).tinted(team_tint(pair)),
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
