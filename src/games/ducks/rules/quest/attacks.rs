//! Which tiles each attack of a boss hits, and when. All of them are marked as it is announced.

use super::Boss;
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Attack, Duck, Event, Terrain, World};

/// From one tile of a travelling attack to the next.
const RIPPLE: Tick = 3;
/// From one volley to the next: time to step where the first has been.
const BEAT: Tick = 70;
const RAINDROPS: usize = 14;
const CROSSES: usize = 2;
/// How far from a duck those fall.
const SCATTER: u32 = 4;
const CROSS_ARM: usize = 2;
const CRACK: usize = 4;
const FURTHEST_RING: u32 = 7;
const SUMMONED: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blow {
    pub(crate) tile: Tile,
    pub(crate) lands_at: Tick,
}

/// A tile, and how long after the warning's end it is hit.
type Hit = (Tile, Tick);

impl Attack {
    pub(crate) fn is_journey(self) -> bool {
        matches!(self, Self::Leap | Self::Burrow | Self::Charge)
    }
}

impl World {
    pub(crate) fn is_struck(&self, tile: Tile) -> bool {
        self.quest.blows.iter().any(|blow| blow.tile == tile && blow.lands_at <= self.tick)
    }

    pub(super) fn land_blows(&mut self) {
        let (now, lasts) = (self.tick, self.rules.quests.blow_ticks);
        self.quest.blows.retain(|blow| now < blow.lands_at + lasts);
        let landing = self.quest.blows.iter().find(|blow| blow.lands_at == now);
        self.events.extend(landing.map(|blow| Event::Blow { at: blow.tile }));
    }

    pub(crate) fn journey_ticks(&self, boss: &Boss) -> Tick {
        let rules = &self.rules.quests;
        match boss.attack() {
            Attack::Charge => boss.at.distance(boss.bound_for) * rules.boss_charge_ticks,
            Attack::Burrow => 2 * rules.boss_leap_ticks,
            _ => rules.boss_leap_ticks,
        }
    }

    /// For a boss that has begun its warning.
    pub(super) fn announce(&mut self, boss: &mut Boss) {
        let ducks: Vec<_> = self.living_ducks().map(Duck::tile).collect();
        let Some(&target) = self.random.pick(ducks.iter()) else { return };
        let hits = match boss.attack() {
            Attack::Leap => self.pounce(boss, target, 0),
            Attack::Burrow => self.pounce(boss, target, CRACK),
            Attack::Charge => self.charge(boss, target),
            Attack::Lash => ducks.iter().flat_map(|&duck| self.lash(boss.at, duck)).collect(),
            Attack::Sweep => self.stripes(boss.at, target),
            Attack::Rain => self.scattered(&ducks, RAINDROPS, 0),
            Attack::Barrage => self.scattered(&ducks, CROSSES, CROSS_ARM),
            Attack::Rings => rings(boss.at),
            Attack::Summon => return self.call_minions(boss),
        };
        let is_floor =
            |tile| self.cells.get(tile).is_some_and(|cell| cell.terrain == Terrain::Floor);
        let blow = |(tile, delay): Hit| {
            is_floor(tile).then_some(Blow { tile, lands_at: boss.until + delay })
        };
        self.quest.blows.extend(hits.into_iter().filter_map(blow));
    }

    fn has_room_for_boss(&self, middle: Tile) -> bool {
        let is_inside = |tile| self.cells.get(tile).is_some_and(|cell| cell.terrain.is_inside());
        middle.surroundings().all(is_inside)
    }

    fn pounce(&self, boss: &mut Boss, target: Tile, crack: usize) -> Vec<Hit> {
        let places = self.cells.tiles().filter(|&tile| self.has_room_for_boss(tile));
        boss.bound_for = places.min_by_key(|tile| tile.distance(target)).unwrap_or(boss.at);
        let (middle, arrival) = (boss.bound_for, self.journey_ticks(boss));
        let cracks = cross(middle, crack).filter(|tile| tile.distance(middle) > 1);
        middle.surroundings().chain(cracks).map(|tile| (tile, arrival)).collect()
    }

    /// Towards the duck, or else the way that has most room.
    fn charge(&self, boss: &mut Boss, target: Tile) -> Vec<Hit> {
        let from = boss.at;
        let run = |way| from.ray(way).take_while(|&tile| self.has_room_for_boss(tile));
        let nearest = |way| run(way).map(|tile| tile.distance(target)).min().unwrap_or(u32::MAX);
        let way =
            Direction::ALL.into_iter().min_by_key(|&way| nearest(way)).unwrap_or(Direction::Down);
        boss.bound_for = run(way).last().unwrap_or(from);
        let front = |middle: Tile| {
            let (ahead, arrival) =
                (middle.step(way), middle.distance(from) * self.rules.quests.boss_charge_ticks);
            let sides = Direction::ALL.into_iter().filter(move |side| side.is_across(way));
            sides.map(move |side| ahead.step(side)).chain([ahead]).map(move |tile| (tile, arrival))
        };
        run(way).flat_map(front).collect()
    }

    /// The duck's row if it is beside the boss, and else its column.
    fn lash(&self, from: Tile, duck: Tile) -> impl Iterator<Item = Hit> + use<> {
        let is_beside = duck.x.abs_diff(from.x) > duck.y.abs_diff(from.y);
        let hit = move |tile: Tile| match is_beside {
            true => (tile.y == duck.y).then_some((tile, tile.x.abs_diff(from.x) * RIPPLE)),
            false => (tile.x == duck.x).then_some((tile, tile.y.abs_diff(from.y) * RIPPLE)),
        };
        self.cells.tiles().filter_map(hit)
    }

    /// One of them is under the target.
    fn stripes(&mut self, from: Tile, target: Tile) -> Vec<Hit> {
        let are_rows = self.random.chance(50);
        let line = |tile: Tile| if are_rows { tile.y } else { tile.x };
        let struck = self.cells.tiles().filter(|&tile| (line(tile) - line(target)) % 2 == 0);
        struck.map(|tile| (tile, line(tile).abs_diff(line(from)) * RIPPLE)).collect()
    }

    /// On each duck, and a beat later on so many tiles near them. Each has arms of this length.
    fn scattered(&mut self, ducks: &[Tile], count: usize, arm: usize) -> Vec<Hit> {
        let is_near =
            |tile: &Tile| ducks.iter().any(|duck| (1..=SCATTER).contains(&duck.distance(*tile)));
        let mut near: Vec<_> =
            self.cells.tiles().filter(is_near).filter(|&tile| self.is_open(tile)).collect();
        self.random.shuffle(&mut near);
        near.truncate(count.min(near.len() / 2));
        let volleys = near.into_iter().zip([0, BEAT].into_iter().cycle());
        let middles = ducks.iter().map(|&duck| (duck, 0)).chain(volleys);
        middles
            .flat_map(|(middle, delay)| cross(middle, arm).map(move |tile| (tile, delay)))
            .collect()
    }

    fn call_minions(&mut self, boss: &Boss) {
        let room = self.rules.quests.most_minions.saturating_sub(self.monster_count());
        let is_beside =
            |tile: &Tile| tile.x.abs_diff(boss.at.x).max(tile.y.abs_diff(boss.at.y)) == 2;
        let places = self.cells.tiles().filter(is_beside).filter(|&tile| self.takes_bomb(tile));
        let mut places: Vec<_> = places.collect();
        self.random.shuffle(&mut places);
        for tile in places.into_iter().take(SUMMONED.min(room) as usize) {
            self.summon(boss.plan.minion, tile);
        }
    }
}

fn cross(middle: Tile, arm: usize) -> impl Iterator<Item = Tile> {
    Direction::ALL.into_iter().flat_map(move |way| middle.ray(way).take(arm)).chain([middle])
}

fn rings(middle: Tile) -> Vec<Hit> {
    let hit = |tile: Tile| {
        let ring = tile.x.abs_diff(middle.x).max(tile.y.abs_diff(middle.y));
        (ring > 1).then_some((tile, ring % 2 * BEAT + ring * RIPPLE))
    };
    middle.square(FURTHEST_RING).filter_map(hit).collect()
}
