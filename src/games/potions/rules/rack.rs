//! The vessels, and what becomes of an ingredient that lands in one.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Glassware, Mix, Potion, Rules, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vessel {
    pub(crate) shape: Glassware,
    pub(crate) mix: Mix,
    usual_capacity: usize,
    /// From a power-up. It outlasts the power-up until the vessel is empty, so no mix is lost.
    extra_room: usize,
}

impl Vessel {
    pub(crate) fn capacity(&self) -> usize {
        self.usual_capacity + self.extra_room
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reaction {
    Brewing,
    Finished { recipe: usize },
    PouredAway(Mix),
}

#[derive(Clone, Debug)]
pub(crate) struct Rack {
    pub(crate) vessels: Vec<Vessel>,
    pub(crate) potions: Arc<[Potion]>,
    /// The recipes that customers are waiting for.
    pub(super) ordered: Vec<usize>,
    extra_room: usize,
}

impl Rack {
    /// A mode that sets the number of vessels takes them in turn from those that fit every potion.
    pub(super) fn new(rules: &Rules, terms: &Terms, potions: Vec<Potion>) -> Self {
        let (count, least) = match terms.vessel_count {
            0 => (rules.vessels_of(terms).count(), 0),
            count => (count as usize, potions.iter().map(|p| p.mix.len()).max().unwrap_or(0)),
        };
        let kinds = rules.vessels_of(terms).filter(|kind| kind.capacity as usize >= least);
        let vessels = kinds.cycle().take(count).map(|kind| Vessel {
            shape: kind.shape,
            mix: Mix::new(),
            usual_capacity: kind.capacity as usize,
            extra_room: 0,
        });
        Self {
            vessels: vessels.collect(),
            potions: potions.into(),
            ordered: Vec::new(),
            extra_room: 0,
        }
    }

    /// What this vessel can still become.
    pub(crate) fn prospects(&self, vessel: usize) -> impl Iterator<Item = &Potion> {
        let vessel = &self.vessels[vessel];
        self.potions.iter().filter(|potion| {
            potion.mix.len() <= vessel.capacity() && potion.can_come_of(&vessel.mix)
        })
    }

    /// Those of its prospects that are worth working for: what is ordered, unless its mix can
    /// become none of that.
    pub(crate) fn aims(&self, vessel: usize) -> impl Iterator<Item = &Potion> {
        let is_ordered = |potion: &Potion| self.ordered.contains(&potion.recipe);
        let is_free = self.ordered.is_empty()
            || !self.vessels[vessel].mix.is_empty() && !self.prospects(vessel).any(is_ordered);
        self.prospects(vessel).filter(move |potion| is_free || is_ordered(potion))
    }

    pub(crate) fn aims_nearest_first(&self, vessel: usize) -> Vec<&Potion> {
        let mut aims: Vec<_> = self.aims(vessel).collect();
        aims.sort_by_key(|potion| potion.mix.len());
        aims
    }

    pub(crate) fn nearest_aim(&self, vessel: usize) -> Option<&Potion> {
        self.aims(vessel).min_by_key(|potion| potion.mix.len())
    }

    /// What it lacks for the nearest of its aims.
    pub(crate) fn needs(&self, vessel: usize) -> Mix {
        let mix = &self.vessels[vessel].mix;
        self.nearest_aim(vessel).map_or(Mix::new(), |potion| potion.lacking(mix))
    }

    pub(super) fn nearest_to_finished(&self) -> Option<usize> {
        let steps = (0..self.vessels.len()).map(|vessel| (self.needs(vessel).len(), vessel));
        steps.filter(|&(steps, _)| steps > 0).min().map(|(_, vessel)| vessel)
    }

    /// How many more ingredients the vessel would need after this one; `None` if it is no help.
    pub(crate) fn steps_after(&self, vessel: usize, ingredient: usize) -> Option<usize> {
        let mix = [&self.vessels[vessel].mix[..], &[ingredient]].concat();
        let fitting = self.aims(vessel).filter(|potion| potion.can_come_of(&mix));
        fitting.map(|potion| potion.mix.len() - mix.len()).min()
    }

    /// The vessel that the ingredient helps most: a mix already begun, the nearest to finished.
    /// Among empty ones it is the roomiest, which leaves the most recipes open.
    pub(crate) fn most_helped_by(&self, ingredient: usize) -> Option<usize> {
        let ranks = self.vessels.iter().enumerate().filter_map(|(index, vessel)| {
            let steps = self.steps_after(index, ingredient)?;
            let (begun, room) = (vessel.mix.len(), vessel.capacity());
            Some((steps > 0 && begun == 0, steps, Reverse(begun), Reverse(room), index))
        });
        ranks.min().map(|(.., index)| index)
    }

    /// The one with the least to lose.
    pub(crate) fn emptiest(&self) -> usize {
        (0..self.vessels.len()).min_by_key(|&index| self.vessels[index].mix.len()).unwrap_or(0)
    }

    pub(super) fn add(&mut self, vessel: usize, ingredient: usize) -> Reaction {
        self.vessels[vessel].mix.push(ingredient);
        let size = self.vessels[vessel].mix.len();
        let nearest = self.prospects(vessel).min_by_key(|potion| potion.mix.len());
        match nearest.map(|potion| (potion.recipe, potion.mix.len())) {
            Some((_, needed)) if needed > size => Reaction::Brewing,
            Some((recipe, _)) => {
                self.empty(vessel);
                Reaction::Finished { recipe }
            }
            None => Reaction::PouredAway(self.empty(vessel)),
        }
    }

    pub(super) fn take_last(&mut self, vessel: usize) -> Option<usize> {
        let last = *self.vessels[vessel].mix.last()?;
        self.take_out(vessel, last);
        Some(last)
    }

    pub(super) fn take_out(&mut self, vessel: usize, ingredient: usize) {
        let mix = &mut self.vessels[vessel].mix;
        if let Some(place) = mix.iter().rposition(|&other| other == ingredient) {
            mix.remove(place);
        }
        self.set_extra_room(self.extra_room);
    }

    pub(super) fn empty(&mut self, vessel: usize) -> Mix {
        self.vessels[vessel].extra_room = self.extra_room;
        std::mem::take(&mut self.vessels[vessel].mix)
    }

    pub(super) fn set_extra_room(&mut self, extra_room: usize) {
        self.extra_room = extra_room;
        for vessel in &mut self.vessels {
            let kept = if vessel.mix.is_empty() { 0 } else { vessel.extra_room };
            vessel.extra_room = extra_room.max(kept);
        }
    }
}
