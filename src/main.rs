//! The `explo-ducks` program.

fn main() -> std::process::ExitCode {
    explo_ducks::run(std::env::args_os())
}
