//! A single battle: each side spends the same purse anew, and nothing carries over.

use std::rc::Rc;
use std::sync::Arc;

use super::Camp;
use super::fight::Fight;
use super::handover::Handover;
use super::muster::{Occasion, Terms, Verdict};
use super::seating::Seating;
use super::shop::Shop;
use crate::base::Random;
use crate::games::battle::bot::{Skill, deploy};
use crate::games::battle::bout::{Bout, Encounter, Staging};
use crate::games::battle::rules::{Force, Scenery, Setting, Side, Terrain, Ware};
use crate::games::battle::scoring::Commanders;
use crate::stage::{Scene, Shared};

#[derive(Clone)]
pub(super) struct Skirmish {
    camp: Camp,
    opponent: Option<Skill>,
    commanders: Commanders,
    seating: Seating,
    scenery: Scenery,
    terrain: Terrain,
    /// The left side's, when it is the right side's turn to get ready.
    first_army: Option<Force>,
}

impl Skirmish {
    /// For those whose turn it is.
    pub(super) fn new(camp: Camp, opponent: Option<Skill>, shared: &mut Shared) -> Self {
        let (scenery, terrain) =
            camp.choices().ground.lay_out(&camp.rules, &mut Random::new(shared.seeds.seed()));
        let commanders = Commanders::next(opponent.is_some(), shared);
        let seating = Seating::new(commanders, shared);
        Self { camp, opponent, commanders, seating, scenery, terrain, first_army: None }
    }

    pub(super) fn begin(self) -> Box<dyn Scene> {
        let (seating, occasion) = (self.seating, Rc::new(self));
        match occasion.opponent {
            Some(_) => Box::new(Shop::new(occasion, seating)),
            None => Box::new(Handover::new(occasion, seating)),
        }
    }

    pub(super) fn resume(camp: Camp, bout: Bout, shared: &mut Shared) -> Fight {
        let skirmish = Self::new(camp, bout.encounter.opponent, shared);
        let seating = skirmish.seating.or_as(skirmish.camp.last_seating.get());
        Fight::new(Rc::new(skirmish), bout, seating, shared)
    }

    /// On the field with this number, and with the computer on both sides.
    pub(super) fn unattended(mut self, field: usize, shared: &mut Shared) -> Fight {
        if let Some(field) = self.camp.rules.fields.iter().cycle().nth(field) {
            (self.scenery, self.terrain) = (field.scenery, field.tiles);
        }
        let (mut random, seating) = (Random::new(shared.seeds.seed()), self.seating);
        let forces = Side::BOTH.map(|side| self.computers_army(Skill::Hard, side, &mut random));
        let bout = Bout::new(self.between(forces), random.seed());
        Fight::new(Rc::new(self), bout, seating, shared).on_auto()
    }

    fn side(&self) -> Side {
        if self.first_army.is_some() { Side::Right } else { Side::Left }
    }

    fn gold(&self) -> u64 {
        self.camp.rules.gold(self.camp.choices().difficulty)
    }

    fn between(&self, forces: [Force; 2]) -> Encounter {
        Encounter {
            rules: Arc::clone(&self.camp.rules),
            forces,
            setting: Setting { terrain: self.terrain, limit: None },
            staging: Staging { scenery: self.scenery, ..Staging::default() },
            opponent: self.opponent,
        }
    }

    fn computers_army(&self, skill: Skill, side: Side, random: &mut Random) -> Force {
        let rules = &self.camp.rules;
        let mut force = self.camp.recruiter.for_the_computer(skill, side, random);
        deploy(&mut force, rules, side, side.camp(), &self.terrain, random);
        force
    }
}

impl Occasion for Skirmish {
    fn camp(&self) -> &Camp {
        &self.camp
    }

    fn commanders(&self) -> Commanders {
        self.commanders
    }

    fn terms(&self) -> Terms {
        Terms {
            rules: Arc::clone(&self.camp.rules),
            side: self.side(),
            gold: self.gold(),
            veterans: None,
            for_sale: Ware::all(&self.camp.rules).collect(),
            camp: self.side().camp(),
            is_last: self.first_army.is_some() || self.opponent.is_some(),
        }
    }

    fn last_army(&self) -> Force {
        self.camp.choices().last_army(self.side(), self.gold(), &self.camp.rules)
    }

    fn remember(&self, force: &Force, shared: &mut Shared) {
        self.camp.remember(self.side(), force, shared);
    }

    fn suggestion(&self, random: &mut Random) -> Force {
        self.camp.recruiter.suggestion(self.gold(), self.side(), random)
    }

    fn encounter(&self, force: &Force) -> Encounter {
        let mut forces: [Force; 2] = Default::default();
        forces[self.side() as usize] = force.clone();
        self.between(forces)
    }

    fn march(
        self: Rc<Self>,
        force: Force,
        seating: Seating,
        shared: &mut Shared,
    ) -> Box<dyn Scene> {
        let forces = match (self.first_army.clone(), self.opponent) {
            (Some(first), _) => [first, force],
            (None, Some(skill)) => [
                force,
                self.computers_army(skill, Side::Right, &mut Random::new(shared.seeds.seed())),
            ],
            (None, None) => {
                return Self { first_army: Some(force), seating, ..Self::clone(&self) }.begin();
            }
        };
        let bout = Bout::new(self.between(forces), shared.seeds.seed());
        Box::new(Fight::new(self, bout, seating, shared))
    }

    fn again(&self, seating: Seating, shared: &mut Shared) -> Box<dyn Scene> {
        let fresh = Self::new(self.camp.clone(), self.opponent, shared);
        Self { commanders: self.commanders, seating, ..fresh }.begin()
    }

    fn keep(&self, bout: &Bout, shared: &mut Shared) {
        self.camp.unfinished.borrow_mut().set(Some(bout.clone()), &mut shared.saves);
    }

    fn conclude(&self, bout: &Bout, shared: &mut Shared) -> Verdict {
        self.camp.unfinished.borrow_mut().set(None, &mut shared.saves);
        shared.report(&self.commanders.report(bout));
        Verdict::Single
    }
}
