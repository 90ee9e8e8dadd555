//! What is on the wire. A header that no version may change says which version a packet is of.

use bincode::Options;
use hmac::{Hmac, Mac};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::{Link, Notice, PeerId};

/// Under the size at which any usual network splits a datagram.
pub(super) const MAX_BYTES: usize = 1200;
/// A stranger's question is padded to this, so that no answer is longer than what asked for it.
pub(super) const QUESTION_BYTES: usize = 160;
/// So that a flood cannot hold up a frame.
const MOST_A_TICK: usize = 2000;
const MAGIC: &[u8; 4] = b"XDUK";
/// Games of different releases may differ in their rules, so only the same one may join.
const VERSION: &str = env!("CARGO_PKG_VERSION");
const VERSION_BYTES: usize = 16;
/// A sealed packet that is this far behind the newest is taken for a replayed one.
const REORDER_WINDOW: u64 = 128;

pub(super) type Tag = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum Refusal {
    #[error("the host has version {0} of Explo-Ducks, and this is {VERSION}; both need the same")]
    OtherVersion(String),
    #[error("wrong password")]
    WrongPassword,
    #[error("the game is full")]
    Full,
    #[error("the match has already started")]
    Started,
    #[error("no answer: check the address, and that the host's UDP port is open")]
    NoAnswer,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Packet {
    Search,
    Found(Notice),
    Knock {
        nonce: Tag,
    },
    /// Only someone who can receive at that address learns the cookie.
    Challenge {
        nonce: Tag,
        cookie: Tag,
    },
    Join {
        nonce: Tag,
        cookie: Tag,
        request: Vec<u8>,
        proof: Tag,
    },
    Refused {
        nonce: Tag,
        refusal: Refusal,
    },
    Sealed {
        number: u64,
        payload: Vec<u8>,
        tag: Tag,
    },
}

pub(super) enum Heard {
    Packet(Packet),
    OtherVersion(String),
}

fn codec() -> impl Options {
    bincode::options().with_limit(MAX_BYTES as u64).allow_trailing_bytes()
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    codec().serialize(value).unwrap_or_default()
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    codec().deserialize(bytes).ok()
}

fn header() -> Vec<u8> {
    let mut header = [&MAGIC[..], VERSION.as_bytes()].concat();
    header.resize(MAGIC.len() + VERSION_BYTES, 0);
    header
}

/// The bare header, which is all that another version is sure to understand.
pub(super) fn send_version(link: &mut dyn Link, to: PeerId) {
    link.send(&header(), to);
}

pub(super) fn send(link: &mut dyn Link, packet: &Packet, to: PeerId) {
    let mut bytes = [header(), encode(packet)].concat();
    if matches!(packet, Packet::Search | Packet::Knock { .. } | Packet::Join { .. }) {
        bytes.resize(bytes.len().max(QUESTION_BYTES), 0);
    }
    link.send(&bytes, to);
}

/// All that has arrived and is well formed, with its sender and its length.
pub(super) fn receive(link: &mut dyn Link) -> Vec<(Heard, PeerId, usize)> {
    let (mut buffer, own) = ([0; MAX_BYTES + 1], header());
    let mut next = || {
        let (length, from) = link.receive(&mut buffer)?;
        let parts = buffer[..length]
            .split_at_checked(own.len())
            .filter(|(header, _)| header.starts_with(MAGIC) && length <= MAX_BYTES);
        let heard = parts.and_then(|(header, body)| match header == own {
            true => decode(body).map(Heard::Packet),
            false => Some(Heard::OtherVersion(
                header[MAGIC.len()..]
                    .iter()
                    .filter(|byte| byte.is_ascii_graphic())
                    .map(|&byte| char::from(byte))
                    .collect(),
            )),
        });
        Some(heard.map(|heard| (heard, from, length)))
    };
    std::iter::from_fn(&mut next).take(MOST_A_TICK).flatten().collect()
}

pub(super) fn fresh_tag() -> Tag {
    let mut tag = Tag::default();
    getrandom::fill(&mut tag).expect("the system has random numbers");
    tag
}

fn mac(key: &[u8], parts: &[&[u8]]) -> Hmac<Sha256> {
    let mac = Hmac::new_from_slice(key).expect("any length will do");
    parts.iter().fold(mac, |mac, part| mac.chain_update(part))
}

pub(super) fn sign(key: &[u8], parts: &[&[u8]]) -> Tag {
    std::array::from_fn({
        let digest = mac(key, parts).finalize().into_bytes();
        move |index| digest[index]
    })
}

/// In constant time.
pub(super) fn is_signed(key: &[u8], parts: &[&[u8]], tag: &Tag) -> bool {
    mac(key, parts).verify_truncated_left(tag).is_ok()
}

/// One end of the line between the host and one guest.
pub(super) struct Seal {
    pub(super) key: Tag,
    is_host: bool,
    sent: u64,
    newest: u64,
    /// A bit for each number up to the newest that has been received.
    received: u128,
}

impl Seal {
    pub(super) fn new(password: &str, nonce: &Tag, cookie: &Tag, is_host: bool) -> Self {
        Self {
            key: sign(password.as_bytes(), &[nonce, cookie]),
            is_host,
            sent: 0,
            newest: 0,
            received: 0,
        }
    }

    pub(super) fn close(&mut self, message: &impl Serialize) -> Packet {
        self.sent += 1;
        let (number, payload) = (self.sent, encode(message));
        let tag = sign(&self.key, &[&[self.is_host.into()], &number.to_le_bytes(), &payload]);
        Packet::Sealed { number, payload, tag }
    }

    /// `None` unless the other end made it, and it has not come before.
    pub(super) fn open<T: DeserializeOwned>(
        &mut self,
        number: u64,
        payload: &[u8],
        tag: &Tag,
    ) -> Option<T> {
        if !is_signed(&self.key, &[&[(!self.is_host).into()], &number.to_le_bytes(), payload], tag)
        {
            return None;
        }
        let ahead = u32::try_from(number.saturating_sub(self.newest)).unwrap_or(u32::MAX);
        (self.received, self.newest) =
            (self.received.unbounded_shl(ahead), self.newest.max(number));
        let bit = Some(self.newest - number)
            .filter(|&behind| behind < REORDER_WINDOW)
            .map(|behind| 1 << behind)?;
        let is_new = self.received & bit == 0;
        self.received |= bit;
        is_new.then(|| decode(payload))?
    }
}
