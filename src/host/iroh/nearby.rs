//! Rooms on the local network. A search asks on every interface, and hosts answer at the port after
//! their door's.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use if_addrs::IfAddr;
use tokio::sync::watch;

use super::Surroundings;
use super::doors::is_nearby;
use crate::net::Lookout;
use crate::net::room::{Listing, PROTOCOL, Trouble, decode, encode};

pub(crate) const DEFAULT_PORT: u16 = 38257;
/// No answer is longer, so that a false sender gains nothing by asking.
const QUESTION_BYTES: usize = 128;
const ASKED_EVERY: Duration = Duration::from_millis(500);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(3);
const BETWEEN_ANSWERS: Duration = Duration::from_millis(5);
const LOOK_UP_WITHIN: Duration = Duration::from_secs(3);
const MOST_ROOMS: usize = 4;

fn heading() -> Vec<u8> {
    [&b"XDUK"[..], &PROTOCOL.to_be_bytes()].concat()
}

pub(super) async fn answer(ip: IpAddr, door: u16, listing: watch::Receiver<Option<Listing>>) {
    let Ok(socket) = tokio::net::UdpSocket::bind((ip, door.wrapping_add(1))).await else { return };
    let mut question = [0; QUESTION_BYTES];
    loop {
        // Some errors are only the echo of an earlier datagram that found nobody.
        if let Ok((QUESTION_BYTES, from)) = socket.recv_from(&mut question).await
            && question.starts_with(&heading())
            && let Some(listing) = listing.borrow().as_ref().filter(|_| is_nearby(from.ip()))
        {
            let _ = socket.try_send_to(&[heading(), encode(listing)].concat(), from);
        }
        tokio::time::sleep(BETWEEN_ANSWERS).await;
    }
}

pub(crate) struct Search {
    socket: UdpSocket,
    place: SocketAddr,
    asked_at: Option<Instant>,
    found: BTreeMap<u64, (SocketAddr, Listing, Instant)>,
}

impl Search {
    /// `place` is where rooms are hosted.
    pub(crate) fn start(place: SocketAddr) -> io::Result<Self> {
        let own = if place.ip().is_loopback() { place.ip() } else { Ipv4Addr::UNSPECIFIED.into() };
        let socket = UdpSocket::bind((own, 0))?;
        socket.set_nonblocking(true)?;
        socket.set_broadcast(!own.is_loopback())?;
        Ok(Self { socket, place, asked_at: None, found: BTreeMap::new() })
    }

    /// The general broadcast would leave by one interface only, and by none without a gateway.
    fn everyone(&self) -> Vec<IpAddr> {
        if self.place.ip().is_loopback() {
            return vec![self.place.ip()];
        }
        let reach = |interface: if_addrs::Interface| match interface.addr {
            IfAddr::V4(own) if own.is_loopback() => Some(own.ip.into()),
            IfAddr::V4(own) => Some((own.ip | !own.netmask).into()),
            IfAddr::V6(_) => None,
        };
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(reach).collect()
    }
}

impl Lookout for Search {
    fn poll(&mut self) -> Vec<(String, Listing)> {
        let mut packet = heading();
        packet.resize(QUESTION_BYTES, 0);
        if self.asked_at.is_none_or(|at| at.elapsed() > ASKED_EVERY) {
            self.asked_at = Some(Instant::now());
            for ip in self.everyone() {
                let _ = self.socket.send_to(&packet, (ip, self.place.port().wrapping_add(1)));
            }
        }
        self.found.retain(|_, (.., heard_at)| heard_at.elapsed() < FORGOTTEN_AFTER);
        for _ in 0..4 * MOST_ROOMS {
            let Ok((length, from)) = self.socket.recv_from(&mut packet) else { continue };
            let listing = packet[..length].strip_prefix(&heading()[..]).and_then(decode::<Listing>);
            if let Some(listing) = listing
                .filter(|one| self.found.len() < MOST_ROOMS || self.found.contains_key(&one.room))
            {
                // A room that answers on two interfaces keeps the address that it was first heard at.
                let door = self
                    .found
                    .get(&listing.room)
                    .map_or((from.ip(), self.place.port()).into(), |(door, ..)| *door);
                self.found.insert(listing.room, (door, listing, Instant::now()));
            }
        }
        self.found.values().map(|(door, listing, _)| (door.to_string(), listing.clone())).collect()
    }
}

impl Surroundings {
    /// From `HOST:PORT`, or `HOST` alone for the usual port. IPv4 is preferred, as hosts listen on
    /// it. On loopback no name is looked up, and no other machine can be named.
    pub(super) async fn resolve(&self, address: &str) -> Option<SocketAddr> {
        let literal = address
            .parse()
            .or_else(|_| address.parse().map(|ip| SocketAddr::new(ip, DEFAULT_PORT)))
            .ok();
        if self.place.ip().is_loopback() || literal.is_some() {
            return literal
                .filter(|found| found.ip().is_loopback() || !self.place.ip().is_loopback());
        }
        let name = if address.contains(':') {
            address.to_owned()
        } else {
            format!("{address}:{DEFAULT_PORT}")
        };
        let found = tokio::time::timeout(LOOK_UP_WITHIN, tokio::net::lookup_host(name)).await;
        found.ok()?.ok()?.min_by_key(SocketAddr::is_ipv6)
    }

    /// With no relay to call, all that can be told is whether the machine is on any network.
    pub(super) fn check_link(&self) -> Result<(), Trouble> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let is_on_one =
            interfaces.iter().any(|interface| !interface.is_loopback() && interface.is_oper_up());
        let stays_here = self.place.ip().is_loopback();
        (is_on_one || stays_here)
            .then_some(())
            .ok_or(Trouble::NoNetwork("this machine is on none".into()))
    }
}
