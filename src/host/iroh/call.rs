//! One connection that has passed the handshake: messages on its stream, and datagrams beside it.

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::sync::mpsc;

use super::handshake::Streams;
use super::{Event, Events};
use crate::net::room::{MOST_MESSAGE_BYTES, Peer, Signal, Trouble};

/// A peer that does not take what it is sent is hung up on.
const MOST_UNSENT: usize = 256;

/// Dropping it hangs up, after what has been sent.
pub(super) struct Call {
    connection: Connection,
    unsent: mpsc::Sender<Vec<u8>>,
    /// Its end is noticed even while a write is stuck.
    _alive: mpsc::Sender<()>,
}

impl Call {
    pub(super) fn send(&self, bytes: Vec<u8>) -> Result<(), Trouble> {
        match self.unsent.try_send(bytes) {
            Err(mpsc::error::TrySendError::Full(_)) => Err(Trouble::NoAnswer),
            // One that has ended says so by itself, after what it has heard.
            _ => Ok(()),
        }
    }

    pub(super) fn send_datagram(&self, bytes: Vec<u8>) {
        let _ = self.connection.send_datagram(bytes.into());
    }
}

/// Until either side hangs up.
pub(super) async fn carry(
    peer: Peer,
    connection: Connection,
    mut streams: Streams,
    events: &Events,
) {
    let ((unsent, outbox), (_alive, mut hung_up)) = (mpsc::channel(MOST_UNSENT), mpsc::channel(1));
    let _ = events
        .0
        .send(Event::Connected(peer, Call { connection: connection.clone(), unsent, _alive }))
        .await;
    let Streams(send, receive) = &mut streams;
    let datagrams = async {
        while let Ok(bytes) = connection.read_datagram().await {
            events.signal(Signal::Message(peer, bytes.into())).await;
        }
        // The stream may still hold the peer's last words.
        std::future::pending().await
    };
    let overdue = async {
        hung_up.recv().await;
        n0_future::time::sleep(super::LAST_WORDS).await
    };
    tokio::select! {
        () = write(send, outbox) => {}
        _ = read(peer, receive, events) => {}
        () = datagrams => {}
        () = overdue => {}
    }
    events.signal(Signal::Closed(peer, Trouble::NoAnswer)).await;
    streams.flush().await;
    connection.close(0_u8.into(), b"");
}

async fn write(stream: &mut SendStream, mut outbox: mpsc::Receiver<Vec<u8>>) {
    while let Some(bytes) = outbox.recv().await {
        // If it fails, reading will too.
        let _ = stream.write_all(&[&(bytes.len() as u32).to_be_bytes()[..], &bytes].concat()).await;
    }
}

async fn read(peer: Peer, stream: &mut RecvStream, events: &Events) -> Option<()> {
    loop {
        let mut length = [0; 4];
        stream.read_exact(&mut length).await.ok()?;
        let length = Some(u32::from_be_bytes(length) as usize)
            .filter(|&length| length <= MOST_MESSAGE_BYTES)?;
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).await.ok()?;
        events.signal(Signal::Message(peer, bytes)).await;
    }
}
