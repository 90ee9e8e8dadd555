//! What a bot is after, in each mode.

use super::appraisal::ELBOW_ROOM;
use super::compass::Target;
use super::football::Pitch;
use super::mission::Role;
use super::situation::Situation;
use super::{mission, walls};
use crate::base::Tile;
use crate::games::ducks::rules::{Duck, Goal, Terrain};

// How strongly each errand draws, in points a step.
const TO_THE_REFUGE: i32 = 14;
const TO_THE_PRIZE: i32 = 16;
const TO_THE_QUARRY: i32 = 12;
const TO_BARE_FLOOR: i32 = 6;
const FROM_THIEVES: i32 = -12;
const ROAMING: i32 = 16;
/// What an enemy draws beyond a bot's own aggression, at its most daring.
const TO_THE_KILL: i32 = 10;

/// In percent: how much less boxes and power-ups then count.
const SIDELINES_DROPPED: i32 = 40;

/// Any closer to an enemy, it would be shut in by the same bombs.
const STRIKING_DISTANCE: u32 = 2;
/// With the egg, it feels safe this many steps from a thief.
const HEAD_START: u32 = 12;

#[derive(Clone, Debug)]
pub(super) struct Errand {
    pub(super) targets: Vec<Target>,
    /// Points for each step nearer.
    pull: i32,
    /// It cares about the distance only from the first of these to the second.
    range: (u32, u32),
    /// Boxes and power-ups count for this share of their usual worth.
    pub(super) sidelines_percent: i32,
    /// It is after the egg or a ball, and has no time for traps: neither to set nor to avoid.
    pub(super) is_a_race: bool,
}

impl Errand {
    /// `roaming` is where it has taken it into its head to go.
    pub(super) fn of(situation: &Situation, roaming: Option<Tile>, pitch: Option<&Pitch>) -> Self {
        let Situation { world, me, .. } = *situation;
        if walls::are_pressing(situation) {
            return Self::to([walls::shelter(situation)], TO_THE_REFUGE, 100);
        }
        let is_needed = me.has_egg || world.has_flood() || situation.role != Role::Alone;
        if let Some(tile) = roaming.filter(|_| !is_needed) {
            return Self::to([tile], ROAMING, 100);
        }
        let errand = match world.rules().goal {
            _ if world.is_quest() => Some(mission::errand(situation)),
            Goal::LastTeamStanding | Goal::Frenzy | Goal::Survival => None,
            Goal::Paint => Some(Self::paint(situation)),
            Goal::Egg => Self::egg(situation),
            Goal::Football => pitch.and_then(|pitch| pitch.places_to_be(situation)).map(Self::race),
        };
        errand.unwrap_or_else(|| Self::hunt(situation))
    }

    /// The points for being so many steps from the targets.
    pub(super) fn worth(&self, steps: u32) -> i32 {
        -self.pull * steps.clamp(self.range.0, self.range.1) as i32
    }

    /// Whether only the targets differ.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.pull, self.is_a_race) == (other.pull, other.is_a_race)
    }

    /// Whether nearer is better.
    pub(super) fn attracts(&self) -> bool {
        self.pull > 0
    }

    fn to(tiles: impl IntoIterator<Item = Tile>, pull: i32, sidelines_percent: i32) -> Self {
        let targets = tiles.into_iter().map(|tile| (tile, 0)).collect();
        Self { targets, pull, range: (0, u32::MAX), sidelines_percent, is_a_race: false }
    }

    /// To stand on one of them.
    pub(super) fn fetch(tiles: Vec<Tile>) -> Self {
        Self::to(tiles, TO_THE_PRIZE, 20)
    }

    /// To get near enough to bomb what is there.
    pub(super) fn stalk(tiles: Vec<Tile>) -> Self {
        Self { range: (STRIKING_DISTANCE, u32::MAX), ..Self::to(tiles, TO_THE_QUARRY, 50) }
    }

    pub(super) fn clear(boxes: Vec<Tile>) -> Self {
        Self::to(boxes, TO_THE_QUARRY, 100)
    }

    pub(super) fn follow(friends: Vec<Tile>) -> Self {
        Self { range: (ELBOW_ROOM, u32::MAX), ..Self::to(friends, TO_THE_QUARRY, 0) }
    }

    fn race(targets: Vec<Target>) -> Self {
        Self { targets, is_a_race: true, ..Self::to([], TO_THE_PRIZE, 20) }
    }

    /// After the enemies that it sees, or else its guess. It touches them only to pass on a curse.
    fn hunt(situation: &Situation) -> Self {
        let Situation { me, traits, daring, .. } = *situation;
        let quarry = situation.enemies.iter().map(|enemy| enemy.tile()).chain(situation.suspect);
        let pull = traits.aggression + TO_THE_KILL * daring as i32 / 100;
        let hunt = Self::to(quarry, pull, 100 - SIDELINES_DROPPED * daring as i32 / 100);
        Self { range: (if me.is_cursed() { 0 } else { STRIKING_DISTANCE }, u32::MAX), ..hunt }
    }

    fn paint(situation: &Situation) -> Self {
        let Situation { world, me, .. } = *situation;
        let cells = world.cells().iter();
        let wanted =
            cells.filter(|(_, cell)| cell.terrain == Terrain::Floor && cell.claim != Some(me.team));
        Self::to(wanted.map(|(tile, _)| tile), TO_BARE_FLOOR, 100)
    }

    /// `None` while an ally has it, or a hidden enemy.
    fn egg(situation: &Situation) -> Option<Self> {
        let mut enemies = situation.enemies.iter().copied();
        if situation.me.has_egg {
            let flight = Self::to(enemies.map(Duck::tile), FROM_THIEVES, 30);
            return Some(Self { range: (0, HEAD_START), ..flight });
        }
        let holder = enemies.find(|enemy| enemy.has_egg).map(Duck::tile);
        Some(Self::race(vec![(situation.world.loose_egg().or(holder)?, 0)]))
    }
}
