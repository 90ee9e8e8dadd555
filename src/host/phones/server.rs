//! HTTP: the page, and the way to its WebSocket.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{Method, Request, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::call::{self, MOST_BYTES, Teller};
use super::gate::{Gate, Secret};
use super::page;
use crate::net::Call;

/// Each serves one request. A phone that loads the page makes six at once.
const MOST_CONNECTIONS: usize = 128;
pub(super) const MOST_FROM_ONE_ADDRESS: usize = 64;
pub(super) const MOST_CALLS: usize = 24;
const MOST_HEADER_BYTES: usize = 8192;
const TIME_TO_ASK: Duration = Duration::from_secs(5);
const TIME_IN_ALL: Duration = Duration::from_secs(15);

struct Server {
    gate: Gate,
    calls: Arc<Semaphore>,
    teller: Teller,
}

pub(super) async fn serve(listener: TcpListener, secret: Secret, teller: Teller) {
    let calls = Arc::new(Semaphore::new(MOST_CALLS));
    let server = Arc::new(Server { gate: Gate::new(secret), calls, teller });
    let all = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    let mut shares = BTreeMap::<IpAddr, Arc<Semaphore>>::new();
    for number in 0.. {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system may be out of files for a moment.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        shares.retain(|_, share| share.available_permits() < MOST_FROM_ONE_ADDRESS);
        let share =
            shares.entry(peer.ip()).or_insert_with(|| Semaphore::new(MOST_FROM_ONE_ADDRESS).into());
        if let (Ok(own), Ok(one)) =
            (share.clone().try_acquire_owned(), all.clone().try_acquire_owned())
        {
            let server = Arc::clone(&server);
            tokio::spawn(async move {
                server.attend(stream, peer.ip(), Call(number)).await;
                drop((own, one));
            });
        }
    }
}

impl Server {
    async fn attend(&self, stream: TcpStream, from: IpAddr, call: Call) {
        // A press is a few bytes, and must not wait for more.
        let _ = stream.set_nodelay(true);
        let service = service_fn(|request: Request<_>| async move {
            Ok::<_, Infallible>(self.answer(request.into_parts().0, from, call).await)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_TO_ASK)
            .max_buf_size(MOST_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        // A phone that goes away halfway is no concern of ours.
        let _ = timeout(TIME_IN_ALL, connection.with_upgrades()).await;
    }

    async fn answer(&self, mut request: Parts, from: IpAddr, call: Call) -> Response {
        let whole = request.uri.path().trim_start_matches('/').to_owned();
        let (guess, path) =
            whole.split_once('/').map_or((&*whole, None), |(guess, path)| (guess, Some(path)));
        let answer = match path {
            _ if !self.gate.admits(from, guess).await => StatusCode::NOT_FOUND.into_response(),
            _ if ![Method::GET, Method::HEAD].contains(&request.method) => {
                StatusCode::METHOD_NOT_ALLOWED.into_response()
            }
            None => Redirect::temporary(&format!("/{guess}/")).into_response(),
            Some("line") => match WebSocketUpgrade::from_request_parts(&mut request, &()).await {
                Ok(upgrade) => return self.put_through(upgrade, call),
                Err(refusal) => refusal.into_response(),
            },
            Some(path) => match page::file_at(path) {
                Some((kind, content)) => ([(header::CONTENT_TYPE, kind)], content).into_response(),
                None => StatusCode::NOT_FOUND.into_response(),
            },
        };
        let headers = [
            (header::CONNECTION, "close"),
            (header::CACHE_CONTROL, "no-store"),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, answer).into_response()
    }

    fn put_through(&self, upgrade: WebSocketUpgrade, call: Call) -> Response {
        let Ok(permit) = self.calls.clone().try_acquire_owned() else {
            return StatusCode::SERVICE_UNAVAILABLE.into_response();
        };
        let teller = self.teller.clone();
        let upgrade = upgrade.max_message_size(MOST_BYTES).max_frame_size(MOST_BYTES);
        upgrade.read_buffer_size(2 * MOST_BYTES).on_upgrade(async move |socket| {
            call::hold(call, socket, teller).await;
            drop(permit);
        })
    }
}
