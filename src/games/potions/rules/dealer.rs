//! Decides what flies, where and when.
//!
//! Only one flier at a time is within the vessel's reach, with a gap before the next. Where none
//! may be missed, the dealer also steers an imagined vessel through all that it deals, more slowly
//! than the real one can move, and never for a flier that is not yet on the screen. So there is
//! always a way that a player can see.

use super::flier::time_to_arrive;
use super::pace::{MOMENTS_A_TICK, Moment};
use super::rack::Rack;
use super::{Cargo, Flier, LANE_SPAN, World};
use crate::base::Random;

/// However fast the game gets, there is time to change vessels.
const FEWEST_GAP_TICKS: Moment = 6;
/// The share of the vessel's top speed that fairness counts on.
const EFFORT_PERCENT: i32 = 75;
/// A game starts with nothing else, while the player finds the keys.
const OPENING_INGREDIENTS: u32 = 6;
const MOST_EXTRAS_IN_A_ROW: u32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    random: Random,
    /// The ingredients that fly in this game.
    stock: Vec<usize>,
    ingredients_dealt: u32,
    /// For each ingredient, what that count was when it last came.
    last_dealt: Vec<u32>,
    extras_in_a_row: u32,
    /// When the latest flier will be out of reach.
    free_from: Moment,
    imagined_notch: i32,
}

impl Dealer {
    pub(super) fn new(stock: Vec<usize>, notch: i32, free_from: Moment, random: Random) -> Self {
        Self {
            random,
            last_dealt: vec![0; stock.last().map_or(0, |last| last + 1)],
            stock,
            ingredients_dealt: 0,
            extras_in_a_row: 0,
            free_from,
            imagined_notch: notch,
        }
    }

    /// The next flier, once even the slowest would have to set off.
    pub(super) fn deal(&mut self, world: &World) -> Option<Flier> {
        let slowest = world.rules.speeds.iter().map(|speed| speed.0).min()?;
        let usual_gap = Moment::from(world.mode().gap_ticks) * MOMENTS_A_TICK;
        let rate = world.clock.top_rate_until(self.free_from + usual_gap);
        let arrival = self.free_from + usual_gap.max(FEWEST_GAP_TICKS * rate);
        if arrival > world.clock.now + time_to_arrive(slowest) + rate {
            return None;
        }
        let cargo = self.choose_extra(world).unwrap_or_else(|| self.choose_ingredient(world));
        let speed = self.random.pick(world.rules.speeds.iter())?.0;
        let y = if world.mode().miss_costs_life {
            let from = self.free_from.max(arrival - time_to_arrive(speed));
            let ticks = world.clock.fewest_ticks(from, arrival).saturating_sub(2);
            self.fair_height(world, cargo, ticks.min(1000) as i32 * EFFORT_PERCENT / 100)
        } else {
            self.random.between(0, LANE_SPAN)
        };
        let flier = Flier { cargo, y, speed, arrival };
        self.free_from = flier.departure();
        Some(flier)
    }

    /// Poison or a power-up, if it is time for one.
    fn choose_extra(&mut self, world: &World) -> Option<Cargo> {
        let (difficulty, roll) = (world.difficulty(), self.random.below(100));
        let is_opening = self.ingredients_dealt < OPENING_INGREDIENTS;
        let extra = if is_opening || self.extras_in_a_row == MOST_EXTRAS_IN_A_ROW {
            None
        } else if roll < difficulty.poison_percent {
            Some(Cargo::Poison)
        } else if roll < difficulty.poison_percent + difficulty.power_up_percent {
            let weights = world.rules.power_ups.iter().map(|power_up| power_up.weight);
            self.random.pick_weighted((0..).zip(weights)).map(Cargo::PowerUp)
        } else {
            None
        };
        self.extras_in_a_row = if extra.is_some() { self.extras_in_a_row + 1 } else { 0 };
        extra
    }

    /// By weight, except that every so often it is the needed one that has been longest in coming.
    fn choose_ingredient(&mut self, world: &World) -> Cargo {
        let (rack, allowed) = if world.mode().miss_costs_life {
            let rack = rack_to_come(world);
            let allowed = self.with_a_vessel(&rack);
            (rack, allowed)
        } else {
            (world.rack.clone(), self.stock.clone())
        };
        self.ingredients_dealt += 1;
        let by_weight = allowed.iter().map(|&index| (index, world.rules.ingredients[index].weight));
        let by_chance = self.random.pick_weighted(by_weight);
        let is_time_to_help =
            self.ingredients_dealt.is_multiple_of(world.difficulty().helpful_every);
        let chosen = by_chance.filter(|_| !is_time_to_help).unwrap_or_else(|| {
            let urgency = |&&ingredient: &&usize| {
                let helped = rack.most_helped_by(ingredient);
                let is_for_begun = helped.is_some_and(|v| !rack.vessels[v].mix.is_empty());
                (!is_for_begun, helped.is_none(), self.last_dealt[ingredient])
            };
            *allowed.iter().min_by_key(urgency).unwrap_or(&self.stock[0])
        });
        self.last_dealt[chosen] = self.ingredients_dealt;
        Cargo::Ingredient(chosen)
    }

    /// The last empty vessel is kept spare if it can be, so that one slip does not cause another.
    fn with_a_vessel(&self, rack: &Rack) -> Vec<usize> {
        let empty = rack.vessels.iter().filter(|vessel| vessel.mix.is_empty()).count();
        let spare_is_at_stake = empty == 1 && rack.vessels.len() > 1;
        let placed = |keep_spare: bool| -> Vec<usize> {
            let is_free = |vessel: usize| !(keep_spare && rack.vessels[vessel].mix.is_empty());
            let has_vessel = |index: &usize| rack.most_helped_by(*index).is_some_and(is_free);
            self.stock.iter().copied().filter(has_vessel).collect()
        };
        let sparing = placed(spare_is_at_stake);
        if sparing.is_empty() { placed(false) } else { sparing }
    }

    /// A height at which the imagined vessel can catch an ingredient, or dodge anything else,
    /// by moving `reach` notches at most.
    fn fair_height(&mut self, world: &World, cargo: Cargo, reach: i32) -> i32 {
        let from = self.imagined_notch;
        let notch_for = |y: i32| match cargo {
            Cargo::Ingredient(_) => world.notch_at(y),
            Cargo::Poison | Cargo::PowerUp(_) => world.nearest_notch_clear_of(y, from),
        };
        let heights = (0..=world.lowest_notch()).map(|notch| world.height_at(notch));
        let fair = heights.filter(|&y| (notch_for(y) - from).abs() <= reach);
        let y = self.random.pick(fair).expect("some height needs no move at all");
        self.imagined_notch = notch_for(y);
        y
    }
}

/// The vessels as they will be once all that is on its way has been caught well.
fn rack_to_come(world: &World) -> Rack {
    let mut rack = world.rack.clone();
    for flier in &world.incoming {
        if let Cargo::Ingredient(ingredient) = flier.cargo
            && let Some(vessel) = rack.most_helped_by(ingredient)
        {
            rack.add(vessel, ingredient);
        }
    }
    rack
}
