//! Choosing where to go.

use super::appraisal::{A_TILE_WALKED, Appraiser};
use super::dangers::{Caution, ENEMY_RANGE};
use super::moments::TICKS_A_MOMENT;
use super::route::{Chart, Step, Stop};
use super::situation::Situation;
use super::tactics;
use crate::base::{Random, Tick, Tile};

/// In danger, getting out of it soon matters more than where to.
const A_TILE_FLED: i32 = 14;

/// How many tiles it walks to spring a trap.
const TRAP_RANGE: u32 = 4;
const BORED_AFTER: Tick = 24;
const RESTLESS_FOR: Tick = 120;
const HOLD_FOR: Tick = 36;
const GIVE_UP_FOR: Tick = 150;

/// A bot's memory of where it was going, and of where bombing did not work out.
#[derive(Clone, Debug, Default)]
pub(super) struct Goals {
    pub(super) current: Option<Tile>,
    given_up: Vec<(Tile, Tick)>,
    resting_until: Tick,
    /// Having turned back, it tries nothing new before this tick.
    holding_until: Tick,
    /// When it last had somewhere to go, or a bomb to wait for.
    last_busy: Tick,
    /// Out of boredom it goes looking for trouble until this tick.
    pub(super) restless_until: Tick,
    /// Seeds a slight liking for some tiles, so that two bots do not play in lockstep.
    pub(super) taste: u64,
}

impl Goals {
    pub(super) fn new(taste: u64) -> Self {
        Self { taste, ..Self::default() }
    }

    pub(super) fn think_twice(&mut self, now: Tick) {
        self.holding_until = now + HOLD_FOR;
    }

    pub(super) fn is_at_goal(&self, situation: &Situation) -> bool {
        self.current == Some(situation.me.tile())
    }

    pub(super) fn is_resting(&self, now: Tick) -> bool {
        now < self.resting_until
    }

    pub(super) fn has_given_up(&self, tile: Tile, now: Tick) -> bool {
        self.given_up.iter().any(|&(spot, until)| spot == tile && until > now)
    }

    pub(super) fn give_up_bombing(&mut self, tile: Tile, now: Tick) {
        self.given_up.retain(|&(other, until)| until > now && other != tile);
        self.given_up.push((tile, now + GIVE_UP_FOR));
    }

    pub(super) fn next_step(&mut self, situation: &Situation, random: &mut Random) -> Option<Step> {
        let (me, now) = (situation.me, situation.world.tick());
        if !self.is_at_goal(situation) || situation.world.bombs_in_hand(me.player) == 0 {
            self.last_busy = now;
        } else if now > self.last_busy + BORED_AFTER + situation.traits.dawdle {
            self.restless_until = now + RESTLESS_FOR;
        }
        let careful = situation.chart(me, &situation.forecast, Caution::Careful);
        let is_safe_here = careful.deadly[me.tile()].is_empty();
        if is_safe_here && self.is_resting(now) {
            return None;
        }
        let stop = self.best_stop(situation, &careful, is_safe_here)?;
        if self.current.replace(stop.tile) == Some(me.tile())
            && stop.tile != me.tile()
            && is_safe_here
        {
            self.resting_until = now + random.below(situation.traits.dawdle + 1);
        }
        stop.first_step.filter(|_| !is_safe_here || !self.is_resting(now))
    }

    fn best_stop(
        &self,
        situation: &Situation,
        careful: &Chart,
        is_safe_here: bool,
    ) -> Option<Stop> {
        let appraiser = Appraiser::new(situation, self);
        let best_haven = |chart: &Chart| self.best_haven(situation, &appraiser, chart);
        let holds = is_safe_here && situation.world.tick() < self.holding_until;
        let usual = match holds {
            true => careful.stops(0).find(|stop| stop.first_step.is_none()),
            false => self.trap_spot(situation, careful).or_else(|| best_haven(careful)),
        };
        // While it is safe it concedes no ground, or it would never get close enough to strike.
        let conceded = if is_safe_here { 0 } else { ENEMY_RANGE };
        if let Some(wary) = situation.wary_chart(&[], conceded) {
            let is_sound = |stop: &Stop| match stop.first_step {
                Some(step) => wary.has_escape_after(step),
                None => wary.has_escape(situation.traits.thinks_every),
            };
            let sound = usual.filter(|stop| (is_safe_here || !stop.is_haven()) && is_sound(stop));
            if let Some(stop) = sound.or_else(|| best_haven(&wary)) {
                return Some(stop);
            }
        }
        usual.or_else(|| last_resort(situation, best_haven))
    }

    /// A place close by from which one more bomb would finish an enemy. It need not be a haven.
    fn trap_spot(&self, situation: &Situation, chart: &Chart) -> Option<Stop> {
        let Situation { world, me, traits, .. } = *situation;
        if !traits.is_cunning || world.bombs_in_hand(me.player) == 0 {
            return None;
        }
        let is_near_enemy =
            |tile: Tile| situation.nearby_enemies().any(|enemy| enemy.tile().distance(tile) <= 2);
        let a_tile = chart.pace / TICKS_A_MOMENT;
        let close_by = chart.stops(0).take_while(|stop| stop.arrival <= TRAP_RANGE * a_tile);
        let mut spots = close_by.filter(|stop| {
            stop.tile != me.tile() && stop.last_moment() > stop.arrival + 3 * a_tile
        });
        spots.find(|stop| {
            is_near_enemy(stop.tile)
                && tactics::would_trap(situation, stop.tile, stop.arrival * TICKS_A_MOMENT)
        })
    }

    fn best_haven(
        &self,
        situation: &Situation,
        appraiser: &Appraiser,
        chart: &Chart,
    ) -> Option<Stop> {
        let pace = situation.me.ticks_per_tile(situation.world.rules()) as i32;
        // Crossing a bomb's line on the way somewhere is no reason to flee back.
        let is_passing = self
            .current
            .is_some_and(|goal| goal != situation.me.tile() && !situation.forecast.will_burn(goal));
        let is_fleeing = situation.forecast.will_burn(situation.me.tile()) && !is_passing;
        let cost = if is_fleeing { A_TILE_FLED } else { A_TILE_WALKED };
        let score = |stop: &Stop| {
            let tiles_tenths = (stop.arrival * TICKS_A_MOMENT * 10) as i32 / pace;
            10 * appraiser.worth(stop.tile, tiles_tenths as u32 / 10) - cost * tiles_tenths
        };
        chart.stops(0).filter(Stop::is_haven).min_by_key(|stop| -score(stop))
    }
}

fn last_resort(situation: &Situation, best_haven: impl Fn(&Chart) -> Option<Stop>) -> Option<Stop> {
    let chart = |caution| situation.chart(situation.me, &situation.forecast, caution);
    best_haven(&chart(Caution::Bold)).or_else(|| {
        let desperate = chart(Caution::Desperate);
        let longest_life =
            || desperate.stops(0).min_by_key(|stop| std::cmp::Reverse(stop.last_moment()));
        best_haven(&desperate).or_else(longest_life)
    })
}
