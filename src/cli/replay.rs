use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::{Common, Failure, play};
use crate::base::{Checksum, Tick};
use crate::games::{ducks, potions};
use crate::host::{self, disk, system};
use crate::stage::Scene;
use crate::stage::replays::Divergence;
use crate::store::{FileError, Limit, Node};
use crate::ui::Text;

#[derive(Args)]
pub(super) struct Arguments {
    file: PathBuf,
    /// Replay it with no window, and print its length and last checksum
    #[arg(long)]
    verify: bool,
    /// Write it as an animated GIF, with no window
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
}

/// A replay of either game, which has been played through and found true.
pub(super) enum Verified {
    Ducks(ducks::Timeline),
    Potions(Box<potions::Timeline>),
}

impl Verified {
    pub(super) fn read(root: &Node, file: &Path) -> Result<Self, FileError> {
        let blame = |why: Divergence| FileError::new(file.display(), Text::verbatim(why));
        Ok(if potions::Replay::is_in(root) {
            Self::Potions(
                potions::Timeline::new(potions::Replay::parse(root)?).map_err(blame)?.into(),
            )
        } else {
            Self::Ducks(ducks::Timeline::new(ducks::Replay::parse(root)?).map_err(blame)?)
        })
    }

    /// Its length, and its last checksum.
    pub(super) fn end(&self) -> (Tick, Checksum) {
        match self {
            Self::Ducks(timeline) => (timeline.ticks(), timeline.checksum()),
            Self::Potions(timeline) => (timeline.ticks(), timeline.checksum()),
        }
    }

    pub(super) fn to_json(&self) -> Value {
        match self {
            Self::Ducks(timeline) => timeline.replay.to_json(),
            Self::Potions(timeline) => timeline.replay.to_json(),
        }
    }

    fn into_viewer(self, is_film: bool) -> Box<dyn Scene> {
        match self {
            Self::Ducks(timeline) if is_film => Box::new(ducks::Viewer::new(timeline).into_film()),
            Self::Ducks(timeline) => Box::new(ducks::Viewer::new(timeline)),
            Self::Potions(timeline) if is_film => {
                Box::new(potions::Viewer::new(*timeline).into_film())
            }
            Self::Potions(timeline) => Box::new(potions::Viewer::new(*timeline)),
        }
    }
}

pub(super) fn run(
    Arguments { file, verify, gif }: &Arguments,
    common: &Common,
) -> Result<(), Failure> {
    if gif.as_deref().is_some_and(|out| is_same_file(out, file)) {
        return Err(Failure::wrong_call("--gif would overwrite the replay itself"));
    }
    let replay =
        Verified::read(&disk::read(file, Limit::RECORDED)?.recorded_document()?.root(), file)?;
    if *verify {
        let (ticks, checksum) = replay.end();
        system::print_json_line(&json!({"ticks": ticks, "checksum": checksum}))?;
    }
    match gif {
        Some(out) => write_gif(replay, out, common),
        None if *verify => Ok(()),
        None => play::run(common, common.games()?, |app| app.open(|_| replay.into_viewer(false))),
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn write_gif(replay: Verified, out: &Path, common: &Common) -> Result<(), Failure> {
    disk::check_writable(out)?;
    let mut app = play::app(common, common.games()?);
    app.open(|_| replay.into_viewer(true));
    Ok(disk::write(out, &host::film_as_gif(app))?)
}
