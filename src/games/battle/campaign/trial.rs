//! The computer playing the campaign in the player's place, to show how hard it is.

use serde::Serialize;

use super::{Campaign, Journey};
use crate::base::Random;
use crate::games::battle::bot::{Skill, decide, deploy, reinforce};
use crate::games::battle::bout::Bout;
use crate::games::battle::rules::{Difficulty, Outcome, Side};
use crate::store::Id;

/// After this many defeats in a row it gives up.
const MOST_TRIES: u32 = 8;
/// A battle that lasts longer counts as lost.
const MOST_ROUNDS: u32 = 100;

#[derive(Debug, Serialize)]
pub(crate) struct Trial {
    rounds: u32,
    pub(super) finished: u32,
    pub(super) battles: Vec<Tally>,
}

#[derive(Debug, Serialize)]
pub(super) struct Tally {
    id: Id,
    pub(super) fought: u32,
    pub(super) won: u32,
    /// Summed over the victories: their rounds, and the gold that the party had cost.
    rounds: u32,
    gold: u64,
}

/// Roads and artefacts are chosen at random, and every skill shops alike.
pub(crate) fn play_campaigns(skill: Skill, rounds: u32, seed: u64) -> Trial {
    let tally = |id: &Id| Tally { id: id.clone(), fought: 0, won: 0, rounds: 0, gold: 0 };
    let battles = Campaign::built_in().sites.iter().map(|site| tally(&site.id)).collect();
    let (mut trial, mut seeds) = (Trial { rounds, finished: 0, battles }, Random::new(seed));
    for _ in 0..rounds {
        let (mut journey, mut random, mut defeats) =
            (Journey::default(), Random::new(seeds.seed()), 0);
        while defeats < MOST_TRIES
            && let Some(site) = random.pick(journey.open_sites().into_iter())
        {
            let has_won = attempt(&mut journey, site, skill, &mut random, &mut trial.battles[site]);
            defeats = if has_won { 0 } else { defeats + 1 };
        }
        trial.finished += u32::from(journey.open_sites().is_empty());
    }
    trial
}

fn attempt(
    journey: &mut Journey,
    at: usize,
    skill: Skill,
    random: &mut Random,
    tally: &mut Tally,
) -> bool {
    let Campaign { rules, sites, .. } = Campaign::built_in();
    let (mut force, budget) = (journey.party.clone(), journey.budget(at, Difficulty::Medium));
    reinforce(&mut force, rules, budget, &journey.for_sale(), random);
    deploy(&mut force, rules, Side::Left, sites[at].camp, &sites[at].setting.terrain, random);
    let mut bout = Bout::new(journey.encounter(at, &force), random.seed());
    while bout.battle.outcome.is_none() && bout.battle.round <= MOST_ROUNDS {
        let player = bout.computer_for(bout.battle.side_to_act()).unwrap_or(skill);
        let command = decide(player, &bout.battle, random);
        bout.apply(command).expect("the computer asks only what is allowed");
    }
    tally.fought += 1;
    if bout.battle.outcome != Some(Outcome::Won(Side::Left)) {
        return false;
    }
    tally.won += 1;
    tally.rounds += bout.battle.round;
    tally.gold += budget;
    journey.plan = Some(force);
    journey.win(at, &bout.battle, Difficulty::Medium);
    if let Some(&artefact) = random.pick(journey.treasure().iter()) {
        journey.take(artefact);
    }
    true
}
