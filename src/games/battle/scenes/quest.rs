//! One of the campaign's battles, and the journey that it is part of.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::Camp;
use super::fight::Fight;
use super::muster::{Occasion, Terms, Verdict};
use super::seating::Seating;
use super::shop::Shop;
use crate::base::Random;
use crate::games::battle::bot::reinforce;
use crate::games::battle::bout::{Bout, Encounter};
use crate::games::battle::campaign::{Campaign, Journey, Journeys};
use crate::games::battle::rules::{Force, Outcome, Side};
use crate::games::battle::scoring::Commanders;
use crate::stage::{Identity, Kept, Scene, Shared};

/// One person's journey, which is saved whenever it changes.
#[derive(Clone)]
pub(super) struct Traveller {
    pub(super) who: Identity,
    journeys: Rc<RefCell<Kept<Journeys>>>,
    journey: Rc<RefCell<Journey>>,
}

impl Traveller {
    pub(super) fn new(who: Identity, journeys: Rc<RefCell<Kept<Journeys>>>) -> Self {
        let journey = journeys.borrow().of(who.name).cloned().unwrap_or_default();
        Self { who, journeys, journey: Rc::new(RefCell::new(journey)) }
    }

    pub(super) fn journey(&self) -> Ref<'_, Journey> {
        self.journey.borrow()
    }

    pub(super) fn change<T>(
        &self,
        shared: &mut Shared,
        change: impl FnOnce(&mut Journey) -> T,
    ) -> T {
        let result = change(&mut self.journey.borrow_mut());
        let save = |all: &mut Journeys| all.set(self.who.name, Some(self.journey().clone()));
        self.journeys.borrow_mut().change(&mut shared.saves, save);
        result
    }
}

#[derive(Clone)]
pub(super) struct Quest {
    pub(super) camp: Camp,
    pub(super) traveller: Traveller,
    pub(super) site: usize,
}

impl Quest {
    /// The shop, or the battle that was left unfinished.
    pub(super) fn begin(self, shared: &mut Shared) -> Box<dyn Scene> {
        let unfinished = self.traveller.journey().battle.clone();
        match unfinished {
            Some((_, bout)) => Box::new(Fight::new(Rc::new(self), bout, Seating::Alone, shared)),
            None => Box::new(Shop::new(Rc::new(self), Seating::Alone)),
        }
    }

    fn budget(&self) -> u64 {
        self.traveller.journey().budget(self.site, self.camp.choices().difficulty)
    }
}

impl Occasion for Quest {
    fn camp(&self) -> &Camp {
        &self.camp
    }

    fn commanders(&self) -> Commanders {
        Commanders::alone(self.traveller.who)
    }

    fn terms(&self) -> Terms {
        let (campaign, journey) = (Campaign::built_in(), self.traveller.journey());
        Terms {
            rules: Arc::clone(&campaign.rules),
            side: Side::Left,
            gold: self.budget(),
            veterans: Some(journey.party.clone()),
            for_sale: journey.for_sale(),
            camp: campaign.sites[self.site].camp,
            is_last: true,
        }
    }

    fn last_army(&self) -> Force {
        let journey = self.traveller.journey();
        let is_affordable = |plan: &&Force| plan.cost(&Campaign::built_in().rules) <= self.budget();
        journey.plan.as_ref().filter(is_affordable).unwrap_or(&journey.party).clone()
    }

    fn remember(&self, force: &Force, shared: &mut Shared) {
        self.traveller.change(shared, |journey| journey.plan = Some(force.clone()));
    }

    fn suggestion(&self, random: &mut Random) -> Force {
        let journey = self.traveller.journey();
        let mut force = journey.party.clone();
        reinforce(
            &mut force,
            &Campaign::built_in().rules,
            self.budget(),
            &journey.for_sale(),
            random,
        );
        force
    }

    fn encounter(&self, force: &Force) -> Encounter {
        self.traveller.journey().encounter(self.site, force)
    }

    fn march(
        self: Rc<Self>,
        force: Force,
        seating: Seating,
        shared: &mut Shared,
    ) -> Box<dyn Scene> {
        let bout = Bout::new(self.encounter(&force), shared.seeds.seed());
        Box::new(Fight::new(self, bout, seating, shared))
    }

    fn again(&self, _: Seating, shared: &mut Shared) -> Box<dyn Scene> {
        self.clone().begin(shared)
    }

    fn keep(&self, bout: &Bout, shared: &mut Shared) {
        self.traveller.change(shared, |journey| journey.battle = Some((self.site, bout.clone())));
    }

    fn conclude(&self, bout: &Bout, shared: &mut Shared) -> Verdict {
        let difficulty = self.camp.choices().difficulty;
        let verdict = self.traveller.change(shared, |journey| {
            journey.battle = None;
            match bout.battle.outcome {
                Some(Outcome::Won(Side::Left)) => {
                    Verdict::CampaignWin(journey.win(self.site, &bout.battle, difficulty))
                }
                _ => Verdict::CampaignLoss,
            }
        });
        let battles_won = self.traveller.journey().won.len();
        shared.add_to_profiles(&self.commanders().campaign_report(bout, battles_won));
        verdict
    }
}
