//! Survival: ever more monsters, of ever more kinds. A wave that is half beaten is joined by the
//! next in time, so that a last straggler holds nobody up, and hiding gets nobody anywhere.

use crate::base::{Tick, Tile};
use crate::games::ducks::rules::scatter::Windfall;
use crate::games::ducks::rules::world::Timer;
use crate::games::ducks::rules::{Duck, Event, Rules, World};

/// No portal opens nearer to a duck, while there is room further off.
const SAFE_DISTANCE: u32 = 5;
const MOST_MONSTERS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waves {
    /// Of the last one that has come.
    pub(crate) number: u32,
    pub(crate) next_at: Tick,
}

impl Waves {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { number: 0, next_at: rules.quests.wave_pause_ticks }
    }
}

impl World {
    pub(super) fn send_waves(&mut self) {
        let Some(Waves { number, next_at }) = self.quest.waves else { return };
        let after_pause = self.tick + self.rules.quests.wave_pause_ticks;
        if self.tick >= next_at && self.monster_count() <= self.wave_size(number) / 2 {
            let (number, next_at) = (number + 1, self.tick + self.rules.quests.wave_ticks);
            self.quest.waves = Some(Waves { number, next_at });
            self.events.push(Event::Wave { number });
            self.send_wave(number);
        } else if self.monster_count() == 0 && after_pause < next_at {
            self.quest.waves = Some(Waves { number, next_at: after_pause });
            self.drop_gifts(number);
        }
    }

    /// Four ducks get twice as many as one.
    fn wave_size(&self, number: u32) -> u32 {
        ((1 + number) * (2 + self.ducks.len() as u32) / 3).min(MOST_MONSTERS)
    }

    /// Each wave brings one more kind, which leads it.
    fn send_wave(&mut self, number: u32) {
        let count = self.wave_size(number);
        let room = MOST_MONSTERS.saturating_sub(self.monster_count());
        let mut places = self.shuffled_floor();
        let to_duck = |tile: Tile| self.living_ducks().map(|duck| duck.tile().distance(tile)).min();
        places.sort_by_key(|&tile| to_duck(tile).is_some_and(|steps| steps < SAFE_DISTANCE));
        let kinds = self.rules.quests.wave_monsters.clone();
        let known = &kinds[..kinds.len().min(number as usize)];
        let mut kind = known[known.len() - 1];
        for tile in places.into_iter().take(count.min(room) as usize) {
            self.summon(kind, tile);
            kind = self.random.pick(known.iter().copied()).unwrap_or(kind);
        }
    }

    /// One near each duck, for a wave that has been beaten.
    fn drop_gifts(&mut self, number: u32) {
        let gifts = &self.rules.quests.wave_gifts;
        let Some(&item) = gifts.iter().cycle().nth(number as usize - 1) else { return };
        let (mut places, due) =
            (self.shuffled_floor(), self.tick + self.rules.revenge.scatter_ticks);
        for from in self.living_ducks().map(Duck::tile).collect::<Vec<_>>() {
            places.sort_by_key(|tile| std::cmp::Reverse(tile.distance(from)));
            let Some(at) = places.pop() else { return };
            self.timers.schedule(due, Timer::Windfall(Windfall { item, from, at }));
        }
    }

    /// The free tiles that a duck could get to.
    fn shuffled_floor(&mut self) -> Vec<Tile> {
        let ducks = self.ducks.iter().map(|duck| duck.start).collect();
        let steps = self.cells.steps_from(ducks, u32::MAX, |tile| self.is_ground(tile));
        let is_free = |&tile: &Tile| steps[tile] != u32::MAX && self.takes_bomb(tile);
        let mut tiles: Vec<_> = self.cells.tiles().filter(is_free).collect();
        self.random.shuffle(&mut tiles);
        tiles
    }
}
