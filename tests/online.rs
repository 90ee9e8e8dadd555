//! Real processes playing each other over loopback.

use std::io::Read;
use std::net::UdpSocket;
use std::process::{Child, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Run, Sandbox};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

/// The closing walls end a round in a few seconds.
const QUICK: &str = r#"{"round_ticks": 200, "closing_step_ticks": 2, "showdown_tiles": 0}"#;

struct Process(Option<Child>);

impl Process {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self(Some(
            sandbox
                .command(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        ))
    }

    /// A byte at a time, so that the rest is still there at the end.
    fn await_warning(&mut self, words: &str) {
        let (stderr, mut said) = (self.0.as_mut().unwrap().stderr.as_mut().unwrap(), Vec::new());
        while !said.ends_with(words.as_bytes()) {
            let mut byte = [0];
            stderr.read_exact(&mut byte).unwrap();
            said.extend(byte);
        }
    }

    fn finish(mut self) -> Run {
        let child = self.0.as_mut().unwrap();
        assert!(
            (0..1200).any(|_| child.try_wait().unwrap().is_some() || pause(100)),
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

/// Returns `false`, to stand at the end of a condition that is waited for.
fn pause(milliseconds: u64) -> bool {
    sleep(Duration::from_millis(milliseconds));
    false
}

fn socket() -> UdpSocket {
    UdpSocket::bind("127.0.0.1:0").unwrap()
}

/// One test at a time, so that no port is taken between our finding it and the host's binding it.
fn free_port() -> (u16, MutexGuard<'static, ()>) {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    (socket().local_addr().unwrap().port(), turn)
}

fn host(sandbox: &Sandbox, port: u16, options: &str) -> Process {
    let common = "--wins 1 --rules quick.json --autopilot --seed 1 --saves host";
    Process::start(
        sandbox.write("quick.json", QUICK),
        &format!("host --bind 127.0.0.1 --port {port} {common} {options}"),
    )
}

fn guest(sandbox: &Sandbox, port: u16, options: &str) -> Process {
    Process::start(sandbox, &format!("join 127.0.0.1:{port} --autopilot {options}"))
}

#[track_caller]
fn assert_recorded(sandbox: &Sandbox, replay: &str, end: &Value) {
    let verified = &sandbox.run(&format!("replay {replay} --verify")).json()[0];
    assert_eq!(
        [&end["event"], &end["ticks"], &end["checksum"]],
        [&"match_over".into(), &verified["ticks"], &verified["checksum"]]
    );
}

#[test]
fn a_match_under_a_hail_of_junk_ends_alike_and_is_recorded() {
    let (sandbox, (port, _turn)) = (Sandbox::new(), free_port());
    let host = host(&sandbox, port, "--players 3 --password quack");
    guest(&sandbox, port, "--password honk").finish().assert_failed(1, "wrong password");
    guest(&sandbox, port, "--password quack --local 3").finish().assert_failed(1, "full");
    let guest = guest(&sandbox, port, "--password quack --local 2 --record mine.replay");
    let (stranger, mut random) = (socket(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut header = format!("XDUK{}", env!("CARGO_PKG_VERSION")).into_bytes();
    header.resize(20, 0);
    for count in 0..2000 {
        let mut junk = header[..count % 3 * 10].to_vec();
        junk.push(random.random_range(0..8));
        junk.extend(
            (0..random.random_range(0..[40, 300, 9000][count / 3 % 3]))
                .map(|_| random.random::<u8>()),
        );
        stranger.send_to(&junk, ("127.0.0.1", port)).unwrap();
        pause(3);
    }
    let (hosts, guests) = (host.finish().json(), guest.finish().json());
    assert_eq!(hosts, guests);
    assert_recorded(&sandbox, "host/replays/match-0001.replay", &hosts[0]);
    assert_recorded(&sandbox, "mine.replay", &hosts[0]);
}

#[test]
fn the_rest_play_on_when_one_is_killed_midway() {
    let (sandbox, (port, _turn)) = (Sandbox::new(), free_port());
    let mut host = host(&sandbox, port, "--players 3");
    let (survivor, victim) =
        (guest(&sandbox, port, "--saves a"), guest(&sandbox, port, "--saves b"));
    host.await_warning("Guest 2 has joined");
    // Just after the countdown.
    pause(3000);
    drop(victim);
    let (host, survivor) = (host.finish(), survivor.finish());
    assert!(
        [&host, &survivor].iter().all(|run| run.stderr.contains("has dropped out")),
        "{}",
        host.stderr
    );
    assert_eq!(host.json(), survivor.json());
    assert_recorded(&sandbox, "a/replays/match-0001.replay", &host.json()[0]);
}

#[test]
fn a_busy_port_no_answer_and_another_version_each_get_their_message() {
    let (sandbox, (_, _turn), other) = (Sandbox::new(), free_port(), socket());
    let port = other.local_addr().unwrap().port();
    host(&sandbox, port, "").finish().assert_failed(1, "already in use");
    let refused = guest(&sandbox, port, "");
    other.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let (_, from) = other.recv_from(&mut [0; 1500]).unwrap();
    other.send_to(b"XDUK99.0.0\0\0\0\0\0\0\0\0\0\0", from).unwrap();
    refused.finish().assert_failed(1, "the host has version 99.0.0");
    guest(&sandbox, port, "").finish().assert_failed(1, "no answer");
    sandbox.run("host --bind 127.0.0.1 --players 1").assert_failed(2, "two ducks");
}
