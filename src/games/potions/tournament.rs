use std::collections::BTreeMap;

use serde::Serialize;

use super::bot::Skill;
use super::plan::Plan;
use super::rules::{Event, Kind, MOST_STARS, World};
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::store::Id;

/// Of those that have no end of their own.
const LONGEST_GAME: Tick = 180 * TICKS_PER_SECOND;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Standings {
    rounds: u32,
    /// By recipe. One that was never brewed is left out.
    pub(super) potions: BTreeMap<Id, u64>,
    pub(super) lives_lost: u64,
    score: u64,
    ticks: u64,
    /// How many games ended with no star, with one, and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stars: Option<[u32; MOST_STARS + 1]>,
    /// Of a lesson.
    #[serde(skip_serializing_if = "Option::is_none")]
    longest_ticks: Option<Tick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    orders: Option<u32>,
    #[serde(flatten)]
    pub(super) rivalry: Option<Rivalry>,
}

#[derive(Debug, Serialize)]
pub(super) struct Rivalry {
    pub(super) wins: Vec<u32>,
    draws: u32,
    combinations: u32,
}

pub(crate) fn play_tournament(plan: &Plan, rounds: u32, seed: u64) -> Standings {
    let (mut standings, mut seeds) =
        (Standings { rounds, ..Standings::default() }, Random::new(seed));
    let skills: Vec<_> = plan.crew.iter().map(|one| one.bot.unwrap_or(Skill::Perfect)).collect();
    for _ in 0..rounds {
        let mut world = World { lead_in: 0, ..plan.world(seeds.seed()) };
        while !world.is_over() && (world.tick < LONGEST_GAME || world.ticks_left().is_some()) {
            let inputs = (0..).zip(&skills).map(|(player, skill)| skill.input(&world, player));
            for happening in world.step(&inputs.collect::<Vec<_>>()) {
                standings.count(&happening.event, &world);
            }
        }
        standings.close(&world);
    }
    standings
}

impl Standings {
    fn count(&mut self, event: &Event, world: &World) {
        match *event {
            Event::Brewed { recipe, .. } => {
                *self.potions.entry(world.rules.recipe(recipe).id.clone()).or_default() += 1;
            }
            Event::LifeLost => self.lives_lost += 1,
            Event::Served { .. } => *self.orders.get_or_insert_default() += 1,
            _ => {}
        }
    }

    fn close(&mut self, world: &World) {
        self.score += world.labs.iter().map(|lab| u64::from(lab.score)).sum::<u64>();
        self.ticks += u64::from(world.tick);
        if let Some(stars) = world.stars() {
            self.stars.get_or_insert_default()[stars] += 1;
        }
        if world.lesson().is_some() {
            self.longest_ticks = self.longest_ticks.max(Some(world.tick));
        }
        if world.variant.kind == Kind::Versus {
            let new = Rivalry { wins: vec![0; world.players()], draws: 0, combinations: 0 };
            let rivalry = self.rivalry.get_or_insert(new);
            rivalry.combinations += world.labs.iter().map(|lab| lab.combinations).sum::<u32>();
            match world.sole_leader() {
                Some(winner) => rivalry.wins[winner] += 1,
                None => rivalry.draws += 1,
            }
        }
    }
}
