//! Keeping a choice secret from every other machine, the host included. A player first shows only
//! the envelope's seal, and later the envelope, which can by then no longer be changed.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::room::encode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal([u8; 32]);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Envelope<T> {
    /// Without it, each of a few possible choices could be tried against the seal.
    salt: u128,
    pub(crate) content: T,
}

impl<T: Serialize> Envelope<T> {
    pub(crate) fn new(content: T) -> Self {
        Self { salt: secret_number(), content }
    }

    /// It is one seat's alone, so that a rival cannot pass it off as their own.
    pub(crate) fn seal(&self, seat: usize) -> Seal {
        Seal(Sha256::digest(encode(&(seat as u64, self))).into())
    }
}

/// From the system, since `--seed` must not give it away.
pub(crate) fn secret_number() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    u128::from_le_bytes(bytes)
}
