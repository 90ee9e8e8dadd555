use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};

use super::ducks::record_key;
use super::{Common, Failure, play};
use crate::arcade::Games;
use crate::games::potions::{Kind, MOST_PLAYERS, Plan, Potions, Rules, Skill, Variant};
use crate::store::FileError;

#[derive(Args, Default, PartialEq)]
pub(super) struct Arguments {
    /// normal, tetris, coop, versus, or a lesson [default: the first, or coop for several]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// How many people play [default: 1, or 2 in coop and versus with no bots]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=MOST_PLAYERS as i64))]
    players: Option<u8>,
    /// How many bots play [default: as many as the mode still needs]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=MOST_PLAYERS as i64))]
    bots: Option<u8>,
    /// How well the bots play [default: normal]
    #[arg(long)]
    skill: Option<Skill>,
    /// The id of a difficulty [default: normal, or else the first]
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    /// Write the game's replay to this file too; a second game is not written
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let rules = rules(common)?;
    if *arguments == Arguments::default() {
        return play::open(common, Potions::new(Ok(rules)));
    }
    let Arguments { mode, players, bots, skill, difficulty, record } = arguments;
    let (players, bots) = (players.map(usize::from), bots.map(usize::from));
    let named = players.unwrap_or(1) + bots.unwrap_or(0);
    let variant = variant(&rules, mode.as_deref(), difficulty.as_deref(), named)?;
    let fewest: usize = if variant.kind.is_for_several() { 2 } else { 1 };
    let usual = fewest.saturating_sub(bots.unwrap_or(0)).max(1);
    let people = players.unwrap_or(if bots == Some(MOST_PLAYERS) { 0 } else { usual });
    let bots = vec![skill.unwrap_or(Skill::Normal); bots.unwrap_or(fewest.saturating_sub(people))];
    let plan = Plan::for_guests(&rules, variant, people, &bots).map_err(Failure::wrong_call)?;
    let record = record_key(record.as_deref())?;
    play::run(common, Games::standard().with(Potions::new(Ok(rules))), |app| {
        app.open_all(|shared| Potions::quick_game(plan, record, shared))
    })
}

pub(super) fn rules(common: &Common) -> Result<Arc<Rules>, FileError> {
    if common.rules.is_some() { common.rules() } else { Potions::saved_rules(&common.disk()) }
}

/// With no mode, it is the usual one for so many players.
pub(super) fn variant(
    rules: &Arc<Rules>,
    mode: Option<&str>,
    difficulty: Option<&str>,
    players: usize,
) -> Result<Variant, Failure> {
    let mut variant = Variant::usual(rules);
    if let Some(id) = mode {
        let lesson = || rules.for_lessons().lesson_called(id).map(Kind::Lesson);
        let modes = rules.modes_by_id().into_iter().map(|(id, _)| id);
        let known = modes.chain(["or what `list lessons` prints".into()]);
        let kind = rules.kind_called(id).or_else(lesson);
        variant.kind = kind.ok_or_else(|| Failure::unknown("mode", id, known))?;
    } else if players > 1 {
        variant.kind = Kind::Coop;
    }
    if let Some(id) = difficulty {
        if matches!(variant.kind, Kind::Lesson(_)) {
            return Err(Failure::wrong_call("a lesson has no difficulty: leave out --difficulty"));
        }
        let known = rules.difficulties.iter().map(|difficulty| &difficulty.id);
        variant.difficulty =
            rules.difficulty_called(id).ok_or_else(|| Failure::unknown("difficulty", id, known))?;
    }
    Ok(variant)
}
