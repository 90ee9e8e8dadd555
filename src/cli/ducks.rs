use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use clap::{Args, value_parser};

use super::{Common, Failure, play};
use crate::games::ducks::{Arena, Ducks, MAX_PLAYERS, MAX_WINS, QuickMatch, Rules};
use crate::stage::Game;
use crate::store::Document;

#[derive(Args, Default, PartialEq)]
pub(super) struct Arguments {
    /// A built-in arena, such as pond, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// How many won rounds take the match [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_WINS.into()))]
    wins: Option<u32>,
    /// How many people play [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=MAX_PLAYERS as i64))]
    players: Option<u8>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let ducks = game(common)?;
    let quick = if *arguments == Arguments::default() { None } else { Some(plan(arguments)?) };
    play::run(common, Rc::clone(&ducks), |app| {
        app.open(|shared| ducks.first_scene(shared));
        if let Some(quick) = quick {
            app.open(|shared| ducks.quick_match(quick, shared));
        }
    })
}

fn plan(arguments: &Arguments) -> Result<QuickMatch, Failure> {
    let people = usize::from(arguments.players.unwrap_or(2));
    if people < 2 {
        return Err(Failure::wrong_call("a match needs two ducks: give --players 2 or more"));
    }
    let arena = arena_for(people, arguments.level.as_ref())?;
    Ok(QuickMatch { arena, people, wins: arguments.wins })
}

pub(super) fn arena_for(ducks: usize, level: Option<&PathBuf>) -> Result<Arena, Failure> {
    let Some(level) = level else { return Ok(Arena::default_for(ducks).clone()) };
    let arena = Arena::find(level)?;
    if arena.capacity() < ducks {
        let (name, starts) = (level.display(), arena.capacity());
        let cause = format!("{name} has {starts} starting tiles, too few for {ducks} ducks");
        return Err(Failure::wrong_call(cause));
    }
    Ok(arena)
}

pub(super) fn game(common: &Common) -> Result<Rc<Ducks>, Failure> {
    Ok(Rc::new(Ducks::new(rules(common)?)))
}

pub(super) fn rules(common: &Common) -> Result<Arc<Rules>, Failure> {
    Ok(match &common.rules {
        Some(path) => Rules::standard().changed_by(&Document::read(path)?.root())?,
        None => Rules::standard(),
    })
}
