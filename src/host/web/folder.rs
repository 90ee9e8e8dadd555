use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::memory::{Memory, Stored};

/// The page's side of the saves: it fills them from the browser's storage, and stores what changes.
#[wasm_bindgen]
pub struct Folder(pub(super) Rc<Memory>);

#[wasm_bindgen]
impl Folder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Rc::new(Memory::new(js_sys::Date::now)))
    }

    #[wasm_bindgen(js_name = forgetAllBut)]
    pub fn forget_all_but(&self, paths: Vec<String>) {
        self.0.files.borrow_mut().retain(|path, _| paths.contains(path));
    }

    pub fn restore(&self, path: String, bytes: Vec<u8>, written: f64) {
        self.0.files.borrow_mut().insert(path, Stored { bytes, written });
    }

    /// The paths that have been written or removed since the last call.
    #[wasm_bindgen(js_name = takeChanged)]
    pub fn take_changed(&self) -> Vec<String> {
        self.0.changed.take().into_iter().collect()
    }

    #[wasm_bindgen(js_name = bytesOf)]
    pub fn bytes_of(&self, path: &str) -> Option<Vec<u8>> {
        self.0.files.borrow().get(path).map(|file| file.bytes.clone())
    }

    /// When it was written. There is no time for a file that has been removed.
    #[wasm_bindgen(js_name = timeOf)]
    pub fn time_of(&self, path: &str) -> Option<f64> {
        self.0.files.borrow().get(path).map(|file| file.written)
    }
}
