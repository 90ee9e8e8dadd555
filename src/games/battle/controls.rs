//! The keys and buttons beyond those of any menu.

use crate::input::{Key, PadButton, Shortcut};

pub(super) const HERO: Shortcut = Shortcut::new(Key::letter('H'), PadButton::West);
pub(super) const WAIT: Shortcut = Shortcut::new(Key::SPACE, PadButton::North);
pub(super) const NEXT: Shortcut = Shortcut::new(Key::TAB, PadButton::RightShoulder);
pub(super) const SPEED: Shortcut = Shortcut::new(Key::letter('F'), PadButton::LeftShoulder);
pub(super) const AUTO: Shortcut = Shortcut::new(Key::letter('C'), PadButton::RightTrigger);
pub(super) const LOG: Shortcut = Shortcut::new(Key::letter('L'), PadButton::Select);
pub(super) const SUGGEST: Shortcut = Shortcut::new(Key::letter('R'), PadButton::LeftShoulder);
/// Leaves the shop, and then the placing.
pub(super) const READY: Shortcut = WAIT;
