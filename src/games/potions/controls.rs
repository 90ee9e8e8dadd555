//! The game's actions and their default keys.

use crate::base::Direction::{Down, Up};
use crate::gfx::sprites::ALCHEMIST_IDLE;
use crate::input::{Action, Key, PadButton, Scheme};
use crate::stage::GameInfo;
use crate::ui::Msg;

pub(super) const UP: usize = 0;
pub(super) const DOWN: usize = 1;
pub(super) const NEXT: usize = 2;
pub(super) const PREVIOUS: usize = 3;
pub(super) const AUTO: usize = 4;

/// Someone alone has these sets of keys. The others would take the keypad's numbers away.
pub(super) const SETS_FOR_ONE: usize = 2;

const fn letter(letter: char) -> Key {
    Key::letter(letter)
}

pub(super) static INFO: GameInfo = GameInfo {
    id: "potions",
    title: Msg::POTIONS,
    tagline: Msg::POTIONS_TAGLINE,
    mascot: ALCHEMIST_IDLE,
    action_names: &[Msg::UP, Msg::DOWN, Msg::NEXT_VESSEL, Msg::PREVIOUS_VESSEL, Msg::AUTO_VESSEL],
    scheme: Scheme {
        actions: &[
            Action { stick: Some(Up), ..Action::press("up") },
            Action { stick: Some(Down), ..Action::press("down") },
            Action::press("next"),
            Action::press("previous"),
            Action::press("auto"),
        ],
        keys: &[
            &[letter('W'), letter('S'), Key::SPACE, letter('Q'), letter('A')],
            &[Key::UP, Key::DOWN, Key::RIGHT, Key::LEFT, Key::keypad(0)],
            &[letter('I'), letter('K'), letter('L'), letter('J'), letter('U')],
            &[Key::keypad(8), Key::keypad(5), Key::keypad(6), Key::keypad(4), Key::KEYPAD_PLUS],
        ],
        pad: &[
            PadButton::Cross(Up),
            PadButton::Cross(Down),
            PadButton::South,
            PadButton::West,
            PadButton::North,
        ],
        ..Scheme::NONE
    },
};

/// From the join screen's number for a share of the keyboard to ours, and back: it has the arrows
/// first, and we have W and S.
pub(super) fn other_number_of(set: usize) -> usize {
    if set < 2 { 1 - set } else { set }
}
