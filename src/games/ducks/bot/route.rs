//! Where a duck can get to alive, and how soon.
//!
//! The search runs over each tile's safe spells and not over single moments, so waiting for a flame
//! to pass costs it nothing extra.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::moments::{HORIZON, Moment, Moments, TICKS_A_MOMENT};
use crate::base::{Direction, Grid, Tick, Tile};
use crate::games::ducks::rules::{Duck, Effect, Hazard, World};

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
    /// `None` for staying where it is.
    pub(super) first_step: Option<Step>,
}

impl Stop {
    /// The duck can stay here for as long as anyone can foresee.
    pub(super) fn is_haven(&self) -> bool {
        self.spell.has(HORIZON)
    }

    pub(super) fn last_moment(&self) -> Moment {
        self.spell.last().unwrap_or(0)
    }
}

/// The arena as it matters to one duck.
pub(super) struct Chart<'a> {
    world: &'a World,
    duck: &'a Duck,
    pub(super) pace: Tick,
    pub(super) deadly: Grid<Moments>,
    /// For how many ticks the tile cannot be entered.
    pub(super) shut_for: Grid<Tick>,
}

impl<'a> Chart<'a> {
    /// With every tile shut.
    pub(super) fn new(world: &'a World, duck: &'a Duck, deadly: Grid<Moments>) -> Self {
        let (pace, shut_for) = (duck.ticks_per_tile(world.rules()), deadly.filled_with(Tick::MAX));
        Self { world, duck, pace, deadly, shut_for }
    }

    /// Every stop that the duck can reach if it sets off after `delay` ticks, soonest first.
    pub(super) fn stops(&self, delay: Tick) -> Search<'_> {
        let mut search = Search::new(self);
        let place = self.duck.place;
        let (tile, offset) = (place.tile, place.offset().whole_ticks(self.pace));
        let is_safe =
            |tile, from, until| (self.deadly[tile] & Moments::during(from, until)).is_empty();
        let skid = self.world.skid(self.duck);
        let side = place.side().filter(|_| offset > 0);
        if is_safe(tile, 0, delay + offset + 1) && (skid.is_none() || skid != side) {
            search.offer(
                tile,
                Moments::only((delay + offset).div_ceil(TICKS_A_MOMENT)),
                skid,
                None,
            );
        }
        if let Some(way) = side.filter(|&way| skid.is_none_or(|skid| skid == way)) {
            let (next, ticks) = self.crossing(tile, way);
            let border = delay + (ticks / 2).saturating_sub(offset);
            let arrival = delay + ticks.saturating_sub(offset);
            if self.shut_for[tile.step(way)] == 0
                && is_safe(tile, 0, border)
                && is_safe(next, border.saturating_sub(1), arrival + 1)
            {
                let step = Step { way, from: self.world.tick() };
                search.offer(
                    next,
                    Moments::only(arrival.div_ceil(TICKS_A_MOMENT)),
                    Some(way),
                    Some(step),
                );
            }
        }
        search
    }

    pub(super) fn has_escape(&self, delay: Tick) -> bool {
        self.stops(delay).any(|stop| stop.is_haven())
    }

    /// Whether the duck could still get away after taking this step.
    pub(super) fn has_escape_after(&self, step: Step) -> bool {
        let (next, ticks) = self.crossing(self.duck.tile(), step.way);
        let arrival = step.from.saturating_sub(self.world.tick()) + ticks;
        let mut search = Search::new(self);
        search.offer(next, Moments::only(arrival / TICKS_A_MOMENT), Some(step.way), None);
        search.any(|stop| stop.is_haven())
    }

    fn hazard(&self, tile: Tile) -> Option<Hazard> {
        self.world.cells()[tile].hazard.filter(|_| !self.duck.has(Effect::Ghost))
    }

    /// Where one step from `tile` ends, and how many ticks it takes at most.
    fn crossing(&self, tile: Tile, way: Direction) -> (Tile, Tick) {
        let (next, belt) = (tile.step(way), self.world.rules().belt_ticks);
        let half_on = |tile| match self.hazard(tile) {
            Some(Hazard::Belt(against)) if against == way.opposite() => {
                self.pace * belt / belt.saturating_sub(self.pace).max(1) / 2
            }
            Some(Hazard::Quicksand) => self.world.pace_on(self.duck, tile).div_ceil(2),
            _ => self.pace.div_ceil(2),
        };
        match self.carriage(next, way) {
            Some((end, ticks)) => (end, 2 * half_on(tile) + ticks),
            None => (next, half_on(tile) + half_on(next)),
        }
    }

    /// Where the duck is taken if it comes onto `tile` going this way, and in how many ticks.
    fn carriage(&self, tile: Tile, way: Direction) -> Option<(Tile, Tick)> {
        let (world, rules) = (self.world, &self.world.rules().hazards);
        match self.hazard(tile)? {
            Hazard::Tunnel { exit, .. } => world.is_open(exit).then_some((exit, 0)),
            Hazard::Trampoline => {
                let landing = world.landing(tile, way)?;
                let (end, ticks) = self.carriage(landing, way).unwrap_or((landing, 0));
                Some((end, ticks + rules.leap_ticks))
            }
            Hazard::Rails | Hazard::Station => {
                let times = (1..).map(|tiles| tiles * rules.cart_ticks);
                world.track_ahead(world.waiting_cart(tile)?).zip(times).last()
            }
            _ => None,
        }
    }

    /// Whether what is there makes its timing rough.
    fn is_rough(&self, tile: Tile) -> bool {
        let is_still =
            |hazard| matches!(hazard, Hazard::Bush | Hazard::Dark | Hazard::Tide | Hazard::Rails);
        !self.hazard(tile).is_none_or(is_still)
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
    fn new(chart: &'a Chart<'a>) -> Self {
        let reached = chart.deadly.filled_with(Moments::NEVER);
        Self { chart, found: Vec::with_capacity(32), queue: BinaryHeap::with_capacity(32), reached }
    }

    /// Queues the earliest of `arrivals` in each of the tile's safe spells.
    fn offer(
        &mut self,
        tile: Tile,
        arrivals: Moments,
        heading: Option<Direction>,
        first_step: Option<Step>,
    ) {
        let chart = self.chart;
        let skid = heading.filter(|&way| {
            chart.hazard(tile) == Some(Hazard::Ice) && chart.shut_for[tile.step(way)] == 0
        });
        let mut arrivals = arrivals & !chart.deadly[tile] & !self.reached[tile];
        while let Some(arrival) = arrivals.first() {
            let whole_spell = (!chart.deadly[tile]).run_from(arrival);
            let spell = if skid.is_some() { Moments::only(arrival) } else { whole_spell };
            if skid.is_none() {
                self.reached[tile] |= spell;
            }
            self.queue.push(Reverse((arrival, self.found.len())));
            self.found.push(Stop { tile, arrival, spell, skid, first_step });
            arrivals = arrivals & !whole_spell;
        }
    }

    fn expand(&mut self, stop: Stop, way: Direction) {
        let chart = self.chart;
        let shut_for = chart.shut_for[stop.tile.step(way)];
        if shut_for == Tick::MAX || stop.skid.is_some_and(|skid| skid != way) {
            return;
        }
        let (next, ticks) = chart.crossing(stop.tile, way);
        let shut_for = shut_for.max(chart.shut_for[next]);
        if shut_for == Tick::MAX {
            return;
        }
        let (whole, half) = (ticks.div_ceil(TICKS_A_MOMENT), (ticks / 2).div_ceil(TICKS_A_MOMENT));
        // Where its timing is rough, it keeps a wide margin on both tiles.
        let is_rough =
            chart.is_rough(stop.tile) || chart.is_rough(next) || next != stop.tile.step(way);
        let (left_by, entered_from) =
            if is_rough { (whole, 0) } else { (half, half.saturating_sub(2)) };
        let departures = stop.spell
            & Moments::from_tick(shut_for)
            & !chart.deadly[stop.tile].within(0, left_by)
            & !chart.deadly[next].within(entered_from, whole);
        if stop.first_step.is_some() {
            return self.offer(next, departures.later_by(whole), Some(way), stop.first_step);
        }
        // Setting off at once and setting off later are different first steps.
        let mut departures = departures;
        while let Some(departure) = departures.first() {
            let wait = if departure == stop.arrival { 0 } else { departure * TICKS_A_MOMENT };
            let step = Step { way, from: chart.world.tick() + wait };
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
        Direction::ALL.into_iter().for_each(|way| self.expand(stop, way));
        Some(stop)
    }
}
