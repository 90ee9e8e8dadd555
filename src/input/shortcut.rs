use super::{Button, Control, Devices, Key, PadButton};

/// A fixed key, and the pad's button that does the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut {
    pub(crate) key: Key,
    pub(crate) button: PadButton,
}

impl Shortcut {
    pub(crate) const fn new(key: Key, button: PadButton) -> Self {
        Self { key, button }
    }

    /// The press is used up, so that Space is not also Enter.
    pub(crate) fn take(self, devices: &mut Devices) -> bool {
        let is_it = |press: &&Control| {
            [Button::Key(self.key), Button::Pad(self.button)].contains(&press.button())
        };
        let press = devices.pressed().iter().find(is_it).copied();
        press.map(|press| devices.consume(press)).is_some()
    }
}
