//! One phone's WebSocket.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, sleep_until, timeout};

use crate::net::Call;

pub(super) const MOST_BYTES: usize = 512;
pub(super) const MOST_A_SECOND: u32 = 200;
/// The page says something twice a second.
const SILENCE: Duration = Duration::from_secs(10);
/// A page sees no pings, and needs some way to tell that the network has gone.
const PULSE: &str = r#"{"type":"pulse"}"#;
const PULSE_EVERY: Duration = Duration::from_secs(1);
/// Messages that wait for a phone.
const BACKLOG: usize = 64;

pub(super) enum News {
    Began(mpsc::Sender<String>),
    Said(String),
    Ended,
}

pub(super) type Teller = mpsc::Sender<(Call, News)>;

pub(super) async fn hold(call: Call, socket: WebSocket, teller: Teller) {
    let (sender, outbox) = mpsc::channel(BACKLOG);
    let _ = teller.send((call, News::Began(sender))).await;
    relay(call, socket, outbox, &teller).await;
    let _ = teller.send((call, News::Ended)).await;
}

/// Until either side hangs up, or the phone oversteps a limit.
async fn relay(
    call: Call,
    mut socket: WebSocket,
    mut outbox: mpsc::Receiver<String>,
    teller: &Teller,
) -> Option<()> {
    let mut pulse = interval_at(Instant::now() + PULSE_EVERY, PULSE_EVERY);
    let (mut heard_at, mut second, mut count) = (Instant::now(), Instant::now(), 0);
    loop {
        let message = tokio::select! {
            biased;
            text = outbox.recv() => {
                let message = text.map_or(Message::Close(None), |text| Message::Text(text.into()));
                let is_the_last = matches!(message, Message::Close(_));
                timeout(SILENCE, socket.send(message)).await.ok()?.ok().filter(|()| !is_the_last)?;
                continue;
            }
            _ = pulse.tick() => {
                timeout(SILENCE, socket.send(Message::text(PULSE))).await.ok()?.ok()?;
                continue;
            }
            message = socket.recv() => message?.ok()?,
            () = sleep_until(heard_at + SILENCE) => return None,
        };
        heard_at = Instant::now();
        if second.elapsed() >= Duration::from_secs(1) {
            (second, count) = (heard_at, 0);
        }
        count += 1;
        match message {
            _ if count > MOST_A_SECOND => return None,
            Message::Text(text) => teller.send((call, News::Said(text.to_string()))).await.ok()?,
            Message::Ping(_) | Message::Pong(_) => {}
            Message::Binary(_) | Message::Close(_) => return None,
        }
    }
}
