//! What the arcade asks of the outside world, kept until the page comes for it.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::store::Courier;

/// A file for the player to download.
#[wasm_bindgen(getter_with_clone)]
pub struct Parcel {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Errands {
    pub(super) wants_file: Cell<bool>,
    pub(super) parcels: RefCell<Vec<Parcel>>,
}

impl Courier for Errands {
    fn ask_for_file(&self) {
        self.wants_file.set(true);
    }

    fn hand_over(&self, name: &str, bytes: Vec<u8>) {
        self.parcels.borrow_mut().push(Parcel { name: name.to_owned(), bytes });
    }
}
