//! The connector of a browser. The nodes are in a worker, and the page carries the letters.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use wasm_bindgen::prelude::wasm_bindgen;

use super::Arcade;
use crate::net::room::{Code, Order, Request, Trouble, Update, decode, encode};
use crate::net::{Connector, Line, Lookout, is_a_relay};
use crate::ui::Msg;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b':').remove(b'/').remove(b'.').remove(b'-');

/// A line's first opens it, and one with no bytes closes it.
#[wasm_bindgen(getter_with_clone)]
pub struct Letter {
    pub line: u32,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Post {
    outgoing: RefCell<Vec<Letter>>,
    incoming: RefCell<BTreeMap<u32, VecDeque<Update>>>,
    lines: Cell<u32>,
}

pub(super) struct Rooms {
    pub(super) post: Rc<Post>,
    /// The page's own address, with no query.
    pub(super) page: String,
    pub(super) relay: Option<String>,
}

impl Connector for Rooms {
    fn open(&self, request: Request, relay: Option<&str>) -> Box<dyn Line> {
        let slot = Slot(Rc::clone(&self.post), self.post.lines.replace(self.post.lines.get() + 1));
        self.post.incoming.borrow_mut().insert(slot.1, VecDeque::new());
        slot.post(encode(&(request, self.relay.as_deref().or(relay))));
        Box::new(slot)
    }

    fn look_around(&self) -> Option<Result<Box<dyn Lookout>, Trouble>> {
        None
    }

    fn given_relay(&self) -> Option<String> {
        self.relay.clone()
    }

    /// The code comes after the `#`, which a browser does not send to the page's host.
    fn link_to(&self, code: Code, relay: Option<&str>) -> Option<String> {
        let relay = self.relay.as_deref().or(relay).filter(|url| is_a_relay(url));
        let query = relay.map(|url| format!("?relay={}", utf8_percent_encode(url, ESCAPED)));
        Some(format!("{}{}#room={code}", self.page, query.unwrap_or_default()))
    }
}

struct Slot(Rc<Post>, u32);

impl Slot {
    fn post(&self, bytes: Vec<u8>) {
        self.0.outgoing.borrow_mut().push(Letter { line: self.1, bytes });
    }
}

impl Line for Slot {
    fn send(&mut self, order: Order) {
        self.post(encode(&order));
    }

    fn receive(&mut self) -> Option<Update> {
        self.0.incoming.borrow_mut().get_mut(&self.1)?.pop_front()
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.incoming.borrow_mut().remove(&self.1);
        self.post(Vec::new());
    }
}

#[wasm_bindgen]
impl Arcade {
    #[wasm_bindgen(js_name = takeLetters)]
    pub fn take_letters(&self) -> Vec<Letter> {
        self.post.outgoing.take()
    }

    pub fn deliver(&self, line: u32, update: &[u8]) {
        self.post
            .incoming
            .borrow_mut()
            .entry(line)
            .and_modify(|updates| updates.extend(decode::<Update>(update)));
    }

    /// The worker could not be loaded, or has crashed.
    #[wasm_bindgen(js_name = cutLines)]
    pub fn cut_lines(&self) {
        let end = || Update::Ended(Trouble::NoNetwork("the worker has failed".into()));
        self.post.incoming.borrow_mut().values_mut().for_each(|updates| updates.push_back(end()));
    }

    /// It is joined once the art has come.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, code: String) {
        self.linked_room = Some(code);
    }

    #[wasm_bindgen(js_name = roomCode)]
    pub fn room_code(&self) -> Option<String> {
        self.app.room_code().map(String::from)
    }

    #[wasm_bindgen(js_name = takeTextToCopy)]
    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.app.take_text_to_copy()
    }

    #[wasm_bindgen(js_name = tellOfUncopied)]
    pub fn tell_of_uncopied(&mut self) {
        self.app.notify(Msg::ROOM_NOT_COPIED);
    }
}
