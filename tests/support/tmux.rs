//! A real terminal of 80×24, on a tmux server of the test's own.

#![allow(dead_code, reason = "the unit tests borrow a part of this")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

pub(crate) struct Tmux {
    folder: PathBuf,
}

impl Tmux {
    /// Runs a shell command in `folder`, noting the terminal's settings before and after.
    pub(crate) fn start(folder: &Path, command: &str) -> Self {
        let script = format!(
            "echo earlier output; stty -g > before; {command}; status=$?; stty -g > after\n\
             echo \"ended with $status\"; read -r _"
        );
        fs::write(folder.join("run.sh"), script).unwrap();
        let tmux = Self { folder: folder.to_owned() };
        tmux.run(&["new-session", "-d", "-x", "80", "-y", "24", "sh run.sh"]);
        tmux
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("tmux");
        command
            .args(["-u", "-f", "/dev/null", "-S", "socket"])
            .args(arguments)
            .current_dir(&self.folder);
        command.env("LC_ALL", "C.UTF-8").env("RUST_BACKTRACE", "0").env_remove("NO_COLOR");
        String::from_utf8(command.output().expect("tmux is installed").stdout).unwrap()
    }

    /// Keys by tmux's names, with spaces between them.
    pub(crate) fn press(&self, keys: &str) -> &Self {
        self.run(&[&["send-keys"], &keys.split(' ').collect::<Vec<_>>()[..]].concat());
        self
    }

    /// Returns the screen, once it says this.
    #[track_caller]
    pub(crate) fn wait_for(&self, words: &str) -> String {
        let mut screen = String::new();
        for _ in 0..1000 {
            screen = self.run(&["capture-pane", "-p"]);
            if screen.contains(words) {
                return screen;
            }
            thread::sleep(Duration::from_millis(20));
        }
        panic!("no {words:?} in:\n{screen}");
    }

    /// Waits for the command to end, and returns the screen.
    #[track_caller]
    pub(crate) fn assert_restored(&self) -> String {
        let screen = self.wait_for("ended with");
        let read = |name| fs::read_to_string(self.folder.join(name)).unwrap();
        assert_eq!(read("before"), read("after"));
        assert_eq!(self.run(&["display", "-p", "#{alternate_on} #{cursor_flag}"]), "0 1\n");
        screen
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}
