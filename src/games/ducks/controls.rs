//! The game's actions, their default keys, and reading them for each seat.

use super::lineup::Lineup;
use super::rules::{Buttons, Inputs, MAX_PLAYERS, Player};
use crate::base::Direction::{self, Down, Left, Right, Up};
use crate::gfx::sprites::DUCK_CHEER;
use crate::input::{
    Action, Button, Control, Device, Key, Latch, Layout, MenuAction, PadButton, Scheme,
};
use crate::stage::{GameInfo, Shared};
use crate::ui::Msg;

pub(super) const BOMB: usize = 4;
pub(super) const BARRIER: usize = 5;

const fn walk(id: &'static str, direction: Direction) -> Action {
    Action { id, stick: Some(direction), may_be_unbound: false }
}

const fn letter(letter: char) -> Key {
    Key::letter(letter)
}

const fn keypad(digit: u16) -> Key {
    Key::keypad(digit)
}

/// The actions are in the order of the bits of [`Buttons`].
pub(super) static INFO: GameInfo = GameInfo {
    id: "ducks",
    title: Msg::DUCKS,
    tagline: Msg::DUCKS_TAGLINE,
    mascot: DUCK_CHEER,
    action_names: &[Msg::UP, Msg::DOWN, Msg::LEFT, Msg::RIGHT, Msg::BOMB, Msg::BARRIER],
    scheme: Scheme {
        actions: &[
            walk("up", Up),
            walk("down", Down),
            walk("left", Left),
            walk("right", Right),
            Action::press("bomb"),
            Action { id: "barrier", stick: None, may_be_unbound: true },
        ],
        keys: &[
            &[Key::UP, Key::DOWN, Key::LEFT, Key::RIGHT, Key::RETURN, Key::BACKSPACE],
            &[letter('W'), letter('S'), letter('A'), letter('D'), Key::SPACE, letter('E')],
            &[letter('I'), letter('K'), letter('J'), letter('L'), letter('U'), letter('O')],
            &[keypad(8), keypad(5), keypad(4), keypad(6), keypad(0), Key::KEYPAD_PLUS],
        ],
        pad: &[
            PadButton::Cross(Up),
            PadButton::Cross(Down),
            PadButton::Cross(Left),
            PadButton::Cross(Right),
            PadButton::South,
            PadButton::East,
        ],
        ..Scheme::NONE
    },
};

pub(super) fn button(device: Device, action: usize, shared: &Shared) -> Option<Button> {
    shared.bindings(&INFO).get(&INFO.scheme, device.layout(&shared.devices), action)
}

/// Whose press this is, and which action it is bound to.
pub(super) fn action_of(press: Control, shared: &Shared) -> Option<(Device, usize)> {
    let bindings = shared.bindings(&INFO);
    let (layout, action) = bindings.uses_of(&INFO.scheme, press, &shared.devices).next()?;
    let device = match layout {
        Layout::Keys(set) => Device::Keys(set),
        Layout::Pad(_) => Device::Pad(press.pad()?),
    };
    Some((device, action))
}

/// Between rounds, anyone's bomb key does what Enter does.
pub(super) fn is_go_on(control: Control, shared: &Shared) -> bool {
    MenuAction::of(control) == Some(MenuAction::Confirm)
        || action_of(control, shared).is_some_and(|(_, action)| action == BOMB)
}

/// What the people in the seats are holding.
#[derive(Default)]
pub(super) struct Hands([Latch; MAX_PLAYERS]);

impl Hands {
    pub(super) fn read(&mut self, lineup: &Lineup, shared: &Shared) -> Inputs {
        let mut inputs = Inputs::default();
        let bindings = shared.bindings(&INFO);
        let seat_of = |player: Player| Some((player.index(), shared.seats.get(player.index())?));
        for (index, seat) in lineup.people().filter_map(seat_of) {
            let held = self.0[index].sample(seat, &INFO.scheme, &bindings, &shared.devices);
            inputs[index] = Buttons(held);
            if seat.devices().any(|device| button(device, BARRIER, shared).is_none()) {
                inputs[index] |= Buttons::BARRIER_UNBOUND;
            }
        }
        inputs
    }
}
