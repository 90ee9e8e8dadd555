//! `tournament ducks`: bots against each other, with no window.

use serde::Serialize;

use super::bot::Bots;
use super::driver::Driver;
use super::lineup::{Lineup, Member};
use super::rules::{Cause, Event, Inputs, Player, World};
use super::{Plan, Proposal};
use crate::base::{Random, TICKS_PER_SECOND, Tick};

/// Under rules with no clock, a round that lasts this long is a draw.
const TIME_LIMIT: Tick = 10 * 60 * TICKS_PER_SECOND;

/// The lists are in the order of the skills.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Standings {
    pub(super) rounds: u32,
    pub(super) wins: Vec<u32>,
    pub(super) draws: u32,
    pub(super) ticks: u64,
    pub(super) self_kills: Vec<u32>,
}

/// On the plan's first arena. Everyone moves on by one starting tile each round.
pub(crate) fn play_tournament(plan: &Plan, rounds: u32, seed: u64) -> Standings {
    let (arena, zeros) = (&plan.arenas[0], vec![0; plan.lineup.0.len()]);
    let mut standings =
        Standings { rounds, wins: zeros.clone(), draws: 0, ticks: 0, self_kills: zeros };
    let mut seeds = Random::new(seed);
    let starts = arena.level.starts.iter().take(plan.lineup.0.len());
    let mut seats: Vec<_> = starts.map(|&(player, _)| player).collect();
    for _ in 0..rounds {
        let rank_of = |player| seats.iter().position(|&seat| seat == player);
        let mut driver = seated_round(plan, &seats, &mut seeds);
        while is_on(driver.world()) {
            standings.ticks += 1;
            for event in driver.step(Inputs::default()) {
                if let Event::Death { player, cause: Cause::Flame { by } } = event
                    && let Some(rank) = rank_of(player).filter(|_| player == by)
                {
                    standings.self_kills[rank] += 1;
                }
            }
        }
        match driver.world().outcome().and_then(|outcome| rank_of(outcome.winner()?.0)) {
            Some(rank) => standings.wins[rank] += 1,
            None => standings.draws += 1,
        }
        seats.rotate_left(1);
    }
    standings
}

/// With the plan's ducks in these seats.
fn seated_round(plan: &Plan, seats: &[Player], seeds: &mut Random) -> Driver {
    let seat = |(&player, member): (&Player, &Member)| Member { player, ..*member };
    let by_rank: Vec<_> = seats.iter().zip(&plan.lineup.0).map(seat).collect();
    let mut lineup = Lineup(by_rank.clone());
    lineup.0.sort_by_key(|member| member.player);
    let seated =
        Proposal { lineup, ..(**plan).clone() }.check().expect("only the seats have changed");
    Driver::start(&seated, &plan.arenas[0], seeds.seed())
        .without_recording()
        .with_bots(Bots::of(&by_rank, seeds))
}

fn is_on(world: &World) -> bool {
    world.outcome().is_none() && (world.rules().round_ticks > 0 || world.tick() < TIME_LIMIT)
}
