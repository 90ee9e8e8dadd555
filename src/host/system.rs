//! What the operating system has to say, and the standard streams.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use serde::Serialize;

use crate::ui::Language;

pub(crate) fn language() -> Language {
    Language::from_locales(sys_locale::get_locales())
}

pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub(crate) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "explo-ducks: {message}");
}

pub(crate) fn print_json_line(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}
