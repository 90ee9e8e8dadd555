//! Programs that run beside a test, and end with it.

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use super::Run;

pub(crate) const RELAY_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/relay");

pub(crate) struct Process(Option<Child>);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        Self(Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }

    pub(crate) fn child(&mut self) -> &mut Child {
        self.0.as_mut().unwrap()
    }

    pub(crate) fn await_warning(&mut self, words: &str) {
        read_until(self.child().stderr.as_mut().unwrap(), words);
    }

    pub(crate) fn next_line(&mut self) -> serde_json::Value {
        read_until(self.child().stdout.as_mut().unwrap(), "\n").parse().unwrap()
    }

    pub(crate) fn finish(mut self) -> Run {
        assert!(
            (0..1800).any(|_| self.child().try_wait().unwrap().is_some() || pause(100)),
            "it never ended"
        );
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// A byte at a time, so that the rest is still there at the end.
fn read_until(stream: &mut impl Read, words: &str) -> String {
    let (mut said, mut byte) = (Vec::new(), [0]);
    while !said.ends_with(words.as_bytes()) {
        stream
            .read_exact(&mut byte)
            .unwrap_or_else(|_| panic!("no {words:?} in {}", String::from_utf8_lossy(&said)));
        said.extend(byte);
    }
    String::from_utf8(said).unwrap()
}

/// Returns `false`, to stand at the end of a condition that is waited for.
pub(crate) fn pause(milliseconds: u64) -> bool {
    sleep(Duration::from_millis(milliseconds));
    false
}

/// The stock relay on loopback, and its URL.
pub(crate) fn relay() -> (Process, String) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut process = Process::start(Command::new(RELAY_SCRIPT).arg(address.to_string()));
    process.await_warning("Relaying at");
    assert!((0..600).any(|_| TcpStream::connect(address).is_ok() || pause(50)));
    (process, format!("http://{address}"))
}
