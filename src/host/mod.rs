//! Every device, clock, file and socket. A host feeds an [`App`] events, and shows and plays what
//! comes out. In a browser, `web/` takes this module's place.

pub(crate) mod disk;
mod film;
mod headless;
mod iroh;
#[path = "web/memory.rs"]
mod memory;
mod network;
mod pace;
mod phones;
mod rehearsal;
mod sdl;
mod signals;
pub(crate) mod system;
mod terminal;
mod timings;
mod upscale;

pub(crate) use disk::Disk;
pub(crate) use film::film_as_gif;
pub(crate) use headless::play_script;
pub(crate) use network::{Network, Switch};
pub(crate) use phones::PhoneServer;
pub(crate) use rehearsal::{Longest, Rehearsal};
pub(crate) use sdl::{WindowOptions, play_in_window};
pub(crate) use terminal::play_in_terminal;
pub(crate) use timings::Timings;

use std::path::Path;

use crate::arcade::App;
use crate::input::DeviceEvent;
use crate::store::{FileError, Limit};

#[derive(Debug, thiserror::Error)]
pub(crate) enum HostError {
    #[error(transparent)]
    Script(#[from] FileError),
    #[error(transparent)]
    Output(#[from] std::io::Error),
    #[error(
        "no display: cannot open a window ({0}). Start it from a desktop, or use --script FILE, \
         which needs none"
    )]
    NoDisplay(String),
    #[error("the window failed: {0}")]
    Window(String),
    #[error("no terminal is attached: --terminal needs one for both its input and its output")]
    NoTerminal,
    #[error("the terminal failed: {0}")]
    Terminal(std::io::Error),
}

fn dropped(path: &Path) -> DeviceEvent {
    DeviceEvent::FileDropped(disk::read(path, Limit::TABLE))
}

fn report_warnings(app: &mut App) {
    app.take_warnings().into_iter().for_each(system::warn);
}

/// So that a match is recorded even if the run ends in an error.
fn run_and_close<E>(mut app: App, run: impl FnOnce(&mut App) -> Result<(), E>) -> Result<(), E> {
    let outcome = run(&mut app);
    app.close();
    report_warnings(&mut app);
    outcome
}
