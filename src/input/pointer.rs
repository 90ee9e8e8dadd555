//! The mouse. Whatever can be clicked stands for a key, so every screen has one way of working.

use super::{Key, PadSlot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseButton {
    Left,
    Right,
}

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    /// The scene's own number for the row or tile, which gets the focus.
    pub(crate) item: Option<usize>,
    /// Held for as long as the button is.
    pub(crate) key: Option<Key>,
}

impl Spot {
    /// On a screen with columns, an item's number is its row, and this much more for each column.
    pub(crate) const PER_COLUMN: usize = 100;

    /// Clicking it is pressing Enter on it.
    pub(crate) fn item(item: usize) -> Self {
        Self { item: Some(item), key: Some(Key::RETURN) }
    }

    pub(crate) fn key(key: Key) -> Self {
        Self { item: None, key: Some(key) }
    }

    pub(crate) fn pressing(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }
}

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// On the frame.
    pub(super) at: (i32, i32),
    /// Until a key or a pad is used again.
    pub(super) is_in_use: bool,
    pub(super) has_stirred: bool,
    /// This tick's presses and releases of the left button.
    pub(super) clicks: Vec<bool>,
    pub(super) right_is_down: bool,
    /// It went down in this tick.
    pub(super) right_click: bool,
    pub(super) item: Option<usize>,
    pub(super) held_key: Option<Key>,
    /// The phone that has moved it last, unless the mouse has.
    pub(super) phone: Option<PadSlot>,
    /// What this tick's click has pressed.
    pub(super) clicked: Option<Key>,
}
