use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, value_parser};

use super::{Common, Failure, ducks, play};
use crate::arcade::Games;
use crate::games::ducks::{Campaign, Casting, Ducks, Expedition, Lineup, MAX_CREW, Skill};
use crate::store::FileError;

#[derive(Args)]
pub(super) struct Arguments {
    /// A folder of stages, or one stage, to play in place of the built-in adventure
    #[arg(value_name = "FOLDER|FILE")]
    stages: Option<PathBuf>,
    /// Go straight to this stage, such as 2-3, whether or not it is open yet
    #[arg(long, value_name = "ID")]
    stage: Option<String>,
    /// How many people play; with 0 a bot does [default: whoever joins, or 1 with --stage]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=MAX_CREW as i64))]
    players: Option<u8>,
    /// Write the replay of the last stage that was played to this file too
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let campaign = read(arguments.stages.as_deref(), common)?;
    let stop = arguments.stage.as_deref().map(|id| place_of(id, &campaign)).transpose()?;
    let people = arguments.players.map(usize::from).or(stop.map(|_| 1));
    let lineup =
        people.map(|people| Lineup::free_for_all(people, (people == 0).then_some(Skill::Hard)));
    let casting = Casting { lineup, record: ducks::record_key(arguments.record.as_deref())? };
    let rules = common.rules()?;
    play::run(common, Games::standard().with(Ducks::new(Arc::clone(&rules))), |app| {
        app.open_all(|shared| {
            Expedition::new(campaign, rules, casting, shared).scenes(stop, shared)
        })
    })
}

/// The built-in one, unless a place is given.
pub(super) fn read(stages: Option<&Path>, common: &Common) -> Result<Campaign, FileError> {
    let disk = common.disk();
    stages.map_or_else(
        || Ok(Campaign::built_in().clone()),
        |path| Campaign::read(&disk.key_of(path), &disk),
    )
}

pub(super) fn place_of(id: &str, campaign: &Campaign) -> Result<usize, Failure> {
    let ids = campaign.stops.iter().map(|stop| &stop.id);
    campaign.place_of(id).ok_or_else(|| Failure::unknown("stage", id, ids))
}
