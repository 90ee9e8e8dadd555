//! The first words on a connection: the protocol's number, and proof of the password.
//!
//! The proof is SPAKE2, tied to this connection's own keys. So neither a listener nor a machine in
//! the middle learns anything to guess at offline: each guess takes a connection.

use iroh::endpoint::{Connection, RecvStream, SendStream};
use n0_future::time::{self, Duration};
use sha2::{Digest, Sha256};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use tokio::sync::Mutex;

use crate::net::room::{PROTOCOL, Trouble};

/// The same for every protocol, so that a mismatch can be told.
pub(super) const ALPN: &[u8] = b"explo-ducks";
const PATIENCE: Duration = Duration::from_secs(5);
/// After a wrong guess at a door, no guess there is looked at for so long.
const PENALTY: Duration = Duration::from_secs(1);
const OFFER_BYTES: usize = 33;

pub(super) struct Streams(pub(super) SendStream, pub(super) RecvStream);

/// What each side shows to prove that it has the same key.
struct Proofs {
    callers: [u8; 32],
    doors: [u8; 32],
}

impl Streams {
    async fn write(&mut self, bytes: &[u8]) -> Result<(), Trouble> {
        self.0.write_all(bytes).await.map_err(|_| Trouble::NoAnswer)
    }

    async fn read<const N: usize>(&mut self) -> Result<[u8; N], Trouble> {
        let mut bytes = [0; N];
        match time::timeout(PATIENCE, self.1.read_exact(&mut bytes)).await {
            Ok(Ok(())) => Ok(bytes),
            _ => Err(Trouble::NoAnswer),
        }
    }

    async fn agree(&mut self, connection: &Connection, pass: &[u8]) -> Result<Proofs, Trouble> {
        let mut channel = [0; 32];
        connection
            .export_keying_material(&mut channel, ALPN, b"")
            .map_err(|_| Trouble::NoAnswer)?;
        let (state, offer) =
            Spake2::<Ed25519Group>::start_symmetric(&Password::new(pass), &Identity::new(&channel));
        self.write(&[&PROTOCOL.to_be_bytes()[..], &offer].concat()).await?;
        let theirs = u16::from_be_bytes(self.read().await?);
        if theirs != PROTOCOL {
            return Err(Trouble::OtherProtocol(theirs));
        }
        let key =
            state.finish(&self.read::<OFFER_BYTES>().await?).map_err(|_| Trouble::NoAnswer)?;
        let proof = |side: &[u8]| Sha256::digest([side, &key].concat()).into();
        Ok(Proofs { callers: proof(b"caller"), doors: proof(b"door") })
    }

    /// Waits a moment for the other side to have all that was written.
    pub(super) async fn flush(&mut self) {
        let _ = self.0.finish();
        let _ = time::timeout(Duration::from_millis(800), self.0.stopped()).await;
    }
}

pub(super) async fn knock(connection: &Connection, pass: &[u8]) -> Result<Streams, Trouble> {
    let opened = time::timeout(PATIENCE, connection.open_bi()).await;
    let Ok(Ok((send, receive))) = opened else { return Err(Trouble::NoAnswer) };
    let mut streams = Streams(send, receive);
    let proofs = streams.agree(connection, pass).await?;
    streams.write(&proofs.callers).await?;
    if streams.read().await? == proofs.doors { Ok(streams) } else { Err(Trouble::WrongPassword) }
}

/// `turnstile` is the door's. One guess at a time goes through it.
pub(super) async fn answer(
    connection: &Connection,
    pass: &[u8],
    turnstile: &Mutex<()>,
) -> Option<Streams> {
    let (send, receive) = time::timeout(PATIENCE, connection.accept_bi()).await.ok()?.ok()?;
    let mut streams = Streams(send, receive);
    if let Ok(proofs) = streams.agree(connection, pass).await {
        let guess = streams.read().await.ok()?;
        let _turn = turnstile.lock().await;
        if guess == proofs.callers {
            return streams.write(&proofs.doors).await.ok().map(|()| streams);
        }
        let _ = streams.write(&[0; 32]).await;
        time::sleep(PENALTY).await;
    }
    streams.flush().await;
    None
}
