//! The game's own node and transport, behind what `web/page/node.js` calls.

#[path = "../../../../src/host"]
mod host {
    pub(crate) mod iroh;
}

#[path = "../../../../src/net"]
#[allow(dead_code, unused_imports, reason = "only the arcade calls some of it")]
mod net {
    pub(crate) mod room;
}

use std::net::{Ipv4Addr, SocketAddr};

use js_sys::{Function, Uint8Array};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use self::host::iroh::{Surroundings, run};
use self::net::room::{Order, Request, decode, encode};

/// Freeing it leaves the room.
#[wasm_bindgen]
pub struct Node(UnboundedSender<Order>);

#[wasm_bindgen]
impl Node {
    /// `opening` is a request with its relay. `tell` is called with each update.
    #[wasm_bindgen(constructor)]
    pub fn new(opening: &[u8], tell: Function) -> Result<Self, JsError> {
        let (request, relay): (Request, Option<String>) =
            decode(opening).ok_or(JsError::new("not a request"))?;
        let surroundings =
            Surroundings::new(SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0)), relay.as_deref());
        let (orders, inbox) = unbounded_channel();
        let tell =
            move |update| _ = tell.call1(&JsValue::NULL, &Uint8Array::from(&encode(&update)[..]));
        n0_future::task::spawn(run(request, surroundings, inbox, tell));
        Ok(Self(orders))
    }

    pub fn obey(&self, order: &[u8]) {
        decode(order).into_iter().for_each(|order| _ = self.0.send(order));
    }
}
