//! A bad network for tests: a round trip of 150 ms, jitter, 10% loss, duplicates and reordering.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Link, PeerId};
use crate::base::{Random, Tick};

struct Datagram {
    due: Tick,
    from: PeerId,
    to: PeerId,
    bytes: Vec<u8>,
}

#[derive(Clone)]
pub(crate) struct Ether(Rc<RefCell<(Tick, Random, Vec<Datagram>)>>);

struct Port(Ether, PeerId);

impl Ether {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Rc::new(RefCell::new((0, Random::new(seed), Vec::new()))))
    }

    pub(crate) fn address(machine: u16) -> PeerId {
        PeerId::from(([127, 0, 0, 1], machine))
    }

    pub(crate) fn link(&self, machine: u16) -> Box<dyn Link> {
        Box::new(Port(self.clone(), Self::address(machine)))
    }

    /// What nobody has collected by now is lost.
    pub(crate) fn tick(&self) {
        let (now, _, flying) = &mut *self.0.borrow_mut();
        flying.retain(|datagram| datagram.due > *now);
        *now += 1;
    }

    /// The datagrams that are on their way, as an eavesdropper would see them.
    pub(crate) fn overheard(&self) -> Vec<Vec<u8>> {
        self.0.borrow().2.iter().map(|datagram| datagram.bytes.clone()).collect()
    }
}

impl Link for Port {
    fn send(&mut self, bytes: &[u8], to: PeerId) {
        let (now, random, flying) = &mut *self.0.0.borrow_mut();
        let copies = if random.chance(10) { 0 } else { 1 + u32::from(random.chance(5)) };
        for _ in 0..copies {
            // 4.5 ticks on average, which is 75 ms.
            flying.push(Datagram {
                due: *now + 2 + random.below(6),
                from: self.1,
                to,
                bytes: bytes.to_vec(),
            });
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, PeerId)> {
        let (now, _, flying) = &mut *self.0.0.borrow_mut();
        let next =
            flying.iter().position(|datagram| datagram.to == self.1 && datagram.due <= *now)?;
        let Datagram { from, bytes, .. } = flying.swap_remove(next);
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Some((length, from))
    }
}
