//! Which sprites, colours and names go with what.

use crate::audio::Song;
use crate::base::Direction;
use crate::games::ducks::lineup::Flag;
use crate::games::ducks::rules::{Item, MAX_PLAYERS, MonsterKind, Player, Theme};
use crate::gfx::sprites::*;
use crate::gfx::{Color, Picture, Sprite, Tint};
use crate::ui::Msg;

pub(super) struct ThemeArt {
    /// Four frames for the light squares, then four for the dark. The first of each is plain.
    pub(super) floor: Sprite,
    pub(super) wall: Sprite,
    /// With its front, then without.
    pub(super) edge: Sprite,
    pub(super) whole_box: Sprite,
    pub(super) burning_box: Sprite,
    /// Four plain frames, then four with a decoration.
    pub(super) backdrop: Sprite,
    /// Light floor, dark floor, wall, edge, box, backdrop.
    pub(super) mini: Sprite,
    pub(super) fragments: Tint,
    pub(super) song: Song,
}

pub(super) fn art_of(theme: Theme) -> &'static ThemeArt {
    match theme {
        Theme::Pond => &ThemeArt {
            floor: POND_FLOOR,
            wall: POND_WALL,
            edge: POND_EDGE,
            whole_box: POND_BOX,
            burning_box: POND_BOX_BURN,
            backdrop: POND_BACKDROP,
            mini: POND_MINI,
            fragments: Tint::BROWN,
            song: Song::Pond,
        },
        Theme::Desert => &ThemeArt {
            floor: DESERT_FLOOR,
            wall: DESERT_WALL,
            edge: DESERT_EDGE,
            whole_box: DESERT_BOX,
            burning_box: DESERT_BOX_BURN,
            backdrop: DESERT_BACKDROP,
            mini: DESERT_MINI,
            fragments: Tint([Color::BARK, Color::RUST, Color::CORAL, Color::STRAW]),
            song: Song::Desert,
        },
        Theme::Snow => &ThemeArt {
            floor: SNOW_FLOOR,
            wall: SNOW_WALL,
            edge: SNOW_EDGE,
            whole_box: SNOW_BOX,
            burning_box: SNOW_BOX_BURN,
            backdrop: SNOW_BACKDROP,
            mini: SNOW_MINI,
            fragments: Tint::RED,
            song: Song::Snow,
        },
        Theme::Castle => &ThemeArt {
            floor: CASTLE_FLOOR,
            wall: CASTLE_WALL,
            edge: CASTLE_EDGE,
            whole_box: CASTLE_BOX,
            burning_box: CASTLE_BOX_BURN,
            backdrop: CASTLE_BACKDROP,
            mini: CASTLE_MINI,
            fragments: Tint([Color::BARK, Color::UMBER, Color::BROWN, Color::TAN]),
            song: Song::Castle,
        },
    }
}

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
    costume(Tint::TEAL.0, HAT_8, BIG_HAT_8),
];

pub(super) fn costume_of(player: Player) -> &'static Costume {
    &COSTUMES[player.index()]
}

pub(crate) fn tint_of(player: Player) -> Tint {
    costume_of(player).feathers
}

/// For team flags and for pairs of tunnels.
pub(super) fn marking(index: u8) -> Tint {
    COSTUMES[[2, 1, 3, 0][usize::from(index % 4)]].feathers
}

pub(super) fn flag_picture(flag: Flag) -> Picture {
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
