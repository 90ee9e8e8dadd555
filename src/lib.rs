//! A retro couch arcade, starring a bomb-laying maze game for eight ducks.
//!
//! The whole public API is [`run`]: the program's real interface is its command line and its file
//! formats. `docs/architecture.md` describes the inside.

mod arcade;
mod audio;
mod base;
mod cli;
mod games;
mod gfx;
mod host;
mod input;
mod net;
mod stage;
mod store;
mod ui;

#[cfg(test)]
#[path = "../tests/support/soak.rs"]
mod soak;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the program with these command-line arguments, the first being its own name.
///
/// The result is 0 for success, 2 for a wrong call and 1 for anything else; the reason has then
/// been written to standard error. Anything that opens a window must be run from the main thread.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(explo_ducks::run(["explo-ducks", "rules", "ducks"]), ExitCode::SUCCESS);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    cli::run(arguments.into_iter().map(Into::into))
}
