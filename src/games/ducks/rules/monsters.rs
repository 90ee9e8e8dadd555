//! How the monsters find their way.

use super::{Event, MonsterKind, Mood, Place, Terrain, World};
use crate::base::{Direction, Fixed, Tick, Tile};

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
    /// Has not set off yet, or is shut in. It chooses as it would at an obstacle.
    Resting = 0,
    Walking = 1,
    /// Committed to crossing a run of obstacles.
    Phasing = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Monster {
    pub(crate) kind: MonsterKind,
    pub(crate) place: Place,
    pub(crate) heading: Direction,
    pub(super) gait: Gait,
    pub(crate) mood: Mood,
    pub(crate) mood_ends: Tick,
    /// Its tile before this tick's movement.
    pub(super) came_from: Tile,
}

impl Monster {
    pub(super) fn new(kind: MonsterKind, tile: Tile) -> Self {
        Self { gait: Gait::Resting, ..Self::walking(kind, tile, Direction::Down) }
    }

    pub(super) fn walking(kind: MonsterKind, tile: Tile, heading: Direction) -> Self {
        let (place, gait, mood) = (Place::centre_of(tile), Gait::Walking, Mood::Roaming);
        Self { kind, place, heading, gait, mood, mood_ends: 0, came_from: tile }
    }

    pub(super) fn tile_ahead(&self) -> Tile {
        self.place.tile.step(self.heading)
    }
}

impl World {
    pub(super) fn move_monsters(&mut self) {
        for index in 0..self.monsters.len() {
            let mut monster = self.monsters[index];
            self.move_monster(&mut monster);
            self.monsters[index] = monster;
        }
    }

    fn move_monster(&mut self, monster: &mut Monster) {
        monster.came_from = monster.place.tile;
        self.pass_mood(monster);
        let Some(pace) = self.pace_of(monster) else { return };
        let mut distance = Fixed::per_tick(pace);
        for _ in 0..Place::MAX_LEGS {
            if distance == Fixed::ZERO || !self.steer(monster) {
                break;
            }
            let before = monster.place.tile;
            distance = monster.place.advance(monster.heading, distance);
            let at = monster.place.tile;
            if at != before {
                self.events.push(Event::Monster { kind: monster.kind, at });
                if self.cells[at].terrain == Terrain::Floor {
                    monster.gait = Gait::Walking;
                }
            }
        }
    }

    /// Sets the heading, and says whether the monster can move.
    fn steer(&mut self, monster: &mut Monster) -> bool {
        let side = monster.place.side();
        if side == Some(monster.heading.opposite()) {
            return true;
        }
        if monster.gait == Gait::Phasing {
            let ahead = monster.tile_ahead();
            return self.is_open(ahead) || self.far_side(ahead, monster.heading).is_some();
        }
        if (monster.kind, monster.mood) == (MonsterKind::Charger, Mood::Rushing) {
            return !self.crashes(monster);
        }
        if side.is_none() {
            if self.stops_for_trick(monster) {
                return false;
            }
            self.decide_at_centre(monster);
        } else if !self.is_open(monster.tile_ahead()) {
            // A bomb or a barrier has appeared since it set off.
            monster.heading = monster.heading.opposite();
        }
        monster.gait != Gait::Resting
    }

    fn decide_at_centre(&mut self, monster: &mut Monster) {
        if self.starts_phasing(monster) {
            monster.gait = Gait::Phasing;
            return;
        }
        let tile = monster.place.tile;
        let open = Direction::ALL.map(|way| self.is_open(tile.step(way)).then_some(way));
        let choice = self.choose(monster, open.into_iter().flatten());
        monster.gait = if choice.is_some() { Gait::Walking } else { Gait::Resting };
        if let Some(way) = choice {
            monster.heading = way;
        } else if monster.kind == MonsterKind::Phaser {
            // Shut in, it tries one wall after another.
            monster.heading =
                self.random.pick(Direction::ALL.into_iter()).unwrap_or(monster.heading);
        }
    }

    fn starts_phasing(&mut self, monster: &Monster) -> bool {
        monster.kind == MonsterKind::Phaser
            && self
                .far_side(monster.tile_ahead(), monster.heading)
                .is_some_and(|exit| self.is_open(exit))
            && self.random.chance(self.rules.phase_percent)
    }

    fn choose(
        &mut self,
        monster: &Monster,
        open: impl Iterator<Item = Direction> + Clone,
    ) -> Option<Direction> {
        let Monster { kind, heading, gait, .. } = *monster;
        let at_obstacle = gait == Gait::Resting || !self.is_open(monster.tile_ahead());
        let at_fork = open.clone().any(|way| way.is_across(heading));
        let is_tracker = kind == MonsterKind::Tracker;
        let other_than = |usual: Direction| open.clone().filter(move |&way| way != usual);

        if kind == MonsterKind::Gobbler
            && let Some(way) = self.way_to_snack(monster)
        {
            return Some(way);
        }
        if kind.chases()
            && (at_obstacle || (is_tracker || kind == MonsterKind::Mole) && at_fork)
            && let Some(best) = self.way_to_nearest_duck(monster.place.tile)
        {
            let errs = is_tracker && self.random.chance(self.rules.wrong_turn_percent);
            let wrong_turn = if errs { self.random.pick(other_than(best)) } else { None };
            return wrong_turn.or(Some(best));
        }
        if at_obstacle {
            return self.random.pick(open);
        }
        let whim =
            if kind.chases() { self.rules.chaser_whim_percent } else { self.rules.whim_percent };
        let turn =
            if self.random.chance(whim) { self.random.pick(other_than(heading)) } else { None };
        turn.or(Some(heading))
    }

    /// The floor tile behind the run of obstacles that starts at `first`.
    fn far_side(&self, first: Tile, direction: Direction) -> Option<Tile> {
        let mut tile = first;
        while self.cells[tile].terrain.is_obstacle() {
            tile = tile.step(direction);
        }
        (tile != first && self.cells[tile].terrain == Terrain::Floor).then_some(tile)
    }

    /// The first step of a shortest path. Ties go by chance, so that no starting tile is favoured.
    fn way_to_nearest_duck(&mut self, from: Tile) -> Option<Direction> {
        const UNREACHABLE: u32 = u32::MAX;
        let ducks = self.prey().filter(|&tile| self.is_open(tile));
        let steps = self.cells.steps_from(ducks.collect(), UNREACHABLE, |tile| self.is_open(tile));
        let around = from.neighbours().map(|next| steps[next]);
        let least = around.into_iter().filter(|&count| count != UNREACHABLE).min()?;
        let ways = Direction::ALL.into_iter();
        self.random.pick(ways.filter(|&way| steps[from.step(way)] == least))
    }
}
