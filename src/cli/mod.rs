//! The command line: one file for each subcommand.

mod battle;
mod bench;
mod book;
mod campaign;
mod check;
mod ducks;
mod edit;
mod failure;
mod list;
mod manual;
mod online;
mod play;
mod potions;
mod quiz;
mod replay;
mod rules;
mod saves;
mod sim;
mod tournament;
mod values;

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand, value_parser};

use self::failure::Failure;
use crate::arcade::Games;
use crate::host::{Disk, Network, disk};
use crate::store::{Document, FileError, Limit, RulesFile};
use crate::ui::Language;

#[derive(Parser)]
#[command(version, about, name = "explo-ducks", bin_name = "explo-ducks")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Play Explo-Ducks; any of its own options skips the set-up screen
    Ducks(ducks::Arguments),
    /// Play the adventure of Explo-Ducks, or a campaign of your own
    Campaign(campaign::Arguments),
    /// Play Heroes' Battle
    Battle,
    /// Play PotionMixer
    Potions(potions::Arguments),
    /// Play Millionaire
    Quiz(quiz::Arguments),
    /// Make or change a level of Explo-Ducks
    Edit(edit::Arguments),
    /// Host a room that others join over the network
    Host(online::Hosting),
    /// Join a room that another machine hosts, to play or to watch
    Join(online::Joining),
    /// Watch a recorded match, verify it, or turn it into a GIF
    Replay(replay::Arguments),
    /// Say what a file is, or what is wrong with it
    Check(check::Arguments),
    /// Print what is built in, a JSON line each, in playing order
    List(list::Arguments),
    /// Write the manual pages and shell completions, for a package
    #[command(hide = true)]
    Manual(manual::Arguments),
    /// Print the built-in rules file, to edit and pass to --rules
    Rules(rules::Arguments),
    /// Export all saves as one file, or import such a file
    #[command(subcommand)]
    Saves(saves::Deed),
    /// Run a scenario with no window, printing JSON lines
    Sim(sim::Arguments),
    /// Let computer players play each other, and print the standings
    Tournament(tournament::Arguments),
    /// Find the purchases of the battle's computer by self-play, and print them
    #[command(hide = true)]
    Book(book::Arguments),
    /// Time the parts of a busy frame on this machine
    Bench(bench::Arguments),
}

#[derive(Args)]
#[command(next_help_heading = "Options for every game")]
struct Common {
    /// Fill the screen, this time only
    #[arg(long, global = true, conflicts_with = "windowed")]
    fullscreen: bool,
    /// Open a window, this time only
    #[arg(long, global = true)]
    windowed: bool,
    /// For a cabinet: fullscreen, no mouse or typing, no way to quit, and demos when idle
    #[arg(long, global = true)]
    arcade: bool,
    /// Make the window N times 640×360
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(1..=12))]
    scale: Option<u32>,
    /// Use this language, this time only
    #[arg(long, global = true)]
    lang: Option<Language>,
    /// Play no sound
    #[arg(long, global = true)]
    mute: bool,
    /// Make chance repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Play by these rules; keys left out keep their defaults
    #[arg(long, global = true, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Keep saves in this folder
    #[arg(long, global = true, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// Play this script with no display or sound, and exit at its end
    #[arg(long, global = true, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Print the window's text as a JSON line whenever it changes
    #[arg(long, global = true)]
    narrate: bool,
    /// Let phones join as gamepads from the start, and print their address
    #[arg(long, global = true, value_name = "ADDRESS:PORT")]
    phones: Option<SocketAddr>,
    /// Use this relay for online rooms, and no other outside party
    #[arg(long, global = true, value_name = "URL", value_parser = online::relay)]
    relay: Option<String>,
    /// Where `host` has been told to listen.
    #[arg(skip)]
    network: Option<Network>,
}

impl Common {
    fn disk(&self) -> Disk {
        Disk::new(self.saves.clone())
    }

    /// For one game: those of `--rules`, or else the built-in ones.
    fn rules<R: RulesFile>(&self) -> Result<Arc<R>, FileError> {
        match &self.rules {
            Some(path) => R::parse(&read_document(path)?.root()),
            None => Ok(R::standard()),
        }
    }

    /// With `--rules` given to the game whose keys it has.
    fn games(&self) -> Result<Games, FileError> {
        let mut games = Games::standard();
        if let Some(path) = &self.rules {
            games.adopt_rules(&read_document(path)?.root())?;
        }
        Ok(games)
    }
}

fn read_document(path: &Path) -> Result<Document, FileError> {
    disk::read(path, Limit::EDITED)?.document()
}

pub(crate) fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = Cli::try_parse_from(arguments).map_err(Failure::Call).and_then(dispatch);
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(Cli { command, common }: Cli) -> Result<(), Failure> {
    match command {
        None => play::run(&common, common.games()?, |_| {}),
        Some(Command::Ducks(arguments)) => ducks::run(&arguments, &common),
        Some(Command::Campaign(arguments)) => campaign::run(&arguments, &common),
        Some(Command::Battle) => battle::run(&common),
        Some(Command::Potions(arguments)) => potions::run(&arguments, &common),
        Some(Command::Quiz(arguments)) => quiz::run(arguments, &common),
        Some(Command::Edit(arguments)) => edit::run(&arguments, &common),
        Some(Command::Host(arguments)) => online::host(arguments, common),
        Some(Command::Join(arguments)) => online::join(arguments, &common),
        Some(Command::Replay(arguments)) => replay::run(&arguments, &common),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::List(arguments)) => list::run(&arguments, &common),
        Some(Command::Manual(arguments)) => manual::run(&arguments),
        Some(Command::Rules(arguments)) => rules::run(&arguments),
        Some(Command::Saves(deed)) => saves::run(&deed, &common),
        Some(Command::Tournament(arguments)) => tournament::run(&arguments, &common),
        Some(Command::Book(arguments)) => book::run(&arguments, &common),
        Some(Command::Bench(arguments)) => bench::run(&arguments, &common),
        Some(Command::Sim(arguments)) => sim::run(&arguments, &common),
    }
}
