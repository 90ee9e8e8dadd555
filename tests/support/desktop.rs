//! A private X server with a window manager, and the real program on it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::{Run, Sandbox, Screen, signal};

/// Far longer than anything takes; it only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(20);
pub(crate) const SIZE: (usize, usize) = (1366, 768);

/// Asks the process to end when dropped, so that it can tidy up.
struct Process(Child);

impl Process {
    fn spawn(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")))
    }

    fn lines(&mut self) -> Receiver<String> {
        let (sender, receiver) = channel();
        let output = BufReader::new(self.0.stdout.take().unwrap());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.ok()?).ok()));
        receiver
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        for attempt in 0..40 {
            if !matches!(self.0.try_wait(), Ok(None)) {
                return;
            }
            if attempt == 0 {
                signal(&self.0, "TERM");
            }
            thread::sleep(Duration::from_millis(50));
        }
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub(crate) struct Desktop {
    _window_manager: Process,
    _server: Process,
    display: String,
    pub(crate) sandbox: Sandbox,
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let sandbox = Sandbox::new();
        let options = format!(
            "-displayfd 1 -noreset -nolisten tcp -fbdir . -screen 0 {}x{}x24",
            SIZE.0, SIZE.1
        );
        let mut server =
            Process::spawn(sandbox.command_for("Xvfb", &options).stderr(Stdio::null()));
        let display = format!(":{}", server.lines().recv_timeout(PATIENCE).unwrap());
        let mut openbox = sandbox.command_for("openbox", "--sm-disable --startup");
        openbox.arg("echo ready").env("DISPLAY", &display).stderr(Stdio::null());
        let mut window_manager = Process::spawn(&mut openbox);
        let said = window_manager.lines();
        while said.recv_timeout(PATIENCE).unwrap() != "ready" {}
        Self { _window_manager: window_manager, _server: server, display, sandbox }
    }

    /// Runs an X tool to its end and returns what it printed.
    pub(crate) fn tool(&self, program: &str, arguments: &str) -> String {
        Run::of(self.sandbox.command_for(program, arguments).env("DISPLAY", &self.display)).stdout
    }

    pub(crate) fn xdotool(&self, arguments: &str) {
        self.tool("xdotool", arguments);
    }

    pub(crate) fn launch(&self, arguments: &str, environment: &[(&str, &str)]) -> Game {
        let mut command =
            self.sandbox.command(&format!("{arguments} --narrate --saves saves --seed 1"));
        let mut process =
            Process::spawn(command.env("DISPLAY", &self.display).envs(environment.iter().copied()));
        let game = Game { narration: process.lines(), process };
        wait_until("the window has the focus", || {
            self.tool("xdotool", "getactivewindow getwindowname").contains("Explo-Ducks")
        });
        game
    }

    pub(crate) fn await_window_size(&self, (width, height): (usize, usize)) {
        let size = format!("Geometry: {width}x{height}");
        wait_until(&size, || {
            self.tool("xdotool", "getactivewindow getwindowgeometry").contains(&size)
        });
    }

    /// The whole screen, row by row. Xvfb keeps it at the end of a file.
    pub(crate) fn pixels(&self) -> Vec<[u8; 3]> {
        let dump = fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        dump[dump.len() - 4 * SIZE.0 * SIZE.1..]
            .chunks(4)
            .map(|bgr| [bgr[2], bgr[1], bgr[0]])
            .collect()
    }
}

pub(crate) struct Game {
    process: Process,
    narration: Receiver<String>,
}

impl Game {
    #[track_caller]
    pub(crate) fn await_screen(&self, scene: &str, words: &str) -> Screen {
        let mut last = None;
        while let Ok(line) = self.narration.recv_timeout(PATIENCE) {
            let screen = Screen::from(&serde_json::from_str(&line).unwrap());
            if screen.scene == scene && screen.says(words) {
                return screen;
            }
            last = Some(screen);
        }
        panic!("no {scene} with {words:?}; the last screen was {last:?}");
    }

    /// For the virtual pad, separated by `;`.
    pub(crate) fn send(&mut self, commands: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{}", commands.replace("; ", "\n"))
            .unwrap();
    }

    pub(crate) fn signal(&self, name: &str) {
        signal(&self.process.0, name);
    }

    pub(crate) fn await_clean_exit(mut self) {
        wait_until("the program ends", || self.process.0.try_wait().unwrap().is_some());
        assert!(self.process.0.wait().unwrap().success());
    }
}

#[track_caller]
pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "waited in vain for: {what}");
        thread::sleep(Duration::from_millis(50));
    }
}
