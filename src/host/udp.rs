//! The connector of a desktop: plain UDP.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use crate::net::{Connector, Link, NetworkError};

pub(crate) const DEFAULT_PORT: u16 = 38257;
const LOOK_UP_TIME: Duration = Duration::from_millis(1400);

impl Link for UdpSocket {
    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        let _ = self.send_to(bytes, to);
    }

    /// Some errors are only the echo of an earlier datagram that found nobody.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        (0..64)
            .map(|_| self.recv_from(buffer))
            .find(|got| {
                !got.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::WouldBlock)
            })?
            .ok()
    }
}

/// Where games are hosted and looked for. Holding one opens no socket.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Network(pub(crate) SocketAddr);

impl Network {
    pub(crate) const EVERYWHERE: Self =
        Self(SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT));

    /// On any free port.
    pub(crate) const LOOPBACK: Self = Self(SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0));

    /// From `HOST:PORT`, or `HOST` alone for the usual port. IPv4 is preferred, as hosts listen on
    /// it. On loopback no name is looked up, and no other machine can be named.
    fn resolve(self, address: &str) -> Option<SocketAddr> {
        let literal = address
            .parse()
            .or_else(|_| address.parse().map(|ip| SocketAddr::new(ip, DEFAULT_PORT)))
            .ok();
        if self.0.ip().is_loopback() {
            return literal.filter(|found: &SocketAddr| found.ip().is_loopback());
        }
        literal.or_else(|| look_up(address.to_owned()))
    }

    fn bind(self) -> io::Result<UdpSocket> {
        let socket = UdpSocket::bind(self.0)?;
        socket.set_nonblocking(true)?;
        Ok(socket)
    }

    /// A socket on any free port, which is on loopback alone if `peer` is.
    fn towards(peer: SocketAddr) -> io::Result<UdpSocket> {
        let own: IpAddr = match peer.ip() {
            ip if ip.is_loopback() => ip,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        Self(SocketAddr::new(own, 0)).bind()
    }
}

impl Connector for Network {
    fn listen(&self) -> Result<(Box<dyn Link>, u16), NetworkError> {
        let socket = self.bind().map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => NetworkError::Busy(self.0.port()),
            _ => unusable(self.0, &cause),
        })?;
        let port = socket.local_addr().unwrap_or(self.0).port();
        Ok((Box::new(socket), port))
    }

    fn dial(&self, address: &str) -> Result<(Box<dyn Link>, SocketAddr), NetworkError> {
        let host = self.resolve(address).ok_or_else(|| NetworkError::Unknown(address.into()))?;
        let socket = Self::towards(host).map_err(|cause| unusable(host, &cause))?;
        Ok((Box::new(socket), host))
    }

    fn broadcast(&self) -> Result<(Box<dyn Link>, SocketAddr), NetworkError> {
        let (mut everyone, is_local) = (self.0, self.0.ip().is_loopback());
        if !is_local {
            everyone.set_ip(Ipv4Addr::BROADCAST.into());
        }
        let failed = |cause| unusable(self.0, &cause);
        let socket = Self::towards(everyone).map_err(failed)?;
        socket.set_broadcast(!is_local).map_err(failed)?;
        Ok((Box::new(socket), everyone))
    }
}

fn unusable(address: SocketAddr, cause: &io::Error) -> NetworkError {
    NetworkError::Unusable(address, cause.to_string())
}

/// The system's own look-up may take far longer than a player should wait.
fn look_up(name: String) -> Option<SocketAddr> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let found = name.to_socket_addrs().or_else(|_| (&*name, DEFAULT_PORT).to_socket_addrs());
        sender.send(found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6)))
    });
    receiver.recv_timeout(LOOK_UP_TIME).ok()?
}
