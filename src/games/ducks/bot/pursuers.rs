//! The dangers that walk: monsters, and whoever is after the golden egg.

use super::chart::Chart;
use super::dangers::Caution;
use super::forecast::Forecast;
use super::moments::Moments;
use super::situation::Situation;
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Effect, Monster, MonsterKind, Mood, Place};

/// How many steps of a thief it allows for, when it can afford to.
const THIEF_RANGE: u32 = 2;
/// A dead end is unsafe with a monster fewer steps away than this.
const CORNERING_RANGE: u32 = 14;

impl Situation<'_> {
    /// With the egg, running into an enemy is as bad as running into a monster.
    pub(super) fn fear_thieves(&self, chart: &mut Chart, caution: Caution) {
        let range = if caution == Caution::Careful { THIEF_RANGE } else { 1 };
        for thief in self.nearby_enemies() {
            let pace = thief.ticks_per_tile(self.world.rules());
            let dazed = self.time_left(thief, Effect::Dazed).unwrap_or(0);
            let mut mark = |tile, arrival| {
                if tile != self.me.tile() || caution == Caution::Careful {
                    chart.deadly[tile] |= Moments::from_tick(dazed + arrival + pace / 2);
                }
            };
            mark(thief.tile(), 0);
            let passes = |tile| self.world.is_open(tile);
            walk_from(thief.place, pace, Direction::ALL.into_iter(), range, passes, mark);
        }
    }

    /// A dead end is no place to wait, if a monster could get there before a fuse has burnt.
    pub(super) fn fear_corners(&self, chart: &mut Chart, forecast: &Forecast) {
        let (monsters, rules) = (self.world.monsters(), self.world.rules());
        let Some(pace) = monsters.iter().map(|it| it.kind.ticks_per_tile(rules)).min() else {
            return;
        };
        let roaming = monsters.iter().filter(|monster| is_on_the_prowl(monster));
        let starts = roaming.map(|monster| monster.place.tile).collect();
        let passes = |tile| forecast.shut_for[tile] == 0;
        let steps = self.world.cells().steps_from(starts, CORNERING_RANGE, passes);
        steps
            .iter()
            .filter(|&(tile, &steps)| steps < CORNERING_RANGE && forecast.is_dead_end(tile))
            .for_each(|(tile, steps)| {
                chart.deadly[tile] |= Moments::from_tick(steps * pace);
            });
    }

    pub(super) fn fear_monster(
        &self,
        chart: &mut Chart,
        monster: &Monster,
        forecast: &Forecast,
        caution: Caution,
    ) {
        let Some(delay) = self.fear_trick(chart, monster) else { return };
        let pace = monster.kind.ticks_per_tile(self.world.rules());
        let (range, stay) = match caution {
            Caution::Careful => (if monster.kind.chases() { 5 } else { 3 }, Tick::MAX / 2),
            Caution::Bold => (2, 2 * pace),
            Caution::Desperate => (1, pace),
        };
        let passes = |tile: Tile| {
            let is_obstacle = self.world.cells()[tile].terrain.is_obstacle();
            monster.kind == MonsterKind::Phaser && is_obstacle || forecast.shut_for[tile] <= pace
        };
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| caution != Caution::Desperate || way == monster.heading);
        chart.deadly[monster.place.tile] |= Moments::during(0, stay);
        let range = if delay > 2 * pace { 0 } else { range };
        walk_from(
            monster.place,
            pace,
            ways.filter(|_| range > 0),
            range,
            passes,
            |tile, arrival| {
                let arrival = delay + arrival;
                chart.deadly[tile] |= Moments::during(arrival.saturating_sub(2), arrival + stay);
            },
        );
    }
}

/// Whether it may come and shut a duck in.
pub(super) fn is_on_the_prowl(monster: &Monster) -> bool {
    monster.mood != Mood::Resting
        && !matches!(monster.kind, MonsterKind::Spitter | MonsterKind::Mole)
}

/// Visits each tile that a walker can enter within `range` steps, with how many ticks that takes.
pub(super) fn walk_from(
    place: Place,
    pace: Tick,
    first_ways: impl Iterator<Item = Direction>,
    range: u32,
    passes: impl Fn(Tile) -> bool,
    mut visit: impl FnMut(Tile, Tick),
) {
    let offset = place.offset().whole_ticks(pace);
    let first_step = |way| {
        let is_leaving = place.side() == Some(way);
        let arrival =
            if is_leaving { (pace / 2).saturating_sub(offset) } else { pace / 2 + offset };
        (place.tile.step(way), way, arrival, 1)
    };
    let mut frontier: Vec<_> = first_ways.map(first_step).collect();
    while let Some((tile, way, arrival, steps)) = frontier.pop() {
        if passes(tile) {
            visit(tile, arrival);
            let onward =
                Direction::ALL.into_iter().filter(|&next| steps < range && next != way.opposite());
            frontier.extend(onward.map(|next| (tile.step(next), next, arrival + pace, steps + 1)));
        }
    }
}
