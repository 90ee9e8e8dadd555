//! The computer's players. They see what is on the screen, and have only the keys that a person
//! has. They remember nothing, so any tick of any game can be handed to one.

use serde::{Deserialize, Serialize};

use super::rules::{Alchemist, Cargo, Effect, Flier, Input, Lab, MOST_PLAYERS, World};
use crate::base::{Random, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    Easy,
    Normal,
    Hard,
    Perfect,
}

/// All that sets one skill apart from another.
struct Traits {
    /// How near a thing comes before the bot moves for it, in pixels.
    sight: i32,
    /// How many of the things that fly it does not move for at all.
    lapse_percent: u32,
    looks_for_a_pass_every: Tick,
}

impl Skill {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Perfect];

    fn traits(self) -> Traits {
        let (sight, lapse_percent, looks_for_a_pass_every) = match self {
            Self::Easy => (70, 50, 150),
            Self::Normal => (90, 28, 80),
            Self::Hard => (130, 8, 40),
            Self::Perfect => (i32::MAX, 0, 8),
        };
        Traits { sight, lapse_percent, looks_for_a_pass_every }
    }

    pub(crate) fn input(self, world: &World, player: usize) -> Input {
        let (traits, (lab, bot)) = (self.traits(), world.seat(player));
        let now = lab.clock.now;
        let is_in_sight =
            |flier: &Flier| flier.has_entered(now) && flier.x(now) - bot.x() <= traits.sight;
        let is_heeded = |flier: &&Flier| {
            // Rivals get the same things, and must not overlook the same ones.
            let seed = flier.arrival.unsigned_abs() * MOST_PLAYERS as u64 + player as u64;
            is_in_sight(flier) && !Random::new(seed).chance(traits.lapse_percent)
        };
        let nearest = lab.ahead_of(bot).next().filter(is_heeded);
        let goal = nearest.and_then(|flier| notch_for(flier, lab, bot)).unwrap_or(bot.notch);
        let steer = (goal - bot.notch).signum();
        if lab.is_shared() {
            // Each has a tick of their own, or two would throw to each other at once.
            let looks = world.tick % traits.looks_for_a_pass_every == player as Tick;
            let passes = looks && lab.best_pass(player).is_some_and(|pass| pass.is_a_gain);
            return Input { steer, turn: passes.into(), ..Input::default() };
        }
        let next = lab.suggestion_for(bot).filter(|next| is_in_sight(&next.flier));
        let take = next.and_then(|next| next.vessel).filter(|&vessel| vessel != bot.in_hand);
        Input { steer, take, ..Input::default() }
    }
}

/// `None` while it is too early to tell: for a parcel, and for a hunter that would follow.
fn notch_for(flier: &Flier, lab: &Lab, bot: &Alchemist) -> Option<i32> {
    let now = lab.clock.now;
    let cargo = flier.seen_cargo(now).filter(|_| !flier.is_hunting(now))?;
    Some(match is_wanted(cargo, lab, bot) {
        true => lab.notch_at(flier.course(now)),
        false => lab.nearest_notch_clear_of(flier.course(now), bot.notch),
    })
}

fn is_wanted(cargo: Cargo, lab: &Lab, bot: &Alchemist) -> bool {
    let must_catch_all = lab.terms.miss_costs_life;
    match cargo {
        Cargo::Ingredient(index) => must_catch_all || lab.use_of(index, bot).is_of_any_use(),
        Cargo::Poison => false,
        Cargo::Rainbow => !must_catch_all,
        Cargo::Bat => bot.rack.vessels.iter().any(|vessel| vessel.mix.is_empty()),
        // Fairness promises a way past a power-up, not a way to it.
        Cargo::PowerUp(index) => {
            let harms = |effect: &Effect| matches!(effect, Effect::Lives(..0));
            !must_catch_all && !lab.rules.power_ups[index].effects.iter().any(harms)
        }
    }
}
