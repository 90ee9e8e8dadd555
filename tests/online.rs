//! Real processes playing each other at a port on loopback.

use std::net::UdpSocket;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::support::Sandbox;
use crate::support::process::{Process, pause};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

/// The closing walls end a round in a few seconds.
pub(crate) const QUICK: &str =
    r#"{"round_ticks": 200, "closing_step_ticks": 2, "showdown_tiles": 0}"#;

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
        &mut sandbox
            .write("quick.json", QUICK)
            .command(&format!("host --bind 127.0.0.1 --port {port} {common} {options}")),
    )
}

fn guest(sandbox: &Sandbox, port: u16, options: &str) -> Process {
    Process::start(&mut sandbox.command(&format!("join 127.0.0.1:{port} --autopilot {options}")))
}

#[track_caller]
pub(crate) fn assert_recorded(sandbox: &Sandbox, replay: &str, end: &Value) {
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
    // What a QUIC handshake begins with, and what a search does.
    let headers: [&[u8]; 3] = [b"", b"\xc0\0\0\0\x01\x08", b"XDUK\0\x01"];
    for count in 0..2000 {
        let mut junk = headers[count % 3].to_vec();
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
    host.await_warning("Player 3 has joined");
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
fn a_busy_port_and_no_answer_each_get_their_message() {
    let (sandbox, (_, _turn), other) = (Sandbox::new(), free_port(), socket());
    let port = other.local_addr().unwrap().port();
    host(&sandbox, port, "").finish().assert_failed(1, "already in use");
    guest(&sandbox, port, "").finish().assert_failed(1, "no answer");
    sandbox.run("host --bind 127.0.0.1 --players 1").assert_failed(2, "two ducks");
}
