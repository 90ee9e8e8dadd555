//! Running the real program in a folder of its own.

#[cfg(target_os = "linux")]
pub(crate) mod desktop;
pub(crate) mod process;
pub(crate) mod quiz_files;
pub(crate) mod soak;
#[cfg(unix)]
pub(crate) mod tmux;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_explo-ducks");

/// A working folder and a home, with no display and an English locale.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are separated by spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        self.command_for(PROGRAM, arguments)
    }

    pub(crate) fn command_for(&self, program: impl Into<PathBuf>, arguments: &str) -> Command {
        let mut command = Command::new(program.into());
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_clear();
        command.env("HOME", self.path("home")).env("LANG", "en_GB.UTF-8");
        command.env("EXPLO_DUCKS_NETWORK", "127.0.0.1:0");
        command.envs(
            ["PATH", "LD_LIBRARY_PATH"]
                .map(|name| (name, std::env::var_os(name).unwrap_or_default())),
        );
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Plays a script whose commands are separated by `;`, and returns what each `text` found.
    pub(crate) fn play(&self, arguments: &str, script: &str) -> Vec<Screen> {
        self.write("script.txt", script.replace(';', "\n"));
        let run = self.run(&format!("{arguments} --script script.txt --saves saves --seed 1"));
        run.json().iter().map(Screen::from).collect()
    }
}

pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn assert_failed(&self, status: i32, message: &str) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(self.stderr.contains(message), "expected {message:?} in: {}", self.stderr);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Screen {
    pub(crate) scene: String,
    pub(crate) text: Vec<String>,
}

impl From<&Value> for Screen {
    fn from(line: &Value) -> Self {
        let text = serde_json::from_value(line["text"].clone()).unwrap();
        Self { scene: line["scene"].as_str().unwrap().to_owned(), text }
    }
}

impl Screen {
    pub(crate) fn says(&self, words: &str) -> bool {
        self.text.iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub(crate) fn assert(&self, scene: &str, words: &[&str]) {
        assert!(self.scene == scene && words.iter().all(|words| self.says(words)), "{self:?}");
    }
}

/// Width, and the pixels as red, green and blue.
pub(crate) fn read_png(path: PathBuf) -> (usize, Vec<u8>) {
    let file = std::io::Cursor::new(fs::read(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width as usize, pixels)
}

/// By its name without `SIG`.
#[cfg(unix)]
pub(crate) fn signal(child: &std::process::Child, name: &str) {
    let _ = Command::new("sh").args(["-c", &format!("kill -s {name} {}", child.id())]).status();
}
