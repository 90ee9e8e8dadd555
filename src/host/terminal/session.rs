//! Taking the terminal over, and giving it back whatever happens.

use std::{io, panic};

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use crate::host::signals::Signals;

pub(super) struct Session {
    signals: Signals,
}

impl Session {
    pub(super) fn open() -> io::Result<Self> {
        let session = Self { signals: Signals::catch()? };
        // Dropping the session would come too late: the message would vanish with the screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |details| {
            restore();
            report(details);
        }));
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(session)
    }

    pub(super) fn was_told_to_end(&self) -> bool {
        self.signals.say_to_end()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

/// If it fails, the terminal is gone and there is nothing to restore.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
#[path = "../../../tests/support/tmux.rs"]
mod tmux;

#[cfg(all(test, unix))]
mod tests {
    use super::tmux::Tmux;
    use super::*;

    /// The real program cannot be made to panic, so this test runs itself inside a terminal.
    #[test]
    fn a_panic_leaves_the_terminal_as_it_was_and_its_message_in_view() {
        if std::env::var_os("PANIC_IN_A_SESSION").is_some() {
            let _session = Session::open().unwrap();
            panic!("the vessel {}", "broke");
        }
        let (folder, me) = (tempfile::tempdir().unwrap(), std::env::current_exe().unwrap());
        let command =
            format!("PANIC_IN_A_SESSION=1 '{}' --nocapture a_panic_leaves_the", me.display());
        let terminal = Tmux::start(folder.path(), &command);
        assert!(terminal.assert_restored().contains("the vessel broke"));
    }
}
