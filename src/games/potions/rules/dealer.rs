//! Decides what flies, where and when.
//!
//! Only one flier at a time is within the vessel's reach, with a gap before the next. Where none
//! may be missed, the dealer also steers an imagined vessel through all that it deals, more slowly
//! than the real one can move, and never for a flier that is not yet on the screen. So there is
//! always a way that a player can see.

use std::cmp::Reverse;

use super::flier::time_to_arrive;
use super::pace::{MOMENTS_A_TICK, Moment};
use super::terms::Helpfulness;
use super::{Cargo, Flier, LANE_SPAN, Lab, Rack, Rules, Terms};
use crate::base::{Checksum, Random};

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
    fliers_dealt: u32,
    ingredients_dealt: u32,
    /// For each ingredient, what that count was when it last came.
    last_dealt: Vec<u32>,
    extras_in_a_row: u32,
    /// When the latest flier will be out of reach.
    free_from: Moment,
    imagined_notch: i32,
}

impl Dealer {
    pub(super) fn new(
        rules: &Rules,
        terms: &Terms,
        rack: &Rack,
        notch: i32,
        random: Random,
    ) -> Self {
        let has_all = rack.potions.iter().map(|potion| potion.recipe).eq(0..rules.recipes.len())
            && !terms.miss_costs_life;
        let flies = |index: &usize| {
            has_all
                || rack.potions.iter().any(|potion| potion.mix.contains(index))
                || terms.strays.contains(&rules.ingredients[*index].id)
        };
        let first_gap = Moment::from(terms.gap_ticks) * MOMENTS_A_TICK;
        Self {
            random,
            stock: (0..rules.ingredients.len()).filter(flies).collect(),
            fliers_dealt: 0,
            ingredients_dealt: 0,
            last_dealt: vec![0; rules.ingredients.len()],
            extras_in_a_row: 0,
            free_from: (time_to_arrive(rules.slowest_speed()) - first_gap).max(0),
            imagined_notch: notch,
        }
    }

    /// The next flier, once even the slowest would have to set off.
    pub(super) fn deal(&mut self, lab: &Lab) -> Option<Flier> {
        let usual_gap = Moment::from(lab.terms.gap_ticks) * MOMENTS_A_TICK;
        let rate = lab.clock.top_rate_until(self.free_from + usual_gap);
        let arrival = self.free_from + usual_gap.max(FEWEST_GAP_TICKS * rate);
        if arrival > lab.clock.now + time_to_arrive(lab.rules.slowest_speed()) + rate {
            return None;
        }
        let cargo = self.choose_extra(lab).unwrap_or_else(|| self.choose_ingredient(lab));
        let speed = self.random.pick(lab.rules.speeds.iter())?.0;
        let y = if lab.terms.miss_costs_life {
            let from = self.free_from.max(arrival - time_to_arrive(speed));
            let ticks = lab.clock.fewest_ticks(from, arrival).saturating_sub(2);
            self.fair_height(lab, cargo, ticks.min(1000) as i32 * EFFORT_PERCENT / 100)
        } else {
            self.random.between(0, LANE_SPAN)
        };
        self.fliers_dealt += 1;
        let flier = Flier { number: self.fliers_dealt, ..Flier::new(cargo, y, speed, arrival) };
        self.free_from = flier.time_in_reach(0).end;
        Some(self.with_tricks(flier, &lab.terms))
    }

    /// A game that has none of them draws no number for them, so that its seeds keep their streams.
    fn with_tricks(&mut self, flier: Flier, terms: &Terms) -> Flier {
        if flier.cargo == Cargo::Bat {
            return flier;
        }
        let mut happens = |percent: u32| percent > 0 && self.random.chance(percent);
        let is_wrapped = happens(terms.wrapped_percent);
        let hops = matches!(flier.cargo, Cargo::Ingredient(_)) && happens(terms.hopping_percent);
        let flier = Flier { is_wrapped, hops: hops && !is_wrapped, ..flier };
        if terms.draught { flier.in_a_draught() } else { flier }
    }

    /// Something that is no ingredient, if it is time for that.
    fn choose_extra(&mut self, lab: &Lab) -> Option<Cargo> {
        let (terms, roll) = (&lab.terms, self.random.below(100));
        let below_power_ups = terms.poison_percent + terms.power_up_percent;
        let is_opening = self.ingredients_dealt < OPENING_INGREDIENTS;
        let extra = if is_opening || self.extras_in_a_row == MOST_EXTRAS_IN_A_ROW {
            None
        } else if roll < terms.poison_percent {
            Some(Cargo::Poison)
        } else if roll < below_power_ups {
            let weights = lab.rules.power_ups_of(terms).map(|(index, one)| (index, one.weight));
            self.random.pick_weighted(weights).map(Cargo::PowerUp)
        } else if roll < below_power_ups + terms.bat_percent {
            Some(Cargo::Bat)
        } else {
            (roll < below_power_ups + terms.bat_percent + terms.rainbow_percent)
                .then_some(Cargo::Rainbow)
        };
        self.extras_in_a_row = if extra.is_some() { self.extras_in_a_row + 1 } else { 0 };
        extra
    }

    /// By weight, except that every so often it is the needed one that has been longest in coming.
    fn choose_ingredient(&mut self, lab: &Lab) -> Cargo {
        let is_fair = lab.terms.miss_costs_life;
        let racks = match lab.terms.helpfulness {
            Helpfulness::Blind => Vec::new(),
            Helpfulness::VesselsNow if !is_fair => {
                lab.alchemists.iter().map(|alchemist| alchemist.rack.clone()).collect()
            }
            Helpfulness::VesselsNow | Helpfulness::VesselsToCome => vec![rack_to_come(lab)],
        };
        let allowed = if is_fair { self.with_a_vessel(&racks[0]) } else { self.stock.clone() };
        self.ingredients_dealt += 1;
        let by_weight = allowed.iter().map(|&index| (index, lab.rules.ingredients[index].weight));
        let by_chance = self.random.pick_weighted(by_weight);
        let is_time_to_help = self.ingredients_dealt.is_multiple_of(lab.terms.helpful_every);
        let chosen = by_chance.filter(|_| !is_time_to_help).unwrap_or_else(|| {
            let urgency = |&&ingredient: &&usize| {
                let helped = |rack: &Rack| {
                    rack.most_helped_by(ingredient)
                        .map(|vessel| !rack.vessels[vessel].mix.is_empty())
                };
                // A mix that is begun comes before an empty vessel, and that before none.
                (Reverse(racks.iter().filter_map(helped).max()), self.last_dealt[ingredient])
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
    fn fair_height(&mut self, lab: &Lab, cargo: Cargo, reach: i32) -> i32 {
        let from = self.imagined_notch;
        let notch_for = |y: i32| match cargo {
            Cargo::Ingredient(_) => lab.notch_at(y),
            _ => lab.nearest_notch_clear_of(y, from),
        };
        let heights = (0..=lab.lowest_notch()).map(|notch| lab.height_at(notch));
        let fair = heights.filter(|&y| (notch_for(y) - from).abs() <= reach);
        let y = self.random.pick(fair).expect("some height needs no move at all");
        self.imagined_notch = notch_for(y);
        y
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self {
            random,
            stock: _,
            fliers_dealt,
            ingredients_dealt,
            last_dealt,
            extras_in_a_row,
            free_from,
            imagined_notch,
        } = self;
        sum.add(random.fingerprint()).add(*fliers_dealt).add(*ingredients_dealt);
        sum.add(*extras_in_a_row).add(*free_from).add(*imagined_notch);
        last_dealt.iter().for_each(|&count| _ = sum.add(count));
    }
}

/// The vessels as they will be once all that is on its way has been caught well.
fn rack_to_come(lab: &Lab) -> Rack {
    let mut rack = lab.alchemists[0].rack.clone();
    for flier in &lab.incoming {
        if let Cargo::Ingredient(ingredient) = flier.cargo
            && let Some(vessel) = rack.most_helped_by(ingredient)
        {
            rack.add(vessel, ingredient);
        }
    }
    rack
}
