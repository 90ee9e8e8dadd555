//! Plays a script against the real scenes, with no display or sound, as fast as it can.

mod script;
#[cfg(test)]
mod tour;

use std::path::Path;
use std::{fs, io};

use self::script::Command;
use super::{HostError, run_and_close, system};
use crate::arcade::App;
use crate::gfx::Frame;
use crate::store::TextFile;
use crate::ui::Transcript;

/// The script is checked before `start` is called, so a bad one changes nothing.
pub(crate) fn play_script(path: &Path, start: impl FnOnce() -> App) -> Result<(), HostError> {
    play(&TextFile::read(path)?, start, |transcript| system::print_json_line(&transcript))
}

fn play(
    file: &TextFile,
    start: impl FnOnce() -> App,
    print: impl FnMut(Transcript) -> io::Result<()>,
) -> Result<(), HostError> {
    let commands = script::parse(file)?;
    run_and_close(start(), |app| obey(app, file, commands, print))
}

fn obey(
    app: &mut App,
    file: &TextFile,
    commands: Vec<(usize, Command)>,
    mut print: impl FnMut(Transcript) -> io::Result<()>,
) -> Result<(), HostError> {
    let (mut frame, mut events) = (Frame::screen(), Vec::new());
    for (line, command) in commands {
        if app.has_ended() {
            break;
        }
        match command {
            Command::Send(event) => events.push(event),
            Command::Wait(ticks) => (0..ticks).for_each(|_| app.tick(&std::mem::take(&mut events))),
            Command::Text => print(app.transcribe(&mut frame))?,
            Command::Shot(path) => {
                app.draw(&mut frame);
                let png = frame.to_png().map_err(io::Error::other);
                png.and_then(|png| fs::write(&path, png)).map_err(|error| {
                    let cause = format!("cannot write {}: {error}", path.display());
                    file.error_at(format!("line {line}"), cause)
                })?;
            }
        }
    }
    Ok(())
}
