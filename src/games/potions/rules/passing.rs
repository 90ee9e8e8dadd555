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

/// An ingredient that only a friend can use. It dances on the vessel's rim until it is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Juggle {
    pub(crate) ingredient: usize,
    pub(crate) ticks_left: Tick,
}

impl Juggle {
    pub(crate) const LASTS: Tick = 120;
}

/// One that could be made.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub(crate) ingredient: usize,
    pub(crate) to: usize,
    /// The friend would then be nearer to a potion than the thrower is now.
    pub(crate) is_a_gain: bool,
}

impl Lab {
    pub(crate) fn best_pass(&self, who: usize) -> Option<Pass> {
        let juggled = self.alchemists[who].juggle.and_then(|Juggle { ingredient, .. }| {
            let (to, _) = self.neediest(ingredient, Some(who))?;
            Some(Pass { ingredient, to, is_a_gain: true })
        });
        juggled.or_else(|| self.best_pass_from_vessel(who))
    }

    /// Of all that is in it, what a friend needs most.
    fn best_pass_from_vessel(&self, who: usize) -> Option<Pass> {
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

    pub(super) fn pass(&mut self, who: usize, news: &mut Vec<Happening>) {
        let Some(Pass { ingredient, to, .. }) = self.best_pass(who) else {
            return self.tell(who, Event::NothingToPass, news);
        };
        let y = self.height_at(self.alchemists[who].notch);
        let alchemist = &mut self.alchemists[who];
        if alchemist.juggle.take_if(|juggle| juggle.ingredient == ingredient).is_none() {
            alchemist.rack.take_out(alchemist.in_hand, ingredient);
        }
        alchemist.passes += 1;
        self.tosses.push(Toss { ingredient, from: (alchemist.x(), y), to, age: 0 });
        self.tell(who, Event::Passed, news);
    }

    /// Whether one's own vessel has no use for it, and a friend's has.
    pub(super) fn is_only_for_a_friend(&self, who: usize, ingredient: usize) -> bool {
        let alchemist = &self.alchemists[who];
        alchemist.rack.steps_after(alchemist.in_hand, ingredient).is_none()
            && self.neediest(ingredient, Some(who)).is_some()
    }

    /// It knocks off the one that was there.
    pub(super) fn juggle(&mut self, who: usize, ingredient: usize, news: &mut Vec<Happening>) {
        self.drop_juggle(who, news);
        self.alchemists[who].juggle = Some(Juggle { ingredient, ticks_left: Juggle::LASTS });
        self.tell(who, Event::Juggled, news);
    }

    pub(super) fn keep_juggling(&mut self, news: &mut Vec<Happening>) {
        for who in 0..self.alchemists.len() {
            match &mut self.alchemists[who].juggle {
                Some(Juggle { ticks_left: left @ 2.., .. }) => *left -= 1,
                _ => self.drop_juggle(who, news),
            }
        }
    }

    fn drop_juggle(&mut self, who: usize, news: &mut Vec<Happening>) {
        if let Some(Juggle { ingredient, .. }) = self.alchemists[who].juggle.take() {
            self.tell(who, Event::Dropped { ingredient }, news);
        }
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
