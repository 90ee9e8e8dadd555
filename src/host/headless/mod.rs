//! Plays a script against the real scenes, with no display or sound, as fast as it can.

#[cfg(test)]
mod idle_tests;
#[cfg(test)]
mod machines;
#[cfg(test)]
mod monkey;
#[cfg(test)]
mod phone_tests;
#[cfg(test)]
mod room_tests;
mod script;
#[cfg(test)]
mod tour;

use std::path::Path;
use std::{fs, io};

use self::script::Command;
use super::pace::Clock;
use super::signals::Signals;
use super::{HostError, disk, film, report_warnings, run_and_close, system};
use crate::arcade::App;
use crate::gfx::Frame;
use crate::store::{FileError, Limit, TextFile};
use crate::ui::{Text, Transcript};

/// The script is checked before `start` is called, so a bad one changes nothing.
pub(crate) fn play_script(path: &Path, start: impl FnOnce() -> App) -> Result<(), HostError> {
    let script = disk::read(path, Limit::EDITED)?.text(Limit::EDITED)?;
    let signals = Signals::catch()?;
    let print = |transcript: Transcript, _: &Frame| system::print_json_line(&transcript.to_json());
    play(&script, start, print, || signals.say_to_end())?;
    Ok(signals.pass_on()?)
}

/// In real time and with no input, until the arcade ends by itself.
pub(super) fn play_unseen(start: impl FnOnce() -> App, signals: Signals) -> Result<(), HostError> {
    run_and_close(start(), |app| {
        let mut clock = Clock::start();
        while !app.has_ended() && !signals.say_to_end() {
            (0..clock.wait()).for_each(|_| app.tick(&[]));
            report_warnings(app);
        }
        Ok::<_, HostError>(())
    })?;
    Ok(signals.pass_on()?)
}

fn play(
    file: &TextFile,
    start: impl FnOnce() -> App,
    print: impl FnMut(Transcript, &Frame) -> io::Result<()>,
    is_interrupted: impl Fn() -> bool,
) -> Result<(), HostError> {
    let commands = script::parse(file)?;
    run_and_close(start(), |app| obey(app, file, commands, print, is_interrupted))
}

fn obey(
    app: &mut App,
    file: &TextFile,
    commands: Vec<(usize, Command)>,
    mut print: impl FnMut(Transcript, &Frame) -> io::Result<()>,
    is_interrupted: impl Fn() -> bool,
) -> Result<(), HostError> {
    let (mut frame, mut events) = (Frame::screen(), Vec::new());
    let mut clock = Clock::start();
    for (line, command) in commands {
        if app.has_ended() || is_interrupted() {
            break;
        }
        match command {
            Command::Send(event) => events.push(event),
            Command::Drop(path) => events.push(super::dropped(&path)),
            Command::Wait(ticks) => {
                for _ in (0..ticks).take_while(|_| !is_interrupted()) {
                    if app.is_live() {
                        clock.wait();
                    }
                    app.tick(&std::mem::take(&mut events));
                }
            }
            Command::Text => print(app.transcribe(&mut frame), &frame)?,
            Command::Shot(path) => {
                app.draw(&mut frame);
                save(&path, frame.to_png().map_err(io::Error::other), file, line)?;
            }
            Command::Film(ticks, path) => {
                let gif = film::film(app, ticks, &std::mem::take(&mut events));
                save(&path, Ok(gif), file, line)?;
            }
        }
    }
    Ok(())
}

fn save(
    path: &Path,
    bytes: io::Result<Vec<u8>>,
    script: &TextFile,
    line: usize,
) -> Result<(), FileError> {
    bytes.and_then(|bytes| fs::write(path, bytes)).map_err(|error| {
        script.error_in_line(
            line,
            Text::Verbatim(format!("cannot write {}: {error}", path.display())),
        )
    })
}
