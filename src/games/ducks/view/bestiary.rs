//! Which sprites, names and songs go with each monster and boss.

use super::art::by_direction;
use crate::audio::Song;
use crate::base::Direction;
use crate::games::ducks::rules::{Act, BossKind, MonsterKind, Mood};
use crate::gfx::sprites::*;
use crate::gfx::{Color, Sprite, Tint};
use crate::ui::Msg;

pub(crate) fn monster_sprite(kind: MonsterKind, heading: Direction) -> Sprite {
    let four = match kind {
        MonsterKind::Wanderer => [WANDERER_UP, WANDERER_DOWN, WANDERER_LEFT, WANDERER_RIGHT],
        MonsterKind::Phaser => [PHASER_UP, PHASER_DOWN, PHASER_LEFT, PHASER_RIGHT],
        MonsterKind::Hunter => [HUNTER_UP, HUNTER_DOWN, HUNTER_LEFT, HUNTER_RIGHT],
        MonsterKind::Tracker => [TRACKER_UP, TRACKER_DOWN, TRACKER_LEFT, TRACKER_RIGHT],
        MonsterKind::Gobbler => [GOBBLER_UP, GOBBLER_DOWN, GOBBLER_LEFT, GOBBLER_RIGHT],
        MonsterKind::Charger => [CHARGER_UP, CHARGER_DOWN, CHARGER_LEFT, CHARGER_RIGHT],
        MonsterKind::Knight => [KNIGHT_UP, KNIGHT_DOWN, KNIGHT_LEFT, KNIGHT_RIGHT],
        MonsterKind::Splitter => [SPLITTER_UP, SPLITTER_DOWN, SPLITTER_LEFT, SPLITTER_RIGHT],
        MonsterKind::Droplet => [DROPLET_UP, DROPLET_DOWN, DROPLET_LEFT, DROPLET_RIGHT],
        MonsterKind::Mole => [MOLE_REST; 4],
        MonsterKind::Spitter => [SPITTER_UP, SPITTER_DOWN, SPITTER_LEFT, SPITTER_RIGHT],
        MonsterKind::Hopper => [HOPPER_UP, HOPPER_DOWN, HOPPER_LEFT, HOPPER_RIGHT],
        MonsterKind::Puffer => [PUFFER_UP, PUFFER_DOWN, PUFFER_LEFT, PUFFER_RIGHT],
    };
    by_direction(four, heading)
}

/// `None` where it looks as it does when it walks.
pub(super) fn mood_sprite(kind: MonsterKind, mood: Mood, heading: Direction) -> Option<Sprite> {
    use MonsterKind::{Charger, Gobbler, Hopper, Knight, Mole, Puffer, Spitter};
    let four = match (kind, mood) {
        (Gobbler, Mood::Telling) => {
            [GOBBLER_TELL_UP, GOBBLER_TELL_DOWN, GOBBLER_TELL_LEFT, GOBBLER_TELL_RIGHT]
        }
        (Charger, Mood::Telling) => {
            [CHARGER_TELL_UP, CHARGER_TELL_DOWN, CHARGER_TELL_LEFT, CHARGER_TELL_RIGHT]
        }
        (Charger, Mood::Rushing) => {
            [CHARGER_RUSH_UP, CHARGER_RUSH_DOWN, CHARGER_RUSH_LEFT, CHARGER_RUSH_RIGHT]
        }
        (Knight, Mood::Telling) => {
            [KNIGHT_TELL_UP, KNIGHT_TELL_DOWN, KNIGHT_TELL_LEFT, KNIGHT_TELL_RIGHT]
        }
        (Spitter, Mood::Telling) => {
            [SPITTER_TELL_UP, SPITTER_TELL_DOWN, SPITTER_TELL_LEFT, SPITTER_TELL_RIGHT]
        }
        (Hopper, Mood::Telling) => {
            [HOPPER_TELL_UP, HOPPER_TELL_DOWN, HOPPER_TELL_LEFT, HOPPER_TELL_RIGHT]
        }
        (Hopper, Mood::Rushing) => {
            [HOPPER_RUSH_UP, HOPPER_RUSH_DOWN, HOPPER_RUSH_LEFT, HOPPER_RUSH_RIGHT]
        }
        (Gobbler, Mood::Resting) => [GOBBLER_REST; 4],
        (Charger, Mood::Resting) => [CHARGER_REST; 4],
        (Spitter, Mood::Resting) => [SPITTER_REST; 4],
        (Hopper, Mood::Resting) => [HOPPER_REST; 4],
        (Mole, Mood::Roaming) => [MOLE_UNDER; 4],
        (Mole, Mood::Telling) => [MOLE_TELL; 4],
        (Puffer, Mood::Telling) => [PUFFER_TELL; 4],
        _ => return None,
    };
    Some(by_direction(four, heading))
}

/// Its death, its name, and how it is beaten.
fn lore(kind: MonsterKind) -> (Sprite, Msg, Msg) {
    match kind {
        MonsterKind::Wanderer => (WANDERER_DEATH, Msg::WANDERER, Msg::WANDERER_TEXT),
        MonsterKind::Phaser => (PHASER_DEATH, Msg::PHASER, Msg::PHASER_TEXT),
        MonsterKind::Hunter => (HUNTER_DEATH, Msg::HUNTER, Msg::HUNTER_TEXT),
        MonsterKind::Tracker => (TRACKER_DEATH, Msg::TRACKER, Msg::TRACKER_TEXT),
        MonsterKind::Gobbler => (GOBBLER_DEATH, Msg::GOBBLER, Msg::GOBBLER_TEXT),
        MonsterKind::Charger => (CHARGER_DEATH, Msg::CHARGER, Msg::CHARGER_TEXT),
        MonsterKind::Knight => (KNIGHT_DEATH, Msg::SHIELD_RAT, Msg::SHIELD_RAT_TEXT),
        MonsterKind::Splitter => (SPLITTER_DEATH, Msg::SPLITTER, Msg::SPLITTER_TEXT),
        MonsterKind::Droplet => (DROPLET_DEATH, Msg::DROPLET, Msg::SPLITTER_TEXT),
        MonsterKind::Mole => (MOLE_DEATH, Msg::MOLE, Msg::MOLE_TEXT),
        MonsterKind::Spitter => (SPITTER_DEATH, Msg::SPITTER, Msg::SPITTER_TEXT),
        MonsterKind::Hopper => (HOPPER_DEATH, Msg::HOPPER, Msg::HOPPER_TEXT),
        MonsterKind::Puffer => (PUFFER_DEATH, Msg::PUFFER, Msg::PUFFER_TEXT),
    }
}

pub(super) fn monster_death(kind: MonsterKind) -> Sprite {
    lore(kind).0
}

pub(crate) fn monster_name(kind: MonsterKind) -> Msg {
    lore(kind).1
}

pub(crate) fn monster_text(kind: MonsterKind) -> Msg {
    lore(kind).2
}

pub(crate) struct BossArt {
    pub(crate) name: Msg,
    pub(crate) song: Song,
    pub(crate) face: Sprite,
    pub(super) hurt: Sprite,
    pub(super) blow: Sprite,
    /// In the order of [`Act`].
    acts: [Sprite; 7],
    /// For its first phase, its second, and any after that.
    tints: [Tint; 3],
}

impl BossArt {
    pub(crate) fn sprite(&self, act: Act) -> Sprite {
        self.acts[act as usize]
    }

    pub(crate) fn tint(&self, phase: usize) -> Tint {
        self.tints[phase.min(self.tints.len() - 1)]
    }
}

macro_rules! boss_art {
    ($sprites:ident, $name:ident, $song:ident, $tints:expr) => {{
        use $sprites::*;
        let acts = [IDLE, WINDUP, MOVE, STRIKE, REST, ROAR, DEFEAT];
        BossArt {
            name: Msg::$name,
            song: Song::$song,
            face: FACE,
            hurt: HURT,
            blow: BLOW,
            acts,
            tints: $tints,
        }
    }};
}

pub(crate) fn boss_art(kind: BossKind) -> BossArt {
    const GREEN: Tint = Tint([Color::FOREST, Color::GRASS, Color::LEAF, Color::LIME]);
    const RED: Tint = Tint([Color::CRIMSON, Color::RED, Color::CORAL, Color::BLUSH]);
    const TEAL: Tint = Tint([Color::DEEP, Color::TEAL, Color::MINT, Color::ICE]);
    match kind {
        BossKind::Toad => boss_art!(toad, BOSS_TOAD, BossToad, [GREEN, RED, Tint::PURPLE]),
        BossKind::Crab => boss_art!(crab, BOSS_CRAB, BossCrab, [RED, Tint::PURPLE, Tint::BLUE]),
        BossKind::Cobra => boss_art!(cobra, BOSS_COBRA, BossCobra, [TEAL, Tint::PURPLE, RED]),
        BossKind::Yeti => boss_art!(yeti, BOSS_YETI, BossYeti, [Tint::BLUE, Tint::PURPLE, RED]),
        BossKind::Baron => boss_art!(baron, BOSS_BARON, BossBaron, [Tint::GOLD, RED, Tint::PURPLE]),
    }
}
