//! The monsters that have a trick. Each gives it away first, and most must rest afterwards.

use super::flames::FlameFront;
use super::tuning::BeastRules;
use super::{Blast, Bomb, Duck, Event, Monster, MonsterKind, Place, Terrain, World};
use crate::base::{Direction, Tick, Tile};

/// A hopper's jump, in tiles.
const HOP: usize = 2;

/// Checksums hold its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    /// A mole does this under the ground.
    Roaming = 0,
    /// It stands still, and shows what it is about to do.
    Telling = 1,
    /// A charger runs, a hopper flies, and a new droplet is still too wet to burn.
    Rushing = 2,
    Resting = 3,
}

impl Monster {
    /// Under the ground or in the air, where it neither hurts nor is hurt.
    pub(crate) fn is_out_of_reach(&self) -> bool {
        match self.kind {
            MonsterKind::Mole => self.mood != Mood::Resting,
            MonsterKind::Hopper => self.mood == Mood::Rushing,
            _ => false,
        }
    }

    pub(super) fn is_fireproof(&self) -> bool {
        match self.kind {
            MonsterKind::Charger | MonsterKind::Puffer => self.mood != Mood::Resting,
            MonsterKind::Droplet => self.mood == Mood::Rushing,
            _ => self.is_out_of_reach(),
        }
    }

    pub(super) fn has_burst(&self) -> bool {
        self.kind == MonsterKind::Puffer && self.mood == Mood::Resting
    }

    /// Where a hopper that is telling will come down.
    pub(crate) fn landing(&self) -> Tile {
        hop_from(self.place.tile, self.heading)
    }
}

fn hop_from(tile: Tile, way: Direction) -> Tile {
    (0..HOP).fold(tile, |tile, _| tile.step(way))
}

impl World {
    pub(crate) fn traits_of(&self, monster: &Monster) -> BeastRules {
        monster.kind.traits(&self.rules)
    }

    pub(crate) fn telling_since(&self, monster: &Monster) -> Option<Tick> {
        let ticks = self.rules.at_foes_pace(self.traits_of(monster).tell_ticks);
        (monster.mood == Mood::Telling).then(|| monster.mood_ends - ticks)
    }

    /// Its ticks for a tile, unless it stands still.
    pub(crate) fn pace_of(&self, monster: &Monster) -> Option<Tick> {
        match (monster.kind, monster.mood) {
            (MonsterKind::Charger, Mood::Rushing) => Some(self.traits_of(monster).rush_ticks),
            (_, Mood::Roaming) | (MonsterKind::Droplet, _) => {
                Some(monster.kind.ticks_per_tile(&self.rules))
            }
            _ => None,
        }
    }

    /// The floor that it looks along, as far as it can see.
    pub(crate) fn lane_of(&self, from: Tile, way: Direction) -> impl Iterator<Item = Tile> {
        from.ray(way).take_while(|&tile| self.cells[tile].terrain == Terrain::Floor)
    }

    pub(super) fn set_mood(&self, monster: &mut Monster, mood: Mood) {
        let BeastRules { tell_ticks, rush_ticks, rest_ticks, .. } = self.traits_of(monster);
        let ticks = match (mood, monster.kind) {
            (Mood::Telling, _) => self.rules.at_foes_pace(tell_ticks),
            (Mood::Resting, _) => rest_ticks,
            (Mood::Rushing, _) | (Mood::Roaming, MonsterKind::Mole) => rush_ticks,
            (Mood::Roaming, _) => 0,
        };
        (monster.mood, monster.mood_ends) = (mood, self.tick + ticks);
    }

    /// At the start of its move.
    pub(super) fn pass_mood(&mut self, monster: &mut Monster) {
        if self.tick < monster.mood_ends {
            return;
        }
        match (monster.mood, monster.kind) {
            (Mood::Roaming, _) | (Mood::Rushing, MonsterKind::Charger) => {}
            (Mood::Telling, _) => self.play_trick(monster),
            (Mood::Rushing, MonsterKind::Hopper) => self.set_mood(monster, Mood::Resting),
            (Mood::Rushing | Mood::Resting, _) => self.set_mood(monster, Mood::Roaming),
        }
    }

    /// In the middle of a tile. Returns whether the monster stays there.
    pub(super) fn stops_for_trick(&mut self, monster: &mut Monster) -> bool {
        let Some(way) = self.provocation(monster) else {
            return monster.kind == MonsterKind::Spitter;
        };
        monster.heading = way;
        self.tell(monster);
        true
    }

    fn tell(&mut self, monster: &mut Monster) {
        self.set_mood(monster, Mood::Telling);
        self.events.push(Event::Tell { kind: monster.kind, at: monster.place.tile });
    }

    /// The way in which it has something to use its trick on.
    fn provocation(&self, monster: &Monster) -> Option<Direction> {
        let (here, range) = (monster.place.tile, self.traits_of(monster).range);
        let mut ways = Direction::ALL.into_iter();
        let in_sight = |way| self.lane_of(here, way).take(range as usize);
        let shows_a_duck =
            |tile: Tile| self.living_ducks().any(|duck| duck.tile() == tile && !self.hides(duck));
        let to_duck = |tile: Tile| self.living_ducks().map(|duck| duck.tile().distance(tile)).min();
        match monster.kind {
            MonsterKind::Gobbler => ways.find(|&way| self.snack_at(here.step(way)).is_some()),
            MonsterKind::Charger => ways.find(|&way| in_sight(way).any(shows_a_duck)),
            MonsterKind::Spitter => ways.find(|&way| {
                in_sight(way).take_while(|&tile| self.is_open(tile)).any(shows_a_duck)
            }),
            MonsterKind::Knight => Some(monster.heading).filter(|_| self.faces_danger(monster)),
            MonsterKind::Mole => {
                let is_due = self.tick >= monster.mood_ends && to_duck(here)? <= range;
                is_due.then_some(monster.heading)
            }
            MonsterKind::Hopper if to_duck(here)? <= range => ways
                .filter(|&way| self.can_land(hop_from(here, way)))
                .min_by_key(|&way| to_duck(hop_from(here, way))),
            _ => None,
        }
    }

    fn snack_at(&self, tile: Tile) -> Option<&Bomb> {
        self.bomb_at(tile).filter(|bomb| !bomb.is_ownerless())
    }

    fn can_land(&self, tile: Tile) -> bool {
        self.cells.get(tile).is_some() && self.is_open(tile)
    }

    fn faces_danger(&self, knight: &Monster) -> bool {
        let range = self.traits_of(knight).range as usize;
        let mut ahead = self.lane_of(knight.place.tile, knight.heading).take(range);
        ahead.any(|tile| self.snack_at(tile).is_some() || self.cells[tile].fire.is_some())
    }

    /// The first step to a bomb that a gobbler can smell.
    pub(super) fn way_to_snack(&self, gobbler: &Monster) -> Option<Direction> {
        let range = self.traits_of(gobbler).range;
        let snacks = self.bombs.iter().filter(|bomb| !bomb.is_ownerless()).map(Bomb::tile);
        let steps = self.cells.steps_from(snacks.collect(), range, |tile| self.is_open(tile));
        let steps_by = |way: &Direction| steps[gobbler.place.tile.step(*way)];
        Direction::ALL.into_iter().filter(|way| steps_by(way) < range).min_by_key(steps_by)
    }

    fn play_trick(&mut self, monster: &mut Monster) {
        let (kind, at, direction) = (monster.kind, monster.place.tile, monster.heading);
        let blast = Blast { reach: self.traits_of(monster).range, pierces: false };
        let flame = FlameFront::ownerless(at, direction, blast);
        let mood = match kind {
            MonsterKind::Gobbler => {
                let snack = self.snack_at(at.step(direction)).map(|bomb| bomb.id);
                snack.and_then(|id| self.take_bomb(id)).map(|_| Mood::Resting)
            }
            MonsterKind::Charger => Some(Mood::Rushing),
            MonsterKind::Knight if self.faces_danger(monster) => return,
            MonsterKind::Mole => Some(Mood::Resting),
            MonsterKind::Spitter => {
                self.send_on(flame);
                Some(Mood::Resting)
            }
            MonsterKind::Hopper if self.can_land(monster.landing()) => {
                monster.came_from = monster.landing();
                monster.place = Place::centre_of(monster.landing());
                Some(Mood::Rushing)
            }
            MonsterKind::Puffer => {
                self.burst(flame);
                Some(Mood::Resting)
            }
            _ => None,
        };
        self.events.extend(mood.map(|_| Event::MonsterTrick { kind, at }));
        self.set_mood(monster, mood.unwrap_or(Mood::Roaming));
    }

    /// Returns whether a charger that is running has met something. A box gives way.
    pub(super) fn crashes(&mut self, charger: &mut Monster) -> bool {
        let (at, ahead) = (charger.place.tile, charger.tile_ahead());
        if self.is_open(ahead) {
            return false;
        }
        if self.cells[ahead].terrain == Terrain::Box && self.cells[ahead].fire.is_none() {
            self.events.push(Event::BoxHit { player: None, at: ahead });
            self.clear_away(ahead);
        }
        charger.place = Place::centre_of(at);
        self.set_mood(charger, Mood::Resting);
        self.events.push(Event::Crash { at });
        true
    }

    /// Whether a knight's shield meets the flame on its tile.
    pub(super) fn is_parried(&self, front: FlameFront) -> bool {
        self.monsters.iter().any(|monster| {
            monster.kind == MonsterKind::Knight
                && monster.place.tile == front.tile
                && monster.heading == front.direction.opposite()
        })
    }

    /// What a flame does to those that it does not kill.
    pub(super) fn singe_monsters(&mut self) {
        for index in 0..self.monsters.len() {
            let mut monster = self.monsters[index];
            let at = monster.place.tile;
            let Some(fire) = self.cells[at].fire else { continue };
            match (monster.kind, monster.mood) {
                (MonsterKind::Puffer, Mood::Roaming) => self.tell(&mut monster),
                (MonsterKind::Charger, _) if monster.is_fireproof() && fire.since == self.tick => {
                    self.events.push(Event::Clang { at })
                }
                _ => {}
            }
            self.monsters[index] = monster;
        }
    }

    /// For a splitter that has just burnt.
    pub(super) fn split(&mut self, splitter: &Monster) {
        let at = splitter.place.tile;
        for heading in [splitter.heading, splitter.heading.opposite()] {
            let mut droplet = Monster::walking(MonsterKind::Droplet, at, heading);
            self.set_mood(&mut droplet, Mood::Rushing);
            self.monsters.push(droplet);
        }
        self.events.push(Event::MonsterTrick { kind: splitter.kind, at });
    }

    /// What the monsters that chase are after.
    pub(super) fn prey(&self) -> impl Iterator<Item = Tile> {
        self.living_ducks().map(Duck::tile).chain(self.quest.goose.map(|goose| goose.place.tile))
    }
}
