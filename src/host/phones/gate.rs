//! Only who knows the secret gets in, and guessing it is slow.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;
use std::{fmt, io};

use sha2::{Digest, Sha256};
use tokio::time::{Instant, sleep_until};

/// No letter that looks like another. Each of the 32 carries five bits.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const LENGTH: usize = 8;
pub(super) const PENALTY: Duration = Duration::from_millis(250);
/// Further addresses share one penalty, so that having many is no way round it.
const MOST_TOLD_APART: usize = 32;

pub(super) struct Secret(String);

impl Secret {
    pub(super) fn new() -> io::Result<Self> {
        let mut bytes = [0; LENGTH];
        getrandom::fill(&mut bytes).map_err(|cause| io::Error::other(cause.to_string()))?;
        Ok(Self(bytes.iter().map(|byte| char::from(LETTERS[usize::from(*byte) % 32])).collect()))
    }

    /// In any letter case. Comparing digests keeps the time from telling how much was right.
    fn is(&self, guess: &str) -> bool {
        Sha256::digest(guess.to_ascii_lowercase()) == Sha256::digest(&self.0)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

pub(super) struct Gate {
    secret: Secret,
    /// Until when each address that has guessed wrong must wait. `None` is all the further ones.
    barred: Mutex<BTreeMap<Option<IpAddr>, Instant>>,
}

impl Gate {
    pub(super) fn new(secret: Secret) -> Self {
        Self { secret, barred: Mutex::default() }
    }

    /// A right guess waits its turn too, or many at once would tell by which one comes back first.
    pub(super) async fn admits(&self, from: IpAddr, guess: &str) -> bool {
        loop {
            match self.judge(from, guess, Instant::now()) {
                Ok(is_right) => return is_right,
                Err(later) => sleep_until(later).await,
            }
        }
    }

    /// The error is when to ask again.
    pub(super) fn judge(&self, from: IpAddr, guess: &str, now: Instant) -> Result<bool, Instant> {
        let mut barred = self.barred.lock().expect("a panic ends the program");
        barred.retain(|_, until| *until > now);
        let who = Some(from)
            .filter(|_| barred.len() < MOST_TOLD_APART || barred.contains_key(&Some(from)));
        if let Some(&until) = barred.get(&who) {
            return Err(until);
        }
        let is_right = self.secret.is(guess);
        if !is_right {
            barred.insert(who, now + PENALTY);
        }
        Ok(is_right)
    }
}
