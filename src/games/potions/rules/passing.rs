//! Throwing ingredients to a friend in the same laboratory.

use super::{Event, Happening, Lab};
use crate::base::Tick;

/// An ingredient on its way. It cannot be missed, and never spoils a mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Toss {
    pub(crate) ingredient: usize,
    /// Where it was thrown.
    pub(crate) from: (i32, i32),
    pub(crate) to: usize,
    pub(crate) age: Tick,
}

impl Toss {
    pub(crate) const LASTS: Tick = 26;
}

/// One that could be made, out of a vessel.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub(crate) ingredient: usize,
    pub(crate) to: usize,
    /// The friend would then be nearer to a potion than the thrower is now.
    pub(crate) is_a_gain: bool,
}

impl Lab {
    /// Of all that is in this alchemist's vessel, what a friend needs most.
    pub(crate) fn best_pass(&self, who: usize) -> Option<Pass> {
        let alchemist = &self.alchemists[who];
        let own_steps = alchemist.rack.needs(alchemist.in_hand).len();
        let passes = alchemist.mix_in_hand().iter().filter_map(|&ingredient| {
            let (to, steps) = self.neediest(ingredient, Some(who))?;
            let friend = &self.alchemists[to];
            let is_a_gain = steps < own_steps
                && friend.mix_in_hand().len() >= alchemist.mix_in_hand().len()
                && self.tosses.iter().all(|toss| toss.to != to && toss.to != who);
            Some((steps, Pass { ingredient, to, is_a_gain }))
        });
        passes.min_by_key(|(steps, pass)| (!pass.is_a_gain, *steps)).map(|(_, pass)| pass)
    }

    pub(super) fn pass_from_vessel(&mut self, who: usize, news: &mut Vec<Happening>) {
        let Some(Pass { ingredient, to, .. }) = self.best_pass(who) else {
            return self.tell(who, Event::NothingToPass, news);
        };
        let alchemist = &mut self.alchemists[who];
        alchemist.rack.take_out(alchemist.in_hand, ingredient);
        self.throw(who, ingredient, to, news);
    }

    /// What one's own vessel has no use for bounces to a friend's that has. Returns whether it did.
    pub(super) fn pass_on(
        &mut self,
        who: usize,
        ingredient: usize,
        news: &mut Vec<Happening>,
    ) -> bool {
        let alchemist = &self.alchemists[who];
        let is_of_use = alchemist.rack.steps_after(alchemist.in_hand, ingredient).is_some();
        let friend = self.neediest(ingredient, Some(who)).filter(|_| !is_of_use);
        friend.map(|(to, _)| self.throw(who, ingredient, to, news)).is_some()
    }

    fn throw(&mut self, who: usize, ingredient: usize, to: usize, news: &mut Vec<Happening>) {
        let from = (self.alchemists[who].x(), self.height_at(self.alchemists[who].notch));
        self.tosses.push(Toss { ingredient, from, to, age: 0 });
        self.alchemists[who].passes += 1;
        self.tell(who, Event::Passed, news);
    }

    /// One that is no longer needed falls to the floor.
    pub(super) fn land_tosses(&mut self, news: &mut Vec<Happening>) {
        self.tosses.iter_mut().for_each(|toss| toss.age += 1);
        let landed: Vec<_> = self.tosses.extract_if(.., |toss| toss.age >= Toss::LASTS).collect();
        for Toss { ingredient, to, .. } in landed {
            let friend = &self.alchemists[to];
            if friend.rack.steps_after(friend.in_hand, ingredient).is_some() {
                self.mix_in(to, ingredient, news);
            }
        }
    }
}
