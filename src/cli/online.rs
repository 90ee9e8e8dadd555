use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, value_parser};
use serde_json::json;

use super::{Common, Failure, ducks, play};
use crate::games::ducks::{
    Arena, DEFAULT_WINS, DuckTable, Goal, MAX_PLAYERS, MAX_WINS, Proposal, Rules, SHUFFLE, Skill,
};
use crate::host::{Network, system};
use crate::net::is_a_relay;
use crate::net::room::{Address, Code};
use crate::stage::Shared;
use crate::stage::online::{self, CommandLineRun, Crew, Room, Table};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Game {
    Ducks,
    Battle,
    Quiz,
    Potions,
}

#[derive(Args)]
pub(super) struct Hosting {
    /// The game that the room opens with
    #[arg(long, default_value = "ducks")]
    game: Game,
    /// Give the room a code, by which it is joined through a relay, and print it
    #[arg(long)]
    room: bool,
    /// Listen on this address alone [default: 0.0.0.0]
    #[arg(long, value_name = "ADDR")]
    bind: Option<IpAddr>,
    /// The UDP port to listen on [default: 38257]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    port: Option<u16>,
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
    /// What a round is played for; survival cannot be hosted [default: classic]
    #[arg(long, value_name = "ID")]
    mode: Option<Goal>,
    #[command(flatten)]
    here: Here,
}

#[derive(Args)]
pub(super) struct Joining {
    /// The room's code, or the host's name or address; the port may be left out
    #[arg(value_name = "CODE|HOST:PORT", required = true, num_args = 1..=3)]
    room: Vec<String>,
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
    /// Bots play the local seats, a full room starts, and the program ends with the match
    #[arg(long)]
    autopilot: bool,
    /// Write the first match's replay to this file too
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn relay(text: &str) -> Result<String, &'static str> {
    is_a_relay(text).then(|| text.into()).ok_or("expected a URL, such as https://relay.example")
}

fn print_code(code: Code) {
    // If nobody reads it, the room still shows it.
    let _ = system::print_json_line(&json!({"event": "room", "code": code}));
}

impl Here {
    fn play(
        self,
        on_code: Option<fn(Code)>,
        common: &Common,
        open: impl FnOnce(Crew, String, &mut Shared) -> Room,
    ) -> Result<(), Failure> {
        Proposal::check_count(usize::from(self.local + self.bots).max(2))?;
        let mut crew = Crew::of_guests(self.local.into());
        (0..self.bots).for_each(|_| crew.add_bot(self.skill.into()));
        let (autopilot, record) =
            (self.autopilot.then(|| self.skill.into()), ducks::record_key(self.record.as_deref())?);
        let run = CommandLineRun { autopilot, record, on_code, outcome: Default::default() };
        play::run_seen_or_not(common, common.games()?, self.autopilot, |app| {
            app.open(|shared| {
                Box::new(
                    open(crew, self.password.unwrap_or_default(), shared)
                        .for_command_line(run.clone()),
                )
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

/// With no arena they are shuffled.
type DuckTerms = (std::sync::Arc<Rules>, Option<Arena>);

impl Hosting {
    /// With the host's own bots. `None` for all that there are.
    fn seats(&self) -> Result<Option<usize>, Failure> {
        let Here { local, bots, autopilot, .. } = self.here;
        let asked = self.players.or(autopilot.then_some(local.max(2)));
        if asked.is_some_and(|players| players < local) {
            return Err(Failure::wrong_call(
                "--players counts everyone, so it cannot be less than --local",
            ));
        }
        let seats = asked.map(|players| usize::from(players + bots));
        seats.map(Proposal::check_count).transpose()?;
        Ok(seats)
    }

    /// `None` for another game.
    fn ducks(&self, common: &Common) -> Result<Option<DuckTerms>, Failure> {
        if self.game != Game::Ducks {
            let is_set = self.level.is_some()
                || self.party
                || self.mode.is_some()
                || self.wins != DEFAULT_WINS;
            let refusal =
                || Failure::wrong_call("--level, --wins, --party and --mode are for --game ducks");
            return if is_set { Err(refusal()) } else { Ok(None) };
        }
        let own = usize::from(self.here.local + self.here.bots).max(2);
        let arena = match self.level.as_deref() {
            Some(level) if level == Path::new(SHUFFLE) => None,
            None => Some(ducks::arena_for(self.seats()?.unwrap_or(MAX_PLAYERS), None)?),
            named => Some(ducks::arena_for(self.seats()?.unwrap_or(own), named)?),
        };
        let rules = common.rules::<Rules>()?.with_party(self.party);
        let rules = rules.with_goal(self.mode.unwrap_or(rules.goal));
        if rules.goal == Goal::Survival {
            return Err(Failure::wrong_call(
                "survival is played at one screen, and cannot be hosted",
            ));
        }
        Ok(Some((rules, arena)))
    }
}

pub(super) fn host(hosting: Hosting, mut common: Common) -> Result<(), Failure> {
    let (seats, ducks) = (hosting.seats()?, hosting.ducks(&common)?);
    let Hosting { game, room, bind, port, wins, here, .. } = hosting;
    let usual = if room { system::network() } else { Network::EVERYWHERE }.0;
    common.network =
        Some(Network(SocketAddr::new(bind.unwrap_or(usual.ip()), port.unwrap_or(usual.port()))));
    let capacity = ducks.as_ref().and_then(|(_, arena)| arena.as_ref()).map(Arena::capacity);
    here.play(room.then_some(print_code), &common, |crew, password, shared| {
        let lay = |(rules, arena)| {
            Box::new(DuckTable::with(rules, arena, wins, shared)) as Box<dyn Table>
        };
        let hosting = online::Hosting {
            game: ["ducks", "battle", "quiz", "potions"][game as usize],
            table: ducks.map(lay),
            has_code: room,
            needs_relay: room,
            most_players: seats.or(capacity).unwrap_or(MAX_PLAYERS),
        };
        Room::host(hosting, crew, password, shared)
    })
}

pub(super) fn join(Joining { room, here }: Joining, common: &Common) -> Result<(), Failure> {
    let typed = room.join(" ");
    let door = match Code::parse(&typed) {
        Some(code) => Address::Code(code),
        // It is more likely a slip in a code than a name, and with a relay no name may be looked up.
        None if room.len() > 1 || common.relay.is_some() && !typed.contains(['.', ':']) => {
            return Err(Failure::wrong_call(format!(
                "{typed:?} is no room's code, which is nine of {}",
                Code::ALPHABET
            )));
        }
        None => Address::Place(typed),
    };
    here.play(None, common, |crew, password, shared| Room::join(door, crew, password, shared))
}
