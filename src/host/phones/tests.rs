//! The real server, on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use tungstenite::{Message, WebSocket};

use super::call::{MOST_A_SECOND, MOST_BYTES};
use super::gate::{Gate, PENALTY};
use super::server::{MOST_CALLS, MOST_FROM_ONE_ADDRESS};
use super::*;

/// Only to end a test that has failed.
const PATIENCE: Duration = Duration::from_secs(60);

struct Served {
    line: Line,
    host: String,
    secret: String,
}

impl Served {
    fn start() -> Self {
        let line = PhoneServer::on(Network::LOOPBACK).start().unwrap();
        let parts: Vec<_> = line.addresses[0].split('/').map(str::to_owned).collect();
        Self { line, host: parts[2].clone(), secret: parts[3].clone() }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Nothing, if it hangs up.
    fn ask(&self, request: &str) -> String {
        let (mut stream, mut answer) = (self.connect(), String::new());
        let _ = write!(
            stream,
            "{} HTTP/1.1\r\nHost: x\r\n\r\n",
            request.replace("SECRET", &self.secret)
        );
        let _ = stream.read_to_string(&mut answer);
        answer
    }

    fn call_with(&self, secret: &str) -> Option<WebSocket<TcpStream>> {
        let url = format!("ws://{}/{secret}/line", self.host);
        tungstenite::client(url, self.connect()).ok().map(|(socket, _)| socket)
    }

    fn call(&self) -> WebSocket<TcpStream> {
        self.call_with(&self.secret).unwrap()
    }

    fn hear(&mut self) -> (Call, Option<String>) {
        let started = Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE);
            match self.line.receive() {
                Some(heard) => return heard,
                None => thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}

#[test]
fn only_the_page_is_served_and_only_with_the_secret() {
    let served = Served::start();
    assert!(served.ask("GET /SECRET/").contains("<title>Explo-Ducks</title>"));
    assert!(served.ask("GET /SECRET").contains(&format!("location: /{}/", served.secret)));
    assert!(served.ask("POST /SECRET/").starts_with("HTTP/1.1 405"));
    for path in
        ["/", "/phone/main.js", "/SECRETx/", "/SECRET/../Cargo.toml", "/SECRET/page/main.js"]
    {
        let answer = served.ask(&format!("GET {path}"));
        assert!(
            answer.starts_with("HTTP/1.1 404") && answer.ends_with("\r\n\r\n"),
            "{path}: {answer}"
        );
    }
    assert!(served.ask(&format!("GET /SECRET/{}", "a".repeat(20_000))).len() < 200);
    assert!(served.call_with("aaaaaaaa").is_none());
    assert_ne!(served.secret, Served::start().secret);
}

#[test]
fn what_is_said_as_the_line_closes_still_arrives() {
    let mut served = Served::start();
    let mut socket = served.call();
    socket.send(Message::text("hello")).unwrap();
    let (call, _) = served.hear();
    served.line.send(call, "goodbye".into());
    drop(served);
    let mut heard = std::iter::from_fn(|| socket.read().ok());
    assert!(heard.any(|message| message == Message::text("goodbye")));
}

#[test]
fn a_wrong_guess_holds_up_every_other_from_that_address() {
    let secret = Secret::new().unwrap();
    let (right, gate, now) = (secret.to_string(), Gate::new(secret), tokio::time::Instant::now());
    let address = |number: u8| IpAddr::from([192, 0, 2, number]);
    assert_eq!(gate.judge(address(0), "wrong", now), Ok(false));
    assert_eq!(gate.judge(address(0), &right, now), Err(now + PENALTY));
    assert_eq!(gate.judge(address(1), &right.to_uppercase(), now), Ok(true));
    let guesses = (1..=255).filter(|&number| gate.judge(address(number), "wrong", now).is_ok());
    assert_eq!(guesses.count(), 32, "many addresses are no way round it");
    assert_eq!(gate.judge(address(0), &right, now + PENALTY), Ok(true));
}

#[test]
fn messages_go_both_ways_until_the_line_is_dropped() {
    let mut served = Served::start();
    let mut socket = served.call();
    socket.send(Message::text("hello")).unwrap();
    let (call, text) = served.hear();
    served.line.send(call, "goodbye".into());
    served.line.hang_up(call);
    let told: Vec<_> = std::iter::from_fn(|| socket.read().ok()).collect();
    assert_eq!((text.as_deref(), served.hear()), (Some("hello"), (call, None)));
    assert!(told.contains(&Message::text("goodbye")));
    drop(served.line);
    assert!(TcpStream::connect(&served.host).is_err());
}

#[test]
fn a_message_that_is_too_long_or_no_text_ends_the_call() {
    let mut served = Served::start();
    for message in [Message::text("x".repeat(MOST_BYTES + 1)), Message::binary(vec![1])] {
        let mut socket = served.call();
        socket.send(Message::text("x".repeat(MOST_BYTES))).unwrap();
        socket.send(message).unwrap();
        assert_eq!([served.hear().1.is_some(), served.hear().1.is_some()], [true, false]);
    }
}

#[test]
fn a_flood_ends_the_call() {
    let mut served = Served::start();
    let mut socket = served.call();
    let _ = (0..20 * MOST_A_SECOND).try_for_each(|_| socket.send(Message::text("x")));
    let heard = std::iter::from_fn(|| served.hear().1).count() as u32;
    assert!((1..10 * MOST_A_SECOND).contains(&heard), "{heard}");
}

#[test]
fn calls_and_connections_are_counted() {
    let mut served = Served::start();
    let mut calls: Vec<_> = (0..MOST_CALLS).map(|_| served.call()).collect();
    assert!(served.call_with(&served.secret).is_none());
    let idle: Vec<_> = (0..MOST_FROM_ONE_ADDRESS).map(|_| served.connect()).collect();
    assert_eq!(served.ask("GET /SECRET/"), "");
    calls[0].send(Message::text("still here")).unwrap();
    assert_eq!(served.hear().1.as_deref(), Some("still here"));
    drop(idle);
}
