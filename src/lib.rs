//! A retro couch arcade, starring a bomb-laying maze game for eight ducks.
//!
//! The whole public API is [`run`]: the program's real interface is its command line and its file
//! formats. `docs/architecture.md` describes the inside.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "only the command line calls some of it")
)]

mod arcade;
mod audio;
mod base;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod games;
mod gfx;
#[cfg(not(target_family = "wasm"))]
mod host;
#[cfg(target_family = "wasm")]
#[path = "host/web/mod.rs"]
mod host;
mod input;
mod lang;
mod net;
mod stage;
mod store;
mod ui;

#[cfg(test)]
#[path = "../tests/support/soak.rs"]
mod soak;

#[cfg(not(target_family = "wasm"))]
use std::{ffi::OsString, process::ExitCode};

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
#[cfg(not(target_family = "wasm"))]
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    cli::run(arguments.into_iter().map(Into::into))
}
