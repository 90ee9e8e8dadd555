use super::{Bindings, Button, Control, Device, Devices, PadButton, Scheme, Seat};

/// Turns one seat's presses and releases into held bits, one bit an action, losing no tap.
#[derive(Clone, Debug, Default)]
pub(crate) struct Latch {
    last: u8,
    /// Presses that must wait a tick, for the rules to see the button up first.
    owed: u8,
}

impl Latch {
    pub(crate) fn sample(
        &mut self,
        seat: &Seat,
        scheme: &Scheme,
        bindings: &Bindings,
        devices: &Devices,
    ) -> u8 {
        let (mut held, mut pressed, mut steering) = (0, 0, 0);
        for (index, action) in scheme.actions.iter().enumerate() {
            steering |= u8::from(action.stick.is_some()) << index;
            for control in
                seat.devices().flat_map(|device| controls(device, scheme, bindings, index, devices))
            {
                held |= u8::from(devices.is_held(control)) << index;
                pressed |= u8::from(devices.pressed().contains(&control)) << index;
            }
        }
        // A button counts only from a press seen here: the Enter that closed a menu lays no bomb.
        let held = held & (steering | self.last);
        let again = pressed & self.last;
        self.last = (held | pressed | self.owed) & !again;
        self.owed = again;
        self.last
    }
}

fn controls(
    device: Device,
    scheme: &Scheme,
    bindings: &Bindings,
    action: usize,
    devices: &Devices,
) -> impl Iterator<Item = Control> {
    let stick = scheme.actions[action].stick.map(|way| Button::Pad(PadButton::Stick(way)));
    let buttons = bindings.get(scheme, device.layout(devices), action).into_iter().chain(stick);
    buttons.filter_map(move |button| match (device, button) {
        (Device::Keys(_), Button::Key(key)) => Some(Control::Key(key)),
        (Device::Pad(slot), Button::Pad(button)) => Some(Control::Pad(slot, button)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Direction;
    use crate::input::{Action, DeviceEvent, Key};

    const SCHEME: Scheme = Scheme {
        actions: &[
            Action { id: "up", stick: Some(Direction::Up), may_be_unbound: false },
            Action { id: "fire", stick: None, may_be_unbound: false },
        ],
        keys: &[&[Key::UP, Key::SPACE]],
        pad: &[PadButton::Cross(Direction::Up), PadButton::South],
        ..Scheme::NONE
    };

    /// Each string is one tick's events, `v` for down and `^` for up. The first is not sampled.
    fn bits(key: Key, ticks: &[&str]) -> Vec<u8> {
        let (mut devices, mut latch) = (Devices::default(), Latch::default());
        let seat = Seat::with(Device::Keys(0));
        let mut sampled = Vec::new();
        for (tick, edges) in ticks.iter().enumerate() {
            let events = edges.chars().map(|edge| DeviceEvent::Key { key, down: edge == 'v' });
            devices.begin_tick(&events.collect::<Vec<_>>());
            if tick > 0 {
                sampled.push(latch.sample(&seat, &SCHEME, Bindings::DEFAULTS, &devices).min(1));
            }
        }
        sampled
    }

    #[test]
    fn a_tap_shorter_than_a_tick_is_not_lost() {
        assert_eq!(bits(Key::UP, &["", "v^", ""]), [1, 0]);
        assert_eq!(bits(Key::SPACE, &["", "v^", "v^", "", ""]), [1, 0, 1, 0]);
        assert_eq!(bits(Key::SPACE, &["", "v", "", "^v", "", "", "^"]), [1, 1, 0, 1, 1, 0]);
    }

    #[test]
    fn only_a_direction_carries_over_from_another_screen() {
        assert_eq!(bits(Key::UP, &["v", "", ""]), [1, 1]);
        assert_eq!(bits(Key::SPACE, &["v", "", "^", "v"]), [0, 0, 1]);
    }
}
