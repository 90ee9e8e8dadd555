use std::path::{Path, PathBuf};

use clap::Args;

use super::{Common, Failure, play};
use crate::arcade::Verified;
use crate::host::{self, disk, system};
use crate::store::Limit;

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
    let read = disk::read(file, Limit::RECORDED)?;
    let replay = Verified::read(&read.recorded_document()?.root(), &read.name)?;
    if *verify {
        system::print_json_line(&replay.summary())?;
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
