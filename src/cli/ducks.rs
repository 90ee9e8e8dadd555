use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use clap::{Args, value_parser};

use super::{Common, Failure, Launcher, play};
use crate::games::ducks::{
    Arena, DEFAULT_WINS, Ducks, Lineup, MAX_PLAYERS, MAX_WINS, Plan, Rules, SHUFFLE, Skill,
};
use crate::store::{Document, check_writable};

#[derive(Args, Default, PartialEq)]
pub(super) struct Arguments {
    /// A built-in arena such as pond, or shuffle, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// How many won rounds take the match [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_WINS.into()))]
    wins: Option<u32>,
    /// How many people play [default: 2, or 1 with bots]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=MAX_PLAYERS as i64))]
    players: Option<u8>,
    /// How many bots play [default: 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=MAX_PLAYERS as i64))]
    bots: Option<u8>,
    /// How well the bots play [default: normal]
    #[arg(long, requires = "bots")]
    skill: Option<Skill>,
    /// Play by the Party rules
    #[arg(long)]
    party: bool,
    /// Write the match's replay to this file too; a rematch is not written
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    if *arguments == Arguments::default() {
        let game = Rc::new(Ducks::new(rules(common)?));
        return play::open(common, Launcher::standard(common).with(game.clone()), &*game);
    }
    let (plan, game) = plan(arguments, common)?;
    if let Some(path) = &arguments.record {
        check_writable(path)?;
    }
    let record = arguments.record.clone();
    let launcher = Launcher::standard(common).with(game);
    play::run(common, launcher, |app| app.open(|shared| Ducks::quick_match(plan, record, shared)))
}

fn plan(arguments: &Arguments, common: &Common) -> Result<(Plan, Rc<Ducks>), Failure> {
    let bots = usize::from(arguments.bots.unwrap_or(0));
    let usual = if bots == 0 { 2 } else { usize::from(bots < MAX_PLAYERS) };
    let people = arguments.players.map_or(usual, usize::from);
    check_count(people + bots)?;
    let arenas = match arguments.level.as_deref() {
        Some(level) if level == Path::new(SHUFFLE) => {
            Arena::with_room_for(people + bots).cloned().collect()
        }
        level => vec![arena_for(people + bots, level)?],
    };
    let rules = rules(common)?;
    let plan = Plan {
        arenas,
        rules: rules.with_party(arguments.party),
        wins: arguments.wins.unwrap_or(DEFAULT_WINS),
        lineup: Lineup::free_for_all(people, vec![arguments.skill.unwrap_or(Skill::Normal); bots]),
    };
    Ok((plan, Rc::new(Ducks::new(rules))))
}

pub(super) fn check_count(ducks: usize) -> Result<(), Failure> {
    match ducks {
        2..=MAX_PLAYERS => Ok(()),
        0 | 1 => Err(Failure::wrong_call(format!("a match needs two ducks, not {ducks}"))),
        _ => Err(Failure::wrong_call(format!(
            "a match has room for {MAX_PLAYERS} ducks, not {ducks}"
        ))),
    }
}

pub(super) fn arena_for(ducks: usize, level: Option<&Path>) -> Result<Arena, Failure> {
    let Some(level) = level else { return Ok(Arena::default_for(ducks).clone()) };
    let arena = Arena::find(level)?;
    if arena.capacity() < ducks {
        let (name, starts) = (level.display(), arena.capacity());
        let cause = format!("{name} has {starts} starting tiles, too few for {ducks} ducks");
        return Err(Failure::wrong_call(cause));
    }
    Ok(arena)
}

pub(super) fn rules(common: &Common) -> Result<Arc<Rules>, Failure> {
    Ok(match &common.rules {
        Some(path) => Rules::standard().changed_by(&Document::read(path)?.root())?,
        None => Rules::standard(),
    })
}
