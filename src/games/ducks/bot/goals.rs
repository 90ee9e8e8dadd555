//! Choosing where to go.

use std::cmp::Reverse;

use super::appraisal::{A_TILE_WALKED, Appraiser};
use super::chart::Chart;
use super::dangers::Caution;
use super::errand::Errand;
use super::intent::Intent;
use super::moments::TICKS_A_MOMENT;
use super::search::{Step, Stop};
use super::situation::Situation;
use super::{prudence, sending, traps};
use crate::base::{Random, Tick};

/// In danger, getting out of it soon matters more than where to.
const A_TILE_FLED: i32 = 14;
/// Enough that two goals of about equal worth do not make it dither.
const KEEPING_ITS_GOAL: i32 = 14;
/// With an enemy about, who may bar the way, it crosses no line that burns within this time.
const MARGIN_NEAR_ENEMIES: Tick = 32;
/// How many of the nearest havens it compares. Beyond them it goes by its compass.
const HAVENS_COMPARED: usize = 36;

pub(super) fn next_step(
    situation: &Situation,
    errand: &Errand,
    intent: &mut Intent,
    random: &mut Random,
) -> Option<Step> {
    let (me, now) = (situation.me, situation.world.tick());
    let mut careful = situation.chart(me, &situation.forecast, Caution::Careful);
    let is_safe_here = careful.deadly[me.tile()].is_empty() && !careful.drifts(me.tile());
    if is_safe_here && intent.is_resting(now) {
        return None;
    }
    if is_safe_here && situation.is_wary && situation.nearby_enemies().next().is_some() {
        careful.add_margin(MARGIN_NEAR_ENEMIES);
    }
    let appraiser = Appraiser::new(situation, errand, intent.steps());
    let stop = Choice { situation, errand, intent, appraiser, is_safe_here }.best_stop(&careful)?;
    if intent.goal.replace(stop.tile) == Some(me.tile()) && stop.tile != me.tile() && is_safe_here {
        intent.resting_until = now + random.below(situation.traits.dawdle + 1);
    }
    stop.first_step.filter(|_| !is_safe_here || !intent.is_resting(now))
}

struct Choice<'a> {
    situation: &'a Situation<'a>,
    errand: &'a Errand,
    intent: &'a Intent,
    appraiser: Appraiser<'a>,
    is_safe_here: bool,
}

impl Choice<'_> {
    fn best_stop(&self, careful: &Chart) -> Option<Stop> {
        let Self { situation, is_safe_here, .. } = *self;
        if self.intent.is_holding(situation.world.tick()) {
            let mut havens = careful.stops(0).filter(|stop| stop.is_haven).take(HAVENS_COMPARED);
            if let Some(stop) = havens.find(|stop| Some(stop.tile) == self.intent.goal) {
                return Some(stop);
            }
        }
        let is_fighting = !self.errand.is_a_race;
        let trap = is_fighting.then(|| traps::spot(situation, careful)).flatten();
        let usual = trap.or_else(|| self.best_haven(careful));
        // While it is safe it concedes no ground, or it would never get close enough to strike.
        // From an enemy's bomb it just runs, as people do, which is how traps catch it.
        let conceded = match is_safe_here {
            true => is_fighting.then_some(0),
            false => prudence::is_retreating(situation).then(|| prudence::enemy_range(situation)),
        };
        if let Some(wary) = conceded.and_then(|range| situation.wary_chart(&[], range)) {
            let is_sound = |stop: &Stop| match stop.first_step {
                Some(step) => wary.has_escape_after(step),
                None => wary.has_escape(situation.traits.thinks_every + situation.traits.reaction),
            };
            let sound = usual.filter(|stop| (is_safe_here || !stop.is_haven) && is_sound(stop));
            if let Some(stop) = sound.or_else(|| self.best_haven(&wary)) {
                return Some(stop);
            }
        }
        usual.or_else(|| self.last_resort())
    }

    fn best_haven(&self, chart: &Chart) -> Option<Stop> {
        let Self { situation, intent, .. } = *self;
        let (here, now) = (situation.me.tile(), situation.world.tick());
        // Crossing a bomb's line on the way somewhere is no reason to flee back.
        let is_passing =
            intent.goal.is_some_and(|goal| goal != here && !situation.forecast.will_burn(goal));
        let is_fleeing = situation.forecast.will_burn(here) && !is_passing;
        let cost = if is_fleeing { A_TILE_FLED } else { A_TILE_WALKED };
        let score = |&Stop { tile, arrival, .. }: &Stop| {
            let tenths_away = arrival * TICKS_A_MOMENT * 10 / chart.pace;
            let worth =
                self.appraiser.worth(tile, tenths_away / 10, !intent.has_given_up(tile, now))
                    + intent.liking(tile)
                    + if intent.goal == Some(tile) { KEEPING_ITS_GOAL } else { 0 };
            10 * worth - cost * tenths_away as i32
        };
        let havens = chart.stops(0).filter(|stop| stop.is_haven);
        havens.take(HAVENS_COMPARED).min_by_key(|stop| -score(stop))
    }

    /// With no careful way left, it takes greater and greater risks.
    fn last_resort(&self) -> Option<Stop> {
        let Situation { world, me, ref forecast, .. } = *self.situation;
        let nearest = |chart: &Chart| chart.stops(0).find(|stop| stop.is_haven);
        let way_out = |caution| {
            let chart = self.situation.chart(me, forecast, caution);
            if forecast.will_burn(me.tile()) { nearest(&chart) } else { self.best_haven(&chart) }
        };
        way_out(Caution::Bold).or_else(|| way_out(Caution::Desperate)).or_else(|| {
            // A monster may turn away, but a flame will not.
            let flames_only = Chart::new(world, me, forecast);
            // The search rounds against the duck, so a run that just fails there may just work.
            let mut hopeful = self.situation.chart(me, forecast, Caution::Desperate);
            hopeful.pace -= hopeful.pace / 6;
            let breaks_out = |stop: &Stop| sending::can_break_out(self.situation, stop.tile);
            (forecast.will_burn(me.tile()).then(|| nearest(&flames_only)).flatten())
                .or_else(|| nearest(&hopeful))
                .or_else(|| hopeful.stops(0).find(breaks_out))
                .or_else(|| hopeful.stops(0).min_by_key(|stop| Reverse(stop.last_moment())))
        })
    }
}
