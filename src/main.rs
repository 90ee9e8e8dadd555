//! The `explo-ducks` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    explo_ducks::run(std::env::args_os())
}

/// Only the library is of use in a browser.
#[cfg(target_family = "wasm")]
fn main() {}
