//! The first thing that the page loads.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

/// From the `.lzma` format.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
