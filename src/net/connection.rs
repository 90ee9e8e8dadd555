//! The guest's side.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::packet::{self, Heard, Packet, Refusal, Seal, Tag};
use super::{Link, PeerId};
use crate::base::{TICKS_PER_SECOND, Tick};

const ASK_EVERY: Tick = 6;
const PATIENCE: Tick = 7 * TICKS_PER_SECOND / 2;

pub(crate) struct Connection {
    link: Box<dyn Link>,
    host: PeerId,
    password: String,
    request: Vec<u8>,
    nonce: Tag,
    /// Once the host has answered the knock.
    line: Option<(Tag, Seal)>,
    is_in: bool,
    age: Tick,
}

impl Connection {
    pub(crate) fn new(
        link: Box<dyn Link>,
        host: PeerId,
        password: String,
        request: &impl Serialize,
    ) -> Self {
        Self {
            link,
            host,
            password,
            request: packet::encode(request),
            nonce: packet::fresh_tag(),
            line: None,
            is_in: false,
            age: 0,
        }
    }

    /// Once a tick. From the host's first sealed message on, nothing unsealed counts.
    pub(crate) fn poll<M: DeserializeOwned>(&mut self) -> Result<Vec<M>, Refusal> {
        let mut messages = Vec::new();
        for (heard, ..) in
            packet::receive(&mut *self.link).into_iter().filter(|(_, from, _)| *from == self.host)
        {
            match (heard, &mut self.line) {
                (Heard::Packet(Packet::Sealed { number, payload, tag }), Some((_, seal))) => {
                    messages.extend(seal.open(number, &payload, &tag));
                    self.is_in |= !messages.is_empty();
                }
                _ if self.is_in => {}
                (Heard::OtherVersion(version), _) => return Err(Refusal::OtherVersion(version)),
                (Heard::Packet(Packet::Refused { nonce, refusal }), _) if nonce == self.nonce => {
                    return Err(refusal);
                }
                (Heard::Packet(Packet::Challenge { nonce, cookie }), None)
                    if nonce == self.nonce =>
                {
                    self.line = Some((cookie, Seal::new(&self.password, &nonce, &cookie, false)));
                }
                _ => {}
            }
        }
        if !self.is_in {
            self.ask()?;
        }
        Ok(messages)
    }

    fn ask(&mut self) -> Result<(), Refusal> {
        let (nonce, is_due) = (self.nonce, self.age.is_multiple_of(ASK_EVERY));
        self.age += 1;
        let question = self.line.as_ref().map_or(Packet::Knock { nonce }, |(cookie, seal)| {
            let proof = packet::sign(&seal.key, &[b"join", &self.request]);
            Packet::Join { nonce, cookie: *cookie, request: self.request.clone(), proof }
        });
        if is_due {
            packet::send(&mut *self.link, &question, self.host);
        }
        if self.age > PATIENCE { Err(Refusal::NoAnswer) } else { Ok(()) }
    }

    pub(crate) fn send(&mut self, message: &impl Serialize) {
        if let Some((_, seal)) = self.line.as_mut().filter(|_| self.is_in) {
            packet::send(&mut *self.link, &seal.close(message), self.host);
        }
    }
}
