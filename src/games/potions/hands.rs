//! Reading one person's keys, pad and mouse.

use super::controls::{AUTO, DOWN, INFO, NEXT, PREVIOUS, SETS_FOR_ONE, UP, other_number_of};
use super::rules::{Input, World};
use super::view::{Pane, SeatKeys};
use crate::base::Direction::{Down, Up};
use crate::input::{Bindings, Button, Control, Device, Key, Layout, PadButton, Seat};
use crate::stage::Shared;
use crate::ui::{Hint, Msg, Prompt};

/// For the hint, by the number of vessels.
const NUMBER_KEYS: [&str; 9] = ["1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9"];

pub(super) struct Hands {
    player: usize,
    /// `None` for the only person in a game, who may use any device.
    seat: Option<usize>,
    /// The number keys come with it.
    has_mouse: bool,
    /// The height that the mouse has asked for, until a key steers again.
    aim: Option<i32>,
}

impl Hands {
    pub(super) fn new(player: usize, seat: Option<usize>, has_mouse: bool) -> Self {
        Self { player, seat, has_mouse, aim: None }
    }

    /// Among `Shared::seats`.
    pub(super) fn seat(&self) -> usize {
        self.seat.unwrap_or(0)
    }

    pub(super) fn read(&mut self, world: &World, shared: &Shared) -> Input {
        let (bindings, devices) = (shared.bindings(&INFO), &shared.devices);
        let action_of = |control: Control| self.action_of(control, &bindings, shared);
        let mut input = Input::default();
        // Oldest first, so that the newer of up and down counts. A tap within one tick counts too.
        let held = devices.held().iter().map(|(control, _)| *control);
        for control in held.chain(devices.pressed().iter().copied()) {
            match action_of(control) {
                Some(UP) => input.steer = -1,
                Some(DOWN) => input.steer = 1,
                _ => {}
            }
        }
        for &control in devices.pressed() {
            match (action_of(control), control) {
                (Some(NEXT), _) => input.turn += 1,
                (Some(PREVIOUS), _) => input.turn -= 1,
                (Some(AUTO), _) => input.switch_auto ^= true,
                (None, Control::Key(key)) if self.is_own_number(key, &bindings, shared) => {
                    input.take = key.digit().map(|digit| usize::from(digit) - 1).or(input.take);
                }
                _ => {}
            }
        }
        if self.has_mouse {
            self.follow_mouse(&mut input, world, shared);
        }
        Input { turn: input.turn.signum(), ..input }
    }

    fn action_of(&self, control: Control, bindings: &Bindings, shared: &Shared) -> Option<usize> {
        let devices = &shared.devices;
        let device = match (control.pad(), bindings.uses_of(&INFO.scheme, control, devices).next())
        {
            (Some(slot), _) => Device::Pad(slot),
            (None, Some((Layout::Keys(set), _))) => Device::Keys(other_number_of(set)),
            (None, _) => return None,
        };
        let is_theirs = match self.seat {
            Some(seat) => shared.seats.index_of(device) == Some(seat),
            None => !matches!(device, Device::Keys(SETS_FOR_ONE..)),
        };
        bindings.action_for(&INFO.scheme, control, devices).filter(|_| is_theirs)
    }

    /// Among several people, a keypad's number may be someone else's key.
    fn is_own_number(&self, key: Key, bindings: &Bindings, shared: &Shared) -> bool {
        let is_bound = || bindings.action_for(&INFO.scheme, Control::Key(key), &shared.devices);
        self.has_mouse && (self.seat.is_none() || is_bound().is_none())
    }

    /// It steers as the keys do, and so is no faster than they are.
    fn follow_mouse(&mut self, input: &mut Input, world: &World, shared: &Shared) {
        let (devices, (lab, alchemist)) = (&shared.devices, world.seat(self.player));
        let pane = Pane::of(world, world.lab_index(self.player));
        let pointer = devices.pointer().filter(|_| devices.pointer_has_stirred());
        if input.steer != 0 {
            self.aim = None;
        } else if let Some(height) = pointer.and_then(|pointer| pane.height_under(pointer)) {
            self.aim = Some(height);
        }
        if let Some(height) = self.aim {
            input.steer = (lab.notch_at(height) - alchemist.notch).signum();
        }
        if pointer.is_some() && devices.pressed().contains(&Control::Key(Key::RETURN)) {
            let clicked = devices.pointed().and_then(|item| Pane::vessel_of(item, self.player));
            match clicked {
                Some(_) if lab.is_shared() => input.turn += 1,
                _ => input.take = clicked.or(input.take),
            }
        }
        input.turn += devices.page_turn();
    }

    /// For the device that this person holds.
    fn layout(&self, shared: &Shared) -> Layout {
        let seat = self.seat.and_then(|seat| shared.seats.get(seat));
        match seat.map(Seat::devices).and_then(|mut devices| devices.next()) {
            Some(Device::Keys(set)) => Layout::Keys(other_number_of(set)),
            Some(pad) => pad.layout(&shared.devices),
            None if shared.devices.last_used_pad() => shared.devices.pad_layout(),
            None if shared.devices.is_touch => Layout::Keys(other_number_of(0)),
            None => Layout::Keys(0),
        }
    }

    pub(super) fn keys(&self, shared: &Shared) -> SeatKeys {
        let (bindings, layout) = (shared.bindings(&INFO), self.layout(shared));
        let prompt =
            |action| Some(Prompt::of(bindings.get(&INFO.scheme, layout, action)?, &shared.devices));
        let is_on_cross = [(UP, Up), (DOWN, Down)].into_iter().all(|(action, way)| {
            bindings.get(&INFO.scheme, layout, action) == Some(Button::Pad(PadButton::Cross(way)))
        });
        SeatKeys {
            steering: match is_on_cross {
                true => vec![Prompt::up_and_down()],
                false => [UP, DOWN].into_iter().filter_map(prompt).collect(),
            },
            is_a_pad: !matches!(layout, Layout::Keys(_)),
            has_mouse: self.has_mouse,
            is_touch: shared.devices.is_touch,
            next: prompt(NEXT),
            auto: prompt(AUTO),
        }
    }

    /// The bar for someone who has every device, with the keys as they are bound now.
    pub(super) fn hints(&self, world: &World, shared: &Shared) -> Vec<(Hint, Msg)> {
        let (bindings, (lab, alchemist)) = (shared.bindings(&INFO), world.seat(self.player));
        let hint = |action, label| {
            let bound = |layout| bindings.get(&INFO.scheme, layout, action);
            Some((
                Hint::Either(bound(Layout::Keys(0))?, bound(shared.devices.pad_layout())?),
                label,
            ))
        };
        let mut hints = vec![hint(UP, Msg::UP), hint(DOWN, Msg::DOWN)];
        let vessels = alchemist.rack.vessels.len();
        if lab.is_shared() {
            hints.push(hint(NEXT, Msg::HINT_PASS));
        } else if vessels > 1 {
            hints.push(match shared.devices.last_used_pad() {
                true => hint(PREVIOUS, Msg::HINT_PREVIOUS),
                false => Some((Hint::Cap(NUMBER_KEYS[vessels - 1]), Msg::HINT_VESSEL)),
            });
            let auto = if alchemist.auto { Msg::HINT_AUTO_ON } else { Msg::HINT_AUTO_OFF };
            hints.extend([hint(NEXT, Msg::HINT_NEXT), hint(AUTO, auto)]);
        }
        hints.into_iter().flatten().collect()
    }
}
