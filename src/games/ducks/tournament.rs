//! `tournament ducks`: bots against each other, with no window.

use std::collections::BTreeSet;

use serde::Serialize;

use super::bot::Bots;
use super::driver::Driver;
use super::lineup::{Flag, Lineup, Member};
use super::rules::{Cause, Event, Inputs, Outcome, Player, World};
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
    /// The allies that each has killed.
    pub(super) team_kills: Vec<u32>,
    /// In survival, the wave that each round got to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) waves: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadTeams {
    #[error("expected a team for each of the {players} players, not {teams}")]
    Count { players: usize, teams: usize },
    #[error("there can be {most} teams at most, not {0}", most = Flag::ALL.len())]
    TooMany(usize),
}

impl Lineup {
    /// Members that are given the same number play together.
    pub(crate) fn in_numbered_teams(mut self, teams: &[u32]) -> Result<Self, BadTeams> {
        if teams.len() != self.0.len() {
            return Err(BadTeams::Count { players: self.0.len(), teams: teams.len() });
        }
        let numbers = BTreeSet::from_iter(teams);
        for (member, team) in self.0.iter_mut().zip(teams) {
            let flag = Flag::ALL.get(numbers.range::<&u32, _>(..team).count());
            member.flag = Some(*flag.ok_or(BadTeams::TooMany(numbers.len()))?);
        }
        Ok(self)
    }
}

impl Standings {
    fn count_death(&mut self, world: &World, seats: &[Player], victim: Player, cause: Cause) {
        let Some(by) = cause.culprit() else { return };
        let Some(rank) = seats.iter().position(|&seat| seat == by) else { return };
        if victim == by {
            self.self_kills[rank] += 1;
        } else if world.duck(victim).team == world.duck(by).team {
            self.team_kills[rank] += 1;
        }
    }

    fn count_round(&mut self, world: &World, seats: &[Player]) {
        let winner = world.outcome().and_then(Outcome::winner);
        self.waves.extend(world.quest().waves.map(|waves| waves.number));
        self.draws += u32::from(winner.is_none());
        for (wins, &seat) in self.wins.iter_mut().zip(seats) {
            *wins += u32::from(winner == Some(world.duck(seat).team));
        }
    }
}

/// On the plan's first arena. Everyone moves on by one starting tile each round.
pub(crate) fn play_tournament(plan: &Plan, rounds: u32, seed: u64) -> Standings {
    let (arena, zeros) = (&plan.arenas[0], vec![0; plan.lineup.0.len()]);
    let mut standings = Standings {
        rounds,
        wins: zeros.clone(),
        draws: 0,
        ticks: 0,
        self_kills: zeros.clone(),
        team_kills: zeros,
        waves: Vec::new(),
    };
    let mut seeds = Random::new(seed);
    let starts = arena.level.starts.iter().take(plan.lineup.0.len());
    let mut seats: Vec<_> = starts.map(|&(player, _)| player).collect();
    if seats.len() < plan.lineup.0.len() {
        seats = plan.lineup.players();
    }
    for _ in 0..rounds {
        let mut driver = seated_round(plan, &seats, &mut seeds);
        while is_on(driver.world()) {
            standings.ticks += 1;
            for event in driver.step(Inputs::default()) {
                if let Event::Death { player, cause } = event {
                    standings.count_death(driver.world(), &seats, player, cause);
                }
            }
        }
        standings.count_round(driver.world(), &seats);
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
