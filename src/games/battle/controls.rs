//! The keys and buttons beyond those of any menu.

use crate::input::{Button, Control, Devices, Key, PadButton};
use crate::ui::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shortcut {
    pub(super) key: Key,
    button: PadButton,
}

pub(super) const HERO: Shortcut = Shortcut { key: Key::letter('H'), button: PadButton::West };
pub(super) const WAIT: Shortcut = Shortcut { key: Key::SPACE, button: PadButton::North };
pub(super) const NEXT: Shortcut = Shortcut { key: Key::TAB, button: PadButton::RightShoulder };
pub(super) const SPEED: Shortcut =
    Shortcut { key: Key::letter('F'), button: PadButton::LeftShoulder };
pub(super) const AUTO: Shortcut =
    Shortcut { key: Key::letter('C'), button: PadButton::RightTrigger };
pub(super) const LOG: Shortcut = Shortcut { key: Key::letter('L'), button: PadButton::Select };
pub(super) const SUGGEST: Shortcut =
    Shortcut { key: Key::letter('R'), button: PadButton::LeftShoulder };
/// Leaves the shop, and then the placing.
pub(super) const READY: Shortcut = WAIT;

impl Shortcut {
    /// The press is used up, so that Space is not also Enter.
    pub(super) fn take(self, devices: &mut Devices) -> bool {
        let is_it = |press: &&Control| {
            [Button::Key(self.key), Button::Pad(self.button)].contains(&press.button())
        };
        let press = devices.pressed().iter().find(is_it).copied();
        press.map(|press| devices.consume(press)).is_some()
    }

    pub(super) fn hint(self) -> Hint {
        Hint::Either(Button::Key(self.key), Button::Pad(self.button))
    }
}
