//! Spending gold by reckoning, which works under any rules and on top of any army.

use std::cmp::Reverse;

use super::strength::{might, strength};
use crate::base::Random;
use crate::games::battle::rules::{Force, Rules, Side, Ware};

const MOST_KINDS: usize = 3;
/// A unit is a bargain if it gives this share of the best one's might for its price.
const BARGAIN_PERCENT: u128 = 75;

/// Spends what is left of `gold` on top of a force on the left side. Nothing is sold.
pub(crate) fn reinforce(
    force: &mut Force,
    rules: &Rules,
    gold: u64,
    for_sale: &[Ware],
    random: &mut Random,
) {
    let left = gold.saturating_sub(force.cost(rules));
    let shop = Shop { rules, gold, for_sale, shares: shares(rules, left, for_sale, random) };
    let with_spell = |&ware: &Ware| {
        let mut force = force.clone();
        (matches!(ware, Ware::Spell(_)) && shop.buy(&mut force, ware, 1)).then_some(force)
    };
    // A spell pays only with the points that go with it, so each is tried to the end.
    let starts = std::iter::once(force.clone()).chain(for_sale.iter().filter_map(with_spell));
    let plans = starts.map(|start| shop.with_units(shop.with_points(start)));
    let merit = |plan: &Force| (!plan.army.is_empty(), strength(plan, rules));
    if let Some(best) = plans.min_by_key(|plan| Reverse(merit(plan))) {
        *force = best;
    }
}

/// A few of the bargains, the dearest first, each with its share of the gold for units.
fn shares(rules: &Rules, left: u64, for_sale: &[Ware], random: &mut Random) -> Vec<(usize, u64)> {
    let price = |unit: usize| rules.units[unit].gold;
    let value = |unit: usize| might(&rules.units[unit]) * 1_000_000 / u128::from(price(unit));
    let can_be_had = |&unit: &usize| {
        for_sale.contains(&Ware::Unit(unit))
            && rules.units[unit].fights()
            && u64::from(price(unit)) <= left
    };
    let mut units: Vec<_> = (0..rules.units.len()).filter(can_be_had).collect();
    let best = units.iter().map(|&unit| value(unit)).max().unwrap_or(0);
    units.retain(|&unit| value(unit) * 100 >= best * BARGAIN_PERCENT);
    random.shuffle(&mut units);
    units.truncate(MOST_KINDS);
    units.sort_by_key(|&unit| Reverse(price(unit)));
    units.into_iter().map(|unit| (unit, (2 + random.below(4)).into())).collect()
}

struct Shop<'a> {
    rules: &'a Rules,
    gold: u64,
    for_sale: &'a [Ware],
    shares: Vec<(usize, u64)>,
}

impl Shop<'_> {
    fn buy(&self, force: &mut Force, ware: Ware, wanted: u64) -> bool {
        force.buy(ware, wanted, self.gold, Side::Left, self.rules)
    }

    /// Point by point, for as long as one does more than its price would in units.
    fn with_points(&self, mut force: Force) -> Force {
        let prospect = |force: &Force| strength(&self.with_units(force.clone()), self.rules);
        loop {
            let points = self.for_sale.iter().filter(|ware| matches!(ware, Ware::Point(_)));
            let trained = points.filter_map(|&point| {
                let mut trained = force.clone();
                self.buy(&mut trained, point, 1).then(|| (prospect(&trained), trained))
            });
            match trained.max_by_key(|&(prospect, _)| prospect) {
                Some((better, trained)) if better > prospect(&force) => force = trained,
                _ => return force,
            }
        }
    }

    fn with_units(&self, mut force: Force) -> Force {
        let left = self.gold.saturating_sub(force.cost(self.rules));
        let total: u64 = self.shares.iter().map(|&(_, share)| share).sum();
        for &(unit, share) in &self.shares {
            let count = left * share / total / u64::from(self.rules.units[unit].gold);
            self.buy(&mut force, Ware::Unit(unit), count);
        }
        for &(unit, _) in &self.shares {
            self.buy(&mut force, Ware::Unit(unit), u64::MAX);
        }
        force
    }
}
