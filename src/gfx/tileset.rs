//! The bytes of every picture: palette indices, and the marks that `picture` names. `build.rs`
//! packs them, and puts first what the title screen shows.

use std::ops::Range;

static OPENING: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/opening.bin"));

#[cfg(not(target_family = "wasm"))]
fn rest() -> &'static [u8] {
    // A static has a name, by which `build/layout.ld` knows it.
    static REST_OF_TILESET: [u8; include_bytes!(concat!(env!("OUT_DIR"), "/tileset.bin")).len()] =
        *include_bytes!(concat!(env!("OUT_DIR"), "/tileset.bin"));
    &REST_OF_TILESET
}

/// A browser fetches it while the title screen is showing, and goes no further until it has come.
#[cfg(target_family = "wasm")]
pub(crate) static REST_OF_TILESET: once_cell::sync::OnceCell<Vec<u8>> =
    once_cell::sync::OnceCell::new();

#[cfg(target_family = "wasm")]
fn rest() -> &'static [u8] {
    REST_OF_TILESET.get().expect("the title screen needs only the opening")
}

pub(super) fn bytes(places: Range<usize>) -> &'static [u8] {
    match places.start.checked_sub(OPENING.len()) {
        None => &OPENING[places],
        Some(start) => &rest()[start..][..places.len()],
    }
}
