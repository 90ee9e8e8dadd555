//! The host's side. It remembers nothing of anyone until they have proved the password.

use std::collections::{BTreeMap, VecDeque};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::packet::{self, Heard, Packet, QUESTION_BYTES, Refusal, Seal, Tag};
use super::{Link, PeerId};

/// Enough that a late copy of a `Join` cannot bring back someone who has left.
const NONCES_KEPT: usize = 256;

/// What those who search the network are told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub(crate) taken: u8,
    pub(crate) seats: u8,
    pub(crate) has_password: bool,
}

pub(crate) enum Arrival<R, M> {
    Joined(PeerId, R),
    Message(PeerId, M),
}

pub(crate) struct Listener {
    link: Box<dyn Link>,
    password: String,
    secret: Tag,
    guests: BTreeMap<PeerId, Seal>,
    used_nonces: VecDeque<Tag>,
}

impl Listener {
    pub(crate) fn new(link: Box<dyn Link>, password: String) -> Self {
        Self {
            link,
            password,
            secret: packet::fresh_tag(),
            guests: BTreeMap::new(),
            used_nonces: VecDeque::new(),
        }
    }

    /// `room` is the ducks there are and the seats, while the game is to be found. `admit` decides
    /// on each request that comes with the right password.
    pub(crate) fn poll<R: DeserializeOwned, M: DeserializeOwned>(
        &mut self,
        room: Option<(u8, u8)>,
        mut admit: impl FnMut(&R) -> Result<(), Refusal>,
    ) -> Vec<Arrival<R, M>> {
        let mut arrivals = Vec::new();
        for (heard, from, length) in packet::receive(&mut *self.link) {
            let cookie_for =
                |nonce: &Tag| packet::sign(&self.secret, &[nonce, from.to_string().as_bytes()]);
            let answer = match heard {
                Heard::Packet(Packet::Sealed { number, payload, tag }) => {
                    let message = self
                        .guests
                        .get_mut(&from)
                        .and_then(|seal| seal.open(number, &payload, &tag));
                    if let Some(message) = message {
                        arrivals.push(Arrival::Message(from, message));
                    }
                    None
                }
                _ if length < QUESTION_BYTES => None,
                Heard::OtherVersion(_) => {
                    packet::send_version(&mut *self.link, from);
                    None
                }
                Heard::Packet(Packet::Search) => room.map(|(taken, seats)| {
                    Packet::Found(Notice { taken, seats, has_password: !self.password.is_empty() })
                }),
                Heard::Packet(Packet::Knock { nonce }) => {
                    Some(Packet::Challenge { nonce, cookie: cookie_for(&nonce) })
                }
                Heard::Packet(Packet::Join { nonce, cookie, request, proof })
                    if cookie == cookie_for(&nonce) =>
                {
                    match self.let_in(from, (nonce, cookie, proof), &request, &mut admit) {
                        Ok(Some(request)) => {
                            arrivals.push(Arrival::Joined(from, request));
                            None
                        }
                        Ok(None) => None,
                        Err(refusal) => Some(Packet::Refused { nonce, refusal }),
                    }
                }
                Heard::Packet(_) => None,
            };
            if let Some(answer) = answer {
                packet::send(&mut *self.link, &answer, from);
            }
        }
        arrivals
    }

    /// `None` for a repeated or senseless request.
    fn let_in<R: DeserializeOwned>(
        &mut self,
        from: PeerId,
        (nonce, cookie, proof): (Tag, Tag, Tag),
        request: &[u8],
        admit: &mut impl FnMut(&R) -> Result<(), Refusal>,
    ) -> Result<Option<R>, Refusal> {
        let seal = Seal::new(&self.password, &nonce, &cookie, true);
        if !packet::is_signed(&seal.key, &[b"join", request], &proof) {
            return Err(Refusal::WrongPassword);
        }
        let is_repeated = self.used_nonces.contains(&nonce) || self.guests.contains_key(&from);
        let Some(request) = packet::decode(request).filter(|_| !is_repeated) else {
            return Ok(None);
        };
        admit(&request)?;
        self.used_nonces.truncate(NONCES_KEPT - 1);
        self.used_nonces.push_front(nonce);
        self.guests.insert(from, seal);
        Ok(Some(request))
    }

    pub(crate) fn send(&mut self, to: PeerId, message: &impl Serialize) {
        if let Some(seal) = self.guests.get_mut(&to) {
            packet::send(&mut *self.link, &seal.close(message), to);
        }
    }

    pub(crate) fn forget(&mut self, guest: PeerId) {
        self.guests.remove(&guest);
    }
}
