//! The signals that ask a program to end. They are caught, so that it can save first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

#[cfg(unix)]
const ENDING: &[i32] = &[SIGTERM, SIGINT, SIGQUIT, SIGHUP];
/// On Windows, Ctrl-C comes as a key or as the window's closing.
#[cfg(not(unix))]
const ENDING: &[i32] = &[];

/// The last one caught, or 0.
pub(super) struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub(super) fn catch() -> io::Result<Self> {
        let (caught, ignored) = (Arc::default(), ignored());
        for &signal in ENDING.iter().filter(|&&signal| ignored >> (signal - 1) & 1 == 0) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub(super) fn say_to_end(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Dies of the signal if there was one, so that an unfinished run does not pass for a success.
    pub(super) fn pass_on(self) -> io::Result<()> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => signal_hook::low_level::emulate_default_handler(signal as i32),
        }
    }
}

/// A bit for each signal that `nohup` or a shell has told us to ignore. Only Linux says so this
/// way.
fn ignored() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
