//! The game's actions, their default keys, and reading them from any device.

use super::rules::Input;
use crate::base::Direction::{Down, Up};
use crate::gfx::sprites::ALCHEMIST_IDLE;
use crate::input::{Action, Button, Control, Key, Layout, PadButton, Scheme};
use crate::stage::{GameInfo, Shared};
use crate::ui::{Hint, Msg};

const UP: usize = 0;
const DOWN: usize = 1;
const NEXT: usize = 2;
const PREVIOUS: usize = 3;
const AUTO: usize = 4;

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
            &[Key::letter('W'), Key::letter('S'), Key::SPACE, Key::letter('Q'), Key::letter('A')],
            &[Key::UP, Key::DOWN, Key::RIGHT, Key::LEFT, Key::keypad(0)],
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

pub(super) fn read(shared: &Shared) -> Input {
    let bindings = shared.bindings(&INFO);
    let action_of = |control: Control| bindings.action_for(&INFO.scheme, control, &shared.devices);
    let mut input = Input::default();
    // Oldest first, so that the newer of up and down counts. A tap within one tick counts too.
    let held = shared.devices.held().iter().map(|(control, _)| *control);
    for control in held.chain(shared.devices.pressed().iter().copied()) {
        match action_of(control) {
            Some(UP) => input.steer = -1,
            Some(DOWN) => input.steer = 1,
            _ => {}
        }
    }
    for &control in shared.devices.pressed() {
        match (action_of(control), control) {
            (Some(NEXT), _) => input.turn += 1,
            (Some(PREVIOUS), _) => input.turn -= 1,
            (Some(AUTO), _) => input.switch_auto ^= true,
            (None, Control::Key(key)) => {
                input.take = key.digit().map(|digit| usize::from(digit) - 1).or(input.take);
            }
            _ => {}
        }
    }
    input
}

/// The keys as they are bound now.
pub(super) fn hints(shared: &Shared, auto: bool) -> Vec<(Hint, Msg)> {
    let bound = |layout, action| -> Option<Button> {
        shared.bindings(&INFO).get(&INFO.scheme, layout, action)
    };
    let hint = |(action, label)| {
        Some((
            Hint::Either(
                bound(Layout::Keys(0), action)?,
                bound(shared.devices.pad_layout(), action)?,
            ),
            label,
        ))
    };
    let auto = if auto { Msg::HINT_AUTO_ON } else { Msg::HINT_AUTO_OFF };
    let actions = [(UP, Msg::UP), (DOWN, Msg::DOWN), (NEXT, Msg::HINT_NEXT), (AUTO, auto)];
    let mut hints: Vec<_> = actions.into_iter().filter_map(hint).collect();
    if shared.devices.last_used_pad() {
        hints.splice(2..2, hint((PREVIOUS, Msg::HINT_PREVIOUS)));
    } else {
        hints.insert(2, (Hint::Cap("1-9"), Msg::HINT_VESSEL));
    }
    hints.push((Hint::Pause, Msg::HINT_PAUSE));
    hints
}
