//! Where a duck can get to alive, and how soon.
//!
//! The search runs over each tile's safe spells and not over single moments, so waiting for a flame
//! to pass costs it nothing extra.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::chart::{Chart, SHUNNED};
use super::moments::{HORIZON, Moment, Moments, TICKS_A_MOMENT};
use crate::base::{Direction, Grid, Tick, Tile};

/// The first thing to do on a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) way: Direction,
    /// Until this tick of the world, it waits in the middle of its tile.
    pub(super) from: Tick,
}

/// One safe spell on one tile, and the quickest way into it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub(super) tile: Tile,
    pub(super) arrival: Moment,
    spell: Moments,
    /// Ice is taking the duck on this way.
    skid: Option<Direction>,
    /// The duck can stay here for as long as anyone can foresee.
    pub(super) is_haven: bool,
    /// `None` for staying where it is.
    pub(super) first_step: Option<Step>,
}

impl Stop {
    pub(super) fn last_moment(&self) -> Moment {
        self.spell.last().unwrap_or(0)
    }
}

pub(super) struct Search<'a> {
    chart: &'a Chart<'a>,
    found: Vec<Stop>,
    queue: BinaryHeap<Reverse<(Moment, usize)>>,
    /// The moments at which each tile is known to be within reach.
    reached: Grid<Moments>,
}

impl<'a> Search<'a> {
    pub(super) fn new(chart: &'a Chart<'a>) -> Self {
        let reached = chart.deadly.filled_with(Moments::NEVER);
        Self { chart, found: Vec::with_capacity(64), queue: BinaryHeap::with_capacity(32), reached }
    }

    /// Queues the earliest of `arrivals` in each of the tile's safe spells.
    pub(super) fn offer(
        &mut self,
        tile: Tile,
        arrivals: Moments,
        heading: Option<Direction>,
        first_step: Option<Step>,
    ) {
        let chart = self.chart;
        let mut arrivals = arrivals & !chart.deadly[tile] & !self.reached[tile];
        while let Some(arrival) = arrivals.first() {
            let skid = heading.filter(|&way| chart.skids(tile, way, arrival * TICKS_A_MOMENT));
            let whole_spell = (!chart.deadly[tile]).run_from(arrival);
            let spell = if skid.is_some() { Moments::only(arrival) } else { whole_spell };
            if skid.is_none() {
                self.reached[tile] |= spell;
            }
            self.queue.push(Reverse((arrival, self.found.len())));
            let is_haven = skid.is_none() && spell.has(HORIZON) && !chart.drifts(tile);
            self.found.push(Stop { tile, arrival, spell, skid, is_haven, first_step });
            arrivals = arrivals & !whole_spell;
        }
    }

    /// Whether nothing new can be found on the tile by coming from this stop.
    fn has_covered(&self, tile: Tile, from: Stop) -> bool {
        let known = self.reached[tile] | self.chart.deadly[tile];
        (!known & Moments::from_tick((from.arrival + 1) * TICKS_A_MOMENT)).is_empty()
    }

    /// A step this way, with the whole slide that ice makes of it: where it ends, how long it
    /// takes, and the moments at which it is safe to set off.
    fn stride(&self, stop: Stop, way: Direction) -> Option<(Tile, Moment, Moments)> {
        let chart = self.chart;
        let (mut tile, mut taken, mut departures) = (stop.tile, 0, stop.spell);
        loop {
            let ahead = tile.step(way);
            if chart.shut_for[ahead] >= SHUNNED {
                return None;
            }
            let (next, ticks) = chart.crossing(tile, way);
            let shut_for = chart.shut_for[ahead].max(chart.shut_for[next]);
            let whole = ticks.div_ceil(TICKS_A_MOMENT);
            let slides_on = chart.skids(next, way, (stop.arrival + taken + whole) * TICKS_A_MOMENT);
            let is_known = !slides_on && stop.first_step.is_some() && self.has_covered(next, stop);
            if shut_for >= SHUNNED || is_known || taken > HORIZON {
                return None;
            }
            // Where its timing is rough, it keeps a wide margin on both tiles.
            let is_rough = chart.is_rough(tile) || chart.is_rough(next) || next != ahead;
            let half = (ticks / 2).div_ceil(TICKS_A_MOMENT);
            let (left_by, entered_from) =
                if is_rough { (whole, 0) } else { (half, half.saturating_sub(2)) };
            departures = departures
                & Moments::from_tick(shut_for.saturating_sub(taken * TICKS_A_MOMENT))
                & !chart.deadly[tile].within(taken, taken + left_by)
                & !chart.deadly[next].within(taken + entered_from, taken + whole);
            (tile, taken) = (next, taken + whole);
            if !slides_on {
                return Some((tile, taken, departures));
            }
        }
    }

    fn expand(&mut self, stop: Stop, way: Direction) {
        let chart = self.chart;
        let is_free = stop.skid.is_none_or(|skid| skid == way);
        let Some((next, whole, mut departures)) = is_free.then(|| self.stride(stop, way)).flatten()
        else {
            return;
        };
        if stop.first_step.is_some() {
            return self.offer(next, departures.later_by(whole), Some(way), stop.first_step);
        }
        // Setting off at once and setting off later are different first steps.
        while let Some(departure) = departures.first() {
            // The times are from the tile's middle. A duck that is on its way already must go back.
            let is_at_once = departure == stop.arrival && !chart.leans(way);
            let wait = if is_at_once { 0 } else { departure * TICKS_A_MOMENT };
            let step = Step { way, from: chart.now() + wait };
            self.offer(next, Moments::only(departure).later_by(whole), Some(way), Some(step));
            departures = departures & !departures.run_from(departure);
        }
    }
}

impl Iterator for Search<'_> {
    type Item = Stop;

    fn next(&mut self) -> Option<Stop> {
        let Reverse((_, index)) = self.queue.pop()?;
        let stop = self.found[index];
        for way in Direction::ALL {
            self.expand(stop, way);
        }
        Some(stop)
    }
}
