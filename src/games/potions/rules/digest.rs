//! The world's checksum. Replays hold it, so what goes in must never change: new state is added
//! with `Checksum::add_new`. No pattern here has a `..`, so a forgotten field does not compile.

use super::powers::Running;
use super::{Alchemist, Cargo, Flier, Juggle, Lab, Order, Toss, World};
use crate::base::Checksum;

impl World {
    pub(crate) fn checksum(&self) -> Checksum {
        let Self { rules: _, variant: _, lead_in, tick, labs, outcome } = self;
        let mut sum = Checksum::new();
        sum.add(*lead_in).add(*tick).add_option(outcome.map(|outcome| outcome as u8));
        labs.iter().for_each(|lab| add_lab(&mut sum, lab));
        sum
    }
}

fn add_lab(sum: &mut Checksum, lab: &Lab) {
    let Lab {
        rules: _,
        terms: _,
        clock,
        alchemists,
        incoming,
        passed: _,
        tosses,
        powers,
        shop,
        lives,
        full_lives: _,
        score,
        potions,
        streak,
        mistakes,
        orders_filled,
        combinations,
        chain,
        chain_ticks_left,
        faint_ticks_left,
        dealer,
    } = lab;
    sum.add(clock.now).add(*lives).add(*score).add(*potions).add(*streak).add(*mistakes);
    sum.add(*orders_filled).add(*combinations);
    sum.add(*chain).add(*chain_ticks_left).add(*faint_ticks_left);
    add_each(sum, alchemists, add_alchemist);
    add_each(sum, incoming, add_flier);
    add_each(sum, tosses, |sum, &Toss { ingredient, from, to, age }| {
        sum.add(ingredient as u32).add(from.0).add(from.1).add(to as u32).add(age);
    });
    add_each(sum, &powers.running, |sum, &Running { power_up, ticks_left }| {
        sum.add(power_up as u32).add(ticks_left);
    });
    if let Some(shop) = shop {
        sum.add(shop.customers_so_far).add(shop.random.fingerprint());
        add_each(sum, &shop.orders, |sum, &Order { recipe, place: _, number, waited }| {
            sum.add(recipe as u32).add(number).add(waited);
        });
    }
    dealer.iter().for_each(|dealer| dealer.add_to(sum));
}

fn add_alchemist(sum: &mut Checksum, alchemist: &Alchemist) {
    let Alchemist {
        player: _,
        rack,
        in_hand,
        juggle,
        notch,
        offset,
        from_back,
        auto,
        overruled,
        held,
        potions,
        passes,
    } = alchemist;
    sum.add(*in_hand as u32).add(*notch).add(*offset).add(*from_back as u32).add(*auto);
    sum.add_option(*overruled).add(held.to_bits()).add(*potions).add(*passes);
    add_each(sum, juggle.as_slice(), |sum, &Juggle { ingredient, ticks_left }| {
        sum.add(ingredient as u32).add(ticks_left);
    });
    add_each(sum, &rack.vessels, |sum, vessel| {
        sum.add(vessel.capacity() as u32);
        add_each(sum, &vessel.mix, |sum, &ingredient| _ = sum.add(ingredient as u32));
    });
}

fn add_flier(sum: &mut Checksum, flier: &Flier) {
    let Flier { cargo, y, speed, arrival, number, lift, hops, is_wrapped, sender, has_met } =
        *flier;
    let (kind, index) = match cargo {
        Cargo::Ingredient(index) => (0, index),
        Cargo::Poison => (1, 0),
        Cargo::PowerUp(index) => (2, index),
        Cargo::Rainbow => (3, 0),
        Cargo::Bat => (4, 0),
    };
    sum.add(kind).add(index as u32).add(y).add(speed).add(arrival).add(number).add(lift);
    sum.add(hops).add(is_wrapped).add_option(sender.map(|player| player as u32));
    add_each(sum, &has_met, |sum, &has| _ = sum.add(has));
}

/// The length keeps one list from running into the next.
fn add_each<T>(sum: &mut Checksum, items: &[T], add: impl Fn(&mut Checksum, &T)) {
    sum.add(items.len() as u32);
    items.iter().for_each(|item| add(sum, item));
}
