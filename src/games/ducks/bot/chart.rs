//! The arena as it matters to one duck: when each tile kills, and how long each step takes.

use super::forecast::{Forecast, SHUT};
use super::moments::{Moments, TICKS_A_MOMENT};
use super::search::{Search, Step};
use crate::base::{Direction, Grid, Tick, Tile};
use crate::games::ducks::rules::{Duck, Effect, Hazard, World};

/// In [`Chart::shut_for`], what is open but not to be trodden on.
pub(super) const SHUNNED: Tick = SHUT - 1;

pub(super) struct Chart<'a> {
    world: &'a World,
    duck: &'a Duck,
    /// A ghost feels no hazard.
    floats: bool,
    pub(super) pace: Tick,
    pub(super) deadly: Grid<Moments>,
    /// For how many ticks the tile cannot be entered.
    pub(super) shut_for: Grid<Tick>,
}

impl<'a> Chart<'a> {
    pub(super) fn new(world: &'a World, duck: &'a Duck, forecast: &Forecast) -> Self {
        Self {
            world,
            duck,
            floats: duck.has(Effect::Ghost),
            pace: duck.ticks_per_tile(world.rules()),
            deadly: forecast.burns.clone(),
            shut_for: forecast.shut_for.clone(),
        }
    }

    pub(super) fn now(&self) -> Tick {
        self.world.tick()
    }

    /// Makes every danger start this much sooner.
    pub(super) fn add_margin(&mut self, ticks: Tick) {
        self.deadly = self.deadly.map(|deadly| deadly.within(0, ticks / TICKS_A_MOMENT));
    }

    /// Every stop that the duck can reach if it sets off after `delay` ticks, soonest first.
    pub(super) fn stops(&self, delay: Tick) -> Search<'_> {
        let mut search = Search::new(self);
        let (place, skid) = (self.duck.place, self.world.skid(self.duck));
        let (tile, delay) = (place.tile, if skid.is_some() { 0 } else { delay });
        let offset_going = |way| place.offset().whole_ticks(2 * self.half_on(tile, way));
        let is_safe =
            |tile, from, until| (self.deadly[tile] & Moments::during(from, until)).is_empty();
        let at = |ticks: Tick| Moments::only(ticks.div_ceil(TICKS_A_MOMENT));
        let to_centre = place.side().map_or(0, |side| offset_going(side.opposite()));
        let side = place.side().filter(|_| to_centre > 0);
        if is_safe(tile, 0, delay + to_centre + 1) && (skid.is_none() || skid != side) {
            search.offer(tile, at(delay + to_centre), skid.or(side.map(Direction::opposite)), None);
        }
        if let Some(way) = side.filter(|&way| skid.is_none_or(|skid| skid == way)) {
            let ((next, ticks), done) = (self.crossing(tile, way), offset_going(way));
            let border = delay + self.half_on(tile, way).saturating_sub(done);
            let arrival = delay + ticks.saturating_sub(done);
            if self.shut_for[tile.step(way)] == 0
                && is_safe(tile, 0, border)
                && is_safe(next, border.saturating_sub(1), arrival + 1)
            {
                search.offer(next, at(arrival), Some(way), Some(Step { way, from: self.now() }));
            }
        }
        search
    }

    /// Whether the duck is off the middle of its tile, towards this side.
    pub(super) fn leans(&self, way: Direction) -> bool {
        let place = self.duck.place;
        place.side() == Some(way)
            && place.offset().whole_ticks(self.pace) > 0
            && self.world.skid(self.duck).is_none()
    }

    pub(super) fn has_escape(&self, delay: Tick) -> bool {
        self.stops(delay).any(|stop| stop.is_haven)
    }

    /// Whether the duck could still get away after taking this step.
    pub(super) fn has_escape_after(&self, step: Step) -> bool {
        let (next, ticks) = self.crossing(self.duck.tile(), step.way);
        self.has_escape_from(next, Some(step.way), step.from.saturating_sub(self.now()) + ticks)
    }

    /// Whether it could get away if it came onto `tile`, going this way, in so many ticks.
    pub(super) fn has_escape_from(&self, tile: Tile, way: Option<Direction>, ticks: Tick) -> bool {
        let mut search = Search::new(self);
        search.offer(tile, Moments::only(ticks / TICKS_A_MOMENT), way, None);
        search.any(|stop| stop.is_haven)
    }

    fn hazard(&self, tile: Tile) -> Option<Hazard> {
        self.world.cells()[tile].hazard.filter(|_| !self.floats)
    }

    /// Whether ice takes the duck on, if it comes onto `tile` in so many ticks.
    pub(super) fn skids(&self, tile: Tile, way: Direction, ticks: Tick) -> bool {
        let is_open = |shut_for| shut_for <= ticks || shut_for == SHUNNED;
        self.hazard(tile) == Some(Hazard::Ice) && is_open(self.shut_for[tile.step(way)])
    }

    /// Whether a belt carries off a duck that stands there.
    pub(super) fn drifts(&self, tile: Tile) -> bool {
        let leads_on = |way| self.shut_for[tile.step(way)] != SHUT;
        matches!(self.hazard(tile), Some(Hazard::Belt(way)) if leads_on(way))
    }

    /// Ticks from the middle of the tile to its border, or back, going this way.
    fn half_on(&self, tile: Tile, way: Direction) -> Tick {
        let (pace, belt) = (self.pace, self.world.rules().belt_ticks);
        let whole = match self.hazard(tile) {
            Some(Hazard::Belt(along)) if along == way => (pace * belt).div_ceil(pace + belt),
            Some(Hazard::Belt(against)) if against == way.opposite() => {
                pace * belt / belt.saturating_sub(pace).max(1)
            }
            Some(Hazard::Quicksand) => self.world.pace_on(self.duck, tile),
            _ => pace,
        };
        whole.div_ceil(2)
    }

    /// Where one step from `tile` ends, and how many ticks it takes at most.
    pub(super) fn crossing(&self, tile: Tile, way: Direction) -> (Tile, Tick) {
        let next = tile.step(way);
        if self.hazard(tile).is_none() && self.hazard(next).is_none() {
            return (next, self.pace);
        }
        match carriage(self.world, next, way).filter(|_| !self.floats) {
            Some((end, ticks)) => (end, 2 * self.half_on(tile, way) + ticks),
            None => (next, self.half_on(tile, way) + self.half_on(next, way)),
        }
    }

    /// Whether what is there makes the timing of a step uneven.
    pub(super) fn is_rough(&self, tile: Tile) -> bool {
        matches!(self.hazard(tile), Some(Hazard::Belt(_) | Hazard::Quicksand))
    }
}

/// Where a duck is taken if it comes onto `tile` going this way, and in how many ticks.
pub(super) fn carriage(world: &World, tile: Tile, way: Direction) -> Option<(Tile, Tick)> {
    let rules = &world.rules().hazards;
    match world.cells()[tile].hazard? {
        Hazard::Tunnel { exit, .. } => world.is_open(exit).then_some((exit, 0)),
        Hazard::Trampoline => {
            let landing = world.landing(tile, way)?;
            let (end, ticks) = carriage(world, landing, way).unwrap_or((landing, 0));
            Some((end, ticks + rules.leap_ticks))
        }
        Hazard::Rails | Hazard::Station => {
            let times = (1..).map(|tiles| tiles * rules.cart_ticks);
            world.track_ahead(world.waiting_cart(tile)?).zip(times).last()
        }
        _ => None,
    }
}
