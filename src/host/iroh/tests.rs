//! The handshake and the limits, on loopback and with no relay.

use std::net::SocketAddr;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, SecretKey};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::dialling::key_of_ports;
use super::handshake::{ALPN, knock};
use super::*;
use crate::host::Network;
use crate::net::room::{Address, Door, PROTOCOL, Ticket, Trouble};

fn here() -> Surroundings {
    Surroundings::new(Network::LOOPBACK.0, None)
}

fn node(purpose: Purpose) -> (UnboundedSender<Order>, mpsc::UnboundedReceiver<Update>) {
    let request = Request {
        purpose,
        password: "quack".into(),
        crew: Vec::new(),
        ticket: Ticket { of_run: 1, of_saves: 1 },
        nonce: 1,
    };
    let ((orders, inbox), (outbox, updates)) = (unbounded_channel(), unbounded_channel());
    tokio::spawn(run(request, here(), inbox, move |update| _ = outbox.send(update)));
    (orders, updates)
}

/// The room is open for as long as its orders are kept.
async fn room() -> (UnboundedSender<Order>, SocketAddr) {
    let (orders, mut updates) = node(Purpose::Host {
        code: None,
        needs_relay: false,
        most_players: 8,
        terms: Default::default(),
    });
    loop {
        orders.send(Order::Beat(Default::default())).unwrap();
        if let Ok(Some(Update::Roster(_, roster))) =
            time::timeout(Duration::from_millis(50), updates.recv()).await
            && let Door::Open(port) = roster.at_port
        {
            return (orders, (Network::LOOPBACK.0.ip(), port).into());
        }
    }
}

async fn call(door: SocketAddr) -> (Endpoint, Connection) {
    let endpoint = here().bind(SecretKey::generate(), false, None).await.unwrap();
    let connection =
        endpoint.connect(EndpointAddr::new(key_of_ports().public()).with_ip_addr(door), ALPN).await;
    (endpoint, connection.unwrap())
}

#[test]
fn on_loopback_there_is_no_relay_unless_one_is_named() {
    assert_eq!(here().first_relay(), None);
    let named = Surroundings::new(Network::EVERYWHERE.0, Some("http://127.0.0.1:1"));
    assert_eq!(named.relays, ["http://127.0.0.1:1".parse().unwrap()]);
}

#[tokio::test]
async fn guesses_at_the_password_take_a_second_each_however_many_come_at_once() {
    let ((_room, door), start) = (room().await, Instant::now());
    let guess = async |password: &str| {
        let (_endpoint, connection) = call(door).await;
        knock(&connection, password.as_bytes()).await.err()
    };
    assert_eq!(
        n0_future::join_all(["a", "b", "c"].map(guess)).await,
        [const { Some(Trouble::WrongPassword) }; 3]
    );
    assert_eq!(guess("quack").await, None);
    assert!(start.elapsed() >= Duration::from_secs(3));
}

#[tokio::test]
async fn a_guest_is_told_of_another_protocol() {
    let newer = here().bind(key_of_ports(), false, Some(0)).await.unwrap();
    let (_orders, mut updates) =
        node(Purpose::Join(Address::Place(newer.bound_sockets()[0].to_string())));
    let connection = newer.accept().await.unwrap().await.unwrap();
    let (mut send, _receive) = connection.accept_bi().await.unwrap();
    send.write_all(&(PROTOCOL + 1).to_be_bytes()).await.unwrap();
    let update = updates.recv().await.unwrap();
    assert!(
        matches!(update, Update::Ended(Trouble::OtherProtocol(theirs)) if theirs == PROTOCOL + 1),
        "{update:?}"
    );
}

#[tokio::test]
async fn a_message_that_is_too_long_or_senseless_ends_the_call() {
    let (_room, door) = room().await;
    for bytes in [&u32::MAX.to_be_bytes()[..], b"\0\0\0\x02\xff\xff"] {
        let (_endpoint, connection) = call(door).await;
        let mut streams = knock(&connection, b"quack").await.unwrap();
        streams.0.write_all(bytes).await.unwrap();
        // Well before a silent caller would be dropped.
        assert!(time::timeout(Duration::from_secs(15), connection.closed()).await.is_ok());
    }
}
