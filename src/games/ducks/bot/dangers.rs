//! All that a bot fears, drawn onto a [`Chart`].

use std::iter::once;

use super::charges::Charge;
use super::chart::{Chart, SHUNNED};
use super::forecast::Forecast;
use super::moments::{Moments, TICKS_A_MOMENT};
use super::pursuers::walk_from;
use super::situation::Situation;
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Cart, Duck, Effect, Goal};

/// An enemy that gets a bomb back within this time counts as armed.
const RELOAD: Tick = 80;
/// An enemy this close to a waiting cart may jump in before anyone is off the rails.
const BOARDING_RANGE: u32 = 4;
/// A ghost leaves the walls this long before its time is up.
const GHOST_MARGIN: Tick = 30;

/// How much a bot allows for that may or may not happen. It is as careful as it can afford.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Caution {
    /// Well clear of monsters and enemies' detonators.
    Careful,
    /// Past those, but without lingering.
    Bold,
    /// Only what is certain. It will even step on a skull.
    Desperate,
}

impl<'a> Situation<'a> {
    /// The dangers and obstacles of the arena for one duck, under a forecast.
    pub(super) fn chart(&self, duck: &'a Duck, forecast: &Forecast, caution: Caution) -> Chart<'a> {
        let mut chart = Chart::new(self.world, duck, forecast);
        for monster in self.world.monsters() {
            self.fear_monster(&mut chart, monster, forecast, caution);
        }
        // The place behind a ball is nearly always a dead end, since the ball is in the way.
        let minds_corners = self.traits.is_cunning && self.world.rules().goal != Goal::Football;
        if caution == Caution::Careful && minds_corners {
            self.fear_corners(&mut chart, forecast);
        }
        self.fear_carts(&mut chart, caution);
        self.fear_quest(&mut chart);
        if duck.has_egg && caution != Caution::Desperate && self.traits.minds_monsters {
            self.fear_thieves(&mut chart, caution);
        }
        if caution != Caution::Desperate {
            let hurry = if caution == Caution::Bold { 2 * chart.pace } else { 0 };
            for &tile in &forecast.at_enemys_mercy {
                chart.deadly[tile] |= Moments::from_tick(hurry);
            }
        }
        let shields =
            [Effect::Invincible, Effect::Shell].map(|shield| self.time_left(duck, shield));
        if let Some(left) = shields.into_iter().flatten().max() {
            chart.deadly = chart.deadly.map(|&deadly| deadly & Moments::from_tick(left));
        }
        for &(tile, ticks) in self.deadlines.iter().filter(|_| caution != Caution::Desperate) {
            if ticks <= self.traits.wall_foresight {
                chart.deadly[tile] |= Moments::from_tick(ticks);
            }
        }
        if caution != Caution::Desperate {
            for &tile in &self.shunned {
                chart.shut_for[tile] = chart.shut_for[tile].max(SHUNNED);
            }
        }
        if let Some(left) = self.time_left(duck, Effect::Ghost) {
            self.float(&mut chart, forecast, left.saturating_sub(GHOST_MARGIN));
        }
        let walls = self.world.coming_walls().map(|(tile, due)| (tile, due - self.world.tick()));
        for (tile, wait) in walls.take_while(|&(_, wait)| wait <= self.traits.wall_foresight) {
            chart.deadly[tile] |= Moments::from_tick(wait.saturating_sub(TICKS_A_MOMENT));
        }
        chart
    }

    /// The arena as it would be with `more` bombs, if the nearest armed enemy laid one at once
    /// and went on to block what it can get to in `range` steps. `None` if it fears no such thing.
    pub(super) fn wary_chart(&self, more: &[Charge], range: u32) -> Option<Chart<'a>> {
        let world = self.world;
        let is_nearly_back =
            |bomb: &Bomb| bomb.goes_off_at.is_none_or(|due| due < world.tick() + RELOAD);
        let is_armed = |duck: &&Duck| {
            world.bombs_in_hand(duck.player) > 0 || world.bombs_of(duck.player).any(is_nearly_back)
        };
        let armed = self.nearby_enemies().filter(|_| self.is_wary).filter(is_armed);
        let enemy = armed.min_by_key(|enemy| enemy.tile().distance(self.me.tile()))?;
        let is_free = |tile: Tile| world.is_open(tile) && more.iter().all(|bomb| bomb.tile != tile);
        let threat = is_free(enemy.tile()).then(|| self.bomb_by(enemy, enemy.tile()));
        let forecast = self.forecast_with(&[threat.as_slice(), more].concat());
        let mut chart = self.chart(self.me, &forecast, Caution::Bold);
        let pace = enemy.ticks_per_tile(world.rules());
        let passes = |tile| tile != self.me.tile() && is_free(tile);
        let ways = Direction::ALL.into_iter().filter(|_| range > 0);
        walk_from(enemy.place, pace, ways, range, passes, |tile, arrival| {
            chart.deadly[tile] |= Moments::from_tick(arrival + pace);
        });
        Some(chart)
    }

    pub(super) fn time_left(&self, duck: &Duck, effect: Effect) -> Option<Tick> {
        duck.effect_end(effect).map(|end| end - self.world.tick())
    }

    /// Opens the obstacles to a ghost, for so many ticks.
    fn float(&self, chart: &mut Chart, forecast: &Forecast, left: Tick) {
        for (tile, cell) in self.world.cells().iter() {
            if cell.terrain.is_obstacle() || forecast.barrier == Some(tile) {
                chart.shut_for[tile] = 0;
                chart.deadly[tile] |= Moments::from_tick(left);
            }
        }
        for bomb in self.world.bombs().iter().filter(|_| left > 4 * chart.pace) {
            chart.shut_for[bomb.tile()] = 0;
        }
    }

    fn fear_carts(&self, chart: &mut Chart, caution: Caution) {
        let pace = self.world.rules().hazards.cart_ticks;
        let boarded_in = |cart: &Cart| {
            let steps = self.enemies.iter().map(|enemy| enemy.tile().distance(cart.place.tile));
            let minds = caution != Caution::Desperate && self.traits.is_cunning;
            let steps = steps.min().filter(|&steps| minds && steps <= BOARDING_RANGE)?;
            Some(steps.max(1) * self.world.rules().skate_ticks)
        };
        for cart in self.world.carts() {
            let track = (0..).zip(once(cart.place.tile).chain(self.world.track_ahead(cart)));
            if cart.rider.is_some() {
                for (step, tile) in track {
                    let (start, end) = ((step.max(2) - 2) * pace, (step + 2) * pace);
                    chart.deadly[tile] |= Moments::during(start, end);
                }
            } else if let Some(wait) = boarded_in(cart) {
                for (step, tile) in track.skip(1) {
                    chart.deadly[tile] |= Moments::from_tick(wait + step * pace);
                }
            }
        }
    }
}
