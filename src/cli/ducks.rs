use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, value_parser};

use super::{Common, Failure, play, read_document};
use crate::arcade::Games;
use crate::base::Random;
use crate::games::ducks::{
    Arena, Campaign, Casting, DEFAULT_WINS, Ducks, Expedition, Goal, Lineup, MAX_CREW, MAX_PLAYERS,
    MAX_WINS, Proposal, Rules, SHUFFLE, Skill, Unplayable,
};
use crate::host::{disk, system};
use crate::store::{FileError, FileKey};
use crate::ui::Text;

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
    /// What a round is played for [default: classic]
    #[arg(long, value_name = "ID")]
    mode: Option<Goal>,
    /// Write the match's replay to this file too; a rematch is not written
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    if *arguments == Arguments::default() {
        return play::open(common, Ducks::new(common.rules()?));
    }
    let bots = usize::from(arguments.bots.unwrap_or(0));
    if arguments.mode.unwrap_or(common.rules::<Rules>()?.goal) == Goal::Survival {
        return run_survival(arguments, bots, common);
    }
    let usual = if bots == 0 { 2 } else { usize::from(bots < MAX_PLAYERS) };
    let people = arguments.players.map_or(usual, usize::from);
    Proposal::check_count(people + bots)?;
    let arenas = match arguments.level.as_deref() {
        Some(level) if level == Path::new(SHUFFLE) => {
            Arena::with_room_for(people + bots).cloned().collect()
        }
        level => vec![arena_for(people + bots, level)?],
    };
    let rules = common.rules::<Rules>()?;
    let proposal = Proposal {
        arenas,
        rules: rules.with_party(arguments.party).with_goal(arguments.mode.unwrap_or(rules.goal)),
        wins: arguments.wins.unwrap_or(DEFAULT_WINS),
        lineup: Lineup::free_for_all(people, vec![arguments.skill.unwrap_or(Skill::Normal); bots]),
    };
    let (plan, record) = (proposal.check()?, record_key(arguments.record.as_deref())?);
    let games = Games::standard().with(Ducks::new(rules));
    play::run(common, games, |app| app.open(|shared| Ducks::quick_match(plan, record, shared)))
}

fn run_survival(arguments: &Arguments, bots: usize, common: &Common) -> Result<(), Failure> {
    let people = arguments.players.map_or(usize::from(bots < MAX_CREW), usize::from);
    if !(1..=MAX_CREW).contains(&(people + bots)) {
        return Err(Unplayable::CrewSize(people + bots).into());
    }
    let mut seeds = Random::new(common.seed.unwrap_or_else(system::fresh_seed));
    let arena = match arguments.level.as_deref() {
        Some(level) if level == Path::new(SHUFFLE) => seeds.pick(Arena::with_room_for(1)).cloned(),
        level => Some(arena_for(2, level)?),
    };
    let lineup = Lineup::free_for_all(people, vec![arguments.skill.unwrap_or(Skill::Normal); bots]);
    let casting =
        Casting { lineup: Some(lineup), record: record_key(arguments.record.as_deref())? };
    let (rules, campaign) = (common.rules()?, Campaign::built_in().clone());
    play::run(common, Games::standard().with(Ducks::new(Arc::clone(&rules))), |app| {
        app.open_all(|shared| {
            Expedition::new(campaign, rules, casting, shared).survival_scenes(arena, shared)
        })
    })
}

/// For `--record`, which is refused before the match if it cannot be written.
pub(super) fn record_key(path: Option<&Path>) -> Result<Option<FileKey>, FileError> {
    path.map(|path| disk::check_writable(path).map(|()| FileKey::named(path))).transpose()
}

/// There are two to eight `ducks`.
pub(super) fn arena_for(ducks: usize, level: Option<&Path>) -> Result<Arena, Failure> {
    let Some(level) = level else { return Ok(Arena::default_for(ducks).clone()) };
    let arena = find_arena(level)?;
    if arena.is_stage() {
        let cause =
            format!("{} is a stage, and no arena: play it with `campaign`", level.display());
        return Err(Failure::wrong_call(cause));
    }
    if Proposal::check_room(ducks, std::slice::from_ref(&arena)).is_err() {
        let (name, starts) = (level.display(), arena.capacity());
        let cause = format!("{name} has {starts} starting tiles, too few for {ducks} ducks");
        return Err(Failure::wrong_call(cause));
    }
    Ok(arena)
}

fn find_arena(name: &Path) -> Result<Arena, FileError> {
    if let Some(arena) = name.to_str().and_then(Arena::called) {
        return Ok(arena.clone());
    }
    if !name.exists() {
        let ids = Arena::ids().collect::<Vec<_>>().join(", ");
        let cause = format!("no such file, and no such arena; they are {ids}");
        return Err(FileError::new(name.display(), Text::Verbatim(cause)));
    }
    Arena::parse(&read_document(name)?)
}
