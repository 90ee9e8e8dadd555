use std::collections::BTreeMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use super::packet::{self, Heard, Packet};
use super::{Network, Notice};
use crate::base::{TICKS_PER_SECOND, Tick};

const FORGOTTEN_AFTER: Tick = 3 * TICKS_PER_SECOND;
const MOST_GAMES: usize = 4;

/// Keeps asking the local network who is hosting.
pub(crate) struct Search {
    socket: UdpSocket,
    everyone: SocketAddr,
    found: BTreeMap<SocketAddr, (Notice, Tick)>,
    age: Tick,
}

impl Search {
    pub(crate) fn start(Network(mut everyone): Network) -> io::Result<Self> {
        if !everyone.ip().is_loopback() {
            everyone.set_ip(Ipv4Addr::BROADCAST.into());
        }
        let socket = Network::towards(everyone)?;
        socket.set_broadcast(!everyone.ip().is_loopback())?;
        Ok(Self { socket, everyone, found: BTreeMap::new(), age: 0 })
    }

    pub(crate) fn tick(&mut self) {
        if self.age.is_multiple_of(TICKS_PER_SECOND / 2) {
            packet::send(&mut self.socket, &Packet::Search, self.everyone);
        }
        self.age += 1;
        self.found.retain(|_, (_, heard_at)| self.age - *heard_at < FORGOTTEN_AFTER);
        for (heard, from, _) in packet::receive(&mut self.socket) {
            if let Heard::Packet(Packet::Found(notice)) = heard
                && (self.found.len() < MOST_GAMES || self.found.contains_key(&from))
            {
                self.found.insert(from, (notice, self.age));
            }
        }
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = (SocketAddr, &Notice)> {
        self.found.iter().map(|(&address, (notice, _))| (address, notice))
    }
}
