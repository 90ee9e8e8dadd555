use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{Common, Failure, play};
use crate::games::ducks::{Replay, Timeline, Viewer};
use crate::host::{self, disk, system};
use crate::store::{FileError, Limit};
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

pub(super) fn run(
    Arguments { file, verify, gif }: &Arguments,
    common: &Common,
) -> Result<(), Failure> {
    if gif.as_deref().is_some_and(|out| is_same_file(out, file)) {
        return Err(Failure::wrong_call("--gif would overwrite the replay itself"));
    }
    let timeline = verified(Replay::read(&disk::read(file, Limit::RECORDED)?)?, file)?;
    if *verify {
        system::print_json_line(
            &json!({"ticks": timeline.ticks(), "checksum": timeline.checksum()}),
        )?;
    }
    let viewer = Viewer::new(timeline);
    match gif {
        Some(out) => write_gif(viewer, out, common),
        None if *verify => Ok(()),
        None => play::run(common, common.games()?, |app| app.open(|_| Box::new(viewer))),
    }
}

pub(super) fn verified(replay: Replay, file: &Path) -> Result<Timeline, FileError> {
    Timeline::new(replay)
        .map_err(|divergence| FileError::new(file.display(), Text::verbatim(divergence)))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn write_gif(viewer: Viewer, out: &Path, common: &Common) -> Result<(), Failure> {
    disk::check_writable(out)?;
    let mut app = play::app(common, common.games()?);
    app.open(|_| Box::new(viewer.into_film()));
    Ok(disk::write(out, &host::film_as_gif(app))?)
}
