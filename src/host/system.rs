//! What the operating system has to say, and the standard streams.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use serde::Serialize;

use super::Network;
use crate::lang::{Language, printable, steers_text};

pub(crate) fn language() -> Language {
    Language::from_locales(sys_locale::get_locales())
}

/// Where the menus host and look for games. A value that is no address keeps them on this machine.
pub(crate) fn network() -> Network {
    let Some(address) = std::env::var_os("EXPLO_DUCKS_NETWORK") else { return Network::EVERYWHERE };
    address.to_string_lossy().parse().map(Network).unwrap_or_else(|_| {
        warn("EXPLO_DUCKS_NETWORK must be an address and a port, such as 127.0.0.1:38257");
        Network::LOOPBACK
    })
}

pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub(crate) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "explo-ducks: {}", printable(&message.to_string()));
}

/// JSON allows some characters raw that a terminal would obey, so those are escaped too.
pub(crate) fn print_json_line(value: &impl Serialize) -> io::Result<()> {
    let mut line = String::new();
    for character in serde_json::to_string(value)?.chars() {
        if steers_text(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    writeln!(io::stdout(), "{line}")
}
