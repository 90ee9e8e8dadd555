use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use serde_json::json;

use super::{Common, Failure, ducks, play};
use crate::games::ducks::{
    Arena, CommandLineRun, DEFAULT_WINS, Ducks, Goal, Lineup, MAX_PLAYERS, MAX_WINS, Proposal,
    Rules, SHUFFLE, Session, Skill, Terms,
};
use crate::host::{DEFAULT_PORT, Network, system};

#[derive(Args)]
pub(super) struct Hosting {
    /// Listen on this address alone
    #[arg(long, value_name = "ADDR", default_value_t = Network::EVERYWHERE.0.ip())]
    bind: IpAddr,
    /// The UDP port to listen on
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, value_parser = value_parser!(u16).range(1..))]
    port: u16,
    /// Seats in all, beside this machine's --bots [default: all there are, or 2 with --autopilot]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=MAX_PLAYERS as i64))]
    players: Option<u8>,
    /// How many won rounds take the match
    #[arg(long, value_name = "N", default_value_t = DEFAULT_WINS, value_parser = value_parser!(u32).range(1..=MAX_WINS.into()))]
    wins: u32,
    /// A built-in arena such as pond, or shuffle, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// Play by the Party rules
    #[arg(long)]
    party: bool,
    /// What a round is played for [default: classic]
    #[arg(long, value_name = "ID")]
    mode: Option<Goal>,
    #[command(flatten)]
    here: Here,
}

#[derive(Args)]
pub(super) struct Joining {
    /// The host's name or address; the port may be left out
    #[arg(value_name = "HOST:PORT")]
    address: String,
    #[command(flatten)]
    here: Here,
}

#[derive(Args)]
struct Here {
    /// What guests must know to get in
    #[arg(long, value_name = "P")]
    password: Option<String>,
    /// How many people play at this machine; 0 with no bots only watches
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(0..=MAX_PLAYERS as i64))]
    local: u8,
    /// How many bots play at this machine
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(0..=MAX_PLAYERS as i64))]
    bots: u8,
    /// How well they play
    #[arg(long, default_value = "normal")]
    skill: Skill,
    /// Bots play the local seats, a full game starts, and the program ends with the match
    #[arg(long)]
    autopilot: bool,
    /// Write the first match's replay to this file too
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Here {
    fn crew(&self) -> Result<Lineup, Failure> {
        let (ducks, people) = (
            usize::from(self.local + self.bots),
            if self.autopilot { 0 } else { self.local.into() },
        );
        Proposal::check_count(ducks.max(2))?;
        Ok(Lineup::free_for_all(people, vec![self.skill; ducks - people]))
    }

    fn play(self, session: Session, crew: &Lineup, common: &Common) -> Result<(), Failure> {
        let run = CommandLineRun::new(self.autopilot, ducks::record_key(self.record.as_deref())?);
        play::run_seen_or_not(common, common.games()?, self.autopilot, |app| {
            app.open(|shared| {
                Ducks::seat_people(crew, shared);
                Box::new(session.for_command_line(run.clone()))
            });
        })?;
        if let Some((ticks, checksum)) = run.outcome.take().transpose()? {
            system::print_json_line(
                &json!({"event": "match_over", "ticks": ticks, "checksum": checksum}),
            )?;
        }
        Ok(())
    }
}

pub(super) fn host(
    Hosting { bind, port, players, wins, level, party, mode, here }: Hosting,
    common: &Common,
) -> Result<(), Failure> {
    let (crew, shuffles) = (here.crew()?, level.as_deref() == Some(Path::new(SHUFFLE)));
    let asked = players.or(here.autopilot.then_some(here.local.max(2)));
    if asked.is_some_and(|players| players < here.local) {
        return Err(Failure::wrong_call(
            "--players counts everyone, so it cannot be less than --local",
        ));
    }
    let fewest =
        usize::from(asked.map_or((here.local + here.bots).max(2), |players| players + here.bots));
    Proposal::check_count(fewest)?;
    let arenas = match level.as_deref().filter(|_| !shuffles) {
        None => Arena::with_room_for(2).cloned().collect(),
        named => vec![ducks::arena_for(fewest, named)?],
    };
    let seats =
        arenas.iter().map(Arena::capacity).max().filter(|_| asked.is_none()).unwrap_or(fewest);
    let rules = common.rules::<Rules>()?.with_party(party);
    let rules = rules.with_goal(mode.unwrap_or(rules.goal));
    if rules.goal == Goal::Survival {
        return Err(Failure::wrong_call("survival is played at one screen, and cannot be hosted"));
    }
    let password = here.password.clone().unwrap_or_default();
    let terms = Terms { arenas, shuffles, rules, wins, seats, crew: crew.clone(), password };
    let seed = common.seed.unwrap_or_else(system::fresh_seed);
    here.play(Session::host(&Network(SocketAddr::new(bind, port)), terms, seed)?, &crew, common)
}

pub(super) fn join(Joining { address, here }: Joining, common: &Common) -> Result<(), Failure> {
    let crew = here.crew()?;
    let session = Session::join(
        &system::network(),
        &address,
        here.password.clone().unwrap_or_default(),
        crew.clone(),
    )?;
    here.play(session, &crew, common)
}
